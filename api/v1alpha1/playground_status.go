package v1alpha1

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
)

// PlaygroundStatus is what the operator observed of a playground.
type PlaygroundStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// Phase sums up the Ready condition in a word.
	// +optional
	Phase Phase `json:"phase,omitempty"`
	// URL is the address of JupyterLab.
	// +optional
	URL string `json:"url,omitempty"`
	// TokenSecret names the Secret whose key "token" opens JupyterLab.
	// +optional
	TokenSecret string `json:"tokenSecret,omitempty"`
	// ClaimName names the PersistentVolumeClaim that holds the notebooks.
	// +optional
	ClaimName string `json:"claimName,omitempty"`
	// Image is the image that the notebook's pod is given.
	// +optional
	Image string `json:"image,omitempty"`
	// LastActivity is when the playground was last used. It is tracked only with an idleTimeout.
	// +optional
	LastActivity *metav1.Time `json:"lastActivity,omitempty"`
	// IdleStopAt is when the playground will be stopped, unless it is used before then.
	// +optional
	IdleStopAt *metav1.Time `json:"idleStopAt,omitempty"`
	// LastBackup is when the newest snapshot of the home was begun.
	// +optional
	LastBackup *metav1.Time `json:"lastBackup,omitempty"`
	// Usage is how long the playground has run, and what it has reserved meanwhile.
	// +optional
	Usage *Usage `json:"usage,omitempty"`

	// Workers are the Dask workers.
	// +optional
	Workers *WorkersStatus `json:"workers,omitempty"`
	// Conditions say whether the playground is ready, and why not.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// Phase is the state of a playground in a word.
// +kubebuilder:validation:Enum=Starting;Running;Stopped;Failed
type Phase string

// The phases of a playground.
const (
	PhaseStarting Phase = "Starting"
	PhaseRunning  Phase = "Running"
	PhaseStopped  Phase = "Stopped"
	PhaseFailed   Phase = "Failed"
)

// The types of condition.
const (
	// ConditionReady is true only when this generation's pod serves.
	ConditionReady = "Ready"
	// ConditionServing is true while a pod answers at the playground's address, whatever was asked for and whether or not the release works.
	ConditionServing = "Serving"
	// ConditionDegraded is true when something is wrong that Ready does not show.
	ConditionDegraded = "Degraded"
	// ConditionUpdatePending is true when something was asked for that is not in effect yet.
	ConditionUpdatePending = "UpdatePending"
	// ConditionAuthenticated is true when Jupyter asks for a token.
	ConditionAuthenticated = "Authenticated"
	// ConditionWorkersReady is there while the spec has workers. It has the reasons of Ready, and ReasonTooManyWorkers.
	ConditionWorkersReady = "WorkersReady"
	// ConditionActivityKnown is there while a playground with an idleTimeout runs. When false, nothing is stopped.
	ConditionActivityKnown = "ActivityKnown"
	// ConditionDemandKnown is there while the scheduler of workers that have a max runs. When false, their number stays as it is.
	ConditionDemandKnown = "DemandKnown"
)

// The reasons of the Ready condition.
const (
	ReasonRunning           = "Running"
	ReasonStarting          = "Starting"
	ReasonStopped           = "Stopped"
	ReasonSuspended         = "Suspended"
	ReasonImageRequired     = "ImageRequired"
	ReasonImagePullFailed   = "ImagePullFailed"
	ReasonClaimNotFound     = "ClaimNotFound"
	ReasonClaimPending      = "ClaimPending"
	ReasonSecretNotFound    = "SecretNotFound"
	ReasonConfigMapNotFound = "ConfigMapNotFound"
	ReasonUnschedulable     = "Unschedulable"
	ReasonQuotaExceeded     = "QuotaExceeded"
	ReasonOutOfMemory       = "OutOfMemory"
	ReasonCrashLooping      = "CrashLooping"
	ReasonRouteRejected     = "RouteRejected"
	ReasonReleaseConflict   = "ReleaseConflict"
	ReasonReleaseFailed     = "ReleaseFailed"
	ReasonTakeoverPending   = "TakeoverPending"
)

// ReasonTooManyWorkers means that the size or the max is above the administrator's cap.
const ReasonTooManyWorkers = "TooManyWorkers"

// The reasons of the Serving condition, beside ReasonRunning, ReasonStarting and ReasonStopped.
const (
	// ReasonStopping means that the pod was told to end, and is still there.
	ReasonStopping = "Stopping"
	// ReasonAccessCutOff means that the pod is kept for the sake of its files, but that its address no longer leads to it.
	ReasonAccessCutOff = "AccessCutOff"
)

// The reasons of the Degraded condition. It may also have ReasonContentNotSynced, ReasonContentIncomplete,
// ReasonDisabledByUser, and those of a release that fails while the playground is stopped.
const (
	ReasonHealthy           = "Healthy"
	ReasonClaimDeleted      = "ClaimDeleted"
	ReasonTLSSecretNotFound = "TLSSecretNotFound"
	ReasonTrustedCAInvalid  = "TrustedCAInvalid"
	ReasonEvicted           = "Evicted"
)

// ReasonStorageQuotaExceeded is the Degraded condition's reason when ReasonQuotaExceeded is about claims, which no stop frees.
const ReasonStorageQuotaExceeded = "StorageQuotaExceeded"

// The reasons of the UpdatePending condition, beside ReasonClaimDeleted.
const (
	ReasonUpToDate          = "UpToDate"
	ReasonAwaitingRestart   = "AwaitingRestart"
	ReasonFilesWouldBeLost  = "FilesWouldBeLost"
	ReasonClaimUnchanged    = "ClaimUnchanged"
	ReasonContentNotSynced  = "ContentNotSynced"
	ReasonContentIncomplete = "ContentIncomplete"
)

// The reasons of the Authenticated condition.
const (
	ReasonTokenRequired  = "TokenRequired"
	ReasonAuthDisabled   = "AuthDisabled"
	ReasonDisabledByUser = "DisabledByUser"
)

// The reasons of the ActivityKnown and DemandKnown conditions.
const (
	ReasonProbeSucceeded = "ProbeSucceeded"
	ReasonProbeFailed    = "ProbeFailed"
)

// Readiness is the Ready condition of the current spec. Until the operator has
// seen that spec, the playground counts as starting.
func (p *QiskitPlayground) Readiness() metav1.Condition {
	ready := meta.FindStatusCondition(p.Status.Conditions, ConditionReady)
	if ready == nil || p.Status.ObservedGeneration != p.Generation {
		return metav1.Condition{Type: ConditionReady, Status: metav1.ConditionFalse, Reason: ReasonStarting, Message: "Waiting for the operator."}
	}
	return *ready
}

// Degradation is the Degraded condition, or zero if there is none yet.
func (p *QiskitPlayground) Degradation() metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(p.Status.Conditions, ConditionDegraded), metav1.Condition{})
}

// PendingUpdate is the UpdatePending condition, or zero if there is none yet.
func (p *QiskitPlayground) PendingUpdate() metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(p.Status.Conditions, ConditionUpdatePending), metav1.Condition{})
}
