package class

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

// IsBackedUpElsewhere reports whether the member's scheduled backups go to a Secret in a namespace that they may control.
// Nothing that acts for the class follows that Secret.
func (m Member) IsBackedUpElsewhere() bool {
	return m.Playground != nil && m.Playground.Namespace != m.Classroom.Namespace && BackupSecretOf(&m.Classroom.Spec.Template) != ""
}

// SnapshotStore names the Secret, in the classroom's namespace, of the bucket to which the member's Requests go. It may be empty.
func (m Member) SnapshotStore(consoles Consoles) v1alpha1.DNSName {
	if named := BackupSecretOf(&m.Classroom.Spec.Template); named != "" && !m.IsBackedUpElsewhere() {
		return named
	}
	return StoreOf(m.Classroom, consoles)
}

// BackupFailure is the playground's BackedUp condition if a backup has failed, is incomplete or is overdue, and otherwise nil.
func BackupFailure(playground *v1alpha1.QiskitPlayground) *metav1.Condition {
	if playground == nil {
		return nil
	}
	backedUp := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionBackedUp)
	if backedUp == nil || backedUp.Status != metav1.ConditionFalse || backedUp.Reason == v1alpha1.ReasonAwaitingFirstBackup {
		return nil
	}
	return backedUp
}

// CurrentHomeID is that of the claim which the member has now. It is empty until that claim's first transfer.
func (m Member) CurrentHomeID(ctx context.Context, c client.Reader) (v1alpha1.HomeID, error) {
	claim, err := findOwn[corev1.PersistentVolumeClaim](ctx, c, m, m.Ref().ClaimName())
	if claim == nil {
		return "", err
	}
	return v1alpha1.HomeIDOf(claim), nil
}

// maxStoredDisks is how many times the size of their disk a member's snapshots may take before they cannot ask for another.
const maxStoredDisks = 3

// SnapshotAllowance is how many bytes the member's current home may take in the store. It is 0 while they have no bound claim.
func (m Member) SnapshotAllowance(ctx context.Context, c client.Reader) (v1alpha1.HomeID, int64, error) {
	claim, err := findOwn[corev1.PersistentVolumeClaim](ctx, c, m, m.Ref().ClaimName())
	if claim == nil {
		return "", 0, err
	}
	return v1alpha1.HomeIDOf(claim), maxStoredDisks * claim.Status.Capacity.Storage().Value(), nil
}

// UnchangedSince is a time after which any snapshot has the member's home as it is, if one is known. It is at most an hour
// ago, since an administrator can change the home of a stopped playground without a trace. The transfers are those Requested.
func (m Member) UnchangedSince(transfers []v1alpha1.QiskitTransfer, now time.Time) (since time.Time, isKnown bool) {
	serving := meta.FindStatusCondition(m.Playground.Status.Conditions, v1alpha1.ConditionServing)
	if serving == nil || serving.Reason != v1alpha1.ReasonStopped || !m.Playground.WantsStop() || BackupFailure(m.Playground) != nil {
		return time.Time{}, false
	}
	changes := []time.Time{now.Add(-time.Hour), serving.LastTransitionTime.Time}
	for _, transfer := range transfers {
		if !transfer.Spec.WritesHome() && transfer.Status.Reason != v1alpha1.ReasonIncomplete {
			continue
		} else if transfer.Status.FinishedAt == nil {
			return time.Time{}, false
		}
		changes = append(changes, transfer.Status.FinishedAt.Time)
	}
	return slices.MaxFunc(changes, time.Time.Compare).Add(time.Second), true // The API rounds times down.
}

// ArchivedFor is the part of a manifest that a member of staff may see. That leaves out
// what an earlier class of the same name archived, and their colleagues' playgrounds.
func ArchivedFor(classroom *v1alpha1.QiskitClassroom, staffEmail string, all manifest.Manifest) manifest.Manifest {
	return slices.DeleteFunc(slices.Clone(all), func(entry manifest.Entry) bool {
		return entry.Time.Before(classroom.CreationTimestamp.Time) || entry.Staff && FoldEmail(entry.Email) != FoldEmail(staffEmail)
	})
}
