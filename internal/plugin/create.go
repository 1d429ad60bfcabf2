package plugin

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newCreate(a *app) *cobra.Command {
	var (
		fields       specFlags
		wait, dryRun bool
	)
	command := &cobra.Command{
		Use:   "create NAME",
		Short: "Create a playground, and wait until it runs",
		Example: `  kubectl qiskit create demo
  kubectl qiskit create big --cpu 4 --memory 16Gi --storage 20Gi --idle-timeout 2h
  kubectl qiskit create demo --dry-run -o yaml >demo.yaml`,
		Args:              arguments(1),
		ValidArgsFunction: cobra.NoFileCompletions,
	}
	fields.bind(command)
	format := addOutputFlag(command)
	command.Flags().BoolVar(&wait, "wait", true, "Wait until the playground runs")
	command.Flags().BoolVar(&dryRun, "dry-run", false, "Have the cluster check the playground and print it, but create nothing")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		spec, err := fields.spec(command.Flags())
		if err != nil {
			return err
		}
		s, err := a.connect()
		if err != nil {
			return err
		}
		playground := &v1alpha1.QiskitPlayground{Spec: spec}
		playground.Namespace, playground.Name = s.namespace, args[0]
		if dryRun {
			if err := s.Create(ctx, playground.DeepCopy(), client.DryRunAll); err != nil {
				return err
			}
			format.format = cmp.Or(format.format, "yaml")
			return a.print(s, format, playground)
		}
		open := "`kubectl qiskit open " + playground.Name + a.namespaceFlag(s.namespace) + "`"
		if err := s.Create(ctx, playground); apierrors.IsAlreadyExists(err) {
			return fmt.Errorf("there is already a playground %q; choose another name, or run %s", playground.Name, open)
		} else if err != nil {
			return err
		}
		a.say("Created the playground %q.", playground.Name)
		if spec.Storage == nil && spec.PVC == "" {
			a.say("It has no claim, so its files last only as long as its pod.")
		}
		a.warnOfPlainHTTP(s, spec.Expose.Host, spec.Expose)
		if wait {
			if err := s.AwaitRunning(ctx, playground, nil); err != nil {
				return err
			}
		}
		switch {
		case format.isData():
			return a.print(s, format, playground)
		case wait:
			a.result("The playground %q is running. Open it with %s.", playground.Name, open)
		}
		return nil
	}
	return command
}

// warnOfPlainHTTP speaks up if host would be served by an Ingress that has no certificate.
func (a *app) warnOfPlainHTTP(s *session, host v1alpha1.DNSName, expose v1alpha1.Expose) {
	if host == "" || expose.TLSSecret != "" || expose.Gateway != nil {
		return
	}
	if _, err := s.RESTMapper().RESTMapping(schema.GroupKind{Group: "route.openshift.io", Kind: "Route"}); meta.IsNoMatchError(err) {
		a.say("warning: without --tls-secret, tokens and notebooks cross the network in the clear, unless something in front adds TLS.")
	}
}
