// Package backup has the rules of spec.backup: when a snapshot is due, and what status says of it.
// Its controller only creates transfers. The playgrounds' controller writes the status, which is all that this one goes by.
package backup

import (
	"context"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// scheduler remembers nothing, and makes no request until a snapshot is due.
type scheduler struct {
	client client.Client
}

func (s scheduler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	playground := &v1alpha1.QiskitPlayground{}
	if err := s.client.Get(ctx, request.NamespacedName, playground, client.UnsafeDisableDeepCopy); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	transfers, err := TransfersOf(ctx, s.client, playground)
	if err != nil {
		return reconcile.Result{}, err
	}
	last := transfers.scheduled(playground)
	if last != nil && isOutdated(last, playground) {
		return reconcile.Result{}, s.remove(ctx, last)
	}
	next := nextTransfer(playground, transfers)
	switch wait := time.Until(next); {
	case next.IsZero():
		return reconcile.Result{}, nil
	case wait > 0:
		return reconcile.Result{RequeueAfter: wait}, nil
	case last != nil:
		return reconcile.Result{}, s.remove(ctx, last) // Its going brings another call.
	}
	err = s.client.Create(ctx, newScheduled(playground))
	if apierrors.IsAlreadyExists(err) {
		// The cache is behind, or a user's transfer has the name until it is cleared away.
		return reconcile.Result{RequeueAfter: minRetry}, nil
	} else if err != nil {
		return reconcile.Result{}, fmt.Errorf("creating the transfer %q: %w", scheduledName(playground), err)
	}
	return reconcile.Result{}, nil
}

// isOutdated tells a transfer that is still in the queue, and would thin snapshots as the spec no longer asks.
func isOutdated(transfer *v1alpha1.QiskitTransfer, playground *v1alpha1.QiskitPlayground) bool {
	return transfer.Status.Phase == v1alpha1.TransferPending && (playground.Spec.Backup == nil || !equality.Semantic.DeepEqual(transfer.Spec.Snapshot.Keep, keepOf(playground)))
}

// remove spares a transfer that has taken the name since this one was read.
func (s scheduler) remove(ctx context.Context, transfer *v1alpha1.QiskitTransfer) error {
	if transfer.DeletionTimestamp != nil {
		return nil
	}
	err := s.client.Delete(ctx, transfer.DeepCopy(), client.Preconditions{UID: new(transfer.UID)})
	if apierrors.IsConflict(err) {
		return nil
	}
	return client.IgnoreNotFound(err)
}
