package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// QiskitTransfer asks for one copy between a home and a bucket, which the operator runs as a Job.
// It is deleted some time after it has finished.
//
// +kubebuilder:object:root=true
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=qt,categories=qiskit
// +kubebuilder:printcolumn:name="Playground",type=string,JSONPath=`.spec.playground`
// +kubebuilder:printcolumn:name="Phase",type=string,JSONPath=`.status.phase`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.reason`
// +kubebuilder:printcolumn:name="Snapshot",type=string,JSONPath=`.status.snapshot.id`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:printcolumn:name="Claim",type=string,JSONPath=`.spec.claim`,priority=1
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.message`,priority=1
type QiskitTransfer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the copy that you want. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a transfer cannot be changed; delete it, and create another"
	Spec TransferSpec `json:"spec"`
	// Status is what the operator observed.
	// +kubebuilder:default={phase: Pending, reason: Queued}
	// +optional
	Status TransferStatus `json:"status,omitzero"`
}

// QiskitTransferList is a list of transfers.
//
// +kubebuilder:object:root=true
type QiskitTransferList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`
	Items           []QiskitTransfer `json:"items"`
}

// TransferSpec names one home, and one action.
//
// +kubebuilder:validation:XValidation:rule="[has(self.snapshot), has(self.restore), has(self.list), has(self.manifest), has(self.receive), has(self.send), has(self.gather), has(self.content)].exists_one(given, given)",message="set exactly one action: snapshot, restore, list, manifest, receive, send, gather or content"
// +kubebuilder:validation:XValidation:rule="[has(self.playground), has(self.claim), has(self.manifest)].exists_one(given, given)",message="set either playground or claim; with manifest, set neither"
// +kubebuilder:validation:XValidation:rule="!has(self.restore) || has(self.expiresAt)",message="set expiresAt too, at most 24 hours ahead, so that the restore cannot be replayed over newer work"
// +kubebuilder:validation:XValidation:rule="!(has(self.store) && has(self.useClassStore) && self.useClassStore)",message="set either store or useClassStore, not both"
// +kubebuilder:validation:XValidation:rule="!has(self.receive) || has(self.playground) && has(self.expiresAt) && !has(self.store)",message="with receive, set playground and expiresAt, and no store: coursework is in the class's"
// +kubebuilder:validation:XValidation:rule="!has(self.send) || has(self.playground) && has(self.expiresAt) && !has(self.store)",message="with send, set playground and expiresAt, and no store: coursework is in the class's"
// +kubebuilder:validation:XValidation:rule="!has(self.gather) || has(self.playground) && has(self.expiresAt) && !has(self.store)",message="with gather, set playground and expiresAt, and no store: coursework is in the class's"
// +kubebuilder:validation:XValidation:rule="!has(self.content) || has(self.playground) && has(self.expiresAt)",message="with content, set playground and expiresAt"
type TransferSpec struct {
	// Playground names the playground whose home is meant.
	// +optional
	Playground DNSName `json:"playground,omitempty"`
	// Claim names a home's PersistentVolumeClaim, such as one that was kept when its playground was deleted.
	// +optional
	Claim DNSName `json:"claim,omitempty"`

	// Store is the bucket. The default is the one that the home is backed up to, or would be.
	// +optional
	Store *Store `json:"store,omitempty"`
	// UseClassStore takes the store of the student's class, even if their backups go elsewhere.
	// +optional
	UseClassStore bool `json:"useClassStore,omitempty"`

	// Background lets other transfers go first, since no one is waiting for this one.
	// +optional
	Background bool `json:"background,omitempty"`
	// ExpiresAt is the time after which the transfer is not started. It may be at most 24 hours ahead.
	// +optional
	ExpiresAt *metav1.Time `json:"expiresAt,omitempty"`

	// Snapshot copies the home to the bucket.
	// +optional
	Snapshot *SnapshotAction `json:"snapshot,omitempty"`
	// Restore copies files of a snapshot to the home.
	// +optional
	Restore *RestoreAction `json:"restore,omitempty"`
	// List puts the home's snapshots in status.
	// +optional
	List *ListAction `json:"list,omitempty"`
	// Manifest adds to the record of a class's archived homes, and reads it back.
	// +optional
	Manifest *ManifestAction `json:"manifest,omitempty"`
	// Receive brings material, feedback or a post to the home of a member of a class.
	// +optional
	Receive *ReceiveAction `json:"receive,omitempty"`
	// Send hands in or posts files of the home of a member of a class.
	// +optional
	Send *SendAction `json:"send,omitempty"`
	// Gather brings the students' work to a staff playground.
	// +optional
	Gather *GatherAction `json:"gather,omitempty"`
	// Content updates the git content of a playground that runs.
	// +optional
	Content *ContentAction `json:"content,omitempty"`
}

