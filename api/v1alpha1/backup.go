package v1alpha1

import (
	"crypto/rand"
	"encoding/hex"
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Backup takes snapshots of a home on a schedule.
type Backup struct {
	// SecretName names the Secret of the bucket, in the playground's namespace. The default is the store of a student's
	// class, and otherwise that of the console in this namespace.
	// +optional
	SecretName DNSName `json:"secretName,omitempty"`
	// Every is the time between snapshots, such as 6h. The default is 24h.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="self.matches('^([0-9]{1,5}([.][0-9]+)?[hms])+$') && duration(self) >= duration('1m')",message="write at least 1m in hours, minutes and seconds, like 6h or 168h"
	// +optional
	Every *metav1.Duration `json:"every,omitempty"`
	// Keep says which snapshots stay, beside archives and those within 24 hours of the newest.
	// +optional
	Keep Keep `json:"keep,omitzero"`
}

// Keep says which of a home's older snapshots stay.
type Keep struct {
	// Daily keeps the last snapshot of this many days that have one. The default is 7.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=366
	// +optional
	Daily *int32 `json:"daily,omitempty"`
	// Weekly keeps the last snapshot of this many weeks that have one. The default is 8.
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=520
	// +optional
	Weekly *int32 `json:"weekly,omitempty"`
}

// The defaults of Keep.
const (
	DefaultKeepDaily  = 7
	DefaultKeepWeekly = 8
)

// Store names a bucket of an S3 service.
type Store struct {
	// SecretName names a Secret with the keys endpoint, bucket, accessKey, secretKey and password, and optionally region, prefix and ca.crt.
	SecretName DNSName `json:"secretName"`
}

// StorePasswordKey, in a store's Secret, holds what its snapshots are encrypted with.
const StorePasswordKey = "password"

// StoreValue reads a key of a store's Secret, without the line break that an editor or echo leaves at its end.
func StoreValue(secret map[string][]byte, key string) string {
	return strings.TrimSpace(string(secret[key]))
}

// ConditionBackedUp is there while the spec has backup. When a snapshot has failed or is incomplete, it has that transfer's reason.
const ConditionBackedUp = "BackedUp"

// The reasons of the BackedUp condition, beside ReasonUpToDate and those of a transfer.
const (
	ReasonAwaitingFirstBackup = "AwaitingFirstBackup"
	ReasonBackupOverdue       = "BackupOverdue"
)

// AnnotationHomeID, on a claim, holds its HomeID. The operator sets it at the claim's first transfer.
const AnnotationHomeID = "qiskit.ibm.com/home-id"

// HomeIDsKey, in a student's Secret, holds the HomeID of each claim that they have had, one on a line, newest first.
const HomeIDsKey = "home-ids"

// LabelTransfer has a transfer's UID, on its Jobs and all that they need.
const LabelTransfer = "qiskit.ibm.com/transfer"

// Values of LabelName on the pods of transfers and of the built-in store.
const (
	TransferAppName = "qiskit-transfer"
	StoreAppName    = "qiskit-store"
)

// StorePort is where the console's chart has its built-in store serve S3.
const StorePort = 8333

// NewHomeID draws an id that cannot be guessed.
func NewHomeID() HomeID {
	var id [16]byte
	_, _ = rand.Read(id[:]) // It never fails.
	return HomeID(hex.EncodeToString(id[:]))
}

var homeIDPattern = regexp.MustCompile(`^[0-9a-f]{32}$`)

// IsValid must hold before an id from an annotation, a Secret or a form is used, since it becomes part of a path.
func (id HomeID) IsValid() bool { return homeIDPattern.MatchString(string(id)) }

// HomeIDOf is empty for a claim that has no valid id.
func HomeIDOf(claim metav1.Object) HomeID {
	if id := HomeID(claim.GetAnnotations()[AnnotationHomeID]); id.IsValid() {
		return id
	}
	return ""
}
