package playground

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// report writes status if it has changed. It returns when it may next change with no event, or zero.
func (r *Reconciler) report(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state, scaleErr error) (time.Time, error) {
	var remembered lingering
	var tlsAgain, volumesAgain, expiry time.Time
	remembered.tlsSecret, tlsAgain = r.checkTLSSecret(ctx, playground, seen, state)
	seen.missingVolume, volumesAgain = r.checkVolumes(ctx, playground, seen)
	remembered.roomDeadline = roomDeadline(seen.pods, time.Now())
	state.evictions.note(seen.eviction)
	remembered.eviction, expiry = state.evictions.report(playground, time.Now())

	result := state.last.result
	if scaleErr != nil && !isTransient(scaleErr) {
		result.err = scaleErr
	}
	status := computeStatus(playground, seen, result, remembered)
	backupAgain, err := r.addBackups(ctx, playground, seen, state, &status)
	usageAgain := r.addUsage(ctx, playground, seen, state, &status)
	if isSettled(status) {
		r.priorities.lower(playground)
	}
	return earliest(tlsAgain, volumesAgain, expiry, remembered.roomDeadline, backupAgain, usageAgain), errors.Join(err, r.writeStatus(ctx, playground, status))
}

// isSettled reports whether there is nothing left to wait for.
func isSettled(status v1alpha1.PlaygroundStatus) bool {
	reason := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionServing).Reason
	return reason == v1alpha1.ReasonStopped || reason == v1alpha1.ReasonRunning && status.Phase != v1alpha1.PhaseStarting
}

func (r *Reconciler) writeStatus(ctx context.Context, playground *v1alpha1.QiskitPlayground, status v1alpha1.PlaygroundStatus) error {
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
	r.announce(playground, before.Conditions, status.Conditions)
	return nil
}

// announce makes an event for each condition that has news, but one only for news that several share.
func (r *Reconciler) announce(playground *v1alpha1.QiskitPlayground, before, after []metav1.Condition) {
	announced := sets.New[string]()
	for _, condition := range after {
		old := meta.FindStatusCondition(before, condition.Type)
		if kind := eventType(condition); kind != "" && (old == nil || old.Reason != condition.Reason) && !announced.Has(condition.Message) {
			announced.Insert(condition.Message)
			r.events.Eventf(playground, nil, kind, condition.Reason, "Reconcile", "%s", condition.Message)
		}
	}
}

// eventType is empty for a condition that is not worth an event.
func eventType(condition metav1.Condition) string {
	if condition.Type == v1alpha1.ConditionServing && condition.Reason != v1alpha1.ReasonAccessCutOff {
		return "" // Ready has told of it.
	}
	switch condition.Reason {
	case v1alpha1.ReasonStarting, v1alpha1.ReasonUpToDate, v1alpha1.ReasonTokenRequired, v1alpha1.ReasonProbeSucceeded, v1alpha1.ReasonHealthy, v1alpha1.ReasonAwaitingFirstBackup:
		return ""
	case v1alpha1.ReasonRunning, v1alpha1.ReasonStopped, v1alpha1.ReasonSuspended, v1alpha1.ReasonAwaitingRestart:
		return corev1.EventTypeNormal
	default:
		return corev1.EventTypeWarning
	}
}
