package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

type profileFlags struct {
	student, until string
	clear, now     bool
}

func newClassProfile(a *app) *cobra.Command {
	var flags profileFlags
	command := &cobra.Command{
		Use:   "profile CLASS [PROFILE]",
		Short: "List a class's profiles, or choose one for the class or for a student",
		Long: `List a class's profiles, or choose one for the class or for a student. It reaches each playground at its next start.

The profiles themselves are the classroom's spec.profiles. QUBITS is the widest state vector that fits in the memory once.`,
		Example: `  kubectl qiskit class profile phys
  kubectl qiskit class profile phys large --student kim@example.edu --until 2027-03-12 --now`,
		Args:              argumentsBetween(1, 2),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveNoFileComp),
	}
	command.Flags().StringVar(&flags.student, "student", "", "Choose only for the student with this address or id")
	command.Flags().StringVar(&flags.until, "until", "", "The last day of the choice, or a day and a time, in the class's time zone (default: no end)")
	command.Flags().BoolVar(&flags.clear, "clear", false, "Take the choice back")
	command.Flags().BoolVar(&flags.now, "now", false, "Restart what is running, which ends its kernels")
	command.MarkFlagsMutuallyExclusive("clear", "until")
	command.RunE = func(command *cobra.Command, args []string) error {
		s, classroom, err := a.findClass(command.Context(), args[0])
		switch {
		case err != nil:
			return err
		case len(args) == 1 && flags == profileFlags{}:
			return a.listProfiles(classroom)
		case flags.clear == (len(args) == 2):
			return errors.New("name a profile, or pass --clear; with neither and no other flag, this command lists them")
		default:
			return a.chooseProfile(command.Context(), s, classroom, strings.Join(args[1:], ""), flags)
		}
	}
	return command
}

func (a *app) listProfiles(classroom *v1alpha1.QiskitClassroom) error {
	now, zone := time.Now(), class.ZoneOf(classroom)
	rows := [][]any{{"PROFILE", "MEMORY", "QUBITS", "MORE", "DESCRIPTION"}}
	for _, profile := range append([]v1alpha1.Profile{{}}, classroom.Spec.Profiles...) {
		size := class.SizeOf(classroom, profile)
		rows = append(rows, []any{cmp.Or(profile.Name, "(template)"), size.Memory, size.Qubits, size.Extras, profile.Description})
	}
	if err := a.printTable(rows); err != nil {
		return err
	}
	a.result("The class has %s.", cmp.Or(class.DescribeChoice(class.InForce(classroom.Spec.ProfileChoice, now), zone), "the template"))
	for _, student := range classroom.Spec.Students {
		if choice := class.InForce(student.ProfileChoice, now); choice.Profile != "" {
			a.result("%s has %s.", mailbox(student.Name, student.Email), class.DescribeChoice(choice, zone))
		}
	}
	return nil
}

func (a *app) chooseProfile(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, name string, flags profileFlags) error {
	id, err := studentID(classroom, flags.student)
	if err != nil {
		return err
	}
	written, err := a.editClass(ctx, s, classroom, func(newest *v1alpha1.QiskitClassroom) error {
		if flags.now && id == "" {
			class.RestartWithEdit(newest)
		}
		return class.ChooseProfile(newest, id, name, flags.until, time.Now())
	})
	if err != nil {
		return err
	}
	member, _ := class.MemberWithID(written, id)
	member.Classroom = written
	a.result("%s is to have %s.", cmp.Or(mailbox(member.Name, member.Email), "The class"), cmp.Or(class.DescribeChoice(member.Choice(time.Now()), class.ZoneOf(written)), "the template"))
	switch {
	case !flags.now:
		a.say("That reaches each playground at its next start; --now restarts those that run.")
		return nil
	case id != "":
		if err := a.restartOncePassedOn(ctx, s, written, id); err != nil {
			return fmt.Errorf("the choice is saved, but nothing was restarted: %w", err)
		}
		return nil
	default:
		a.say("Restarting the running playgrounds.")
		return nil
	}
}

// restartOncePassedOn waits for the operator, since a restart that came first would bring the old profile back.
func (a *app) restartOncePassedOn(ctx context.Context, s *session, written *v1alpha1.QiskitClassroom, id string) error {
	if err := s.awaitObserved(ctx, written); err != nil {
		return err
	}
	member, err := class.FindMember(ctx, s, written, id)
	if err == nil {
		_, err = member.Restart(ctx, s)
	}
	if err == nil {
		a.record(ctx, s, written, history.Of(member, history.Restart, ""))
		a.say("Restarting their playground, if it runs.")
	}
	return err
}
