// Package metrics measures playgrounds for Prometheus, and serves the result to
// those whom the cluster allows. No series names a playground or a namespace,
// so their number does not grow with the cluster.
package metrics

import (
	"context"
	"errors"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/metrics"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var releaseFailures = prometheus.NewCounterVec(prometheus.CounterOpts{
	Name: "qiskit_release_failures_total",
	Help: "Failed attempts to install, upgrade or uninstall a playground's release.",
}, []string{"reason"})

// ReleaseFailed counts one failed attempt under a reason of the Ready condition.
func ReleaseFailed(reason string) { releaseFailures.WithLabelValues(reason).Inc() }

// Setup has the metrics reported once mgr leads, so that a sum over replicas counts each playground once.
func Setup(mgr manager.Manager) error {
	// Prometheus sees no increase in a counter whose first sample is already 1.
	for _, reason := range []string{v1alpha1.ReasonReleaseFailed, v1alpha1.ReasonReleaseConflict, v1alpha1.ReasonQuotaExceeded} {
		releaseFailures.WithLabelValues(reason)
	}
	return mgr.Add(manager.RunnableFunc(func(ctx context.Context) error {
		informer, err := mgr.GetCache().GetInformer(ctx, &v1alpha1.QiskitPlayground{})
		if ctx.Err() != nil {
			return nil //nolint:nilerr // A shutdown before the cache has filled is no fault.
		} else if err != nil {
			return err
		}
		starts := newStartTimer(time.Now)
		_, err = informer.AddEventHandler(starts)
		return errors.Join(err,
			metrics.Registry.Register(releaseFailures),
			metrics.Registry.Register(starts.durations),
			metrics.Registry.Register(census{cache: mgr.GetCache()}),
			metrics.Registry.Register(backupCensus{cache: mgr.GetCache()}),
		)
	}))
}
