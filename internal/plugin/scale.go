package plugin

import (
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newScale(a *app) *cobra.Command {
	return &cobra.Command{
		Use:               "scale NAME WORKERS",
		Short:             "Set the number of a playground's Dask workers, without restarting its notebook",
		Example:           "  kubectl qiskit scale demo 4",
		Args:              arguments(2),
		ValidArgsFunction: a.completeName(),
		RunE: func(command *cobra.Command, args []string) error {
			size, err := strconv.ParseInt(args[1], 10, 32)
			if err != nil || size < 0 || size > v1alpha1.MaxWorkers {
				return fmt.Errorf("%q is not a number of workers; give a whole number from 0 to %d", args[1], v1alpha1.MaxWorkers)
			}
			s, playground, err := a.find(command.Context(), args[0])
			if err != nil {
				return err
			}
			if err := s.Scale(command.Context(), playground, int32(size)); err != nil {
				return err
			}
			number := fmt.Sprint(size)
			if workers := playground.Spec.Workers; workers.FollowLoad() {
				number = fmt.Sprintf("%d, and up to %d under load", size, workers.Max)
			}
			if playground.WantsStop() {
				a.result("The playground %q is stopped. Workers at its next start: %s.", playground.Name, number)
			} else {
				a.result("Workers of the playground %q: %s.", playground.Name, number)
			}
			return nil
		},
	}
}
