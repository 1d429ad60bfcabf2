package classroom

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// recorded are the locations of all students, past and present, who have anything.
func (p *pass) recorded() (locations []location) {
	for at := range p.labelled {
		if at == p.record.locate(at.id) {
			locations = append(locations, at)
		}
	}
	return locations
}

func (p *pass) leavers() []location {
	enrolled := make(map[string]bool, len(p.classroom.Spec.Students))
	for _, student := range p.classroom.Spec.Students {
		enrolled[student.ID] = true
	}
	return slices.DeleteFunc(p.recorded(), func(at location) bool { return enrolled[at.id] })
}

func (p *pass) dismissAll(ctx context.Context, leavers []location) error {
	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, at := range leavers {
		group.Go(func() error { return p.dismiss(ctx, at, p.labelled[at]) })
	}
	return group.Wait()
}

// dismiss ends a student's playground, token and links. Their claim stays, and their Secret, which says whose it is.
func (p *pass) dismiss(ctx context.Context, at location, has studentObjects) error {
	if has.hasPlayground() {
		if err := p.deleteExactly(ctx, has.playground); err != nil {
			return err
		}
	}
	if token := p.token(ctx, at); token != nil {
		if err := p.deleteExactly(ctx, token); err != nil {
			return err
		}
	}
	if has.secret == nil || len(has.secret.Data[v1alpha1.EnrolmentKey]) == 0 {
		return nil
	}
	ended := has.secret.DeepCopy()
	delete(ended.Data, v1alpha1.EnrolmentKey)
	return client.IgnoreNotFound(p.client.Patch(ctx, ended, client.MergeFrom(has.secret)))
}

// deleteExactly spares an object that has taken the name since this one was read.
func (p *pass) deleteExactly(ctx context.Context, object client.Object) error {
	return client.IgnoreNotFound(p.client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}))
}
