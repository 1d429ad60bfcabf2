package v1alpha1

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Labels that classrooms use.
const (
	// LabelClassroom, LabelClassroomNamespace and LabelStudent say whose a playground, claim or Secret is.
	LabelClassroom          = "qiskit.ibm.com/classroom"
	LabelClassroomNamespace = "qiskit.ibm.com/classroom-namespace"
	LabelStudent            = "qiskit.ibm.com/student"
	// LabelStudentOfClaim names the claim with which a student's Secret is kept and purged.
	LabelStudentOfClaim = "qiskit.ibm.com/student-of-claim"
	// LabelAcceptClassroomsFrom, on a namespace, lets the classrooms of the namespace that it names put students there.
	LabelAcceptClassroomsFrom = "qiskit.ibm.com/accept-classrooms-from"
)

// Annotations that classrooms use.
const (
	// AnnotationEnrolment, on a student's playground, is a random value that their links depend on.
	AnnotationEnrolment = "qiskit.ibm.com/enrolment"
	// AnnotationMoveNumber, on a student's claim, counts the moves that led to it. The highest has their current files.
	AnnotationMoveNumber = "qiskit.ibm.com/move-number"
)

// Keys of a classroom's Secrets.
const (
	StudentNameKey  = "name"
	StudentEmailKey = "email"
	LinkKeyKey      = "key"
)

// Owner identifies the student to whom an object belongs. It is zero for an object that is no student's.
//
// +kubebuilder:object:generate=false
type Owner struct {
	Classroom types.NamespacedName
	ID        string
}

// OwnerOf reads an object's owner from its labels.
func OwnerOf(object metav1.Object) Owner {
	labels := object.GetLabels()
	return Owner{Classroom: types.NamespacedName{Namespace: labels[LabelClassroomNamespace], Name: labels[LabelClassroom]}, ID: labels[LabelStudent]}
}

// Labels mark an object as the owner's. There are none for the zero Owner.
func (o Owner) Labels() map[string]string {
	if o == (Owner{}) {
		return nil
	}
	return map[string]string{LabelClassroomNamespace: o.Classroom.Namespace, LabelClassroom: o.Classroom.Name, LabelStudent: o.ID}
}

// PlaygroundName names the student's playground.
func (o Owner) PlaygroundName() string { return o.Classroom.Name + "-" + o.ID }

// ClaimName names the student's claim.
func (o Owner) ClaimName() string { return o.PlaygroundName() + "-home" }

// SecretName names the Secret that holds the student's name and address.
func (o Owner) SecretName() string { return o.PlaygroundName() + "-student" }

// MoveNumber reads a claim's AnnotationMoveNumber. A claim that no move made has 0.
func MoveNumber(claim metav1.Object) int {
	number, _ := strconv.Atoi(claim.GetAnnotations()[AnnotationMoveNumber])
	return max(number, 0)
}

// Owner is the identity of the student with this id.
func (c *QiskitClassroom) Owner(id string) Owner {
	return Owner{Classroom: types.NamespacedName{Namespace: c.Namespace, Name: c.Name}, ID: id}
}

// MemberLabels select the playgrounds, claims and Secrets of all its students, past and present.
func (c *QiskitClassroom) MemberLabels() map[string]string {
	return map[string]string{LabelClassroomNamespace: c.Namespace, LabelClassroom: c.Name}
}

// LinkKeyName names the Secret whose key signs the class's links.
func (c *QiskitClassroom) LinkKeyName() string { return c.Name + "-links" }

// NamespaceOf is the namespace that the roster gives a student.
func (c *QiskitClassroom) NamespaceOf(student Student) string {
	return cmp.Or(student.Namespace, c.Namespace)
}

// Student finds a student by id, or returns nil. The result points into the spec.
func (c *QiskitClassroom) Student(id string) *Student {
	if i := slices.IndexFunc(c.Spec.Students, func(student Student) bool { return student.ID == id }); i >= 0 {
		return &c.Spec.Students[i]
	}
	return nil
}

// HasStaff reports whether an address is on the staff.
func (c *QiskitClassroom) HasStaff(email string) bool {
	return slices.ContainsFunc(c.Spec.Staff, func(staff string) bool { return FoldEmail(staff) == FoldEmail(email) })
}

// FoldEmail is the form in which addresses are compared. It folds only ASCII,
// since Unicode's rules would make the Kelvin sign someone's "k".
func FoldEmail(email string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, strings.TrimSpace(email))
}
