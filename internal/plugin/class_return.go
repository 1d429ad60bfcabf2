package plugin

import (
	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

func newClassReturn(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "return CLASS FOLDER PATH",
		Short: "Give each student their own feedback",
		Long: `Give each student their own feedback. PATH is nbgrader's folder feedback, or a zip of it.

A student gets what is in STUDENT/FOLDER/, where STUDENT is their id or their address. Those who have no such folder keep what they had.`,
		Example:           "  kubectl qiskit class return phys ps1 feedback",
		Args:              arguments(3),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveDefault),
		RunE: func(command *cobra.Command, args []string) error {
			ctx := command.Context()
			s, classroom, err := a.findClass(ctx, args[0])
			if err != nil {
				return err
			}
			assignment, err := s.assignment(ctx, classroom, args[1])
			if err != nil {
				return err
			}
			return withLocalFiles(args[2], coursework.FeedbackLimits, func(given coursework.Given) error {
				shelf, err := a.openShelf(ctx, s, classroom)
				if err != nil {
					return err
				}
				returned, err := shelf.Return(ctx, s, assignment, given.Files)
				if err != nil {
					return err
				}
				a.record(ctx, s, classroom, history.Event{Action: history.Returned, Detail: assignment.Spec.Folder + ": to " + counted(len(returned.To), "student")})
				a.result("Stored feedback for %s.", counted(len(returned.To), "student"))
				if returned.Without > 0 {
					a.say("There is none for %s yet.", counted(returned.Without, "student"))
				}
				if len(returned.Strangers) > 0 {
					a.say("These folders are not named after anyone in the class, and went to no one: %s.", parcel.Some(returned.Strangers))
				}
				a.say("`kubectl qiskit class collect %s %s%s` shows who has got theirs.", classroom.Name, shellWord(assignment.Spec.Folder), a.namespaceFlag(s.namespace))
				return nil
			})
		},
	}
}
