package plugin

import (
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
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
		second, version int
		status          v1alpha1.TransferStatus
		want            string
	}{
		{0, 1, queued, "^$"},
		{5, 1, queued, "^Waiting for the operator.*\n$"},
		{6, 1, queued, "^$"},
		{10, 2, copying(1), "^Copying.\n$"},
		{12, 3, copying(2), "^$"},
		{26, 4, copying(3), "^3.0 MiB of 9.0 MiB, in 3 of 9 files.\n$"},
		{60, 4, copying(3), "^$"},
		{330, 4, copying(3), "^The transfer .* has said Copying for 5 minutes.*\n$"},
	} {
		seen := &v1alpha1.QiskitTransfer{Status: step.status}
		seen.ResourceVersion = strconv.Itoa(step.version)
		said.Reset()
		view.show(seen, time.Unix(int64(step.second), 0))
		assert.Regexp(t, step.want, said.String(), "at %d s", step.second)
	}
}
