package classroom

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// abandonMoves clears up after moves that have ended, or are no longer wanted. A copy stays, since the operator deletes no claim,
// but it loses its move number: the student goes on working in their old home, and a later move must copy that again.
func (r *reconciliation) abandonMoves(ctx context.Context) (err error) {
	for at, transfer := range r.transfers {
		if move := r.moves[at.id]; move == nil || at != move.from && at != move.to {
			err = errors.Join(err, r.deleteTransfers(ctx, transfer))
		}
	}
	for at, has := range r.labelled {
		if _, isCopy := class.OperatorCopyOf(has.claim); isCopy && at != r.record.locate(at.id) && !r.awaitsHandOver(ctx, at) {
			err = errors.Join(err, r.patchClaim(ctx, has.claim, func(claim *corev1.PersistentVolumeClaim) { delete(claim.Annotations, v1alpha1.AnnotationMoveNumber) }))
		}
	}
	return err
}

func (r *reconciliation) awaitsHandOver(ctx context.Context, to location) bool {
	student := r.classroom.Student(to.id)
	return r.classroom.DeletionTimestamp == nil && student != nil && r.classroom.NamespaceOf(*student) == to.namespace && r.mayMove(ctx, r.record.locate(to.id), to)
}
