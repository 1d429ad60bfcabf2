package endofterm

import (
	"context"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// recordVersion is that of the format of v1alpha1.AnnotationArchived.
const recordVersion = 1

// record is what a claim remembers of its archiving, since a finished transfer is soon cleared away. It is written
// before the transfer is made, so that whatever writes to the claim meanwhile has something to remove.
type record struct {
	Version int `json:"version"`
	stamp
	Transfer string `json:"transfer"`
	// Snapshot and Checksum are there once the transfer has succeeded.
	Snapshot *v1alpha1.Snapshot `json:"snapshot,omitempty"`
	Checksum string             `json:"checksum,omitempty"`
}

// stamp names a claim, and the suspended specs of its class and of its playground, if it has one.
type stamp struct {
	Claim                types.UID `json:"claim"`
	Class                types.UID `json:"class"`
	ClassGeneration      int64     `json:"classGeneration"`
	Playground           types.UID `json:"playground,omitempty"`
	PlaygroundGeneration int64     `json:"playgroundGeneration,omitempty"`
}

func stampOf(classroom *v1alpha1.QiskitClassroom, h *home) stamp {
	now := stamp{Claim: h.claim.UID, Class: classroom.UID, ClassGeneration: classroom.Generation}
	if h.playground != nil {
		now.Playground, now.PlaygroundGeneration = h.playground.UID, h.playground.Generation
	}
	return now
}

// mayHaveRunBy reports whether the home's playground may have run between two stamps. It takes two edits of a spec to lift a
// suspension and put it back. So a home with no playground has not run after one edit of its class, such as a purge's own.
func (s stamp) mayHaveRunBy(now stamp) bool {
	switch {
	case s.Claim != now.Claim || s.Class != now.Class:
		return true
	case now.Playground != "":
		return s.Playground != now.Playground || s.PlaygroundGeneration != now.PlaygroundGeneration
	default:
		return now.ClassGeneration > s.ClassGeneration+1
	}
}

// recordOn is nil if the claim has no record that this release can read. The home is then archived anew.
func recordOn(claim *corev1.PersistentVolumeClaim) *record {
	var read record
	if json.Unmarshal([]byte(claim.Annotations[v1alpha1.AnnotationArchived]), &read) != nil || read.Version != recordVersion || read.Transfer == "" {
		return nil
	}
	return &read
}

func (r record) encode() string {
	r.Version = recordVersion
	encoded, _ := json.Marshal(r) // It holds only plain values.
	return string(encoded)
}

// write fails with a conflict if the claim has changed since it was read.
func (a *Archiver) write(ctx context.Context, claim *corev1.PersistentVolumeClaim, r record) error {
	if claim.Annotations[v1alpha1.AnnotationArchived] == r.encode() {
		return nil
	}
	patch := client.MergeFromWithOptions(claim.DeepCopy(), client.MergeFromWithOptimisticLock{})
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationArchived, r.encode())
	if err := a.Patch(ctx, claim, patch); err != nil {
		return fmt.Errorf("noting the snapshot on the claim: %w", err)
	}
	return nil
}
