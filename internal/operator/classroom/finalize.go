package classroom

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ensureFinalizer comes before the first status, and only once the homes of a class that 0.1.0 ran are recorded.
func (r *reconciliation) ensureFinalizer(ctx context.Context) error {
	if controllerutil.ContainsFinalizer(r.classroom, v1alpha1.ClassroomFinalizer) {
		return nil
	}
	if r.awaitsUpgrade(ctx) {
		if err := r.saveRecord(ctx, r.unrecordedHomes(ctx)); err != nil {
			r.record.err = err
			return err
		}
	}
	return r.patchFinalizers(ctx, controllerutil.AddFinalizer)
}

// finalize dismisses everyone, unless the classroom was deleted with --cascade=orphan. The
// garbage collector cannot do that: it reaches no other namespace, and ends no student's links.
func (r *reconciliation) finalize(ctx context.Context) error {
	if !controllerutil.ContainsFinalizer(r.classroom, v1alpha1.ClassroomFinalizer) {
		return nil
	}
	key, err := r.linkKey(ctx, r.live)
	if _, isForeign := errors.AsType[*problem](err); err != nil && !isForeign {
		return err
	}
	// The collector may have done its orphaning, and lifted its finalizer, already. Then the key has lost its owner.
	orphaning := controllerutil.ContainsFinalizer(r.classroom, metav1.FinalizerOrphanDependents) || key != nil && r.isOrphan(key)
	if err := r.abandonMoves(ctx); err != nil {
		return err
	}
	if !orphaning {
		if err := r.dismissAll(ctx, r.recorded()); err != nil {
			return err
		}
		if key != nil {
			if err := r.deleteExactly(ctx, key); err != nil {
				return err
			}
		}
	}
	return client.IgnoreNotFound(r.patchFinalizers(ctx, controllerutil.RemoveFinalizer))
}

func (r *reconciliation) patchFinalizers(ctx context.Context, change func(client.Object, string) bool) error {
	patched := r.classroom.DeepCopy()
	change(patched, v1alpha1.ClassroomFinalizer)
	if err := r.client.Patch(ctx, patched, client.MergeFromWithOptions(r.classroom, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	r.classroom.Finalizers, r.classroom.ResourceVersion = patched.Finalizers, patched.ResourceVersion
	return nil
}
