package plugin

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

func newClassAssistants(a *app) *cobra.Command {
	var add, remove []string
	command := &cobra.Command{
		Use:     "assistants CLASS",
		Short:   "List, add or remove those who may look, start, restart, visit students and collect",
		Example: "  kubectl qiskit class assistants phys --add sam@example.edu\n  kubectl qiskit class link phys sam@example.edu",
	}
	command.Flags().StringSliceVar(&add, "add", nil, "The addresses of new assistants")
	command.Flags().StringSliceVar(&remove, "remove", nil, "The addresses of assistants who are to go")
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		written, err := a.editClass(ctx, s, classroom, func(newest *v1alpha1.QiskitClassroom) error {
			for _, email := range remove {
				if !class.HasAssistant(newest, email) {
					return fmt.Errorf("%q is no assistant of the class %q, so nothing was changed", email, newest.Name)
				}
				class.RemoveAssistant(newest, email)
			}
			for _, typed := range add {
				if err := class.AddAssistant(newest, typed); err != nil {
					return fmt.Errorf("--add %q: %w", typed, err)
				}
			}
			return nil
		})
		if err != nil {
			return err
		}
		for _, email := range written.Spec.Assistants {
			a.result("%s", plain(email))
		}
		a.say("The class %q has %s.", written.Name, counted(len(written.Spec.Assistants), "assistant"))
		return nil
	})
}
