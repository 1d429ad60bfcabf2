package playground

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/metrics"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// passIfNeeded brings the release up to date if anything calls for that, and reports whether it did.
func (r *Reconciler) passIfNeeded(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state) bool {
	now := situation{
		time: time.Now(), inputs: inputsOf(playground, seen, r.defaults),
		before: state.signals, signals: signalsOf(playground),
		stopped: decidePower(playground, seen).stopped, hasPodToProtect: seen.podToProtect() != nil, drifted: state.drift.exists(),
		unwatched: playground.Spec.Auth.ExistingSecret != "" || !r.watch.RepairDrift,
	}
	state.signals = now.signals
	reason := needsPass(state.last, now)
	if reason == noPass {
		return false
	}
	result := state.last.result
	if reason == passInputsChanged || !r.isStillOverQuota(ctx, seen, result) {
		result = r.pass(ctx, playground, seen, state, reason)
	}
	state.last = state.last.followedBy(now.inputs, result, r.watch.ResyncPeriod)
	return true
}

// pass runs Helm once.
func (r *Reconciler) pass(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state, reason passReason) passResult {
	state.drift.reset()
	state.tlsSecret.found = false
	result := r.converge(ctx, playground, seen)
	for uid, resourceVersion := range result.outcome.Written {
		state.drift.noteWrite(uid, resourceVersion)
	}
	switch revision := result.outcome.Revision; {
	case result.err != nil && !isExpected(result.err):
		metrics.ReleaseFailed(releaseProblem(result.err).reason)
		log.FromContext(ctx).Error(result.err, "Release failed", "reason", reason)
	case revision > 0:
		log.FromContext(ctx).Info("Release applied", "revision", revision, "reason", reason)
		// An install gets no event of its own, because the Running event follows it and each event is a write.
		if revision > 1 {
			r.events.Eventf(playground, nil, corev1.EventTypeNormal, "Released", "Release", "Applied revision %d of the release.", revision)
		}
	}
	return result
}

// isExpected tells a state that status explains from a fault worth logging.
func isExpected(err error) bool {
	return errors.Is(err, errTakeoverPending) || errors.Is(err, values.ErrImageRequired) || apierrors.IsConflict(err) || isNamespaceEnding(err)
}
