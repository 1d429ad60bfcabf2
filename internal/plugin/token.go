package plugin

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newToken(a *app) *cobra.Command {
	var rotate, overwrite bool
	command := &cobra.Command{Use: "token NAME", Short: "Print the token that opens a playground"}
	command.Flags().BoolVar(&rotate, "rotate", false, "Make a new token first. That restarts the playground, and signs everyone out")
	command.Flags().BoolVar(&overwrite, "overwrite-secret", false, "Do not ask before writing the new token into your own auth.existingSecret")
	a.addDiscardFlag(command)
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		if playground.Spec.Auth.Disabled {
			return fmt.Errorf("the playground %q has no token; unset spec.auth.disabled to give it one", playground.Name)
		}
		if own := playground.Spec.Auth.ExistingSecret; rotate && own != "" {
			warning := fmt.Sprintf("The token is in your own Secret %q. Rotating overwrites it there, for everything else that uses it too.", own)
			if err := a.confirm(ctx, warning, "--overwrite-secret", overwrite); err != nil {
				return err
			}
		}
		if rotate {
			if err := s.RotateToken(ctx, playground); err != nil {
				return err
			}
		}
		token, err := a.token(ctx, s, playground)
		if err == nil {
			a.result("%s", token)
		}
		return err
	})
}

// token reads the token, and passes on the operator's word if a change, which may be that token, is being held.
func (a *app) token(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) (string, error) {
	if held := playground.PendingUpdate(); held.Reason == v1alpha1.ReasonFilesWouldBeLost {
		a.say("%s", held.Message)
	}
	return s.Token(ctx, playground)
}
