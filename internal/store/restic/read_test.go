package restic

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// lateWriter takes its first bytes only after restic has had its time to end.
type lateWriter struct {
	once    sync.Once
	written bytes.Buffer
}

func (w *lateWriter) Write(data []byte) (int, error) {
	w.once.Do(func() { time.Sleep(exitPatience + time.Second) })
	return w.written.Write(data)
}

func TestDump(t *testing.T) {
	tools, err := harness.Tools("restic")
	require.NoError(t, err)
	t.Setenv("PATH", tools)
	repository, dir, content := Repository{Location: t.TempDir(), Password: "test"}, t.TempDir(), bytes.Repeat([]byte("x"), 48<<10) // That fits in a pipe.
	require.NoError(t, repository.Init(t.Context()))
	backUp := func(name string) {
		require.NoError(t, os.MkdirAll(filepath.Join(dir, filepath.Dir(name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), content, 0o644))
		_, _, err := repository.Backup(t.Context(), Backup{Dir: dir, Progress: func(v1alpha1.Progress) {}})
		require.NoError(t, err)
	}
	backUp("folder/file")
	firstIndex, err := filepath.Glob(repository.Location + "/index/*")
	require.NoError(t, err)
	backUp("later")

	t.Run("waits for a slow reader", func(t *testing.T) {
		var slow lateWriter
		require.NoError(t, repository.Dump(t.Context(), "latest", "later", Tar, &slow))
		assert.Equal(t, len(content), slow.written.Len())
	})
	t.Run("fails for a folder that is lost", func(t *testing.T) {
		require.NoError(t, os.Remove(firstIndex[0]))
		assert.ErrorContains(t, repository.Dump(t.Context(), "latest", "", Zip, io.Discard), "not found in repository")
	})
}
