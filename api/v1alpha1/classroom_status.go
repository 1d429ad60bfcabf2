package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ClassroomStatus is what the operator observed of a class.
type ClassroomStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Students is the size of the roster.
	// +optional
	Students int32 `json:"students"`
	// Starting counts the students whose playground is starting.
	// +optional
	Starting int32 `json:"starting"`
	// Running counts the students whose playground is running.
	// +optional
	Running int32 `json:"running"`
	// Stopped counts the students whose playground is stopped or suspended.
	// +optional
	Stopped int32 `json:"stopped"`
	// Failed counts the students whose playground has failed or cannot be made.
	// +optional
	Failed int32 `json:"failed"`
	// ObservedPower is the value of the annotation qiskit.ibm.com/power that was last passed on to the playgrounds.
	// +optional
	ObservedPower string `json:"observedPower,omitempty"`
	// PowerObservedAt is when observedPower got that value. A stop holds back the lesson that is then being prepared or under way.
	// +optional
	PowerObservedAt *metav1.Time `json:"powerObservedAt,omitempty"`

	// DefaultMemory is the memory that the operator gives a playground whose template and profile name none.
	// +optional
	DefaultMemory Amount `json:"defaultMemory,omitempty"`

	// Namespaces says, by id, where those students live who are not in the classroom's namespace.
	// +mapType=atomic
	// +optional
	Namespaces map[string]string `json:"namespaces,omitempty"`
	// Problems names the students in trouble, and after them the staff playgrounds that cannot be made, up to 200 in all.
	// +listType=atomic
	// +optional
	Problems []StudentProblem `json:"problems,omitempty"`
	// Conditions has Ready, which is true when no student is in trouble.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// StudentProblem says what is wrong for one student.
type StudentProblem struct {
	// ID is the student's.
	ID string `json:"id"`
	// Reason is a classroom's reason, or one of the playground's.
	Reason string `json:"reason"`
	// Message says what to do.
	Message string `json:"message"`
}

// The reasons of a classroom's Ready condition. ReasonConsoleNotFound can be a single student's problem too.
const (
	ReasonEnrolled          = "Enrolled"
	ReasonStudentsInTrouble = "StudentsInTrouble"
	ReasonInvalidPower      = "InvalidPower"
	ReasonConsoleNotFound   = "ConsoleNotFound"
	ReasonInvalidTimeZone   = "InvalidTimeZone"
	ReasonCopyRefused       = "CopyRefused"
)

// The reasons of a student's problem that are not a playground's.
const (
	ReasonNamespaceNotFound   = "NamespaceNotFound"
	ReasonNamespaceNotWatched = "NamespaceNotWatched"
	ReasonNamespaceRefuses    = "NamespaceRefuses"
	ReasonMoveRequired        = "MoveRequired"
	ReasonMoving              = "Moving"
	ReasonMoveFailed          = "MoveFailed"
	ReasonNameInUse           = "NameInUse"
	ReasonIDReused            = "IDReused"
	ReasonRelabelRequired     = "RelabelRequired"
	ReasonEnrolmentFailed     = "EnrolmentFailed"
	ReasonProfileNotFound     = "ProfileNotFound"
	ReasonNamespaceNotAllowed = "NamespaceNotAllowed"
)
