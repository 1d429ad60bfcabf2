package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/kept"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// storeFlag is --store. Its zero value leaves the choice of a bucket to the operator.
type storeFlag string

func (f *storeFlag) bind(command *cobra.Command, usage string) {
	command.Flags().StringVar((*string)(f), "store", "", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("store", cobra.NoFileCompletions))
}

const homeStoreUsage = "The Secret of a bucket (default: the one that the home is backed up to, or else its class's or the console's)"

func (f storeFlag) store() *v1alpha1.Store {
	if f == "" {
		return nil
	}
	return &v1alpha1.Store{SecretName: v1alpha1.DNSName(f)}
}

// args repeats the flag in a suggested command.
func (f storeFlag) args() string {
	if f == "" {
		return ""
	}
	return " --store " + string(f)
}

// homeFlag is --home.
type homeFlag v1alpha1.HomeID

func (f *homeFlag) bind(command *cobra.Command, usage string) {
	command.Flags().Var(f, "home", usage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("home", cobra.NoFileCompletions))
}

func (f *homeFlag) String() string { return string(*f) }

func (f *homeFlag) Type() string { return "id" }

func (f *homeFlag) Set(text string) error {
	if *f = homeFlag(strings.ToLower(text)); !v1alpha1.HomeID(*f).IsValid() {
		return errors.New("write all 32 digits of a home's id, as `snapshots --earlier` and `class manifest` show it")
	}
	return nil
}

// findHome connects, and begins the spec of a transfer for the playground or the kept claim that name stands for.
func (a *app) findHome(ctx context.Context, name string, store storeFlag) (*session, v1alpha1.TransferSpec, error) {
	spec := v1alpha1.TransferSpec{Store: store.store()}
	s, playground, err := a.find(ctx, name)
	switch {
	case errors.Is(err, kube.ErrNoPlayground):
		claim, claimErr := kept.Find(ctx, s.Cluster, s.key(name))
		if claim == nil {
			return nil, spec, cmp.Or(claimErr, fmt.Errorf("%w, and `list --kept` the claims that have none. To reach the snapshots of a home that is lost, create its playground again", err))
		}
		spec.Claim = v1alpha1.DNSName(claim.Name)
	case err != nil:
		return nil, spec, err
	case playground.ClaimName() == "":
		return nil, spec, fmt.Errorf("the playground %q has no claim, and snapshots are of claims; save its files with `kubectl qiskit backup %[1]s FILE%s`", name, a.namespaceFlag(s.namespace))
	default:
		spec.Playground = v1alpha1.DNSName(name)
	}
	return s, spec, nil
}
