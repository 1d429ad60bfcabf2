package transfer

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// ErrWithdrawn is part of the error of a transfer that was deleted before its end, because the wait for it ended.
var ErrWithdrawn = errors.New("the transfer was withdrawn")

// Failure is how the operator says that a transfer has failed.
type Failure struct{ Reason, Message string }

func (f *Failure) Error() string { return f.Reason + ": " + strings.TrimSuffix(f.Message, ".") }

// FailedWith reports whether err is a Failure with this reason.
func FailedWith(err error, reason string) bool {
	failure, failed := errors.AsType[*Failure](err)
	return failed && failure.Reason == reason
}

// follow waits for the transfer's end. It withdraws one that it stops waiting for, so that nothing happens to the home later.
func (r Runner) follow(ctx context.Context, transfer *v1alpha1.QiskitTransfer) error {
	err := r.await(ctx, transfer)
	switch {
	case transfer.Status.Phase == v1alpha1.TransferSucceeded:
		return nil
	case transfer.Status.Phase == v1alpha1.TransferFailed:
		return &Failure{Reason: transfer.Status.Reason, Message: transfer.Status.Message}
	case apierrors.IsNotFound(err):
		return fmt.Errorf("someone deleted the transfer %q before its end", transfer.Name)
	case ctx.Err() != nil:
		err = context.Cause(ctx)
	}
	if removeErr := r.remove(ctx, transfer); removeErr != nil {
		return fmt.Errorf("%w, and the transfer may go on (%w); `kubectl delete qt %s` ends it", err, removeErr, kubectl.Args(transfer))
	}
	return fmt.Errorf("%w; %w", err, ErrWithdrawn)
}

func (r Runner) await(ctx context.Context, transfer *v1alpha1.QiskitTransfer) error {
	operator, lastRead := &pulse{Runner: r}, time.Now()
	defer operator.end(ctx, OperatorUnasked)
	isOverdue := func(waited time.Duration) bool { return r.Timeout > 0 && waited >= r.Timeout }
	return kube.Poll(ctx, 0, func() (bool, error) {
		fresh := &v1alpha1.QiskitTransfer{}
		if err := r.Get(ctx, client.ObjectKeyFromObject(transfer), fresh); err != nil {
			// The copy does not depend on this machine's connection, so a gap in that is no reason to end it.
			if isRefusal := apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err); isRefusal || isOverdue(time.Since(lastRead)) {
				return false, err
			}
			return false, nil
		}
		if *transfer, lastRead = *fresh, time.Now(); transfer.IsFinished() {
			return true, nil
		}
		// Nor does a Job that has begun depend on the operator.
		if isOverdue(operator.take(ctx, transfer)) && transfer.Status.Phase == v1alpha1.TransferPending {
			return false, fmt.Errorf("%w after %s: the operator does not answer; check that it runs, is of this plugin's version or later, and serves the namespace %q",
				kube.ErrTimeout, r.Timeout, transfer.Namespace)
		}
		if r.Observe != nil {
			r.Observe(transfer, operator.state)
		}
		return false, nil
	})
}
