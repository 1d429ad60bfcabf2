package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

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

// chooseHomes returns the ids of the homes to give back. It has no default answer, since an address may have passed to someone else.
func (a *app) chooseHomes(ctx context.Context, plan class.Plan, flag returningFlag) (chosen []string, err error) {
	for _, returning := range plan.Returning {
		newest, restore := returning.Homes[0], flag == returningRestore
		if flag == "" {
			question := fmt.Sprintf("Give %s the files that %q left under that address? [y/n] ", mailbox(returning.Name, returning.Email), cmp.Or(newest.Name, newest.Email))
			answer := a.ask(ctx, question)
			if restore = answer == "y" || answer == "yes"; !restore && answer != "n" && answer != "no" {
				return nil, errReturningUndecided
			}
		}
		if restore {
			chosen = append(chosen, newest.ID)
		}
		if len(returning.Homes) > 1 {
			a.say("%s has %d kept homes; `kubectl qiskit class home` chooses among them at any time.", plain(returning.Email), len(returning.Homes))
		}
	}
	return chosen, nil
}
