package backup

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// indexHome finds in the cache both the snapshot transfers of a home and its playgrounds.
const indexHome = "backup.home"

// homeKeysOf are a playground's or a transfer's values of indexHome. A transfer names either the playground or the claim.
func homeKeysOf(object client.Object) []string {
	switch object := object.(type) {
	case *v1alpha1.QiskitPlayground:
		return []string{"playground/" + object.Name, "claim/" + object.ClaimName()}
	case *v1alpha1.QiskitTransfer:
		if object.Spec.Snapshot == nil {
			return nil
		}
		if object.Spec.Claim != "" {
			return []string{"claim/" + string(object.Spec.Claim)}
		}
		return []string{"playground/" + string(object.Spec.Playground)}
	default:
		return nil
	}
}

// Transfers take snapshots of one home, into the store that it is backed up to. They are the cache's own: change none.
type Transfers []*v1alpha1.QiskitTransfer

// TransfersOf reads a playground's from the cache.
func TransfersOf(ctx context.Context, cache client.Reader, playground *v1alpha1.QiskitPlayground) (found Transfers, err error) {
	for _, key := range homeKeysOf(playground) {
		var list v1alpha1.QiskitTransferList
		err = errors.Join(err, cache.List(ctx, &list, client.InNamespace(playground.Namespace), client.MatchingFields{indexHome: key}, client.UnsafeDisableDeepCopy))
		for i := range list.Items {
			if transfer := &list.Items[i]; !namesOtherStore(transfer, playground) {
				found = append(found, transfer)
			}
		}
	}
	slices.SortFunc(found, func(a, b *v1alpha1.QiskitTransfer) int { return cmp.Compare(a.Name, b.Name) })
	return found, err
}

func namesOtherStore(transfer *v1alpha1.QiskitTransfer, playground *v1alpha1.QiskitPlayground) bool {
	own := class.BackupSecretOf(&playground.Spec)
	return transfer.Spec.Store != nil && transfer.Spec.Store.SecretName != own || transfer.Spec.UseClassStore && own != ""
}

// scheduledName is the name of each of a playground's scheduled transfers in turn, so the API server itself refuses a second one.
func scheduledName(playground *v1alpha1.QiskitPlayground) string {
	return playground.Name + "-scheduled"
}

// scheduled is nil if there is none, or if a user's transfer has the name.
func (t Transfers) scheduled(playground *v1alpha1.QiskitPlayground) *v1alpha1.QiskitTransfer {
	for _, transfer := range t {
		if transfer.Name == scheduledName(playground) && playground.Owns(transfer) {
			return transfer
		}
	}
	return nil
}

func (t Transfers) areUnderWay() bool {
	return slices.ContainsFunc(t, func(transfer *v1alpha1.QiskitTransfer) bool { return !transfer.IsFinished() })
}

// LastFinish is zero if none has finished.
func (t Transfers) LastFinish() (last time.Time) {
	for _, transfer := range t {
		if transfer.IsFinished() && finishOf(transfer).After(last) {
			last = finishOf(transfer)
		}
	}
	return last
}

// newestOf is the transfer that took the newest snapshot of a home, or nil.
func (t Transfers) newestOf(home v1alpha1.HomeID) (newest *v1alpha1.QiskitTransfer) {
	for _, transfer := range t {
		taken := transfer.Status.Snapshot
		if transfer.Status.Phase == v1alpha1.TransferSucceeded && taken != nil && taken.Home == home && (newest == nil || taken.Time.After(newest.Status.Snapshot.Time.Time)) {
			newest = transfer
		}
	}
	return newest
}

// hasFailedSince counts any failure if there is no time.
func hasFailedSince(transfer *v1alpha1.QiskitTransfer, moment *metav1.Time) bool {
	return transfer.Status.Phase == v1alpha1.TransferFailed && (moment == nil || !finishOf(transfer).Before(moment.Time))
}

func finishOf(transfer *v1alpha1.QiskitTransfer) time.Time {
	return ptr.Deref(transfer.Status.FinishedAt, transfer.CreationTimestamp).Time
}

// newScheduled has the operator's label, by which a playground that was restored from a cluster backup still owns it.
func newScheduled(playground *v1alpha1.QiskitPlayground) *v1alpha1.QiskitTransfer {
	return &v1alpha1.QiskitTransfer{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: playground.Namespace, Name: scheduledName(playground),
			Labels:          map[string]string{v1alpha1.LabelPlayground: playground.Name},
			OwnerReferences: []metav1.OwnerReference{playground.OwnerReference()},
		},
		Spec: v1alpha1.TransferSpec{Playground: v1alpha1.DNSName(playground.Name), Background: true, Snapshot: &v1alpha1.SnapshotAction{Keep: keepOf(playground)}},
	}
}

func keepOf(playground *v1alpha1.QiskitPlayground) *v1alpha1.Keep {
	keep := playground.Spec.Backup.Keep
	return &v1alpha1.Keep{Daily: cmp.Or(keep.Daily, new(int32(v1alpha1.DefaultKeepDaily))), Weekly: cmp.Or(keep.Weekly, new(int32(v1alpha1.DefaultKeepWeekly)))}
}
