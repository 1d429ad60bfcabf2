package classroom

import (
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ensureFinalizer comes before the first status, so a classroom with a status and no finalizer is one that 0.1.0 ran.
func (p *pass) ensureFinalizer(ctx context.Context) error {
	if controllerutil.ContainsFinalizer(p.classroom, v1alpha1.ClassroomFinalizer) {
		return nil
	}
	if p.classroom.Status.ObservedGeneration > 0 {
		if err := p.saveRecord(ctx, p.unrecordedHomes(ctx)); err != nil {
			p.record.err = err
			return err
		}
	}
	return p.patchFinalizers(ctx, controllerutil.AddFinalizer)
}

// finalize dismisses everyone, unless the classroom was deleted with --cascade=orphan. The
// garbage collector cannot do that: it reaches no other namespace, and ends no student's links.
func (p *pass) finalize(ctx context.Context) error {
	if !controllerutil.ContainsFinalizer(p.classroom, v1alpha1.ClassroomFinalizer) {
		return nil
	}
	key, err := getOwn[corev1.Secret](ctx, p.live, p.classroom.StudentRef(""), p.classroom.Namespace, p.classroom.LinkKeyName())
	if _, isForeign := errors.AsType[*problem](err); err != nil && !isForeign {
		return err
	}
	// The collector may have done its orphaning, and lifted its finalizer, already. Then the key has lost its owner.
	orphaning := controllerutil.ContainsFinalizer(p.classroom, metav1.FinalizerOrphanDependents) || key != nil && p.isOrphan(key)
	if !orphaning {
		if err := p.dismissAll(ctx, p.recorded()); err != nil {
			return err
		}
		if key != nil {
			if err := p.deleteExactly(ctx, key); err != nil {
				return err
			}
		}
	}
	return client.IgnoreNotFound(p.patchFinalizers(ctx, controllerutil.RemoveFinalizer))
}

func (p *pass) patchFinalizers(ctx context.Context, change func(client.Object, string) bool) error {
	patched := p.classroom.DeepCopy()
	change(patched, v1alpha1.ClassroomFinalizer)
	if err := p.client.Patch(ctx, patched, client.MergeFromWithOptions(p.classroom, client.MergeFromWithOptimisticLock{})); err != nil {
		return err
	}
	p.classroom.Finalizers, p.classroom.ResourceVersion = patched.Finalizers, patched.ResourceVersion
	return nil
}
