package plugin

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newStop(a *app) *cobra.Command {
	command := &cobra.Command{Use: "stop NAME", Short: "Stop a playground's pod and kernels; its PersistentVolumeClaim, token and address stay"}
	a.addDiscardFlag(command)
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		if err := s.Stop(ctx, playground, "user"); err != nil {
			return err
		}
		a.result("The playground %q is stopped.", playground.Name)
		return nil
	})
}
