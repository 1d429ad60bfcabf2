package class

import (
	"cmp"
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ErrNotEnrolled means that the roster has no student with an id.
var ErrNotEnrolled = errors.New("the student is not in the class")

// Member is an enrolled student with what the cluster has of theirs. The
// objects may be a cache's own: copy one before changing it.
type Member struct {
	v1alpha1.Student
	Classroom *v1alpha1.QiskitClassroom
	// Playground is nil if there is none that the caller can see.
	Playground *v1alpha1.QiskitPlayground
	// IsStaff marks the owner of a staff playground, who is on no roster.
	IsStaff bool
}

// Ref identifies the student.
func (m Member) Ref() v1alpha1.StudentRef { return m.Classroom.StudentRef(m.ID) }

// namespaces are where the student's objects may be, best first. Anyone can put
// a student's labels on an object of their own, so no other namespace counts.
// The roster's serves only until the operator has recorded it.
func (m Member) namespaces() []string {
	if recorded := m.Classroom.Status.Namespaces[m.ID]; recorded != "" {
		return []string{recorded}
	}
	return slices.Compact([]string{m.Classroom.Namespace, m.Classroom.NamespaceOf(m.Student)})
}

func (m Member) isOwnPlayground(playground *v1alpha1.QiskitPlayground) bool {
	return playground != nil && v1alpha1.StudentOf(playground) == m.Ref() && playground.DeletionTimestamp == nil
}

// MemberWithID is the student, or the owner of a staff playground, who has an id. It has no Playground.
func MemberWithID(classroom *v1alpha1.QiskitClassroom, id string) (member Member, found bool) {
	if student := classroom.Student(id); student != nil {
		return Member{Student: *student, Classroom: classroom}, true
	}
	for _, entry := range classroom.Spec.StaffPlaygrounds {
		if entry.ID == id {
			return staffMember(classroom, entry), true
		}
	}
	return Member{}, false
}

// FindMember returns one student or the owner of one staff playground, or ErrNotEnrolled.
func FindMember(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom, id string) (Member, error) {
	member, found := MemberWithID(classroom, id)
	if !found {
		return Member{}, ErrNotEnrolled
	}
	for _, namespace := range member.namespaces() {
		playground := &v1alpha1.QiskitPlayground{}
		err := c.Get(ctx, client.ObjectKey{Namespace: namespace, Name: member.Ref().PlaygroundName()}, playground, client.UnsafeDisableDeepCopy)
		if client.IgnoreNotFound(err) != nil {
			return Member{}, err
		}
		if member.isOwnPlayground(playground) {
			member.Playground = playground
			break
		}
	}
	return member, nil
}

// Members returns all the students, in the roster's order.
func Members(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) ([]Member, error) {
	playgrounds, err := listLabelled[*v1alpha1.QiskitPlayground](ctx, c, classroom, &v1alpha1.QiskitPlaygroundList{})
	if err != nil {
		return nil, err
	}
	members := make([]Member, len(classroom.Spec.Students))
	for i, student := range classroom.Spec.Students {
		member := Member{Student: student, Classroom: classroom}
		for _, namespace := range member.namespaces() {
			if found := playgrounds[client.ObjectKey{Namespace: namespace, Name: member.Ref().PlaygroundName()}]; member.isOwnPlayground(found) {
				member.Playground = found
				break
			}
		}
		members[i] = member
	}
	return members, nil
}

// HasVolume is false until the member's home exists, which on most storage is when they first start.
// A claim that is to be filled from a snapshot counts, as after a restore of the cluster.
func (m Member) HasVolume(ctx context.Context, c client.Reader) (bool, error) {
	claim, err := findOwn[corev1.PersistentVolumeClaim](ctx, c, m, m.Ref().ClaimName())
	return claim != nil && (claim.Spec.VolumeName != "" || claim.Spec.DataSource != nil || claim.Spec.DataSourceRef != nil), err
}

// secret is empty if the student has none.
func (m Member) secret(ctx context.Context, c client.Reader) (*corev1.Secret, error) {
	secret, err := findOwn[corev1.Secret](ctx, c, m, m.Ref().SecretName())
	return cmp.Or(secret, &corev1.Secret{}), err
}

// findOwn is nil if the member has no object of this name.
func findOwn[T any, P interface {
	*T
	client.Object
}](ctx context.Context, c client.Reader, m Member, name string) (P, error) {
	for _, namespace := range m.namespaces() {
		object := P(new(T))
		if err := c.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, object); client.IgnoreNotFound(err) != nil {
			return nil, err
		}
		if v1alpha1.StudentOf(object) == m.Ref() {
			return object, nil
		}
	}
	return nil, nil
}

// listLabelled returns whatever has the class's labels in all namespaces or, for a caller who may not list those, in the classroom's.
func listLabelled[T client.Object](ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom, list client.ObjectList) (map[client.ObjectKey]T, error) {
	labelled := client.MatchingLabels(classroom.MemberLabels())
	err := c.List(ctx, list, labelled, client.UnsafeDisableDeepCopy)
	if apierrors.IsForbidden(err) {
		err = c.List(ctx, list, labelled, client.InNamespace(classroom.Namespace))
	}
	if err != nil {
		return nil, err
	}
	objects := make(map[client.ObjectKey]T, meta.LenList(list))
	return objects, meta.EachListItem(list, func(item runtime.Object) error {
		if object, ok := item.(T); ok {
			objects[client.ObjectKeyFromObject(object)] = object
		}
		return nil
	})
}

// ClassOf is the classroom that an object's labels name. It is empty if there is none that c can read, and may be a cache's own.
func ClassOf(ctx context.Context, c client.Reader, object client.Object) *v1alpha1.QiskitClassroom {
	classroom := &v1alpha1.QiskitClassroom{}
	if key := v1alpha1.StudentOf(object).Classroom; key.Name == "" || c.Get(ctx, key, classroom, client.UnsafeDisableDeepCopy) != nil {
		return &v1alpha1.QiskitClassroom{}
	}
	return classroom
}
