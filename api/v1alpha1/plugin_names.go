package v1alpha1

// What `kubectl qiskit` records on objects, so that it can finish or undo an interrupted command.
const (
	// AnnotationDiscardOnce marks AnnotationDiscardFiles as given for one command only. The operator removes both once the pod is gone.
	AnnotationDiscardOnce = "qiskit.ibm.com/discard-files-once"
	// AnnotationMovedFrom holds the NAMESPACE/NAME that a playground was moved from.
	AnnotationMovedFrom = "qiskit.ibm.com/moved-from"
	// AnnotationMovePending is on the target of a move until that is finished.
	AnnotationMovePending = "qiskit.ibm.com/move-pending"
	// AnnotationCopyOf is on a claim that holds nothing but a copy of another, and so may be overwritten.
	AnnotationCopyOf = "qiskit.ibm.com/copy-of"
	// AnnotationHeldForMovePrefix and a student's id, on a classroom, say that a move suspended that student.
	AnnotationHeldForMovePrefix = "qiskit.ibm.com/held-for-move-"
)

// AnnotationArchived, on a claim, says which snapshot `kubectl qiskit class archive` is taking of it or has verified.
// Whatever writes to the claim, other than its playground, must remove it first, so that a purge does not go by that snapshot.
const AnnotationArchived = "qiskit.ibm.com/archived"

// LabelManifestOf names the class on the Secret of a transfer's manifest action.
const LabelManifestOf = "qiskit.ibm.com/manifest-of"
