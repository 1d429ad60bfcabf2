package classroom

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// recorded are the locations of all students, past and present, who have anything.
func (r *reconciliation) recorded() (locations []location) {
	for at := range r.labelled {
		if at == r.record.locate(at.id) {
			locations = append(locations, at)
		}
	}
	return locations
}

func (r *reconciliation) leavers() []location {
	enrolled := make(map[string]bool, len(r.classroom.Spec.Students))
	for _, student := range r.classroom.Spec.Students {
		enrolled[student.ID] = true
	}
	return slices.DeleteFunc(r.recorded(), func(at location) bool { return enrolled[at.id] })
}

func (r *reconciliation) dismissAll(ctx context.Context, leavers []location) error {
	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, at := range leavers {
		group.Go(func() error { return r.dismiss(ctx, at, r.labelled[at]) })
	}
	return group.Wait()
}

// dismiss ends a student's playground, token and links. Their claim stays, and their Secret, which says whose it is.
func (r *reconciliation) dismiss(ctx context.Context, at location, has studentObjects) error {
	if has.hasPlayground() {
		if err := r.deleteExactly(ctx, has.playground); err != nil {
			return err
		}
	}
	if token := r.token(ctx, r.client, at); token != nil {
		if err := r.deleteExactly(ctx, token); err != nil {
			return err
		}
	}
	if has.secret == nil || len(has.secret.Data[v1alpha1.EnrolmentKey]) == 0 {
		return nil
	}
	ended := has.secret.DeepCopy()
	delete(ended.Data, v1alpha1.EnrolmentKey)
	return client.IgnoreNotFound(r.client.Patch(ctx, ended, client.MergeFrom(has.secret)))
}

// deleteExactly spares an object that has taken the name since this one was read.
func (r *reconciliation) deleteExactly(ctx context.Context, object client.Object) error {
	return client.IgnoreNotFound(r.client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}))
}
