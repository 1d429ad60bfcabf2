package classroom

import (
	"context"
	"maps"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// newCopy describes the claim at the destination, which the student's playground there will adopt.
func (m *move) newCopy() *corev1.PersistentVolumeClaim {
	original := m.labelled[m.from].claim
	claim := &corev1.PersistentVolumeClaim{
		ObjectMeta: metav1.ObjectMeta{Namespace: m.to.namespace, Name: original.Name, Labels: maps.Clone(original.Labels)},
		Spec: corev1.PersistentVolumeClaimSpec{
			AccessModes: []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
			Resources:   corev1.VolumeResourceRequirements{Requests: original.Spec.Resources.Requests.DeepCopy()},
		},
	}
	// A volume with no class was made by hand, and there may be no second one.
	if storageClass := ptr.Deref(original.Spec.StorageClassName, ""); storageClass != "" {
		claim.Spec.StorageClassName = &storageClass
	}
	class.MarkOperatorCopy(claim, m.revision)
	return claim
}

// prepareCopy makes the claim, or takes the one that an earlier attempt left. It does not wait for a volume, which may come only with the restore's pod.
func (m *move) prepareCopy(ctx context.Context, home v1alpha1.HomeID) (*corev1.PersistentVolumeClaim, error) {
	setID := func(claim *corev1.PersistentVolumeClaim) { claim.Annotations[v1alpha1.AnnotationHomeID] = string(home) }
	if existing := m.labelled[m.to].claim; existing != nil {
		return existing, m.patchClaim(ctx, existing, setID)
	}
	claim := m.newCopy()
	setID(claim)
	return claim, m.client.Create(ctx, claim)
}

// numberCopy is the write after which the copy counts as the student's newest files, for as long as the source keeps its revision.
// The copy also gets what the next playground carries over, in case the operator is killed once the old one has gone.
func (m *move) numberCopy(ctx context.Context, copied *corev1.PersistentVolumeClaim) error {
	return m.patchClaim(ctx, copied, func(claim *corev1.PersistentVolumeClaim) {
		class.MarkOperatorCopy(claim, m.revision)
		removeCarriedOver(claim)
		maps.Copy(claim.Annotations, class.CarriedOver(m.labelled[m.from].playground.Annotations))
		claim.Annotations[v1alpha1.AnnotationMoveNumber] = strconv.Itoa(m.labelled[m.from].moveNumber() + 1)
	})
}

// isOutdatedCopy reports whether the student may have worked since the operator copied their files. Half way through the hand-over, there is no playground to tell.
func (r *reconciliation) isOutdatedCopy(ctx context.Context, from, to location) bool {
	revision, isCopy := class.OperatorCopyOf(r.labelled[to].claim)
	return isCopy && r.labelled[from].hasPlayground() && revision != r.homeRevision(ctx, from)
}

// settleCopy keeps a playground off an unfinished copy. A finished one becomes a home, which nothing overwrites, once its playground is there.
func (r *reconciliation) settleCopy(ctx context.Context, has studentObjects) error {
	claim := has.claim
	switch _, isCopy := class.OperatorCopyOf(claim); {
	case isCopy && has.hasPlayground():
		// The lock is left out: the hand-over has happened, whatever else was written to the claim since.
		home := claim.DeepCopy()
		removeCarriedOver(home)
		delete(home.Annotations, v1alpha1.AnnotationCopyOf)
		return r.client.Patch(ctx, home, client.MergeFrom(claim))
	case isCopy && v1alpha1.MoveNumber(claim) == 0:
		return problemf(v1alpha1.ReasonNameInUse, "The claim %s/%s holds what an unfinished move had copied, which may be incomplete or someone else's, so no playground was made. "+
			"Give the student another id, or remove the claim's annotation %s to use it as it is.", claim.Namespace, claim.Name, v1alpha1.AnnotationCopyOf)
	default:
		return nil
	}
}

func removeCarriedOver(claim *corev1.PersistentVolumeClaim) {
	for key := range class.CarriedOver(claim.Annotations) {
		delete(claim.Annotations, key)
	}
}

// patchClaim fails with a conflict if the claim has changed since it was read, as when the plugin has taken it over.
func (r *reconciliation) patchClaim(ctx context.Context, claim *corev1.PersistentVolumeClaim, change func(*corev1.PersistentVolumeClaim)) error {
	changed := claim.DeepCopy()
	if change(changed); maps.Equal(changed.Annotations, claim.Annotations) {
		return nil
	}
	return r.client.Patch(ctx, changed, client.MergeFromWithOptions(claim, client.MergeFromWithOptimisticLock{}))
}
