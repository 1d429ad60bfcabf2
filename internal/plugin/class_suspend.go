package plugin

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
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
		s, member, err := a.findMember(ctx, args[0], args[1])
		if err != nil {
			return err
		}
		written, err := a.editClass(ctx, s, member.Classroom, func(newest *v1alpha1.QiskitClassroom) error { return class.SetSuspended(newest, member.ID, suspend) })
		if err != nil {
			return err
		} else if !suspend {
			a.result("Lifted the suspension of the student %s.", member.ID)
			return nil
		}
		if err := s.awaitSuspended(ctx, written, member.ID); err != nil {
			return fmt.Errorf("the student %s is marked as suspended, but their playground is not seen to have ended: %w", member.ID, err)
		}
		a.result("The student %s is suspended.", member.ID)
		return nil
	}
	return command
}

func (s *session) awaitSuspended(ctx context.Context, classroom *v1alpha1.QiskitClassroom, id string) error {
	return kube.Poll(ctx, s.Timeout, func() (bool, error) {
		member, err := class.FindMember(ctx, s, classroom, id)
		return err == nil && member.State() == class.StateSuspended, err
	})
}
