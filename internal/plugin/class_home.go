package plugin

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

type homeFlags struct {
	use        string
	fresh, yes bool
}

func newClassHome(a *app) *cobra.Command {
	var flags homeFlags
	command := &cobra.Command{
		Use:   "home CLASS EMAIL-or-ID",
		Short: "List a student's kept homes, or give them another one",
		Long: `List the homes that a student has from earlier enrolments, or give them one of those or an empty one.

The home that they leave is kept, so the choice can be made again. No file is copied or erased.`,
		Example: `  kubectl qiskit class home phys kim@example.edu
  kubectl qiskit class home phys kim@example.edu --use s7f3a9c2`,
		Args:              arguments(2),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveNoFileComp),
	}
	command.Flags().StringVar(&flags.use, "use", "", "The id of the kept home to give the student")
	command.Flags().BoolVar(&flags.fresh, "new", false, "Give the student an empty home")
	command.Flags().BoolVarP(&flags.yes, "yes", "y", false, "Do not ask before making the change")
	command.MarkFlagsMutuallyExclusive("use", "new")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		s, member, err := a.findMember(ctx, args[0], args[1])
		if err != nil {
			return err
		}
		homes, err := member.OtherHomes(ctx, s)
		switch {
		case err != nil:
			return err
		case flags.use == "" && !flags.fresh:
			return a.listHomes(member, homes)
		case member.FilesAtRisk():
			return filesAtRisk(member)
		default:
			return a.switchHome(ctx, s, member, homes, flags)
		}
	}
	return command
}

func (a *app) findMember(ctx context.Context, name, who string) (*session, class.Member, error) {
	s, classroom, err := a.findClass(ctx, name)
	if err != nil {
		return nil, class.Member{}, err
	}
	student, err := enrolledStudent(classroom, who)
	if err != nil {
		return nil, class.Member{}, err
	}
	member, err := class.FindMember(ctx, s, classroom, student.ID)
	return s, member, err
}

func (a *app) listHomes(member class.Member, homes []class.Home) error {
	if len(homes) == 0 {
		a.say("%s has no other home.", mailbox(member.Name, member.Email))
		return nil
	}
	rows := [][]any{{"ID", "NAME", "EMAIL", "NAMESPACE", "AGE"}}
	for _, home := range homes {
		rows = append(rows, []any{home.ID, home.Name, home.Email, cmp.Or(home.Namespace, member.Classroom.Namespace), ago(home.Created)})
	}
	return a.printTable(rows)
}

func (a *app) switchHome(ctx context.Context, s *session, member class.Member, homes []class.Home, flags homeFlags) error {
	who, id := mailbox(member.Name, member.Email), flags.use
	what, edit := "an empty home", func(classroom *v1alpha1.QiskitClassroom) (err error) {
		id, err = class.UseNewHome(classroom, member.ID)
		return err
	}
	if !flags.fresh {
		i := slices.IndexFunc(homes, func(home class.Home) bool { return home.ID == id })
		if i < 0 {
			return fmt.Errorf("%q is not one of the other homes of %s; without --use, this command lists those", id, who)
		}
		what = "the files of " + mailbox(homes[i].Name, homes[i].Email)
		edit = func(classroom *v1alpha1.QiskitClassroom) error { return class.UseHome(classroom, member.ID, homes[i]) }
	}
	warning := fmt.Sprintf("This gives %s %s.", who, what)
	if member.Playground != nil {
		warning += " Their playground and their links end, and their present home is kept."
	}
	if err := a.confirm(ctx, warning, "--yes", flags.yes); err != nil {
		return err
	}
	if _, err := a.editClass(ctx, s, member.Classroom, edit); err != nil {
		return err
	}
	a.result("%s now has the home %s.", who, id)
	a.say("`kubectl qiskit class link %s %s` prints their new link.", kubectl.Args(member.Classroom), id)
	return nil
}

// filesAtRisk refuses to end the playground of a student for whom class.Member.FilesAtRisk is true.
func filesAtRisk(member class.Member) error {
	return fmt.Errorf("nothing was changed, because the claim of %s was deleted and their files would end with their playground; "+
		"copy them out with `kubectl qiskit backup %s FILE`, and let the pod end with `kubectl qiskit restart %[2]s`", mailbox(member.Name, member.Email), kubectl.Args(member.Playground))
}
