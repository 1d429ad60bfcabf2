package plugin

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newStart(a *app) *cobra.Command {
	command := &cobra.Command{Use: "start NAME", Short: "Start a stopped playground, and wait until it runs"}
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		if err := s.Start(ctx, playground); err != nil {
			return err
		}
		a.result("The playground %q is running.", playground.Name)
		return nil
	})
}
