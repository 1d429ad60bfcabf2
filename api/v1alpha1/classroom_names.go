package v1alpha1

import (
	"cmp"
	"slices"
	"strconv"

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
	// LabelRequest, on a transfer that a person asked the console for, says what for, such as backup, restore or hand-in.
	LabelRequest = "qiskit.ibm.com/request"
	// LabelCopyToStudents, on a Secret or ConfigMap beside the classroom that it names, has it copied into each namespace that the operator made.
	LabelCopyToStudents = "qiskit.ibm.com/copy-to-students"
	// LabelCopyForClass names the classroom on such a copy.
	LabelCopyForClass = "qiskit.ibm.com/copy-for-class"
)

// Annotations that classrooms use.
const (
	// AnnotationEnrolment, on a student's playground, is a random value that their links depend on.
	AnnotationEnrolment = "qiskit.ibm.com/enrolment"
	// AnnotationPower, on a classroom, starts or stops all its students whenever it gets a new value.
	// The value is "start" or "stop", and may go on after a space with any text that makes it new.
	AnnotationPower = "qiskit.ibm.com/power"
	// AnnotationClassPower and AnnotationClassRestart, on a student's playground, are the classroom's AnnotationPower
	// and AnnotationRestart as they were last passed on. Keeping them apart lets one student be started or restarted alone.
	AnnotationClassPower   = "qiskit.ibm.com/class-power"
	AnnotationClassRestart = "qiskit.ibm.com/class-restart"
	// AnnotationReplaceLinks, on a classroom, replaces the links of all its students whenever it gets a new value.
	AnnotationReplaceLinks = "qiskit.ibm.com/replace-links"
	// AnnotationClassReplaceLinks, on a student's playground, is the classroom's AnnotationReplaceLinks as it was last passed on.
	AnnotationClassReplaceLinks = "qiskit.ibm.com/class-replace-links"
	// AnnotationLesson, on a student's playground, is the beginning of the last lesson that has reached it.
	AnnotationLesson = "qiskit.ibm.com/lesson"
	// AnnotationJoinLink, on a classroom, replaces its join link whenever it gets a new value.
	AnnotationJoinLink = "qiskit.ibm.com/join-link"
	// AnnotationMailLinks, on a classroom, has the console mail each student their link, and any that replaces it, while it is "true".
	AnnotationMailLinks = "qiskit.ibm.com/mail-links"
	// AnnotationLinkMail, on a student's playground, says what became of the mail with their link.
	AnnotationLinkMail = "qiskit.ibm.com/link-mail"
	// AnnotationMadeFor, on a namespace, is the operator's proof that it made it for a class.
	AnnotationMadeFor = "qiskit.ibm.com/made-for"
	// AnnotationMoveNumber, on a student's claim, counts the moves that led to it. The highest has their current files.
	AnnotationMoveNumber = "qiskit.ibm.com/move-number"
	// AnnotationLastWrite, on a student's claim, gets a new value from whatever writes to it, other than its playground. A move then copies it again.
	AnnotationLastWrite = "qiskit.ibm.com/last-write"
)

// ClassroomFinalizer keeps a deleted classroom until its students' playgrounds, tokens and links have been ended.
const ClassroomFinalizer = "qiskit.ibm.com/dismiss-students"

// Keys of a classroom's Secrets.
const (
	StudentNameKey  = "name"
	StudentEmailKey = "email"
	LinkKeyKey      = "key"
	// EnrolmentKey holds AnnotationEnrolment: in a student's Secret while they are enrolled, and beside the token that was made for it.
	EnrolmentKey = "enrolment"
	// ReplaceLinksKey holds AnnotationClassReplaceLinks, in a student's Secret.
	ReplaceLinksKey = "replace-links"
	// ConsoleURLKey, in a student's Secret, is the address to which Jupyter's sign-in page leads. It may be absent.
	ConsoleURLKey = "console-url"
	// StaffKey marks the Secret of a staff playground, whose home is never offered to a student.
	StaffKey = "staff"
)

// StudentRef identifies the student to whom an object belongs. It is zero for an object that is no student's.
//
// +kubebuilder:object:generate=false
type StudentRef struct {
	Classroom types.NamespacedName
	ID        string
}

// StudentOf reads an object's student from its labels.
func StudentOf(object metav1.Object) StudentRef {
	labels := object.GetLabels()
	return StudentRef{Classroom: types.NamespacedName{Namespace: labels[LabelClassroomNamespace], Name: labels[LabelClassroom]}, ID: labels[LabelStudent]}
}

