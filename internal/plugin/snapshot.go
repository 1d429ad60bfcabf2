package plugin

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
)

func newSnapshot(a *app) *cobra.Command {
	var store storeFlag
	command := &cobra.Command{
		Use:   "snapshot NAME",
		Short: "Take a snapshot of a home in its bucket, whether the playground runs or not",
		Long: `Take a snapshot of a home in its bucket, whether the playground runs or not. NAME may be a kept PersistentVolumeClaim.

The operator copies the files inside the cluster. Ctrl-C withdraws the request, and harms no earlier snapshot.`,
		Example:           "  kubectl qiskit snapshot demo\n  kubectl qiskit snapshot demo --store my-bucket",
		Args:              arguments(1),
		ValidArgsFunction: a.completeHome(),
	}
	store.bind(command, homeStoreUsage)
	format := addOutputFlag(command, "name")
	command.RunE = func(command *cobra.Command, args []string) error {
		s, spec, err := a.findHome(command.Context(), args[0], store)
		if err != nil {
			return err
		}
		spec.Snapshot = &v1alpha1.SnapshotAction{}
		request := transfer.New(s.namespace, "snapshot", spec)
		runner, done := a.transfers(s)
		err = runner.Run(command.Context(), request)
		if done(); err != nil {
			return fmt.Errorf("the snapshot of %q did not finish: %w", args[0], err)
		}
		a.warnOfOutcome(request)
		switch taken := request.Status.Snapshot; {
		case taken == nil:
			return fmt.Errorf("the transfer %q succeeded, but names no snapshot; check the operator's log", request.Name)
		case format.isData():
			return a.printValue(format, taken)
		case format.format == "name":
			a.result("%s", taken.ID)
		default:
			a.result("Took the snapshot %s of %q, with %s.", taken.ID, args[0], filesAndBytes(taken.Files, taken.Bytes))
		}
		return nil
	}
	return command
}
