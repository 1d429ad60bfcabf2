package playground

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// claimMismatch says why a claim is not as spec.storage asks.
type claimMismatch struct {
	*problem
	// retry is set if the cluster may allow it later.
	retry bool
}

// checkNamedClaim reads the claim that spec.pvc names, which the cache does not hold.
func (r *Reconciler) checkNamedClaim(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed) (missing *problem, err error) {
	name := playground.Spec.PVC
	if name == "" {
		return nil, nil
	}
	if err = r.readClaim(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: name}, seen); apierrors.IsNotFound(err) {
		return problemf(v1alpha1.ReasonClaimNotFound, "There is no claim %q. Create it, or use spec.storage to have one made. "+
			"If the playground is running, back up its files first: a new home replaces the pod, and starts empty.", name), nil
	}
	return nil, err
}

// checkMountedClaim comes before the operator ends a running pod. The cache
// may not have seen the claim's deletion yet, and never sees that of a user's own.
func (r *Reconciler) checkMountedClaim(ctx context.Context, seen *observed) error {
	pod := seen.runningPod()
	if pod == nil || seen.filesGoWith(pod) {
		return nil
	}
	return client.IgnoreNotFound(r.readClaim(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: v1alpha1.ClaimOf(&pod.Spec)}, seen))
}

func (r *Reconciler) readClaim(ctx context.Context, key client.ObjectKey, seen *observed) error {
	claim := &corev1.PersistentVolumeClaim{}
	if err := r.live.Get(ctx, key, claim); err != nil {
		return wrap(err, "reading the claim %q", key.Name)
	}
	seen.noteClaim(claim)
	return nil
}

// claimDeletion warns of a claim that only its running pod keeps from going.
func claimDeletion(playground *v1alpha1.QiskitPlayground, seen *observed) *problem {
	pod := seen.runningPod()
	if pod == nil || !seen.hasLostClaim(pod) {
		return nil
	}
	return problemf(v1alpha1.ReasonClaimDeleted, "The claim %q was deleted, and its files will go when the pod ends. "+
		"Copy them out now, with `kubectl qiskit backup %s FILE`. Then annotate the playground %s=%s to let the pod end.",
		v1alpha1.ClaimOf(&pod.Spec), kubectl.Args(playground), v1alpha1.AnnotationDiscardFiles, pod.UID)
}

// growClaim grows the claim if wanted asks for more, and returns it as it then
// is. This happens outside the release, so that a refusal fails nothing else.
func (r *Reconciler) growClaim(ctx context.Context, wanted v1alpha1.Storage, claim *corev1.PersistentVolumeClaim) (*corev1.PersistentVolumeClaim, claimMismatch) {
	has := claim.Spec.Resources.Requests.Storage()
	// An empty size asks for nothing, and the translator reports a malformed one.
	if size, err := wanted.Size.Quantity(); err == nil && size.Cmp(*has) > 0 {
		grown := claim.DeepCopy()
		grown.Spec.Resources.Requests[corev1.ResourceStorage] = size
		if err := r.client.Patch(ctx, grown, client.MergeFromWithOptions(claim, client.MergeFromWithOptimisticLock{})); err != nil {
			return claim, claimMismatch{retry: true, problem: problemf(v1alpha1.ReasonClaimUnchanged,
				"The claim %q stays at %s, because the cluster will not grow it to %s: %v. Let its storage class expand volumes, or set spec.storage.size back.", claim.Name, has, &size, err)}
		}
		claim = grown
	} else if err == nil && size.Cmp(*has) < 0 {
		return claim, claimMismatch{problem: problemf(v1alpha1.ReasonClaimUnchanged,
			"The claim %q stays at %s, because a claim cannot shrink. Set spec.storage.size to %s.", claim.Name, has, has)}
	}
	if class := ptr.Deref(claim.Spec.StorageClassName, ""); class != ptr.Deref(wanted.StorageClassName, class) {
		return claim, claimMismatch{problem: problemf(v1alpha1.ReasonClaimUnchanged,
			"The claim %q keeps the class %q, because a claim cannot change its class. Set spec.storage.storageClassName back.", claim.Name, class)}
	}
	return claim, claimMismatch{}
}
