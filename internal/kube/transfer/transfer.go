// Package transfer asks the operator for a copy between a home and a bucket, and follows it to its end.
// It only creates resources, and never talks to the bucket.
package transfer

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

const (
	// restoreLife is how long after it was asked for a restore may still begin, should the plugin be killed meanwhile.
	restoreLife    = time.Hour
	cleanupTimeout = 15 * time.Second
)

// Runner runs transfers with the user's own rights. Its methods keep the transfer that they are given up to date.
type Runner struct {
	*kube.Cluster
	// Timeout bounds the wait for an operator or an API server that does not answer, but not a queue or a copy; 0 is no bound.
	Timeout time.Duration
	// Observe, unless it is nil, sees each reading of a transfer that has not finished.
	Observe func(*v1alpha1.QiskitTransfer, Operator)
}

// New describes a transfer whose name begins with its purpose.
func New(namespace, purpose string, spec v1alpha1.TransferSpec) *v1alpha1.QiskitTransfer {
	return &v1alpha1.QiskitTransfer{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, GenerateName: purpose + "-"}, Spec: spec}
}

// Run creates a transfer, and follows it. If one of that name exists, it follows that.
func (r Runner) Run(ctx context.Context, transfer *v1alpha1.QiskitTransfer) error {
	if err := r.start(ctx, transfer); err != nil {
		return err
	}
	return r.follow(ctx, transfer)
}

// Snapshots runs a transfer whose action is list, and leaves none behind.
func (r Runner) Snapshots(ctx context.Context, namespace string, spec v1alpha1.TransferSpec) (v1alpha1.TransferResult, error) {
	transfer := New(namespace, "list", spec)
	if err := r.Run(ctx, transfer); err != nil {
		return v1alpha1.TransferResult{}, err
	}
	_ = r.remove(ctx, transfer) // If this fails, the operator does it within an hour.
	return transfer.Status.TransferResult, nil
}

// CheckAPI fails if the cluster has no transfers.
func (r Runner) CheckAPI() error {
	_, err := r.IsObjectNamespaced(&v1alpha1.QiskitTransfer{})
	if meta.IsNoMatchError(err) {
		return errors.New("this cluster has no QiskitTransfer, so its operator is too old for snapshots; upgrade the operator and its CRDs, or use `kubectl qiskit backup NAME FILE`")
	}
	return err
}

func (r Runner) start(ctx context.Context, transfer *v1alpha1.QiskitTransfer) error {
	if err := r.CheckAPI(); err != nil {
		return err
	}
	if transfer.Spec.Restore != nil {
		if err := r.setExpiry(ctx, transfer); err != nil {
			return err
		}
	}
	if transfer.GenerateName != "" {
		return r.create(ctx, transfer)
	}
	return client.IgnoreAlreadyExists(r.create(ctx, transfer))
}

// create outlasts an interrupt. The server may carry out a request that was cut short, and no one would know what to delete.
func (r Runner) create(ctx context.Context, object client.Object) error {
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
	defer cancel()
	return r.Create(ctx, object)
}

// setExpiry goes by the cluster's clock, which a dry run shows, since this machine's may be wrong.
func (r Runner) setExpiry(ctx context.Context, transfer *v1alpha1.QiskitTransfer) error {
	trial := transfer.DeepCopy()
	trial.Spec.ExpiresAt = new(metav1.Now())
	err := r.Create(ctx, trial, client.DryRunAll)
	transfer.Spec.ExpiresAt = new(metav1.NewTime(trial.CreationTimestamp.Add(restoreLife)))
	return err
}

// remove works after an interrupt too.
func (r Runner) remove(ctx context.Context, object client.Object) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
	defer cancel()
	if err := r.Delete(ctx, object); client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("deleting %q: %w", object.GetName(), err)
	}
	return nil
}
