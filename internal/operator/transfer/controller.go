// Package transfer is the controller of QiskitTransfers. A queue decides which of them run; a runner
// gives each of those a Job, reports what that does, and clears it all away. The phase in status is all that passes between the two.
package transfer

import (
	"context"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskittransfers,verbs=get;list;watch;create;delete
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskittransfers/status;qiskittransfers/finalizers,verbs=update
// +kubebuilder:rbac:groups=batch,resources=jobs,verbs=get;list;watch;create;patch;delete
// +kubebuilder:rbac:groups="",resources=pods/log,verbs=get
// +kubebuilder:rbac:groups="",resources=events,verbs=list

const (
	// retention is how long a finished transfer stays.
	retention = time.Hour
	// maxLifetime is how far ahead expiresAt may be, with some minutes for a client's clock.
	maxLifetime = 24*time.Hour + 5*time.Minute
)

// runner reconciles one transfer.
type runner struct {
	homes
	logs     corev1client.PodsGetter
	models   *podModels
	settings Settings
}

// Reconcile leaves a Job only to a transfer that is running.
func (r *runner) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	transfer := &v1alpha1.QiskitTransfer{}
	if err := r.client.Get(ctx, request.NamespacedName, transfer); apierrors.IsNotFound(err) {
		return reconcile.Result{}, r.removeJobs(ctx, request.NamespacedName, nil)
	} else if err != nil {
		return reconcile.Result{}, err
	}
	if !r.serves(ctx, transfer) {
		return reconcile.Result{}, r.removeJobs(ctx, request.NamespacedName, transfer)
	}
	status, next, err := r.nextStatus(ctx, transfer)
	status = warnIfHalfRestored(transfer, status)
	if err == nil && !equality.Semantic.DeepEqual(transfer.Status, status) {
		transfer.Status = status
		err = r.client.Status().Update(ctx, transfer)
	}
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return reconcile.Result{RequeueAfter: time.Second}, nil
	} else if err != nil {
		return reconcile.Result{}, err
	}
	// Only now that its result is stored may a Job go.
	if err := r.removeJobs(ctx, request.NamespacedName, transfer); err != nil || !transfer.IsFinished() {
		return reconcile.Result{RequeueAfter: next}, err
	}
	return r.clearAway(ctx, transfer)
}

// nextStatus also says when to look again, if no event would tell.
func (r *runner) nextStatus(ctx context.Context, transfer *v1alpha1.QiskitTransfer) (v1alpha1.TransferStatus, time.Duration, error) {
	switch refusal := checkExpiry(transfer, time.Now()); {
	case transfer.IsFinished():
		return transfer.Status, 0, nil
	case refusal != "" && transfer.Status.Job == "":
		return failed(transfer.Status, v1alpha1.ReasonExpired, refusal), 0, nil
	case transfer.Status.Phase == v1alpha1.TransferRunning:
		status, err := r.run(ctx, transfer)
		if status.Reason == v1alpha1.ReasonStarting {
			return status, time.Second, err
		}
		return status, 2 * time.Second, err
	case transfer.Spec.ExpiresAt != nil:
		return transfer.Status, max(time.Until(transfer.Spec.ExpiresAt.Time), time.Millisecond), nil
	default:
		return transfer.Status, 0, nil
	}
}

// checkExpiry says why a transfer may not start. It is empty if it may.
func checkExpiry(transfer *v1alpha1.QiskitTransfer, now time.Time) string {
	switch expiry := transfer.Spec.ExpiresAt; {
	case expiry == nil:
		return ""
	case expiry.Sub(transfer.CreationTimestamp.Time) > maxLifetime:
		return "Its expiresAt is more than 24 hours ahead, so it was not started. Create another with an earlier time."
	case !now.Before(expiry.Time):
		return fmt.Sprintf("It could not be carried out before its expiresAt, %s. Create another if it is still wanted.", expiry.UTC().Format(time.RFC3339))
	default:
		return ""
	}
}

// clearAway keeps a transfer until it has expired, since a GitOps tool would otherwise create it again, and so repeat it.
func (r *runner) clearAway(ctx context.Context, transfer *v1alpha1.QiskitTransfer) (reconcile.Result, error) {
	wait := time.Until(transfer.CreationTimestamp.Add(retention))
	if finished := transfer.Status.FinishedAt; finished != nil {
		wait = time.Until(finished.Add(retention))
	}
	if expiry := transfer.Spec.ExpiresAt; expiry != nil && transfer.Status.Reason != v1alpha1.ReasonExpired {
		wait = max(wait, time.Until(expiry.Time))
	}
	if wait > 0 {
		return reconcile.Result{RequeueAfter: wait}, nil
	}
	return reconcile.Result{}, client.IgnoreNotFound(r.client.Delete(ctx, transfer, client.Preconditions{UID: &transfer.UID}))
}

// removeJobs deletes the Jobs that were made for a transfer of this name, but for those that it is running now. It may be nil.
func (r *runner) removeJobs(ctx context.Context, key client.ObjectKey, transfer *v1alpha1.QiskitTransfer) error {
	var jobs batchv1.JobList
	if err := r.client.List(ctx, &jobs, client.MatchingFields{indexTransfer: key.String()}); err != nil {
		return err
	}
	for _, job := range jobs.Items {
		isCurrent := transfer != nil && transfer.Status.Phase == v1alpha1.TransferRunning && (job.Name == jobName(transfer) || job.Name == gatewayName(transfer))
		if isCurrent || job.DeletionTimestamp != nil {
			continue
		}
		pod, err := r.podOf(ctx, &job)
		if err != nil {
			return err
		}
		// The queue goes by the Job, so that must stay for as long as its pod may have the claim.
		propagation := metav1.DeletePropagationForeground
		if pod == nil || hasEnded(pod) {
			propagation = metav1.DeletePropagationBackground
		}
		if err := r.client.Delete(ctx, &job, client.PropagationPolicy(propagation)); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}
