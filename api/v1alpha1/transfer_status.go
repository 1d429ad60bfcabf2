package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// MaxListedSnapshots is the most snapshots that a transfer's status lists.
const MaxListedSnapshots = 1000

// TransferStatus is what the operator observed of a transfer.
type TransferStatus struct {
	// Phase is the state of the transfer in a word.
	// +optional
	Phase TransferPhase `json:"phase,omitempty"`
	// Reason says what it waits for, what it is doing, or how it ended.
	// +optional
	Reason string `json:"reason,omitempty"`
	// Message says the same in full, and what to do about a failure.
	// +optional
	Message string `json:"message,omitempty"`
	// StartedAt is when it last left the queue.
	// +optional
	StartedAt *metav1.Time `json:"startedAt,omitempty"`
	// FinishedAt is when it succeeded or failed.
	// +optional
	FinishedAt *metav1.Time `json:"finishedAt,omitempty"`
	// Job is the NAMESPACE/NAME of the Job that is carrying it out.
	// +optional
	Job string `json:"job,omitempty"`
	// Interruptions counts the Jobs that were ended from outside, and made again.
	// +optional
	Interruptions int32 `json:"interruptions,omitempty"`
	// Progress is how much has been copied.
	// +optional
	Progress *Progress `json:"progress,omitempty"`
	// TransferResult is what the Job reported at its end.
	TransferResult `json:",inline"`
}

// TransferResult is what a transfer has made or found.
type TransferResult struct {
	// Snapshot is the one that was taken or restored.
	// +optional
	Snapshot *Snapshot `json:"snapshot,omitempty"`
	// Checksum covers every name, type, mode and SHA-256 in the home. It is there once that was verified.
	// +optional
	Checksum string `json:"checksum,omitempty"`
	// Parcel is the coursework that was sent or received.
	// +optional
	Parcel *Parcel `json:"parcel,omitempty"`
	// Folder is the folder of the home that holds the restored or received files.
	// +optional
	Folder string `json:"folder,omitempty"`
	// Snapshots are those that were listed, newest first, up to 1,000.
	// +listType=atomic
	// +optional
	Snapshots []Snapshot `json:"snapshots,omitempty"`
	// EarlierHomes counts the other homes that were backed up under this name. A list reports it.
	// +optional
	EarlierHomes int32 `json:"earlierHomes,omitempty"`
	// Manifest is the class's record of archived homes, sealed with the key in the action's Secret.
	// +optional
	Manifest []byte `json:"manifest,omitempty"`
}

// Snapshot is a home as it was at one time.
type Snapshot struct {
	// ID is restic's short id.
	ID string `json:"id"`
	// Home is the id of the home.
	Home HomeID `json:"home"`
	// Time is when the snapshot was begun.
	Time metav1.Time `json:"time"`
	// Files counts its files.
	Files int64 `json:"files"`
	// Bytes is their size.
	Bytes int64 `json:"bytes"`
	// Archive says that it is never thinned.
	// +optional
	Archive bool `json:"archive,omitempty"`
	// Incomplete says that it lacks files which could not be read.
	// +optional
	Incomplete bool `json:"incomplete,omitempty"`
}

// Progress is how far a copy has come. The totals grow while the files are being counted.
type Progress struct {
	// Files counts the files that are done.
	Files int64 `json:"files"`
	// TotalFiles counts all the files.
	TotalFiles int64 `json:"totalFiles"`
	// Bytes counts the bytes that are done.
	Bytes int64 `json:"bytes"`
	// TotalBytes counts all the bytes.
	TotalBytes int64 `json:"totalBytes"`
}

// TransferPhase is the state of a transfer in a word.
// +kubebuilder:validation:Enum=Pending;Running;Succeeded;Failed
type TransferPhase string

// The phases of a transfer. One that is interrupted goes back from Running to Pending.
const (
	TransferPending   TransferPhase = "Pending"
	TransferRunning   TransferPhase = "Running"
	TransferSucceeded TransferPhase = "Succeeded"
	TransferFailed    TransferPhase = "Failed"
)

// The reasons of a transfer that has not failed, beside ReasonStarting.
const (
	ReasonQueued = "Queued"
	// ReasonClaimBusy means that the playground is starting, or holds a claim that serves only one pod.
	ReasonClaimBusy = "ClaimBusy"
	ReasonCopying   = "Copying"
	ReasonVerifying = "Verifying"
	ReasonThinning  = "Thinning"
	ReasonCompleted = "Completed"
	// ReasonIncomplete means that some files could not be read. A snapshot that is not to be verified succeeds without them.
	ReasonIncomplete = "Incomplete"
	// ReasonNotThinned means that the snapshot was taken, but that older ones could not be removed.
	ReasonNotThinned = "NotThinned"
)

// The reasons of a transfer that has failed, and of a BackedUp condition that is false for it. It may also have ReasonClaimNotFound, ReasonClaimDeleted,
// ReasonSecretNotFound, ReasonImageRequired, ReasonImagePullFailed, ReasonUnschedulable, ReasonQuotaExceeded or ReasonOutOfMemory.
const (
	ReasonStoreNotFound    = "StoreNotFound"
	ReasonStoreInvalid     = "StoreInvalid"
	ReasonStoreUnreachable = "StoreUnreachable"
	ReasonStoreFull        = "StoreFull"
	ReasonStoreLocked      = "StoreLocked"
	ReasonWrongKey         = "WrongKey"
	ReasonWrongPassword    = "WrongPassword"
	ReasonSnapshotNotFound = "SnapshotNotFound"
	ReasonPathNotFound     = "PathNotFound"
	ReasonHomeFull         = "HomeFull"
	ReasonChecksumMismatch = "ChecksumMismatch"
	// ReasonNotOwnHome means that a student's namespace asked the class's store for a home that is not that student's.
	ReasonNotOwnHome     = "NotOwnHome"
	ReasonExpired        = "Expired"
	ReasonInterrupted    = "Interrupted"
	ReasonTransferFailed = "TransferFailed"
)

// IsFinished reports whether the transfer has succeeded or failed, which is final.
func (t *QiskitTransfer) IsFinished() bool {
	return t.Status.Phase == TransferSucceeded || t.Status.Phase == TransferFailed
}
