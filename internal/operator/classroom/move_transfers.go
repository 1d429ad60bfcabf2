package classroom

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
)

const (
	// annotationMoveRevision, on a move's transfer, is the homeRevision that it copies. A restore's also has the UID of the claim that it fills.
	annotationMoveRevision = "qiskit.ibm.com/move-revision"
	// restoreLifetime is how long a restore may wait in the queue before the move begins anew.
	restoreLifetime = 12 * time.Hour
	// troubleMemory outlasts an attempt and the longest wait after it.
	troubleMemory = 2 * time.Hour
)

// moveTransferName names the snapshot in the old namespace, and the restore in the new one.
func moveTransferName(ref v1alpha1.StudentRef) string { return ref.PlaygroundName() + "-move" }

// listMoveTransfers returns the cache's own objects.
func (r *Reconciler) listMoveTransfers(ctx context.Context, classroom types.NamespacedName) (map[location]*v1alpha1.QiskitTransfer, error) {
	var list v1alpha1.QiskitTransferList
	err := r.client.List(ctx, &list, client.MatchingFields{indexClassroom: classroom.String()}, client.UnsafeDisableDeepCopy)
	transfers := map[location]*v1alpha1.QiskitTransfer{}
	for i := range list.Items {
		if transfer := &list.Items[i]; isOfMove(transfer) {
			transfers[location{v1alpha1.StudentOf(transfer).ID, transfer.Namespace}] = transfer
		}
	}
	return transfers, err
}

func isOfMove(transfer client.Object) bool {
	return transfer.GetName() == moveTransferName(v1alpha1.StudentOf(transfer)) && transfer.GetAnnotations()[annotationMoveRevision] != ""
}

func (m *move) newTransfer(at location, revision string, spec v1alpha1.TransferSpec) *v1alpha1.QiskitTransfer {
	ref := m.student.Ref()
	spec.UseClassStore = true
	return &v1alpha1.QiskitTransfer{Spec: spec, ObjectMeta: metav1.ObjectMeta{
		Namespace: at.namespace, Name: moveTransferName(ref), Labels: ref.Labels(), Annotations: map[string]string{annotationMoveRevision: revision},
	}}
}

func (m *move) newSnapshot() *v1alpha1.QiskitTransfer {
	return m.newTransfer(m.from, m.revision, v1alpha1.TransferSpec{
		Playground: v1alpha1.DNSName(m.student.Ref().PlaygroundName()), Snapshot: &v1alpha1.SnapshotAction{Verify: true},
	})
}

// isOwnSnapshot compares the spec too, since the student may be able to create transfers where they live.
func (m *move) isOwnSnapshot(transfer *v1alpha1.QiskitTransfer) bool {
	lacksResult := transfer.Status.Phase == v1alpha1.TransferSucceeded && (transfer.Status.Snapshot == nil || transfer.Status.Checksum == "")
	return transfer.Annotations[annotationMoveRevision] == m.revision && equality.Semantic.DeepEqual(transfer.Spec, m.newSnapshot().Spec) && !lacksResult
}

func (m *move) newRestore(snapshot *v1alpha1.QiskitTransfer, copied *corev1.PersistentVolumeClaim) *v1alpha1.QiskitTransfer {
	taken := snapshot.Status.Snapshot
	return m.newTransfer(m.to, m.revisionOn(copied), v1alpha1.TransferSpec{
		Claim: v1alpha1.DNSName(copied.Name), ExpiresAt: new(metav1.NewTime(time.Now().Add(restoreLifetime))),
		Restore: &v1alpha1.RestoreAction{Snapshot: taken.ID, Home: taken.Home, InPlace: true, Checksum: snapshot.Status.Checksum},
	})
}

func (m *move) isOwnRestore(transfer *v1alpha1.QiskitTransfer, copied *corev1.PersistentVolumeClaim) bool {
	return copied != nil && transfer.Annotations[annotationMoveRevision] == m.revisionOn(copied) && transfer.Spec.Restore != nil
}

func (m *move) revisionOn(copied *corev1.PersistentVolumeClaim) string {
	return m.revision + "/" + string(copied.UID)
}

// retry reports a failed transfer, and after a wait begins the move anew. A restore may have failed for its snapshot's sake.
func (m *move) retry(ctx context.Context, failed *v1alpha1.QiskitTransfer) error {
	m.report = m.failure(fmt.Sprintf("Its transfer failed with %s: %s", failed.Status.Reason, failed.Status.Message))
	at := ptr.Deref(failed.Status.FinishedAt, failed.CreationTimestamp).Time
	remembered, _ := m.troubles.Get(m.revision)
	since, isKnown := remembered.(time.Time)
	if !isKnown {
		since = at
	}
	m.troubles.Set(m.revision, since, troubleMemory)
	if due := backup.RetryAt(since, at); time.Now().Before(due) {
		m.alarm.set(due)
		return nil
	}
	return m.deleteTransfers(ctx, m.transfers[m.from], m.transfers[m.to])
}

func (r *reconciliation) deleteTransfers(ctx context.Context, transfers ...*v1alpha1.QiskitTransfer) error {
	for _, transfer := range transfers {
		if transfer != nil && transfer.DeletionTimestamp == nil {
			if err := r.deleteExactly(ctx, transfer); err != nil {
				return err
			}
		}
	}
	return nil
}
