package plugin

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newRestart(a *app) *cobra.Command {
	command := &cobra.Command{Use: "restart NAME", Short: "Replace a playground's pod, which also applies any waiting update"}
	a.addDiscardFlag(command)
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		if err := s.Restart(ctx, playground); err != nil {
			return err
		}
		a.result("The playground %q is running in a new pod.", playground.Name)
		return nil
	})
}
