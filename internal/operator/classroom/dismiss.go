package classroom

import (
	"bytes"
	"context"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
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

// leavers include those whose id has passed from a student to a staff playground, or the other way.
func (r *reconciliation) leavers() []location {
	members := make(map[string]class.Member, len(r.members))
	for _, member := range r.members {
		members[member.ID] = member
	}
	return slices.DeleteFunc(r.recorded(), func(at location) bool {
		member, isEnrolled := members[at.id]
		return isEnrolled && !isHeldInOtherRole(member, r.labelled[at].secret)
	})
}

// isHeldInOtherRole reports whether a student's id is still enrolled as a staff playground's, or the other way round.
func isHeldInOtherRole(member class.Member, secret *corev1.Secret) bool {
	return class.EnrolmentIn(secret).Secret != "" && class.IsStaffSecret(secret) != member.IsStaff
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
	if has.secret == nil || has.secret.Data == nil {
		return nil
	}
	ended := has.secret.DeepCopy()
	delete(ended.Data, v1alpha1.EnrolmentKey)
	class.HomeIDsIn(has.claim, has.secret).CopyInto(ended.Data) // A kept claim may have its first transfer later.
	if maps.EqualFunc(ended.Data, has.secret.Data, bytes.Equal) {
		return nil
	}
	return client.IgnoreNotFound(r.client.Patch(ctx, ended, client.MergeFrom(has.secret)))
}

// deleteExactly spares an object that has taken the name since this one was read.
func (r *reconciliation) deleteExactly(ctx context.Context, object client.Object) error {
	return client.IgnoreNotFound(r.client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}))
}
