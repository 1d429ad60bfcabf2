//go:build e2e && backup

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// writeLargeHome writes 10,000 files and over 1 GB that does not compress, and a few of the entries that a copy most easily loses.
const writeLargeHome = `python3 - <<'PYTHON'
import os
for i in range(10000):
    os.makedirs(f'data/{i % 100}', exist_ok=True)
    with open(f'data/{i % 100}/{i}.bin', 'wb') as file:
        file.write(os.urandom(50_000_000 if i < 10 else 51_000))
PYTHON
cd data
mkdir empty && touch 'Bell ü.ipynb' $'two\nlines' ./-rf $'\xff' .hidden && ln -s 0/0.bin link
echo true >run.sh && chmod 750 run.sh && echo private >key && chmod 400 key`

// digestOfData covers the names, types, modes, links and contents of the folder data, and uses none of the product's code.
const digestOfData = `export LC_ALL=C
{ find data -printf '%y %m %l %p\0' | sort -z; find data -type f -print0 | sort -z | xargs -0 sha256sum; } | sha256sum`

func TestBackupOfAGigabyteOutlivesItsClaim(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	inHome(n, "lab", writeLargeHome)
	want := inHome(n, "lab", digestOfData)

	var snapshot *v1alpha1.Snapshot
	timed(t, "the snapshot was taken", func() { snapshot = runTransfer(n, snapshotOfLab).Snapshot })
	require.NotNil(t, snapshot)
	assert.Greater(t, snapshot.Files, int64(10_000))
	assert.Greater(t, snapshot.Bytes, int64(1e9))

	n.Delete("lab", &v1alpha1.QiskitPlayground{})
	n.AwaitGone("lab", &v1alpha1.QiskitPlayground{})
	n.Delete("lab-home", &corev1.PersistentVolumeClaim{})
	n.AwaitGone("lab-home", &corev1.PersistentVolumeClaim{})
	n.CreatePlayground("lab", spec(small, "storage: {}", "image: "+legacyImage))
	inHome(n, "lab", "test ! -e data")

	earlier := runTransfer(n, "{playground: lab, list: {earlier: true}}").Snapshots
	require.Len(t, earlier, 1)
	timed(t, "the home was restored", func() {
		runTransfer(n, fmt.Sprintf("{playground: lab, restore: {snapshot: %q, inPlace: true}}", earlier[0].ID))
	})
	assert.Equal(t, want, inHome(n, "lab", digestOfData))
	assert.Equal(t, snapshot.Home, homeID(n, "lab"), "the home goes on with its own snapshots")

	dir := t.TempDir()
	s.restic(snapshot.Home, "restore", snapshot.ID, "--target", dir)
	assert.Equal(t, want, outputOf(t, "env", "--chdir", dir, "bash", "-euo", "pipefail", "-c", digestOfData), "by plain restic")
	assert.Zero(t, s.pod().Status.ContainerStatuses[0].RestartCount, "the store ran out of memory")
}
