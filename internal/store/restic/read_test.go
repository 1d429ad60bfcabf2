package restic

import (
	"bytes"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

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

func TestADumpWaitsForASlowReader(t *testing.T) {
	tools, err := harness.Tools("restic")
	require.NoError(t, err)
	t.Setenv("PATH", tools)
	repository, content := Repository{Location: t.TempDir(), Password: "test"}, bytes.Repeat([]byte("x"), 48<<10) // That fits in a pipe.
	require.NoError(t, repository.Init(t.Context()))
	require.NoError(t, repository.BackupFile(t.Context(), "file", content))

	var slow lateWriter
	require.NoError(t, repository.Dump(t.Context(), "latest", "file", Zip, &slow))
	assert.Equal(t, len(content), slow.written.Len())
}
