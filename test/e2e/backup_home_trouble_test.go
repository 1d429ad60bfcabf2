//go:build e2e && backup

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestBackupSaysWhatAHomeHidesAndWhenItIsFull(t *testing.T) {
	needsLocalNode(t, "its storage class tiny")
	t.Parallel()
	n := newStore(t).Namespace
	n.CreatePlayground("lab", spec(small, "storage: {size: 64Mi, storageClassName: tiny}"))
	n.AwaitReason("lab", v1alpha1.ReasonRunning)
	inHome(n, "lab", "mkdir hidden && echo x >hidden/x && chmod 0 hidden && head --bytes 35M /dev/urandom >data.bin && sha256sum data.bin >sum")

	taken := awaitTransfer(n, createTransfer(n, snapshotOfLab), v1alpha1.ReasonIncomplete)
	assert.Equal(t, v1alpha1.TransferSucceeded, taken.Phase)
	assert.Contains(t, taken.Message, `lacks 1 of the home's files or folders, such as "hidden"`)
	listed := runTransfer(n, "{playground: lab, list: {}}").Snapshots[0]
	assert.Equal(t, taken.Snapshot.ID, listed.ID)
	assert.True(t, listed.Incomplete)
	verified := awaitTransfer(n, createTransfer(n, "{playground: lab, snapshot: {verify: true}}"), v1alpha1.ReasonIncomplete)
	assert.Equal(t, v1alpha1.TransferFailed, verified.Phase)

	for _, path := range []string{"", ", path: data.bin"} {
		awaitTransfer(n, createTransfer(n, "{playground: lab, restore: {snapshot: latest"+path+"}}"), v1alpha1.ReasonHomeFull)
		inHome(n, "lab", "! ls -A | grep restor && sha256sum --check sum")
	}
	inHome(n, "lab", "echo edited | dd of=data.bin conv=notrunc")
	runTransfer(n, "{playground: lab, restore: {snapshot: latest, inPlace: true}}")
	inHome(n, "lab", "sha256sum --check sum")
}
