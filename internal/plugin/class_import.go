package plugin

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var errPlanChanged = errors.New("someone changed the class meanwhile, so nothing was imported")

type importFlags struct {
	removeAbsent, dryRun, yes bool
	returning                 returningFlag
	roster                    rosterFlags
}

func newClassImport(a *app) *cobra.Command {
	var flags importFlags
	command := &cobra.Command{
		Use:   "import CLASS FILE",
		Short: "Enrol and rename the students of a roster, after showing what will change",
		Long: `Enrol and rename the students of a roster, after showing what will change.

Students are matched by e-mail address. No one is removed without --remove-absent, and no file is ever erased.
FILE is a CSV, TSV or .xlsx file or a list of addresses, or - for standard input.`,
		Args:              arguments(2),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveDefault),
	}
	command.Flags().BoolVar(&flags.removeAbsent, "remove-absent", false, "Remove the students whom the roster lacks; their PersistentVolumeClaims stay")
	command.Flags().BoolVar(&flags.dryRun, "dry-run", false, "Only show what would change")
	command.Flags().BoolVarP(&flags.yes, "yes", "y", false, "Do not ask before making the changes")
	flags.returning.bind(command)
	flags.roster.bind(command.Flags())
	command.RunE = func(command *cobra.Command, args []string) error {
		found, err := a.readRoster(args[1], flags.roster)
		if err != nil {
			return err
		}
		for {
			err := a.importPeople(command.Context(), args[0], class.Import{People: found.People, EncodingGuessed: found.GuessedEncoding != ""}, flags)
			switch {
			case !errors.Is(err, errPlanChanged):
				return err
			case flags.yes:
				return fmt.Errorf("%w; run the command again", err)
			}
			a.say("Someone changed the class meanwhile. This is the plan now.")
		}
	}
	return command
}

// importPeople carries out the plan that it showed, or nothing.
func (a *app) importPeople(ctx context.Context, name string, imported class.Import, flags importFlags) error {
	s, classroom, err := a.findClass(ctx, name)
	if err != nil {
		return err
	}
	kept, err := class.KeptHomes(ctx, s, classroom)
	if err != nil {
		return err
	}
	plan, choices := class.Compare(classroom, imported, kept), class.Choices{RemoveAbsent: flags.removeAbsent}
	changes := a.showPlan(plan, flags.removeAbsent)
	if err := plan.Apply(classroom.DeepCopy(), choices); err != nil {
		return err
	}
	if flags.removeAbsent {
		if atRisk, err := plan.AbsentAtRisk(ctx, s, classroom); err != nil {
			return err
		} else if len(atRisk) > 0 {
			return filesAtRisk(atRisk[0])
		}
	}
	switch {
	case changes == 0:
		a.say("There is nothing to change.")
		return nil
	case flags.dryRun:
		a.say("This was a dry run; nothing was changed.")
		return nil
	case flags.yes && flags.returning == "" && len(plan.Returning) > 0:
		return errReturningUndecided
	}
	if choices.Homes, err = a.chooseHomes(ctx, plan, flags.returning); err != nil {
		return err
	}
	if err := a.confirm(ctx, importWarning(classroom, plan, changes, flags.removeAbsent), "--yes", flags.yes); err != nil {
		return err
	}
	written, err := a.editClass(ctx, s, classroom, func(fresh *v1alpha1.QiskitClassroom) error {
		if fresh.UID != classroom.UID || !reflect.DeepEqual(plan, class.Compare(fresh, imported, kept)) {
			return errPlanChanged
		}
		return plan.Apply(fresh, choices)
	})
	if err == nil {
		a.result("The class %q now has %s.", name, counted(len(written.Spec.Students), "student"))
	}
	return err
}

// showPlan returns the number of changes.
func (a *app) showPlan(plan class.Plan, removeAbsent bool) int {
	for _, person := range plan.Added {
		a.result("add     %s", mailbox(person.Name, person.Email))
	}
	for _, student := range plan.Returning {
		a.result("return  %s, who has files from before", mailbox(student.Name, student.Email))
	}
	for _, rename := range plan.Renamed {
		a.result("rename  %s to %s", mailbox(rename.Student.Name, rename.Student.Email), plain(rename.Name))
	}
	for _, rename := range plan.NotRenamed {
		a.result("keep    %s, who may be %s in the roster", mailbox(rename.Student.Name, rename.Student.Email), plain(rename.Name))
	}
	if len(plan.NotRenamed) > 0 {
		a.say("No one is renamed on a guess of the file's encoding. If those names are right, name it with --encoding.")
	}
	removed := 0
	for _, student := range plan.Absent {
		if removeAbsent {
			removed++
			a.result("remove  %s", mailbox(student.Name, student.Email))
		} else {
			a.result("keep    %s, who is not in the roster", mailbox(student.Name, student.Email))
		}
	}
	a.result("%d to add, %d returning, %d to rename, %d to remove, %d unchanged.",
		len(plan.Added), len(plan.Returning), len(plan.Renamed), removed, plan.Unchanged+len(plan.Absent)-removed)
	if len(plan.Absent) > removed {
		a.say("--remove-absent would remove those who are not in the roster.")
	}
	return len(plan.Added) + len(plan.Returning) + len(plan.Renamed) + removed
}

func importWarning(classroom *v1alpha1.QiskitClassroom, plan class.Plan, changes int, removeAbsent bool) string {
	warning := fmt.Sprintf("This makes %s to the class %q.", counted(changes, "change"), classroom.Name)
	if removeAbsent && len(plan.Absent) > 0 {
		warning += fmt.Sprintf(" It removes %d of its %s, whose playgrounds and links end; their files stay.", len(plan.Absent), counted(len(classroom.Spec.Students), "student"))
	}
	if len(plan.Absent) > 0 && len(plan.Absent) == len(classroom.Spec.Students) {
		warning += " No one who is in the class is in this roster, so it may be the wrong file."
	}
	return warning
}
