package plugin

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

func newDelete(a *app) *cobra.Command {
	var purge, yes bool
	command := &cobra.Command{
		Use:               "delete NAME",
		Short:             "Delete a playground; its PersistentVolumeClaim stays unless you purge it",
		Args:              arguments(1),
		ValidArgsFunction: a.completeHome(),
		RunE: func(command *cobra.Command, args []string) error {
			a.discardFiles = a.discardFiles || yes
			s, playground, err := a.find(command.Context(), args[0])
			switch {
			case purge && errors.Is(err, kube.ErrNoPlayground):
				return a.purge(command.Context(), s, args[0], nil, yes)
			case err != nil:
				return err
			}
			if err := lifecycle.CheckUnmanaged(playground); err != nil {
				return err
			}
			if purge {
				return a.purge(command.Context(), s, args[0], playground, yes)
			}
			if err := a.remove(command.Context(), s, playground); err != nil {
				return err
			}
			if playground.Spec.Storage != nil {
				a.say("Its files stay on the claim %q, for the next playground of that name. --purge erases them.", playground.ClaimName())
			}
			return nil
		},
	}
	command.Flags().BoolVar(&purge, "purge", false, "Erase the claim NAME-home too, even if the playground is already gone")
	command.Flags().BoolVarP(&yes, "yes", "y", false, "Do not ask before erasing files")
	a.addDiscardFlag(command)
	return command
}

func (a *app) remove(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
	if err := s.Remove(ctx, playground); err != nil {
		return err
	}
	a.result("Deleted the playground %q.", playground.Name)
	if playground.Spec.PVC != "" {
		a.say("The claim %q is your own, and stays.", playground.Spec.PVC)
	}
	return nil
}

// purge takes a nil playground if only its remains are left.
func (a *app) purge(ctx context.Context, s *session, name string, playground *v1alpha1.QiskitPlayground, yes bool) error {
	remains, err := s.FindRemains(ctx, s.key(name))
	if err != nil {
		return err
	}
	var doomed []string
	if remains.Claim != nil {
		doomed = append(doomed, fmt.Sprintf("the claim %q with all its files", remains.Claim.Name))
	}
	for _, secret := range remains.Secrets {
		doomed = append(doomed, fmt.Sprintf("the Secret %q", secret.Name))
	}
	if remains.Spared != "" {
		a.say("%s", remains.Spared)
	}
	what := strings.Join(doomed, " and ")
	if what == "" && playground == nil {
		return fmt.Errorf("there is no playground %q in the namespace %q, and no claim of its to erase", name, s.namespace)
	}
	if what != "" {
		if err := a.confirm(ctx, fmt.Sprintf("This erases %s, in the namespace %q. It cannot be undone.", what, s.namespace), "--yes", yes); err != nil {
			return err
		}
	}
	if playground != nil {
		if err := a.remove(ctx, s, playground); err != nil {
			return err
		}
	}
	if err := s.Purge(ctx, remains); err != nil || what == "" {
		return err
	}
	a.result("Erased %s.", what)
	return nil
}
