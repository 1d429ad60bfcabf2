package playground

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// maxMessage is the most that an event's note may hold.
const maxMessage = 1024

// lingering are the problems that neither the cache nor the last pass shows.
type lingering struct {
	tlsSecret, eviction *problem
	// roomDeadline is set while a new node may still come for a pod that fits none.
	roomDeadline time.Time
}

// computeStatus derives the status from the cache and the last pass.
func computeStatus(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult, remembered lingering) v1alpha1.PlaygroundStatus {
	ready, probe := readiness(playground, seen, last), seen.currentProbe()
	status := v1alpha1.PlaygroundStatus{
		ObservedGeneration: playground.Generation,
		Phase:              phaseOf(ready.Reason, !remembered.roomDeadline.IsZero()),
		URL:                address(playground, seen, last.gateway),
		Image:              notebookImage(seen.deployment),
		LastActivity:       cmp.Or(toSecond(probe.LastActivity), playground.Status.LastActivity),
		LastBackup:         playground.Status.LastBackup,
		Conditions:         slices.Clone(playground.Status.Conditions),
	}
	if seen.deployment != nil || last.err == nil {
		status.TokenSecret, status.ClaimName = playground.TokenSecretName(), playground.ClaimName()
	}
	if seen.deployment != nil {
		status.ClaimName = v1alpha1.ClaimOf(&seen.deployment.Spec.Template.Spec) // An edit of the spec may still be waiting.
	}
	var workers metav1.Condition
	if playground.Spec.Workers != nil {
		status.Workers, workers = workersStatus(playground, seen, last)
	}
	activity := activityKnown(playground, probe)
	if activity.Reason != "" {
		status.IdleStopAt = toSecond(probe.StopAt)
	}
	setCondition(&status, v1alpha1.ConditionReady, ready)
	setCondition(&status, v1alpha1.ConditionUpdatePending, updatePending(playground, seen, last))
	setCondition(&status, v1alpha1.ConditionWorkersReady, workers)
	setCondition(&status, v1alpha1.ConditionDemandKnown, demandKnown(playground, seen))
	setCondition(&status, v1alpha1.ConditionAuthenticated, authentication(playground, seen, last))
	setCondition(&status, v1alpha1.ConditionActivityKnown, activity)
	setServing(&status, serving(playground, seen, last))
	setCondition(&status, v1alpha1.ConditionDegraded, degradation(playground, seen, last, remembered))
	return status
}

// setCondition removes a condition that has no reason.
func setCondition(status *v1alpha1.PlaygroundStatus, conditionType string, condition metav1.Condition) {
	if condition.Reason == "" {
		meta.RemoveStatusCondition(&status.Conditions, conditionType)
		return
	}
	condition.Type, condition.ObservedGeneration = conditionType, status.ObservedGeneration
	if len(condition.Message) > maxMessage {
		condition.Message = strings.ToValidUTF8(condition.Message[:maxMessage-3], "") + "..."
	}
	meta.SetStatusCondition(&status.Conditions, condition)
}

func isTrue(reason, format string, args ...any) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionTrue, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func isFalse(reason, format string, args ...any) metav1.Condition {
	return metav1.Condition{Status: metav1.ConditionFalse, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

func phaseOf(reason string, roomMayCome bool) v1alpha1.Phase {
	if reason == v1alpha1.ReasonUnschedulable && roomMayCome {
		return v1alpha1.PhaseStarting
	}
	switch reason {
	case v1alpha1.ReasonRunning, v1alpha1.ReasonTakeoverPending:
		return v1alpha1.PhaseRunning
	case v1alpha1.ReasonStopped, v1alpha1.ReasonSuspended:
		return v1alpha1.PhaseStopped
	case v1alpha1.ReasonStarting, v1alpha1.ReasonClaimPending:
		return v1alpha1.PhaseStarting
	default:
		return v1alpha1.PhaseFailed
	}
}

func updatePending(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult) metav1.Condition {
	held := last.held
	if held != nil && isStopped(playground, seen) {
		held = awaitingRestart() // No files are at stake any more.
	}
	if pending := cmp.Or(decidePower(playground, seen).held, held, last.claim.problem, contentProblem(seen.pods)); pending != nil {
		return pending.as(metav1.ConditionTrue)
	}
	return isFalse(v1alpha1.ReasonUpToDate, "No change is waiting.")
}

// degradation names the gravest thing that is wrong and that Ready does not show.
func degradation(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult, remembered lingering) metav1.Condition {
	var hiddenFailure *problem
	if last.err != nil && isStopped(playground, seen) {
		hiddenFailure = releaseProblem(last.err)
	}
	found := cmp.Or(claimDeletion(playground, seen), openServer(playground, seen), storageQuotaProblem(last.err), hiddenFailure,
		remembered.tlsSecret, trustProblem(seen.pods), contentProblem(seen.pods), remembered.eviction)
	if found != nil {
		return found.as(metav1.ConditionTrue)
	}
	return isFalse(v1alpha1.ReasonHealthy, "Nothing is wrong beyond what Ready says.")
}

const openToAll = "whoever can reach this playground can run code in it"

func authentication(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult) metav1.Condition {
	switch open := openServer(playground, seen); {
	case errors.Is(last.err, errTakeoverPending):
		return isFalse(v1alpha1.ReasonTakeoverPending, "The 2021 operator's pod has no authentication: %s.", openToAll)
	case playground.Spec.Auth.Disabled:
		return isFalse(v1alpha1.ReasonAuthDisabled, "spec.auth.disabled is set: %s.", openToAll)
	case open != nil:
		return open.as(metav1.ConditionFalse)
	default:
		return isTrue(v1alpha1.ReasonTokenRequired, "Jupyter asks for the token in the Secret %q.", playground.TokenSecretName())
	}
}

// openServer reports a Jupyter that should ask for a token, and does not.
func openServer(playground *v1alpha1.QiskitPlayground, seen *observed) *problem {
	if playground.Spec.Auth.Disabled || !seen.currentProbe().Open {
		return nil
	}
	return problemf(v1alpha1.ReasonDisabledByUser, "Jupyter answers without a token: %s. Remove the setting from ~/.jupyter, and restart.", openToAll)
}
