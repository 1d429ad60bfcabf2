package playground

import (
	"cmp"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// runningPod is the notebook's pod that runs and is not on its way out, or nil.
func (o *observed) runningPod() *corev1.Pod {
	var oldest *corev1.Pod
	for _, pod := range o.pods {
		// If someone has scaled the Deployment up, the first pod is the one that was in use.
		if pod.Status.Phase == corev1.PodRunning && (oldest == nil || pod.CreationTimestamp.Before(&oldest.CreationTimestamp)) {
			oldest = pod
		}
	}
	return oldest
}

// podToProtect is the pod whose end could cost the user anything: running kernels, or files that go with it.
func (o *observed) podToProtect() *corev1.Pod {
	pod := o.runningPod()
	if pod != nil && (o.filesGoWith(pod) || !isScaledToZero(o.deployment) && !isCrashLooping(pod)) {
		return pod
	}
	return nil
}

func (o *observed) filesGoWith(pod *corev1.Pod) bool {
	return !v1alpha1.HasClaim(&pod.Spec) || o.hasLostClaim(pod)
}

func (o *observed) hasLostClaim(pod *corev1.Pod) bool {
	return o.claimDeletedUnder != "" && o.claimDeletedUnder == pod.UID
}

// noteClaim notes if the running pod mounts this claim, and it was deleted.
func (o *observed) noteClaim(claim *corev1.PersistentVolumeClaim) {
	if pod := o.runningPod(); pod != nil && claim.DeletionTimestamp != nil && v1alpha1.ClaimOf(&pod.Spec) == claim.Name {
		o.claimDeletedUnder = pod.UID
	}
}

// fileLoss is nil unless ending the running pod would lose files that nobody has agreed to lose.
func fileLoss(playground *v1alpha1.QiskitPlayground, seen *observed) *problem {
	pod := seen.runningPod()
	if pod == nil || !seen.filesGoWith(pod) || playground.DiscardsFilesOf(pod.UID) {
		return nil
	}
	return cmp.Or(claimDeletion(playground, seen), problemf(v1alpha1.ReasonFilesWouldBeLost,
		"The notebooks are not on a claim and would go with the pod. Copy them out, then annotate the playground %s=true.", v1alpha1.AnnotationDiscardFiles))
}
