package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

const (
	// maxLog is more than a status can hold.
	maxLog     = 1 << 20
	logTimeout = 10 * time.Second
)

// run returns the next status of a transfer that has left the queue.
func (r *runner) run(ctx context.Context, transfer *v1alpha1.QiskitTransfer) (status v1alpha1.TransferStatus, err error) {
	if transfer.Status.StartedAt == nil { // Someone else has written this status.
		return requeued(transfer.Status, v1alpha1.ReasonQueued, ""), nil
	}
	if target := r.find(ctx, transfer); transfer.Status.Job != "" {
		status, err = r.follow(ctx, transfer, target)
	} else {
		status, err = r.begin(ctx, transfer, target)
	}
	if known, ok := errors.AsType[*failure.Error](err); ok {
		return failed(transfer.Status, known.Reason, known.Message), nil
	}
	return status, err
}

func (r *runner) follow(ctx context.Context, transfer *v1alpha1.QiskitTransfer, target target) (v1alpha1.TransferStatus, error) {
	status := transfer.Status
	namespace, _, _ := strings.Cut(status.Job, "/")
	job, err := r.job(ctx, client.ObjectKey{Namespace: namespace, Name: jobName(transfer)})
	if err != nil {
		return status, err
	}
	pod, report, err := r.observe(ctx, job)
	switch {
	case err != nil:
		return status, err
	case report.Phase == v1alpha1.TransferSucceeded:
		return r.conclude(ctx, transfer, pod, report)
	case report.Phase == v1alpha1.TransferFailed && report.Reason == v1alpha1.ReasonStoreUnreachable && r.hasLostGateway(ctx, transfer):
		return after(status, interrupted("Its gateway was ended.")), nil
	case report.Phase == v1alpha1.TransferFailed || report.Phase == v1alpha1.TransferPending:
		return after(status, report), nil
	}
	node := job.Annotations[annotationNode]
	if pod != nil {
		node = cmp.Or(pod.Spec.NodeName, node)
	}
	// A restore that has begun is left to end, or the notebook would start on half-written files, and later have them replaced.
	isRestoring := transfer.Spec.Restore != nil && report.Reason == ""
	if !isRestoring && r.isInTheWay(ctx, target, node) {
		return requeued(status, v1alpha1.ReasonClaimBusy, "Its Job was ended, so that the playground can start. It will be run again."), nil
	}
	if report.Reason == "" {
		// A kubelet that cannot be reached costs only the progress.
		if report, _ = r.lastReport(ctx, pod, new(int64(1))); report.Phase != v1alpha1.TransferRunning {
			return status, nil
		}
	}
	return after(status, report), nil
}

// hasLostGateway tells a store that is down from a gateway that was killed, which look the same to the Job that copies.
func (r *runner) hasLostGateway(ctx context.Context, transfer *v1alpha1.QiskitTransfer) bool {
	var jobs batchv1.JobList
	_ = r.client.List(ctx, &jobs, client.MatchingFields{indexTransfer: client.ObjectKeyFromObject(transfer).String()}) // The cache does not fail.
	for _, job := range jobs.Items {
		if job.Name == gatewayName(transfer) {
			_, report, _ := r.observe(ctx, &job)
			return report.Phase == v1alpha1.TransferPending
		}
	}
	return false
}

// conclude fetches what did not fit in the termination message, and records the claim's id if that has changed.
func (r *runner) conclude(ctx context.Context, transfer *v1alpha1.QiskitTransfer, pod *corev1.Pod, report task.Report) (v1alpha1.TransferStatus, error) {
	mounted := client.ObjectKey{Namespace: pod.Namespace, Name: v1alpha1.ClaimOf(&pod.Spec)}
	if mounted.Name == "" {
		var err error
		if report, err = r.lastReport(ctx, pod, nil); err != nil || report.Phase != v1alpha1.TransferSucceeded {
			return after(transfer.Status, interrupted(fmt.Sprintf("Its result could not be read from its pod's log (%v).", cmp.Or(err, errCutShort)))), nil
		}
	}
	if transfer.Spec.Content != nil {
		report = judgeContent(pod, report)
	} else if transfer.Spec.IsCoursework() {
		report = vouchForParcel(transfer, report)
	}
	if report.Adopt.IsValid() && mounted.Name != "" {
		claim := &corev1.PersistentVolumeClaim{}
		err := r.live.Get(ctx, mounted, claim)
		if err == nil {
			err = r.annotate(ctx, claim, func() { setHomeID(claim, report.Adopt) })
		}
		if client.IgnoreNotFound(err) != nil {
			return transfer.Status, err
		}
	}
	return after(transfer.Status, report), nil
}

var errCutShort = errors.New("it is cut short")

// lastReport reads so many lines from the end, or all. The kubelet counts a long line as several.
func (r *runner) lastReport(ctx context.Context, pod *corev1.Pod, lines *int64) (task.Report, error) {
	ctx, cancel := context.WithTimeout(ctx, logTimeout)
	defer cancel()
	log, err := r.logs.Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{Container: containerName, TailLines: lines, LimitBytes: new(int64(maxLog))}).DoRaw(ctx)
	report, _ := task.LastReport(log)
	return report, err
}
