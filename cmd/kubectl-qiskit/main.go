// Command kubectl-qiskit is the kubectl plugin for Qiskit playgrounds.
package main

import (
	"context"
	"os"

	"github.com/go-logr/logr"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // Some kubeconfigs still name this provider.
	"k8s.io/klog/v2"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin"
)

func main() {
	// The libraries log each closed stream as an error. Those that matter are returned too.
	klog.SetLogger(logr.Discard())
	log.SetLogger(logr.Discard())

	ctx := plugin.WithSignals(context.Background())
	os.Exit(plugin.Run(ctx, os.Args[1:], genericiooptions.IOStreams{In: os.Stdin, Out: os.Stdout, ErrOut: os.Stderr}))
}
