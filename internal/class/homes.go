package class

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ErrNoSuchHome refuses a home that is not one of a student's kept ones.
var ErrNoSuchHome = errors.New("the student has no kept home with that id")

// Home is a claim that a former student left, with the name and address under which they were enrolled.
type Home struct {
	Person
	// ID and Namespace are what a student needs in the roster to get it.
	ID, Namespace string
	Created       time.Time
}

// IsUnder reports whether the home was left under this address.
func (h Home) IsUnder(email string) bool { return FoldEmail(h.Email) == FoldEmail(email) }

// giveTo brings back the stored name too, for a student who has none.
func (h Home) giveTo(student *v1alpha1.Student) {
	student.ID, student.Namespace, student.Name = h.ID, h.Namespace, cmp.Or(student.Name, h.Name)
	student.InheritHome = !h.IsUnder(student.Email)
}

// KeptHomes lists the homes that former students left, newest first. It looks in all the namespaces that c
// can read, or failing that in the classroom's, and counts a home only where the operator has recorded it.
func KeptHomes(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) ([]Home, error) {
	claims, claimsErr := listLabelled[*corev1.PersistentVolumeClaim](ctx, c, classroom, &corev1.PersistentVolumeClaimList{})
	secrets, secretsErr := listLabelled[*corev1.Secret](ctx, c, classroom, &corev1.SecretList{})
	recorded, recordErr := ReadHomeRecord(secrets[client.ObjectKey{Namespace: classroom.Namespace, Name: classroom.HomesName()}])
	if err := cmp.Or(claimsErr, secretsErr, recordErr); err != nil {
		return nil, fmt.Errorf("looking for the files of former students: %w", err)
	}
	var homes []Home
	enrolled := ids(classroom.Spec.Students)
	for _, claim := range claims {
		ref := v1alpha1.StudentOf(claim)
		secret := secrets[client.ObjectKey{Namespace: claim.Namespace, Name: ref.SecretName()}]
		isRecorded := claim.Name == ref.ClaimName() && claim.Namespace == cmp.Or(recorded[ref.ID], classroom.Namespace)
		if isRecorded && secret != nil && !IsStaffSecret(secret) && !enrolled[ref.ID] && claim.DeletionTimestamp == nil {
			homes = append(homes, Home{Person: PersonIn(secret), ID: ref.ID, Namespace: recorded[ref.ID], Created: claim.CreationTimestamp.Time})
		}
	}
	slices.SortFunc(homes, func(a, b Home) int { return cmp.Or(b.Created.Compare(a.Created), cmp.Compare(a.ID, b.ID)) })
	return homes, nil
}

// OtherHomes lists the kept homes that the student may be given, newest first: those that were left under their address
// or their name. A student who has the problem IDReused may also be given the one that has their id, which then comes first.
func (m Member) OtherHomes(ctx context.Context, c client.Reader) ([]Home, error) {
	homes, err := KeptHomes(ctx, c, m.Classroom)
	if err != nil {
		return nil, err
	}
	homes = slices.DeleteFunc(homes, func(home Home) bool {
		isNamesake := m.Name != "" && home.Name == m.Name && !m.IsUnconfirmed() // Anyone can type a name on joining.
		return !home.IsUnder(m.Email) && !isNamesake
	})
	if problem := m.Problem(); problem == nil || problem.Reason != v1alpha1.ReasonIDReused || m.InheritHome {
		return homes, nil
	}
	secret, err := m.secret(ctx, c)
	if IsStaffSecret(secret) {
		return homes, err
	}
	return slices.Insert(homes, 0, Home{Person: PersonIn(secret), ID: m.ID, Namespace: m.Namespace, Created: secret.CreationTimestamp.Time}), err
}

// UseHome gives a student one of their OtherHomes, and keeps the one that they had.
// A home is tied to its id, so the student gets that id, and with it a new playground, host and link.
func UseHome(classroom *v1alpha1.QiskitClassroom, id string, home Home) error {
	return change(classroom, id, func(student *v1alpha1.Student) error {
		switch {
		case home.ID == id:
			student.InheritHome = true
		case classroom.Student(home.ID) != nil:
			return ErrNoSuchHome
		default:
			home.giveTo(student)
		}
		return nil
	})
}

// UseNewHome is UseHome with an empty home. It returns the student's new id.
func UseNewHome(classroom *v1alpha1.QiskitClassroom, id string) (string, error) {
	newID := NewID()
	return newID, change(classroom, id, func(student *v1alpha1.Student) error {
		if classroom.Spec.NamespacePerStudent && student.Namespace == classroom.OwnNamespace(id) {
			student.Namespace = ""
		}
		student.ID, student.InheritHome = newID, false
		return nil
	})
}
