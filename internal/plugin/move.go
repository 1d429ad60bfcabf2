package plugin

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/move"
)

func newMove(a *app) *cobra.Command {
	var (
		request   move.Request
		to, class string
		size      v1alpha1.Amount
	)
	command := &cobra.Command{
		Use:   "move NAME --to NAMESPACE/NAME",
		Short: "Move a playground and its files to another namespace or name",
		Long: `Move a playground and its files to another namespace or name.

It stops the playground, copies the home to a new claim, verifies checksums, and only then replaces the old playground
with the new one. The old claim stays. To finish an interrupted move, run it again.

A student's playground keeps its name, and moves only to a namespace that accepts the class.`,
		Args:              arguments(1),
		ValidArgsFunction: a.completeName(),
	}
	command.Flags().StringVar(&to, "to", "", "Where to: NAMESPACE/NAME")
	command.Flags().BoolVar(&request.CopySecrets, "copy-secrets", false, "Copy the Secrets and ConfigMaps that the spec names, if the new namespace lacks them")
	command.Flags().Var(amountFlag{&size, true}, "storage", "The size of the new PersistentVolumeClaim (default: that of the old one)")
	command.Flags().StringVar(&class, "storage-class", "", "The class of the new claim (default: that of the old one)")
	command.Flags().BoolVar(&a.discardFiles, "discard-files", false, "Do not ask before overwriting the PersistentVolumeClaim that a student's earlier move left behind")
	cobra.CheckErr(command.MarkFlagRequired("to"))
	command.RunE = func(command *cobra.Command, args []string) error {
		namespace, name, _ := strings.Cut(to, "/")
		if namespace == "" || name == "" || strings.Contains(name, "/") {
			return fmt.Errorf("--to %q is not of the form NAMESPACE/NAME", to)
		}
		s, err := a.connect()
		if err != nil {
			return err
		}
		request.From, request.To = s.key(args[0]), client.ObjectKey{Namespace: namespace, Name: name}
		request.Volume.Size, _ = size.Quantity() // Only an empty one fails, and leaves zero.
		if command.Flags().Changed("storage-class") {
			request.Volume.Class = &class
		}
		if source, err := s.Playground(command.Context(), request.From); err == nil { // The move says what is wrong with one that is not there.
			a.recordCommand(command.Context(), s, source)
		}
		result, err := (&move.Mover{Driver: s.Driver, Progress: a.progress}).Move(command.Context(), request)
		if err != nil {
			return err
		}
		a.sayMoved(request, result)
		if result.Target.WantsStop() {
			return nil
		}
		return s.AwaitRunning(command.Context(), result.Target, nil)
	}
	return command
}

func (a *app) sayMoved(request move.Request, result move.Result) {
	a.sayExceptions(result.Copied)
	a.result("Moved the playground %s to %s.", request.From, request.To)
	if result.OldClaim != "" {
		a.say("Copied %s; %d already there. Every checksum matches.", amount(result.Copied), result.Copied.Present)
	}
	if v1alpha1.StudentOf(result.Target).ID != "" {
		a.say("The student's link still works. Their old claim stays until you run `kubectl qiskit delete %s --purge%s`.", request.From.Name, a.namespaceFlag(request.From.Namespace))
		return
	}
	if result.OldClaim != "" {
		a.say("The old claim %q stays until you run `kubectl delete pvc %[1]s%s`.", result.OldClaim, a.namespaceFlag(request.From.Namespace))
	}
	if result.Target.TokenSecretName() == result.Target.GeneratedTokenName() {
		a.say("The token is new; `kubectl qiskit open %s%s` signs you in.", request.To.Name, a.namespaceFlag(request.To.Namespace))
	}
}
