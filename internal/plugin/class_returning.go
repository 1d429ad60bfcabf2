package plugin

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// returningFlag answers beforehand whether returning students get their old files. Its zero value is to ask.
type returningFlag string

const (
	returningRestore returningFlag = "restore"
	returningFresh   returningFlag = "fresh"
)

var errReturningUndecided = errors.New("nothing was changed; say whether returning students get their old files, with --returning=restore or --returning=fresh")

func (f *returningFlag) bind(command *cobra.Command) {
	command.Flags().Var(f, "returning", "What those who were in the class before get: restore, their old files; fresh, a new home (default: ask for each)")
	choices := []string{string(returningRestore), string(returningFresh)}
	cobra.CheckErr(command.RegisterFlagCompletionFunc("returning", cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp)))
}

func (f *returningFlag) String() string { return string(*f) }

func (f *returningFlag) Type() string { return "choice" }

func (f *returningFlag) Set(text string) error {
	if *f = returningFlag(text); *f != returningRestore && *f != returningFresh {
		return fmt.Errorf("choose %s or %s", returningRestore, returningFresh)
	}
	return nil
}

// chooseFiles has no default answer: an address may have passed to someone else, and a new home hides the old one.
func (a *app) chooseFiles(ctx context.Context, plan class.Plan, former []v1alpha1.Student, flag returningFlag) (func(v1alpha1.Student) bool, error) {
	if flag != "" {
		return func(v1alpha1.Student) bool { return flag == returningRestore }, nil
	}
	names, restore := map[string]string{}, map[string]bool{}
	for _, student := range former {
		names[student.ID] = student.Name
	}
	for _, student := range plan.Returning {
		question := fmt.Sprintf("Give %s the files that %q left under that address? [y/n] ", mailbox(student.Name, student.Email), names[student.ID])
		switch a.ask(ctx, question) {
		case "y", "yes":
			restore[student.ID] = true
		case "n", "no":
		default:
			return nil, errReturningUndecided
		}
	}
	return func(student v1alpha1.Student) bool { return restore[student.ID] }, nil
}