// Labels mark an object as the student's. There are none for the zero StudentRef.
func (r StudentRef) Labels() map[string]string {
	if r == (StudentRef{}) {
		return nil
	}
	return map[string]string{LabelClassroomNamespace: r.Classroom.Namespace, LabelClassroom: r.Classroom.Name, LabelStudent: r.ID}
}

// PlaygroundName names the student's playground.
func (r StudentRef) PlaygroundName() string { return r.Classroom.Name + "-" + r.ID }

// ClaimName names the student's claim.
func (r StudentRef) ClaimName() string { return r.PlaygroundName() + "-home" }

// BackupName is the name under which the student's homes are in a store, wherever they live.
func (r StudentRef) BackupName() types.NamespacedName {
	return types.NamespacedName{Namespace: r.Classroom.Namespace, Name: r.PlaygroundName()}
}

// SecretName names the Secret that holds the student's name and address.
func (r StudentRef) SecretName() string { return r.PlaygroundName() + "-student" }

// TokenName names the Secret that holds the student's token.
func (r StudentRef) TokenName() string { return r.PlaygroundName() + "-token" }

// CourseworkName names the Secret, beside the classroom, that records the student's coursework.
func (r StudentRef) CourseworkName() string { return r.PlaygroundName() + "-coursework" }

// MoveNumber reads a claim's AnnotationMoveNumber. A claim that no move made has 0.
func MoveNumber(claim metav1.Object) int {
	number, _ := strconv.Atoi(claim.GetAnnotations()[AnnotationMoveNumber])
	return max(number, 0)
}

// StudentRef is the identity of the student with this id.
func (c *QiskitClassroom) StudentRef(id string) StudentRef {
	return StudentRef{Classroom: types.NamespacedName{Namespace: c.Namespace, Name: c.Name}, ID: id}
}

// MemberLabels select the playgrounds, claims and Secrets of all its students, past and present.
func (c *QiskitClassroom) MemberLabels() map[string]string {
	return map[string]string{LabelClassroomNamespace: c.Namespace, LabelClassroom: c.Name}
}

// HostOf is the host of the playground with this id. It is empty in a class with no domain.
func (c *QiskitClassroom) HostOf(id string) DNSName {
	if c.Spec.Domain == "" {
		return ""
	}
	return DNSName(c.StudentRef(id).PlaygroundName()) + "." + c.Spec.Domain
}

// LinkKeyName names the Secret whose key signs the class's links.
func (c *QiskitClassroom) LinkKeyName() string { return c.Name + "-links" }

// HomesName names the Secret in which the operator records the namespaces of the students' homes.
func (c *QiskitClassroom) HomesName() string { return c.Name + "-homes" }

// BoardName names the ConfigMap that lists the posts which were taken down.
func (c *QiskitClassroom) BoardName() string { return c.Name + "-board" }

// HistoryName names the ConfigMap of the events that are not in the class's store yet.
func (c *QiskitClassroom) HistoryName() string { return c.Name + "-history" }

// TicketsName names the ConfigMap of the one-time links that were mailed lately.
func (c *QiskitClassroom) TicketsName() string { return c.Name + "-tickets" }

// NamespaceKeyName names the Secret whose key tells the namespaces that the operator made for the class.
func (c *QiskitClassroom) NamespaceKeyName() string { return c.Name + "-namespaces" }

// OwnNamespace is the namespace that namespacePerStudent gives the student with this id.
func (c *QiskitClassroom) OwnNamespace(id string) string { return c.StudentRef(id).PlaygroundName() }

// OwnerReference ties an object's life to the classroom's.
func (c *QiskitClassroom) OwnerReference() metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: GroupVersion.String(), Kind: ClassroomKind.Kind, Name: c.Name, UID: c.UID}
}

// NamespaceOf is the namespace that the roster gives a student.
func (c *QiskitClassroom) NamespaceOf(student Student) string {
	if c.Spec.NamespacePerStudent && student.Namespace == "" {
		return c.OwnNamespace(student.ID)
	}
	return cmp.Or(student.Namespace, c.Namespace)
}

// Student finds a student by id, or returns nil. The result points into the spec.
func (c *QiskitClassroom) Student(id string) *Student {
	if i := slices.IndexFunc(c.Spec.Students, func(student Student) bool { return student.ID == id }); i >= 0 {
		return &c.Spec.Students[i]
	}
	return nil
}
