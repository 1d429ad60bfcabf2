// Package operator assembles the operator's process: its settings, its cache and its controllers.
package operator

import (
	"context"
	"errors"
	"fmt"
	"strings"

	routev1 "github.com/openshift/api/route/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	clientgoscheme "k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/healthz"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/assignment"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/autoscale"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/classroom"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/idle"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/metrics"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/playground"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/timetable"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/transfer"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/watches"
)

// Run runs the operator until ctx ends.
func Run(ctx context.Context, config *rest.Config, options Options) error {
	watch, err := watches.Embedded()
	if options.WatchesFile != "" {
		watch, err = watches.File(options.WatchesFile)
	}
	if err != nil {
		return fmt.Errorf("loading watches: %w", err)
	}
	scheme := runtime.NewScheme()
	if err := errors.Join(clientgoscheme.AddToScheme(scheme), routev1.Install(scheme), gatewayv1.Install(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return err
	}
	config = rest.CopyConfig(config)
	config.WarningHandlerWithContext = warnings{log.NewKubeAPIWarningLogger(log.KubeAPIWarningLoggerOptions{})}
	mgr, err := manager.New(config, manager.Options{
		Scheme:                        scheme,
		Cache:                         cacheOptions(options.Namespaces, watch.Selector),
		Metrics:                       options.Metrics.ServerOptions(),
		HealthProbeBindAddress:        options.ProbeAddress,
		PprofBindAddress:              options.ProfileAddress,
		LeaderElection:                options.LeaderElect,
		LeaderElectionID:              "qiskit-operator.qiskit.ibm.com",
		LeaderElectionNamespace:       options.LeaderNamespace,
		LeaderElectionReleaseOnCancel: true,
	})
	if meta.IsNoMatchError(err) {
		return fmt.Errorf("the CRDs are not installed; run `make install`, or apply install.yaml: %w", err)
	} else if err != nil {
		return err
	}
	monitor, err := idle.Setup(mgr)
	if err != nil {
		return err
	}
	scaler, err := autoscale.Setup(mgr, options.Defaults)
	if err != nil {
		return err
	}
	if err := errors.Join(
		mgr.AddHealthzCheck("ping", healthz.Ping),
		mgr.AddReadyzCheck("ping", healthz.Ping),
		playground.Setup(ctx, mgr, watch, options.Defaults, monitor, scaler),
		classroom.Setup(ctx, mgr, classroom.Settings{
			Namespaces: options.Namespaces, Selector: watch.Selector, Defaults: options.Defaults,
			StudentNamespaces: options.StudentNamespaces, TransferRequests: options.Transfers.Resources.Requests,
		}),
		timetable.Setup(mgr),
		backup.Setup(ctx, mgr),
		transfer.Setup(ctx, mgr, options.Transfers, watch, options.Defaults),
		assignment.Setup(ctx, mgr),
		metrics.Setup(mgr),
	); err != nil {
		return err
	}
	leaveRoomForProgram()
	collectOftenUntilFull(ctx, mgr.GetCache())
	return mgr.Start(ctx)
}

// warnings logs the API server's warnings, except the one that every new
// playground would get for the name of the library's finalizer.
type warnings struct{ rest.WarningHandlerWithContext }

func (w warnings) HandleWarningHeaderWithContext(ctx context.Context, code int, agent, text string) {
	if !strings.Contains(text, release.Finalizer) {
		w.WarningHandlerWithContext.HandleWarningHeaderWithContext(ctx, code, agent, text)
	}
}
