package transfer

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// maxInterruptions is how often a Job that was ended from outside is made again.
const maxInterruptions = 3

func failed(status v1alpha1.TransferStatus, reason, message string) v1alpha1.TransferStatus {
	return after(status, task.Report{Phase: v1alpha1.TransferFailed, Reason: reason, Message: message})
}

// after is the status once this has been reported. A report that says Pending is of an interruption.
func after(status v1alpha1.TransferStatus, report task.Report) v1alpha1.TransferStatus {
	if report.Phase == v1alpha1.TransferPending {
		if status.Interruptions++; status.Interruptions > maxInterruptions {
			return failed(status, v1alpha1.ReasonInterrupted, fmt.Sprintf("%s That has happened %d times, so it is not tried again.", report.Message, status.Interruptions))
		}
		return requeued(status, v1alpha1.ReasonInterrupted, report.Message+" It will be tried again.")
	}
	status.Phase, status.Reason, status.Message, status.TransferResult = report.Phase, report.Reason, report.Message, report.Result
	status.Progress = report.Progress
	if report.Phase != v1alpha1.TransferRunning {
		status.FinishedAt, status.Job = new(metav1.Now()), ""
	}
	return status
}

// warnIfHalfRestored adds to a failure what only a Job that was cut off could not say.
func warnIfHalfRestored(transfer *v1alpha1.QiskitTransfer, status v1alpha1.TransferStatus) v1alpha1.TransferStatus {
	restore := transfer.Spec.Restore
	if restore != nil && restore.InPlace && !transfer.IsFinished() && status.Phase == v1alpha1.TransferFailed && status.Interruptions > 0 {
		status.Message += " An earlier Job was cut off, and may have left files half restored."
	}
	return status
}

func requeued(status v1alpha1.TransferStatus, reason, message string) v1alpha1.TransferStatus {
	return v1alpha1.TransferStatus{Phase: v1alpha1.TransferPending, Reason: reason, Message: message, StartedAt: status.StartedAt, Interruptions: status.Interruptions}
}
