package playground

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// maxMessage is the most that an event's note may hold.
const maxMessage = 1024

// computeStatus derives the status from the cache and the last pass.
func computeStatus(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult) v1alpha1.PlaygroundStatus {
	ready := readiness(playground, seen, last)
	status := v1alpha1.PlaygroundStatus{
		ObservedGeneration: playground.Generation,
		Phase:              phaseOf(ready.reason),
		URL:                address(playground, seen, last.gateway),
		Image:              notebookImage(seen.deployment),
		Conditions:         slices.Clone(playground.Status.Conditions),
	}
	if seen.deployment != nil || last.err == nil {
		status.TokenSecret, status.ClaimName = playground.TokenSecretName(), playground.ClaimName()
	}
	set := func(conditionType string, holds bool, why *problem) {
		condition := metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: why.reason, Message: why.message, ObservedGeneration: playground.Generation}
		if holds {
			condition.Status = metav1.ConditionTrue
		}
		if len(condition.Message) > maxMessage {
			condition.Message = strings.ToValidUTF8(condition.Message[:maxMessage-3], "") + "..."
		}
		meta.SetStatusCondition(&status.Conditions, condition)
	}
	set(v1alpha1.ConditionReady, ready.reason == v1alpha1.ReasonRunning, ready)

	pending := cmp.Or(last.held, last.claim.problem, contentProblem(seen.pods))
	set(v1alpha1.ConditionUpdatePending, pending != nil, cmp.Or(pending, problemf(v1alpha1.ReasonUpToDate, "No change is waiting.")))

	if playground.Spec.Workers != nil {
		var why *problem
		status.Workers, why = workersStatus(playground, seen, last)
		set(v1alpha1.ConditionWorkersReady, why.reason == v1alpha1.ReasonRunning, why)
	} else {
		meta.RemoveStatusCondition(&status.Conditions, v1alpha1.ConditionWorkersReady)
	}

	probe := seen.currentProbe()
	auth := authentication(playground, last, probe.Open)
	set(v1alpha1.ConditionAuthenticated, auth.reason == v1alpha1.ReasonTokenRequired, auth)

	status.LastActivity = cmp.Or(toSecond(probe.LastActivity), playground.Status.LastActivity)
	if known := activityKnown(playground, probe); known != nil {
		status.IdleStopAt = toSecond(probe.StopAt)
		set(v1alpha1.ConditionActivityKnown, known.reason == v1alpha1.ReasonProbeSucceeded, known)
	} else {
		meta.RemoveStatusCondition(&status.Conditions, v1alpha1.ConditionActivityKnown)
	}
	return status
}

func phaseOf(reason string) v1alpha1.Phase {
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

// readiness names the first thing that keeps this generation's pod from serving.
func readiness(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult) *problem {
	if last.err != nil {
		return releaseProblem(last.err)
	}
	if playground.WantsStop() && last.held == nil {
		return stopCause(playground)
	}
	if last.missing != nil {
		return last.missing
	}
	if rejected := cmp.Or(last.noGateway, routeRejection(seen)); rejected != nil {
		return rejected
	}
	starting := problemf(v1alpha1.ReasonStarting, "JupyterLab is starting.")
	deployment := seen.deployment
	if !isCurrent(deployment, last.outcome) {
		return starting
	}
	if progress := deployment.Status; progress.Replicas == 1 && progress.UpdatedReplicas == 1 && progress.ReadyReplicas == 1 {
		return problemf(v1alpha1.ReasonRunning, "JupyterLab is running.")
	}
	if refused := podRefusal(deployment); refused != nil {
		return refused
	}
	// With the Recreate strategy, a pod that counts as updated means that the old one is gone.
	if deployment.Status.UpdatedReplicas > 0 {
		for _, pod := range seen.pods {
			if found := podProblem(pod, playground.ClaimName(), "spec.resources"); found != nil {
				return found
			}
		}
	}
	return starting
}

func stopCause(playground *v1alpha1.QiskitPlayground) *problem {
	if playground.Spec.Suspend {
		return problemf(v1alpha1.ReasonSuspended, "The playground is suspended. Unset spec.suspend to start it.")
	}
	return problemf(v1alpha1.ReasonStopped, "The playground is stopped (%.100s). To start it, run `kubectl qiskit start %s`, or remove the annotation %s.",
		cmp.Or(playground.Annotations[v1alpha1.AnnotationStopped], "no reason given"), kubectl.Args(playground), v1alpha1.AnnotationStopped)
}

// isCurrent reports whether the Deployment's status is about what the last pass applied.
func isCurrent(deployment *appsv1.Deployment, applied release.Outcome) bool {
	return deployment != nil && deployment.UID == applied.DeploymentUID &&
		deployment.Status.ObservedGeneration >= max(deployment.Generation, applied.DeploymentGeneration)
}

func releaseProblem(err error) *problem {
	reason := v1alpha1.ReasonReleaseFailed
	conflict, isConflict := errors.AsType[*release.ConflictError](err)
	switch {
	case isConflict:
		reason, err = v1alpha1.ReasonReleaseConflict, conflict
	case errors.Is(err, errTakeoverPending):
		reason = v1alpha1.ReasonTakeoverPending
	case errors.Is(err, values.ErrImageRequired):
		reason = v1alpha1.ReasonImageRequired
	case mentionsQuota(err.Error()):
		reason = v1alpha1.ReasonQuotaExceeded
	}
	return problemf(reason, "%s", sentence(err))
}

// podRefusal explains a pod that the API server will not admit.
func podRefusal(deployment *appsv1.Deployment) *problem {
	for _, condition := range deployment.Status.Conditions {
		if condition.Type != appsv1.DeploymentReplicaFailure || condition.Status != corev1.ConditionTrue {
			continue
		}
		// Each attempt names a new pod; leaving that out keeps the status still.
		_, cause, found := strings.Cut(condition.Message, "is forbidden: ")
		if !found {
			cause = condition.Message
		}
		if mentionsQuota(cause) {
			return problemf(v1alpha1.ReasonQuotaExceeded, "The namespace's quota has no room for the pod (%s). Ask for less, or have the quota raised.", cause)
		}
		return problemf(v1alpha1.ReasonReleaseFailed, "The cluster refuses the pod: %s.", cause)
	}
	return nil
}

func mentionsQuota(message string) bool {
	return strings.Contains(message, "exceeded quota") || strings.Contains(message, "failed quota")
}

func authentication(playground *v1alpha1.QiskitPlayground, last passResult, answersAnyone bool) *problem {
	const open = "whoever can reach this playground can run code in it"
	switch {
	case errors.Is(last.err, errTakeoverPending):
		return problemf(v1alpha1.ReasonTakeoverPending, "The 2021 operator's pod has no authentication: %s.", open)
	case playground.Spec.Auth.Disabled:
		return problemf(v1alpha1.ReasonAuthDisabled, "spec.auth.disabled is set: %s.", open)
	case answersAnyone:
		return problemf(v1alpha1.ReasonDisabledByUser, "Jupyter answers without a token: %s. Remove the setting from ~/.jupyter, and restart.", open)
	default:
		return problemf(v1alpha1.ReasonTokenRequired, "Jupyter asks for the token in the Secret %q.", playground.TokenSecretName())
	}
}

// sentence gives an error's text the form of the other messages.
func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	if strings.HasPrefix(text, "spec.") {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}
