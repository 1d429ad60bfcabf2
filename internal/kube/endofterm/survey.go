package endofterm

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

// home is what a student, a former student or a member of staff has where the operator says that they live. Each object may be nil.
type home struct {
	ref        v1alpha1.StudentRef
	namespace  string
	claim      *corev1.PersistentVolumeClaim
	playground *v1alpha1.QiskitPlayground
	secret     *corev1.Secret
	// member is nil for someone who has left.
	member *class.Member
}

func (h *home) key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: h.namespace, Name: name}
}

// hasFiles is false for a claim that is on its way out, and for one that waits for its first pod to get a volume.
func (h *home) hasFiles() bool {
	return h.claim != nil && h.claim.DeletionTimestamp == nil && (h.claim.Spec.VolumeName != "" || h.claim.Spec.DataSource != nil || h.claim.Spec.DataSourceRef != nil)
}

// owner is the part of an entry that says whose the home is. The Secret leads, since the roster may have given the id to someone else.
func (h *home) owner() manifest.Entry {
	entry := manifest.Entry{Student: h.ref.ID, Namespace: h.namespace, Former: h.member == nil}
	if h.secret != nil {
		person := class.PersonIn(h.secret)
		entry.Name, entry.Email, entry.Staff = person.Name, person.Email, class.IsStaffSecret(h.secret)
		entry.Former = entry.Former || class.EnrolmentIn(h.secret).Secret == ""
	} else if h.member != nil {
		entry.Name, entry.Email, entry.Staff = h.member.Name, h.member.Email, h.member.IsStaff
	}
	return entry
}

func (h *home) failure(err error) Failure {
	owner := h.owner()
	return Failure{Playground: h.key(h.ref.PlaygroundName()), Owner: class.Person{Name: owner.Name, Email: owner.Email}, Err: err}
}

// survey is what the cluster has of a class.
type survey struct {
	// homes are in the order of their ids.
	homes  []*home
	copies []client.ObjectKey
}

func (a *Archiver) survey(ctx context.Context) (found survey, _ error) {
	record, err := a.homeRecord(ctx)
	if err != nil {
		return found, err
	}
	homes := map[string]*home{}
	homeOf := func(id string) *home {
		if homes[id] == nil {
			homes[id] = &home{ref: a.Classroom.StudentRef(id), namespace: cmp.Or(record[id], a.Classroom.Namespace)}
		}
		return homes[id]
	}
	for _, member := range class.Everyone(a.Classroom) {
		homeOf(member.ID).member = &member
	}
	// Anyone can put the class's labels on an object, so only what has the right name, in the recorded namespace, counts.
	note := func(item runtime.Object) error {
		object := item.(client.Object)
		ref := v1alpha1.StudentOf(object)
		isHere := object.GetNamespace() == cmp.Or(record[ref.ID], a.Classroom.Namespace)
		switch object := item.(type) {
		case *corev1.PersistentVolumeClaim:
			if object.Name == ref.ClaimName() && isHere {
				homeOf(ref.ID).claim = object
			} else if object.Name == ref.ClaimName() {
				found.copies = append(found.copies, client.ObjectKeyFromObject(object))
			}
		case *v1alpha1.QiskitPlayground:
			if object.Name == ref.PlaygroundName() && isHere {
				homeOf(ref.ID).playground = object
			}
		case *corev1.Secret:
			if object.Name == ref.SecretName() && isHere {
				homeOf(ref.ID).secret = object
			}
		}
		return nil
	}
	for _, kind := range []client.ObjectList{&corev1.PersistentVolumeClaimList{}, &v1alpha1.QiskitPlaygroundList{}, &corev1.SecretList{}} {
		if err := a.eachLabelled(ctx, kind, a.namespaces(record), note); err != nil {
			return found, fmt.Errorf("looking for the class's homes: %w", err)
		}
	}
	for _, id := range slices.Sorted(maps.Keys(homes)) {
		found.homes = append(found.homes, homes[id])
	}
	return found, nil
}

// eachLabelled visits what has the class's labels in all namespaces or, for a user who may not list those, in the given ones.
func (a *Archiver) eachLabelled(ctx context.Context, kind client.ObjectList, namespaces []string, visit func(runtime.Object) error) error {
	each := func(namespace string) error {
		list := kind.DeepCopyObject().(client.ObjectList)
		if err := a.List(ctx, list, client.InNamespace(namespace), client.MatchingLabels(a.Classroom.MemberLabels())); err != nil {
			return err
		}
		return meta.EachListItem(list, visit)
	}
	if err := each(""); !apierrors.IsForbidden(err) {
		return err
	}
	var err error
	for _, namespace := range namespaces {
		err = errors.Join(err, each(namespace))
	}
	return err
}

// homeRecord goes by status while there is no Secret, as the operator does.
func (a *Archiver) homeRecord(ctx context.Context) (class.HomeRecord, error) {
	secret := &corev1.Secret{}
	if found, err := a.Find(ctx, client.ObjectKey{Namespace: a.Classroom.Namespace, Name: a.Classroom.HomesName()}, secret); !found {
		return a.Classroom.Status.Namespaces, err
	}
	return class.ReadHomeRecord(secret)
}

// namespaces are those that may have a home. The classroom's comes first.
func (a *Archiver) namespaces(record class.HomeRecord) []string {
	return append([]string{a.Classroom.Namespace}, slices.Compact(slices.Sorted(maps.Values(record)))...)
}