// SnapshotAction takes a snapshot of a home.
type SnapshotAction struct {
	// Keep thins the home's snapshots afterwards. Without it none is removed.
	// +optional
	Keep *Keep `json:"keep,omitempty"`
	// Archive marks the snapshot, so that it is never thinned.
	// +optional
	Archive bool `json:"archive,omitempty"`
	// Verify reads the snapshot back, and fails unless it equals the home. Stop the playground first.
	// +optional
	Verify bool `json:"verify,omitempty"`
}

// RestoreAction brings files back from a snapshot.
//
// +kubebuilder:validation:XValidation:rule="!has(self.checksum) || has(self.inPlace) && self.inPlace && !has(self.path)",message="a checksum is of a whole home: set inPlace, and no path"
type RestoreAction struct {
	// Snapshot is a snapshot's id, of at least 8 digits, or latest.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:XValidation:rule="self.matches('^(latest|[0-9a-f]{8,64})$')",message="write a snapshot's id, like 4f9c1e07, or latest"
	Snapshot string `json:"snapshot"`
	// Home is the id of the home that the snapshot is of. The default is this home and, for a snapshot's id, the earlier ones of its name.
	// +optional
	Home HomeID `json:"home,omitempty"`
	// Path is one file or folder, as seen from the home. The default is everything.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=4096
	// +kubebuilder:validation:XValidation:rule="!self.matches('(^|/)[.]{0,2}(/|$)')",message="write a path as seen from the home, like course/week1.ipynb, with no leading or trailing slash and no . or .."
	// +optional
	Path string `json:"path,omitempty"`
	// InPlace puts the files where they were, over what is there now. By default they come back in a new folder.
	// +optional
	InPlace bool `json:"inPlace,omitempty"`
	// Checksum is what a verified snapshot reported. The restore fails unless the home then has it.
	// In a PersistentVolumeClaim that is marked as a mere copy, it also deletes what the snapshot lacks.
	// +kubebuilder:validation:MaxLength=64
	// +kubebuilder:validation:Pattern=`^[0-9a-f]{64}$`
	// +optional
	Checksum string `json:"checksum,omitempty"`
}

// ListAction lists snapshots.
type ListAction struct {
	// Earlier lists those of the earlier homes of this name instead, such as one whose PersistentVolumeClaim was lost.
	// +optional
	Earlier bool `json:"earlier,omitempty"`
	// Home lists those of the home with this id instead.
	// +optional
	Home HomeID `json:"home,omitempty"`
}

// ManifestAction keeps the record of whose each archived home is. It holds names and addresses, so it travels in a Secret, and comes back sealed.
type ManifestAction struct {
	// Classroom names the class. It need not exist any more.
	Classroom DNSName `json:"classroom"`
	// SecretName names a Secret with the keys that `kubectl qiskit class archive` writes: what to add, and what to seal the result with.
	SecretName DNSName `json:"secretName"`
}

// HomeID names the repository of one home's snapshots.
//
// +kubebuilder:validation:MaxLength=32
// +kubebuilder:validation:Pattern=`^[0-9a-f]{32}$`
type HomeID string
