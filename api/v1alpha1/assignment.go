package v1alpha1

import (
	"regexp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// QiskitAssignment puts a folder in the home of each student of a class, collects it when it is due, and returns feedback.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=qa,categories=qiskit
// +kubebuilder:printcolumn:name="Class",type=string,JSONPath=`.spec.classroom`
// +kubebuilder:printcolumn:name="Folder",type=string,JSONPath=`.spec.folder`
// +kubebuilder:printcolumn:name="Due",type=string,JSONPath=`.spec.dueAt`
// +kubebuilder:printcolumn:name="Delivered",type=integer,JSONPath=`.status.delivered`
// +kubebuilder:printcolumn:name="In",type=integer,JSONPath=`.status.in`
// +kubebuilder:printcolumn:name="Late",type=integer,JSONPath=`.status.late`
// +kubebuilder:printcolumn:name="Untouched",type=integer,JSONPath=`.status.untouched`
// +kubebuilder:printcolumn:name="Missing",type=integer,JSONPath=`.status.missing`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:validation:XValidation:rule="size(self.metadata.name) <= 100",message="choose a name of at most 100 characters"
type QiskitAssignment struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the assignment that you want.
	Spec AssignmentSpec `json:"spec"`
	// Status is what the operator observed.
	// +optional
	Status AssignmentStatus `json:"status,omitzero"`
}

// QiskitAssignmentList is a list of assignments.
//
// +kubebuilder:object:root=true
type QiskitAssignmentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []QiskitAssignment `json:"items"`
}

// AssignmentSpec describes an assignment. Its files are in the class's store.
//
// +kubebuilder:validation:XValidation:rule="!has(self.releaseAt) || !has(self.dueAt) || self.dueAt > self.releaseAt",message="set a dueAt that is after releaseAt"
type AssignmentSpec struct {
	// Classroom names the class, which is in this namespace.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the class cannot be changed; create another assignment"
	Classroom DNSName `json:"classroom"`
	// Folder is the name of the folder in each home, and nbgrader's name for the assignment.
	// +kubebuilder:validation:MaxLength=100
	// +kubebuilder:validation:XValidation:rule=`self.matches('^[^. ]([^/]*[^. /])?$') && !self.matches('[/\\\\:*?"<>|[:cntrl:]]')`,message=`write one folder's name, like ps1, with no dot or space at either end and none of / \ : * ? " < > |`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the folder cannot be changed, since students work in it; create another assignment"
	Folder string `json:"folder"`
	// ReleaseAt is when students get it. The default is at once.
	// +optional
	ReleaseAt *metav1.Time `json:"releaseAt,omitempty"`
	// DueAt is when hand-ins end, and the folder is collected from those who made none. Without it, that is never.
	// +optional
	DueAt *metav1.Time `json:"dueAt,omitempty"`
	// Extensions give single students more time. One that is before dueAt has no effect.
	// +listType=map
	// +listMapKey=id
	// +kubebuilder:validation:MaxItems=2000
	// +optional
	Extensions []Extension `json:"extensions,omitempty"`
	// Material names the files that are handed out. The console and `kubectl qiskit class handout` set it.
	// Without it the folder is only collected.
	// +optional
	Material Digest `json:"material,omitempty"`
	// Feedback names the files that are returned, by student's id. The console and `kubectl qiskit class return` set it.
	// +kubebuilder:validation:MaxProperties=4000
	// +optional
	Feedback map[string]Digest `json:"feedback,omitempty"`
}

// Extension is one student's own due time.
type Extension struct {
	// ID is the student's.
	// +kubebuilder:validation:Pattern=`^[a-z0-9]{1,12}$`
	ID string `json:"id"`
	// DueAt is when it is due for them.
	DueAt metav1.Time `json:"dueAt"`
	// Excuse says that it had ended when it was granted. Work that is in then stays, and is not collected again.
	// +optional
	Excuse bool `json:"excuse,omitempty"`
}

// Digest is the SHA-256 of a zip in the class's store.
//
// +kubebuilder:validation:MaxLength=64
// +kubebuilder:validation:Pattern=`^[0-9a-f]{64}$`
type Digest string

var digestPattern = regexp.MustCompile(`^[0-9a-f]{64}$`)

// IsValid is the check for one that has not been through the API server.
func (d Digest) IsValid() bool { return digestPattern.MatchString(string(d)) }

// AssignmentStatus counts the students by what the operator observed of them.
type AssignmentStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Students is the size of the roster.
	// +optional
	Students int32 `json:"students"`
	// Delivered counts those whose home has got the current material.
	// +optional
	Delivered int32 `json:"delivered"`
	// In counts those whose work is in the store as it was when it was due, or earlier.
	// +optional
	In int32 `json:"in"`
	// Late counts those whose work was copied after it was due, with later changes in it.
	// +optional
	Late int32 `json:"late"`
	// Untouched counts those whose folder was as it had been handed out.
	// +optional
	Untouched int32 `json:"untouched"`
	// Missing counts those whose home had no such folder.
	// +optional
	Missing int32 `json:"missing"`
	// Returned counts those whose home has got their current feedback.
	// +optional
	Returned int32 `json:"returned"`
	// Problems names the students for whom something has failed and is tried again, up to 200.
	// +listType=atomic
	// +optional
	Problems []StudentProblem `json:"problems,omitempty"`
	// Conditions has Ready, which is true when the assignment is served and no student is in trouble.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// The reasons of an assignment's Ready condition, beside ReasonStudentsInTrouble and ReasonStoreNotFound.
const (
	ReasonScheduled         = "Scheduled"
	ReasonReleased          = "Released"
	ReasonClassroomNotFound = "ClassroomNotFound"
	// ReasonFolderInUse means that an older assignment of the class has the folder.
	ReasonFolderInUse = "FolderInUse"
	// ReasonRecordDamaged is the problem of a student whose record of coursework cannot be read.
	ReasonRecordDamaged = "RecordDamaged"
)

// Annotations and labels of coursework.
const (
	// AnnotationCollect, on an assignment, collects it from those whose work is not in whenever it gets a new value.
	AnnotationCollect = "qiskit.ibm.com/collect"
	// AnnotationCollectFrom, followed by a student's id, collects from that student even if their work is in.
	AnnotationCollectFrom = "collect.qiskit.ibm.com/"
	// AnnotationUpdateContent, on a classroom, merges the git content into its running playgrounds whenever it gets a new value.
	AnnotationUpdateContent = "qiskit.ibm.com/update-content"
	// LabelErrand, on a transfer that the operator made for coursework, says what for: material, collection, feedback or content.
	LabelErrand = "qiskit.ibm.com/errand"
	// ComponentCoursework is the value of LabelComponent on the Secret that records a student's coursework.
	ComponentCoursework = "coursework"
)
