package playground

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// claimMismatch says why a claim is not as spec.storage asks.
type claimMismatch struct {
	*problem
	// retry is set if the cluster may allow it later.
	retry bool
}

// missingClaim checks the claim that spec.pvc names.
func (r *Reconciler) missingClaim(ctx context.Context, playground *v1alpha1.QiskitPlayground) (*problem, error) {
	name := playground.Spec.PVC
	if name == "" {
		return nil, nil
	}
	err := r.live.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: name}, &corev1.PersistentVolumeClaim{})
	if apierrors.IsNotFound(err) {
		return problemf(v1alpha1.ReasonClaimNotFound, "There is no claim %q. Create it, or use spec.storage to have one made.", name), nil
	}
	return nil, wrap(err, "reading the claim %q", name)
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
