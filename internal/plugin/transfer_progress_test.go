package plugin

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
)

func TestWithoutATerminalATransferGivesAFewPlainLines(t *testing.T) {
	queued := v1alpha1.TransferStatus{Phase: v1alpha1.TransferPending, Reason: v1alpha1.ReasonQueued}
	copying := func(mebibytes int64) v1alpha1.TransferStatus {
		return v1alpha1.TransferStatus{Phase: v1alpha1.TransferRunning, Reason: v1alpha1.ReasonCopying, Message: "Copying.",
			Progress: &v1alpha1.Progress{Files: mebibytes, TotalFiles: 9, Bytes: mebibytes << 20, TotalBytes: 9 << 20}}
	}
	streams, _, _, said := genericiooptions.NewTestIOStreams()
	view := &transferView{app: newApp(streams)}
	for _, step := range []struct {
		second   int64
		status   v1alpha1.TransferStatus
		operator transfer.Operator
		want     string
	}{
		{0, queued, transfer.OperatorUnasked, "^$"},
		{8, queued, transfer.OperatorSilent, "^Following the transfer .*\nWaiting for the operator, which does not answer.*\n$"},
		{9, queued, transfer.OperatorAnswers, "^Waiting in the operator's queue.*\n$"},
		{10, queued, transfer.OperatorAnswers, "^$"},
		{11, copying(1), transfer.OperatorUnasked, "^Copying.\n$"},
		{13, copying(2), transfer.OperatorUnasked, "^$"},
		{26, copying(3), transfer.OperatorUnasked, "^3.0 MiB of 9.0 MiB, in 3 of 9 files.\n$"},
		{90, copying(3), transfer.OperatorAnswers, "^$"},
	} {
		said.Reset()
		view.show(&v1alpha1.QiskitTransfer{Status: step.status}, step.operator, time.Unix(step.second, 0))
		assert.Regexp(t, step.want, said.String(), "at %d s", step.second)
	}
}
