package playground

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// serving says whether a pod answers at the playground's address, whatever was asked for.
func serving(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult) metav1.Condition {
	off := isScaledToZero(seen.deployment) || seen.deployment == nil && playground.WantsStop()
	switch pod := seen.runningPod(); {
	case off && !seen.hasPods():
		return isFalse(v1alpha1.ReasonStopped, "There is no pod.")
	case isScaledToZero(seen.deployment):
		return isFalse(v1alpha1.ReasonStopping, "The pod was told to end, and is still there.")
	case pod != nil && seen.isCutOff():
		return isFalse(v1alpha1.ReasonAccessCutOff, "The pod is kept for the sake of its files, but the playground's address no longer leads to it.")
	case pod == nil || seen.service == nil || !isReady(pod, seen.deployment):
		return isFalse(v1alpha1.ReasonStarting, "No pod answers at the playground's address yet.")
	case last.token != "" && tokenOf(pod.Annotations, seen.deployment) != last.token:
		return isFalse(v1alpha1.ReasonStarting, "The pod still has an earlier token.")
	default:
		return isTrue(v1alpha1.ReasonRunning, "A pod answers at the playground's address.")
	}
}

// setServing also moves the condition's time when the first pod comes or the last one goes, which tells backups whether the home can have changed.
func setServing(status *v1alpha1.PlaygroundStatus, condition metav1.Condition) {
	before := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionServing)
	if before != nil && (before.Reason == v1alpha1.ReasonStopped) != (condition.Reason == v1alpha1.ReasonStopped) {
		before.LastTransitionTime = metav1.Now()
	}
	setCondition(status, v1alpha1.ConditionServing, condition)
}

// isReady goes by the Deployment's count, as Ready does, so that one write of status changes both. The pod can contradict a count that lags.
func isReady(pod *corev1.Pod, deployment *appsv1.Deployment) bool {
	return deployment != nil && deployment.Status.ReadyReplicas > 0 && !slices.ContainsFunc(pod.Status.Conditions, func(condition corev1.PodCondition) bool {
		return condition.Type == corev1.PodReady && condition.Status != corev1.ConditionTrue
	})
}
