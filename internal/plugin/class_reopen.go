package plugin

import (
	"context"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

func newClassReopen(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "reopen CLASS",
		Short: "Lift the suspension that archive put on a whole class",
		Long: `Lift the suspension that archive put on a whole class. Each playground runs, or is stopped, as it was before.
A student whom staff have suspended stays so.`,
	}
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		written, err := class.SetAllSuspended(ctx, s, classroom, false)
		if err != nil {
			return err
		}
		a.record(ctx, s, classroom, history.Event{Action: history.Reopened})
		if err := s.awaitObserved(ctx, written); err != nil {
			return fmt.Errorf("the class %q is marked as open, but not every playground has been told: %w", classroom.Name, err)
		}
		if err := checkTermLasts(written); err != nil {
			return err
		}
		a.result("The class %q is open.", classroom.Name)
		return nil
	})
}

func checkTermLasts(classroom *v1alpha1.QiskitClassroom) error {
	if class.HasEnded(classroom, time.Now()) {
		return fmt.Errorf("the playgrounds stay stopped, because the term ended at %s; change spec.endsAt with `kubectl edit qc %s`", localTime(classroom.Spec.EndsAt.Time), kubectl.Args(classroom))
	}
	return nil
}
