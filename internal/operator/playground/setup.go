package playground

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/autoscale"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/capabilities"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/idle"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/watches"
)

const (
	// callTimeout frees a worker from an API server that does not answer.
	callTimeout = time.Minute
	// discoveryMaxAge lets a burst of passes share one look at the cluster's APIs.
	discoveryMaxAge = time.Second
)

// Setup adds the controller to mgr, whose cache must be limited to the chart's label, and have the index of backup.Setup.
func Setup(ctx context.Context, mgr manager.Manager, watch watches.Watch, defaults values.Defaults, monitor *idle.Monitor, scaler *autoscale.Scaler) error {
	// Helm makes some requests with no context, so they get a limit of their own.
	impatient := *mgr.GetHTTPClient()
	impatient.Timeout = callTimeout / 2
	releases, err := release.NewManager(watch.Chart, mgr.GetClient(), mgr.GetConfig(), &impatient)
	if err != nil {
		return err
	}
	root, err := discovery.NewDiscoveryClientForConfigAndClient(mgr.GetConfig(), &impatient)
	if err != nil {
		return err
	}
	apisChanged := make(chan event.GenericEvent, 1)
	r := &Reconciler{
		client:     mgr.GetClient(),
		live:       mgr.GetAPIReader(),
		events:     mgr.GetEventRecorder("qiskit-operator"),
		releases:   releases,
		monitor:    monitor,
		scaler:     scaler,
		defaults:   defaults,
		watch:      watch,
		memory:     &memory{},
		priorities: newPriorities(),
		finder:     &objectFinder{live: mgr.GetAPIReader(), answers: cache.NewExpiring()},
		apis: capabilities.NewTracker(root.RESTClient(), discoveryMaxAge, func() {
			select {
			case apisChanged <- event.GenericEvent{}:
			default: // One is waiting already.
			}
		}),
	}
	c, err := controller.New("qiskitplayground", mgr, controller.Options{
		Reconciler:              r,
		MaxConcurrentReconciles: watch.Workers,
		ReconciliationTimeout:   callTimeout,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](100*time.Millisecond, maxBackoff),
	})
	if err != nil {
		return err
	}
	for _, events := range []source.Source{
		source.Kind(mgr.GetCache(), &v1alpha1.QiskitPlayground{}, r.playgroundHandler()),
		backup.TransferEvents(mgr.GetCache()),
		source.Channel(monitor.Changed(), &handler.EnqueueRequestForObject{}),
		source.Channel(scaler.Changed(), &handler.EnqueueRequestForObject{}),
		source.Channel(apisChanged, handler.Funcs{GenericFunc: func(_ context.Context, _ event.GenericEvent, q queue) { r.wakeAll(q) }}),
	} {
		if err := c.Watch(events); err != nil {
			return err
		}
	}
	r.kinds = &kinds{cache: mgr.GetCache(), watch: c.Watch, handler: r.dependentHandler()}
	return r.kinds.start(ctx)
}
