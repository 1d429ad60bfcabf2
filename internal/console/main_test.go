package console

import (
	"context"
	"errors"
	"fmt"
	"os"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	metricsserver "sigs.k8s.io/controller-runtime/pkg/metrics/server"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/classroom"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// server is a real API server with the classrooms' controller. The tests stand in for the playgrounds' controller.
var server *testenv.Server

// labelUnattended hides a classroom from the controller, as if the operator were down.
const labelUnattended = "unattended"

// withOwnNamespaces is the one namespace whose classes may use namespacePerStudent.
const withOwnNamespaces = "school"

func TestMain(m *testing.M) {
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	if server, err = testenv.Start(); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, server.Stop()) }()
	attended, err := labels.Parse("!" + labelUnattended)
	if err != nil {
		return err
	}
	mgr, err := manager.New(server.Config, manager.Options{
		Scheme: harness.Scheme(), Metrics: metricsserver.Options{BindAddress: "0"},
		Cache: cache.Options{ByObject: map[client.Object]cache.ByObject{&v1alpha1.QiskitClassroom{}: {Label: attended}}},
	})
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	if err := classroom.Setup(ctx, mgr, classroom.Settings{Selector: labels.Everything(), Defaults: values.BuiltIn(), StudentNamespaces: []string{withOwnNamespaces}}); err != nil {
		return err
	}
	stopped := make(chan error)
	go func() { stopped <- mgr.Start(ctx) }()
	m.Run()
	stop()
	return <-stopped
}
