// Package playground is the controller of QiskitPlaygrounds. It decides when a
// release needs a pass of Helm, and derives status from what it observes.
package playground

import (
	"context"
	"errors"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/events"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/autoscale"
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
	client     client.Client
	live       client.Reader
	events     events.EventRecorder
	releases   *release.Manager
	apis       *capabilities.Tracker
	monitor    *idle.Monitor
	scaler     *autoscale.Scaler
	defaults   values.Defaults
	watch      watches.Watch
	kinds      *kinds
	memory     *memory
	priorities *priorities
	finder     *objectFinder
}

// Reconcile runs Helm only if something that bears on the release has changed,
// and writes status only if it differs. So a settled playground costs no request.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	defer r.priorities.takeTurn(ctx, request.NamespacedName)()
	playground := &v1alpha1.QiskitPlayground{}
	if err := r.client.Get(ctx, request.NamespacedName, playground); err != nil {
		if apierrors.IsNotFound(err) {
			r.memory.forget(request.NamespacedName)
		}
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	state := r.memory.recall(playground)
	if isNewer(state.resourceVersion, playground.ResourceVersion) {
		return reconcile.Result{}, nil // The cache's catching up brings another call.
	}
	defer func() { state.resourceVersion = playground.ResourceVersion }()

	seen, err := r.observe(ctx, playground, state)
	if err != nil {
		return reconcile.Result{}, err
	}
	if playground.DeletionTimestamp != nil {
		return r.finalize(ctx, playground, seen, state)
	}
	if err := r.bindConsent(ctx, playground, seen, state.hasPassed()); apierrors.IsConflict(err) {
		return reconcile.Result{}, nil // The change that got in first brings another call.
	} else if err != nil {
		return reconcile.Result{}, err
	}
	return r.sync(ctx, playground, seen, state)
}

// sync stops before any pass, and starts after it. So a stop depends on nothing, and a start brings
// the update that was held for it. After a write to a Deployment, the call that its event brings carries on.
func (r *Reconciler) sync(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state) (_ reconcile.Result, err error) {
	defer func() { state.claimDeletedUnder = seen.claimDeletedUnder }()
	var scaleErr error
	if playground.WantsStop() && !state.drift.isAheadOf(seen) {
		scaleErr = r.scaleDown(ctx, playground, seen, state)
	}
	if !state.drift.isAheadOf(seen) && r.passIfNeeded(ctx, playground, seen, state) {
		// The cache has most of what the pass made by now, which saves a second write of status.
		state.claimDeletedUnder = seen.claimDeletedUnder
		fresh, err := r.observe(ctx, playground, state)
		if err != nil {
			return reconcile.Result{}, err
		}
		seen = fresh
	}
	if !decidePower(playground, seen).stopped && !state.drift.isAheadOf(seen) {
		scaleErr = errors.Join(scaleErr, r.scaleUp(ctx, playground, seen, state))
	}
	var recheck time.Time
	if state.last.hasVerdict() && !state.drift.isAheadOf(seen) {
		recheck, err = r.report(ctx, playground, seen, state, scaleErr)
	}
	if err = errors.Join(scaleErr, err); err != nil {
		return reconcile.Result{}, err
	}
	return nextCall(state.last.due, recheck), nil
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
		// A student's token waits for their next playground. The classroom deletes it when they leave.
		if v1alpha1.StudentOf(secret).ID == "" {
			doomed = append(doomed, secret)
		}
	}
	if err := r.releases.Remove(ctx, playground, doomed); client.IgnoreNotFound(err) != nil {
		state.uninstallFailures++
		metrics.ReleaseFailed(v1alpha1.ReasonReleaseFailed)
		log.FromContext(ctx).Error(err, "Uninstall failed", "failures", state.uninstallFailures)
		return reconcile.Result{RequeueAfter: backoff(state.uninstallFailures, maxBackoff)}, nil //nolint:nilerr // Returning it would retry on the queue's faster schedule.
	}
	return reconcile.Result{}, nil
}

// nextCall schedules a call for the earliest of the times that are set, behind whatever users are waiting for.
func nextCall(times ...time.Time) reconcile.Result {
	next := earliest(times...)
	if next.IsZero() {
		return reconcile.Result{}
	}
	return reconcile.Result{RequeueAfter: max(time.Until(next), time.Millisecond), Priority: new(handler.LowPriority)}
}

// earliest passes over zero times.
func earliest(times ...time.Time) (first time.Time) {
	for _, moment := range times {
		if first.IsZero() || !moment.IsZero() && moment.Before(first) {
			first = moment
		}
	}
	return first
}
