//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// fillHome ends with small writes, which take the blocks that a large one leaves.
const fillHome = `
import errno, os

for name, size in ("large.bin", 1 << 20), ("small.bin", 512):
    with open(name, "wb", buffering=0) as file:
        try:
            while True:
                file.write(bytes(size))
                os.fsync(file.fileno())
        except OSError as error:
            assert error.errno == errno.ENOSPC, error
`

const countTrash = `import os; print(len(os.listdir(".local/share/Trash/files")))`

func TestLabOpensOnAFullHomeAndDeletingAFileFreesItsSpace(t *testing.T) {
	t.Parallel()
	needsLocalNode(t, "its storage class tiny")
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "storage: {size: 64Mi, storageClassName: tiny}"))
	l := connect(n, "lab")
	l.saveWork()
	l.startKernel().run(fillHome)

	restartPod(n, "lab")
	l = connect(n, "lab")
	l.assertWorkKept()
	large := make([]byte, 8<<20)
	require.Error(t, l.SaveFile(bounded(t), "new.bin", large), "the home is not full")
	require.Error(t, l.SaveFile(bounded(t), workFile, large[:3000]))
	l.assertWorkKept()

	b := openBrowser(t, l.link("/lab"))
	b.await(`!document.querySelector('#jupyterlab-splash') && document.querySelector('.jp-DirListing-content')?.innerText.includes('large.bin')`)
	b.read("Open your first notebook")
	b.assertNoDialog()

	b.moveToTrash("large.bin")
	b.read("Erase large.bin for good?")
	b.click(".jp-Dialog button", "Erase")
	b.await("!" + listed("large.bin"))
	require.NoError(t, l.SaveFile(bounded(t), "new.bin", large))
	assert.Equal(t, "42", l.run("print(6 * 7)"))

	// As the home fills again, the trash gives up its largest item, and keeps the work.
	for _, file := range []string{"new.bin", workFile} {
		require.NoError(t, l.DeleteFile(bounded(t), file))
	}
	require.Equal(t, "2", l.run(countTrash))
	l.run(`import shutil; open("more.bin", "wb").write(bytes(shutil.disk_usage(".").free - (4 << 20)))`)
	require.NoError(t, l.SaveFile(bounded(t), "last.bin", large))
	require.Equal(t, "1", l.run(countTrash))
	b.restoreFromTrash(workFile, workFile)
	l.assertWorkKept()

	// The script has a home of its own, so that the server's check does not reach its trash.
	l.run(`import os; os.remove("more.bin"); os.mkdir("other")`)
	require.NoError(t, l.SaveFile(bounded(t), "check.py", readFile(t, "testdata/save_meets_check.py")))
	assert.Equal(t, "work.txt", l.run(`!HOME=~/other python check.py`), "a save that met the trash's check cost a second item")
}
