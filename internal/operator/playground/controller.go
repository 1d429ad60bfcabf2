// Package playground is the controller of QiskitPlaygrounds. It decides when a
// release needs a pass of Helm, and derives status from what it observes.
package playground

import (
	"context"
	"errors"
	"slices"
	"time"

	"helm.sh/helm/v3/pkg/chartutil"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/capabilities"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/idle"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/metrics"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/watches"
)

// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitplaygrounds,verbs=list;watch;patch
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitplaygrounds/status;qiskitplaygrounds/finalizers,verbs=update
// +kubebuilder:rbac:groups=apps,resources=deployments,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=services,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=persistentvolumeclaims,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get;list;watch;create;update;delete
// +kubebuilder:rbac:groups="",resources=pods,verbs=list;watch
// +kubebuilder:rbac:groups=route.openshift.io,resources=routes,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=route.openshift.io,resources=routes/custom-host,verbs=create;update
// +kubebuilder:rbac:groups=networking.k8s.io,resources=ingresses;networkpolicies,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=gateway.networking.k8s.io,resources=httproutes,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups=gateway.networking.k8s.io,resources=gateways,verbs=get
// +kubebuilder:rbac:groups=events.k8s.io,resources=events,verbs=create;patch

// maxUninstallAttempts is how often an uninstall is tried before the garbage collector gets the job.
const maxUninstallAttempts = 4

// Reconciler reconciles playgrounds.
type Reconciler struct {
	// client reads from the cache, which holds only what carries the chart's label; live reads the rest.
	client   client.Client
	live     client.Reader
	events   events.EventRecorder
	releases *release.Manager
	apis     *capabilities.Tracker
	monitor  *idle.Monitor
	defaults values.Defaults
	watch    watches.Watch
	kinds    *kinds
	memory   *memory
}

// Reconcile runs Helm only if something that bears on the release has changed,
// and writes status only if it differs. So a settled playground costs no request.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	playground := &v1alpha1.QiskitPlayground{}
	if err := r.client.Get(ctx, request.NamespacedName, playground); err != nil {
		if apierrors.IsNotFound(err) {
			r.memory.forget(request.NamespacedName)
		}
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	state := r.memory.recall(playground)
	if state.isAhead(playground) {
		return reconcile.Result{}, nil // The cache's catching up brings another call.
	}
	defer func() { state.resourceVersion = playground.ResourceVersion }()

	seen, err := r.observe(ctx, playground)
	if err != nil {
		return reconcile.Result{}, err
	}
	if playground.DeletionTimestamp != nil {
		return r.finalize(ctx, playground, seen, state)
	}
	if state.needsPass(playground, seen, time.Now()) {
		r.pass(ctx, playground, seen, state)
		// The cache has most of what the pass made by now, which saves a second write of status.
		if seen, err = r.observe(ctx, playground); err != nil {
			return reconcile.Result{}, err
		}
	}
	if state.hasVerdict() {
		if err := r.report(ctx, playground, computeStatus(playground, seen, state.result)); err != nil {
			return reconcile.Result{}, err
		}
	}
	return state.nextCall(), nil
}

// pass brings the release up to date, and schedules the next pass.
func (r *Reconciler) pass(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state) {
	var result passResult
	var apis *chartutil.Capabilities
	if apis, result.err = r.apis.Get(ctx); result.err == nil {
		r.kinds.follow(ctx, apis)
		result = r.converge(ctx, playground, seen, apis)
	}
	state.record(playground, result, r.watch.ResyncPeriod)

	switch revision := result.outcome.Revision; {
	case result.err != nil && !isExpected(result.err):
		metrics.ReleaseFailed(releaseProblem(result.err).reason)
		log.FromContext(ctx).Error(result.err, "Release failed", "failures", state.failures)
	case revision > 0:
		log.FromContext(ctx).Info("Release applied", "revision", revision)
		// An install gets no event of its own, because the Running event follows it and each event is a write.
		if revision > 1 {
			r.events.Eventf(playground, nil, corev1.EventTypeNormal, "Released", "Release", "Applied revision %d of the release.", revision)
		}
	}
}

// isExpected tells a state that status explains from a fault worth logging.
func isExpected(err error) bool {
	return errors.Is(err, errTakeoverPending) || errors.Is(err, values.ErrImageRequired) || apierrors.IsConflict(err) || isNamespaceEnding(err)
}

// finalize lets a deleted playground go, whatever state its release is in.
func (r *Reconciler) finalize(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state) (reconcile.Result, error) {
	if !slices.Contains(playground.Finalizers, release.Finalizer) {
		return reconcile.Result{}, nil
	}
	orphaning := slices.Contains(playground.Finalizers, metav1.FinalizerOrphanDependents)
	if orphaning || state.uninstallFailures >= maxUninstallAttempts {
		return reconcile.Result{}, r.releases.Abandon(ctx, playground)
	}
	doomed := seen.rendered
	for _, secret := range seen.secrets {
		doomed = append(doomed, secret)
	}
	if err := r.releases.Remove(ctx, playground, doomed); client.IgnoreNotFound(err) != nil {
		state.uninstallFailures++
		metrics.ReleaseFailed(v1alpha1.ReasonReleaseFailed)
		log.FromContext(ctx).Error(err, "Uninstall failed", "failures", state.uninstallFailures)
		return reconcile.Result{RequeueAfter: backoff(state.uninstallFailures)}, nil //nolint:nilerr // Returning it would retry on the queue's faster schedule.
	}
	return reconcile.Result{}, nil
}

// report writes status if it has changed, with an event for each condition that has news.
func (r *Reconciler) report(ctx context.Context, playground *v1alpha1.QiskitPlayground, status v1alpha1.PlaygroundStatus) error {
	before := playground.Status
	if equality.Semantic.DeepEqual(before, status) {
		return nil
	}
	updated := playground.DeepCopy()
	updated.Status = status
	if err := r.client.Status().Update(ctx, updated); apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return nil // The change that got in first brings another call.
	} else if err != nil {
		return err
	}
	playground.ResourceVersion = updated.ResourceVersion

	for _, condition := range status.Conditions {
		old := meta.FindStatusCondition(before.Conditions, condition.Type)
		if kind := eventType(condition); kind != "" && (old == nil || old.Reason != condition.Reason) {
			r.events.Eventf(playground, nil, kind, condition.Reason, "Reconcile", "%s", condition.Message)
		}
	}
	return nil
}

// eventType is empty for a condition that is not worth an event.
func eventType(condition metav1.Condition) string {
	switch condition.Reason {
	case v1alpha1.ReasonStarting, v1alpha1.ReasonUpToDate, v1alpha1.ReasonTokenRequired, v1alpha1.ReasonProbeSucceeded:
		return ""
	case v1alpha1.ReasonRunning, v1alpha1.ReasonStopped, v1alpha1.ReasonSuspended, v1alpha1.ReasonAwaitingRestart:
		return corev1.EventTypeNormal
	default:
		return corev1.EventTypeWarning
	}
}

// nextCall schedules the retry or the resync, behind whatever users are waiting for.
func (s *state) nextCall() reconcile.Result {
	if s.due.IsZero() {
		return reconcile.Result{}
	}
	return reconcile.Result{RequeueAfter: max(time.Until(s.due), time.Millisecond), Priority: new(handler.LowPriority)}
}
