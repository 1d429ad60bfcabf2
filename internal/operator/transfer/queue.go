package transfer

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// recheckAfter is how often the cache is asked about a claim that a transfer is waiting for.
	recheckAfter = time.Second
	// stuckAfter is when a deleted Job that is still there, as on a node that is down, stops counting against the limit.
	stuckAfter = 2 * time.Minute
)

// queue moves transfers from Pending to Running. It has one worker and one key, so it sees all of them at once.
type queue struct {
	homes
	limit int
	// admitted has the version that each transfer had before it was let in, until the cache shows a later one.
	admitted map[types.UID]string
}

// occupancy is what the running transfers, and the Jobs that are still there, take up.
type occupancy struct {
	transfers map[types.UID]bool
	// lanes are the claims, and the classes' manifests, that have a Job. Each has one at a time.
	lanes map[string]bool
}

// hasRoomFor keeps the last place from background work, so that a person never waits for a whole backup to end.
func (o occupancy) hasRoomFor(transfer *v1alpha1.QiskitTransfer, limit int) bool {
	if transfer.Spec.Background && limit > 1 {
		limit--
	}
	return len(o.transfers) < limit
}

// byUrgency puts background work last. Within each of the two, restores come first. Collections come before the
// operator's other errands, which come after what a person has pressed a button for, and before the backups.
func byUrgency(a, b *v1alpha1.QiskitTransfer) int {
	rank := func(transfer *v1alpha1.QiskitTransfer) (rank int) {
		if transfer.Spec.Background {
			rank = 10
		}
		switch isErrand := transfer.Labels[v1alpha1.LabelErrand] != ""; {
		case transfer.Spec.Restore != nil:
			return rank
		case isErrand && transfer.Spec.Send != nil:
			return rank + 2
		case isErrand:
			return rank + 3
		case transfer.Spec.Background:
			return rank + 4
		default:
			return rank + 1
		}
	}
	return cmp.Or(cmp.Compare(rank(a), rank(b)), a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
}

// Reconcile makes a request only for a transfer that it lets in, or of which it has something new to say.
func (q *queue) Reconcile(ctx context.Context, _ reconcile.Request) (reconcile.Result, error) {
	waiting, taken, err := q.survey(ctx)
	if err != nil || len(waiting) == 0 {
		return reconcile.Result{}, err
	}
	slices.SortFunc(waiting, byUrgency)
	next := stuckAfter
	for _, transfer := range waiting {
		status, lane := q.decide(ctx, transfer, taken)
		if status.Reason == v1alpha1.ReasonClaimBusy {
			next = recheckAfter
		}
		// One that cannot be written, as in a namespace whose webhook is down, holds up no other.
		writeErr := q.write(ctx, transfer, status)
		if writeErr == nil && status.Phase == v1alpha1.TransferRunning {
			taken.add(transfer.UID, lane)
		}
		err = errors.Join(err, writeErr)
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: next}, nil
}

// decide returns the status that a waiting transfer is to have, and its lane if that is Running.
func (q *queue) decide(ctx context.Context, transfer *v1alpha1.QiskitTransfer, taken occupancy) (v1alpha1.TransferStatus, string) {
	status := transfer.Status
	// Background work and errands do without this write, since thousands may fall due together.
	if status.Message == "" && !transfer.Spec.Background && transfer.Labels[v1alpha1.LabelErrand] == "" {
		status = requeued(status, v1alpha1.ReasonQueued, "Waiting for its turn.")
	}
	if !taken.hasRoomFor(transfer, q.limit) || taken.transfers[transfer.UID] {
		return status, ""
	}
	target := q.find(ctx, transfer)
	if taken.lanes[target.lane] {
		return status, ""
	}
	if checkExpiry(transfer, time.Now()) != "" {
		return transfer.Status, "" // The runner fails it.
	}
	if obstacle := q.obstacle(ctx, target); obstacle != "" {
		return requeued(status, v1alpha1.ReasonClaimBusy, obstacle), ""
	}
	status = after(status, starting("Making its Job."))
	status.StartedAt = new(metav1.Now())
	return status, target.lane
}

func (o occupancy) add(transfer types.UID, lane string) {
	if transfer != "" {
		o.transfers[transfer] = true
	}
	if lane != "" {
		o.lanes[lane] = true
	}
}

// survey returns the cache's own transfers: copy one before changing it.
func (q *queue) survey(ctx context.Context) (waiting []*v1alpha1.QiskitTransfer, taken occupancy, _ error) {
	var transfers v1alpha1.QiskitTransferList
	var jobs batchv1.JobList
	// In this order, since a Job comes after its transfer is running, and goes after that has ended.
	if err := errors.Join(
		q.client.List(ctx, &transfers, client.MatchingFields{indexUnfinished: "true"}, client.UnsafeDisableDeepCopy),
		q.client.List(ctx, &jobs, client.UnsafeDisableDeepCopy),
	); err != nil {
		return nil, taken, err
	}
	taken = occupancy{transfers: map[types.UID]bool{}, lanes: map[string]bool{}}
	unseen := map[types.UID]string{}
	for i := range transfers.Items {
		transfer := &transfers.Items[i]
		if q.admitted[transfer.UID] == transfer.ResourceVersion {
			unseen[transfer.UID] = transfer.ResourceVersion
		}
		switch {
		case !q.serves(ctx, transfer):
		case transfer.Status.Phase == v1alpha1.TransferRunning || unseen[transfer.UID] != "":
			taken.add(transfer.UID, q.find(ctx, transfer).lane)
		default:
			waiting = append(waiting, transfer)
		}
	}
	q.admitted = unseen
	for _, job := range jobs.Items {
		switch {
		case transferOf(ctx, &job) == nil: // The runner would never remove it.
		case job.DeletionTimestamp != nil && time.Since(job.DeletionTimestamp.Time) > stuckAfter:
			taken.add("", laneOf(&job))
		default:
			taken.add(types.UID(job.Labels[v1alpha1.LabelTransfer]), laneOf(&job))
		}
	}
	return waiting, taken, nil
}

func (q *queue) write(ctx context.Context, transfer *v1alpha1.QiskitTransfer, status v1alpha1.TransferStatus) error {
	if status.Phase == transfer.Status.Phase && status.Message == transfer.Status.Message {
		return nil
	}
	updated := transfer.DeepCopy()
	updated.Status = status
	err := q.client.Status().Update(ctx, updated)
	if err == nil && status.Phase == v1alpha1.TransferRunning {
		q.admitted[transfer.UID] = transfer.ResourceVersion
	}
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return nil // The change that got in first brings another call.
	}
	return err
}
