//go:build e2e

package e2e

import (
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// The long scenarios are in the other files named backup_*, for `make e2e-backup`.
func TestADeletedFileComesBackFromTheBuiltInStore(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "storage: {}", "image: "+legacyImage))
	s := installStore(n)
	inHome(n, "lab", "mkdir course && echo answer >'course/week 1.txt'")
	allow := n.ForbidPodChanges()
	defer allow()

	snapshot := runTransfer(n, "{playground: lab, snapshot: {keep: {}}}").Snapshot
	require.NotNil(t, snapshot)
	assert.Equal(t, "answer", s.restic(snapshot.Home, "dump", "--no-lock", snapshot.ID, "/course/week 1.txt"))

	inHome(n, "lab", "rm -r course")
	restored := runTransfer(n, "{playground: lab, restore: {snapshot: "+strconv.Quote(snapshot.ID)+", path: course}}")
	assert.Equal(t, v1alpha1.TransferSucceeded, restored.Phase)
	assert.Equal(t, "answer", inHome(n, "lab", "cat "+restored.Folder+"/'course/week 1.txt'"))
}
