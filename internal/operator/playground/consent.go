package playground

import (
	"context"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// boundConsent is what AnnotationDiscardFiles should hold, given that it was lent for one
// command: the UID of the pod that the command is about, or nothing once that is gone.
//
// The plugin of 0.1.0 lends "true". If the operator did not see that come, it may
// be left from an earlier pod, and holds only for a stop or restart that is still to be done.
func boundConsent(playground *v1alpha1.QiskitPlayground, seen *observed, sawItCome bool) string {
	pod := seen.runningPod()
	if pod == nil || !playground.DiscardsFilesOf(pod.UID) {
		return ""
	}
	restart := playground.Annotations[v1alpha1.AnnotationRestart]
	unfinished := playground.WantsStop() || restart != "" && restart != pod.Annotations[v1alpha1.AnnotationRestart]
	if playground.DiscardsFiles() && !sawItCome && !unfinished {
		return ""
	}
	return string(pod.UID)
}

// bindConsent keeps a consent that was lent for one command from outliving its pod, even if the command is killed.
func (r *Reconciler) bindConsent(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, sawItCome bool) error {
	// Without a Deployment, the consent may be about the 2021 operator's pod, which the cache does not hold.
	if _, lent := playground.Annotations[v1alpha1.AnnotationDiscardOnce]; !lent || seen.deployment == nil {
		return nil
	}
	before := playground.DeepCopy()
	switch bound := boundConsent(playground, seen, sawItCome); bound {
	case "":
		delete(playground.Annotations, v1alpha1.AnnotationDiscardFiles)
		delete(playground.Annotations, v1alpha1.AnnotationDiscardOnce)
	case playground.Annotations[v1alpha1.AnnotationDiscardFiles]:
		return nil
	default:
		playground.Annotations[v1alpha1.AnnotationDiscardFiles] = bound
	}
	return wrap(r.client.Patch(ctx, playground, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{})), "limiting the consent to discard files")
}
