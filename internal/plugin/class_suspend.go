package plugin

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

func newClassSuspend(a *app) *cobra.Command {
	return a.suspension(true, &cobra.Command{
		Use:   "suspend CLASS EMAIL-or-ID",
		Short: "Stop one student's playground and keep them out; their files stay",
		Long:  "Stop one student's playground and keep them out; their files stay. It returns once their pod is seen to be gone, or cut off.",
	})
}

func newClassResume(a *app) *cobra.Command {
	return a.suspension(false, &cobra.Command{Use: "resume CLASS EMAIL-or-ID", Short: "Lift one student's suspension"})
}

func (a *app) suspension(suspend bool, command *cobra.Command) *cobra.Command {
	command.Args, command.ValidArgsFunction = arguments(2), a.completeClass(cobra.ShellCompDirectiveNoFileComp)
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		s, classroom, err := a.findClass(ctx, args[0])
		if err != nil {
			return err
		}
		student, err := enrolledStudent(classroom, args[1])
		if err != nil {
			return err
		}
		written, err := a.editClass(ctx, s, classroom, func(newest *v1alpha1.QiskitClassroom) error { return class.SetSuspended(newest, student.ID, suspend) })
		if err != nil {
			return err
		} else if !suspend {
			a.result("Lifted the suspension of the student %s.", student.ID)
			return nil
		}
		if err := a.awaitSuspended(ctx, s, written, student.ID); err != nil {
			return fmt.Errorf("the student %s is marked as suspended, but their playground is not seen to have ended: %w", student.ID, err)
		}
		return nil
	}
	return command
}

// awaitSuspended makes do with the operator's word for a user who has no rights in the student's own namespace.
func (a *app) awaitSuspended(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, id string) error {
	err := kube.Poll(ctx, s.Timeout, func() (bool, error) {
		member, err := class.FindMember(ctx, s, classroom, id)
		return err == nil && member.State() == class.StateSuspended, err
	})
	if err == nil {
		a.result("The student %s is suspended.", id)
	} else if apierrors.IsForbidden(err) {
		if err = s.awaitObserved(ctx, classroom); err == nil {
			a.result("The operator has taken up the suspension of the student %s. You may not read their namespace, so their pod was not seen to end.", id)
		}
	}
	return err
}
