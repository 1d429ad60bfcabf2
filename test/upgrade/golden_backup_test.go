package upgrade

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestAGoldenBackupIsRestoredWhole(t *testing.T) {
	forEachRelease(t, func(t *testing.T, g goldens) {
		backup, target := g.read(t, "backup.tar.gz"), localHome(t)
		entries, err := archive.Inspect(bytes.NewReader(backup))
		require.NoError(t, err)
		_, err = target.Restore(t.Context(), bytes.NewReader(backup), entries, false, func(string, int64) io.WriteCloser { return noProgress{} })
		require.NoError(t, err)

		work := filepath.Join(target.Path, "work")
		// What record.sh put in the home.
		assert.Equal(t, map[string]string{
			"empty":                  "drwxr-xr-x",
			"notes.txt":              "-rw-r--r-- a week of work\n",
			"same.txt":               "-rw-r--r-- a week of work\n",
			"latest":                 "-> notes.txt",
			"run.sh":                 "-rwxr-xr-x echo hello\n",
			"nothing":                "-rw------- ",
			"Zoë 量子.txt":             "-rw-r--r-- not ASCII\n",
			"caf\xe9":                "-rw-r--r-- not UTF-8\n",
			strings.Repeat("0", 200): "-rw-r--r-- a long name\n",
		}, describeFolder(t, work))
		notes, same := stat(t, filepath.Join(work, "notes.txt")), stat(t, filepath.Join(work, "same.txt"))
		assert.True(t, os.SameFile(notes, same), "the hard link became a copy")
		assert.Equal(t, time.Date(2024, time.February, 29, 12, 0, 0, 0, time.UTC), notes.ModTime().UTC())
	})
}

// localHome is an empty home, on which the real agent runs with the oldest Python that an image may have.
func localHome(t *testing.T) home.Home {
	t.Helper()
	tools, err := harness.Tools("python")
	require.NoError(t, err)
	return home.Home{Path: t.TempDir(), Examples: t.TempDir(), Exec: func(ctx context.Context, words []string, stdin io.Reader, stdout, stderr io.Writer) error {
		command := exec.CommandContext(ctx, filepath.Join(tools, "python3.9"), words[1:]...)
		command.Stdin, command.Stdout, command.Stderr = stdin, stdout, stderr
		return command.Run()
	}}
}

type noProgress struct{}

func (noProgress) Write(data []byte) (int, error) { return len(data), nil }
func (noProgress) Close() error                   { return nil }

func stat(t *testing.T, path string) fs.FileInfo {
	t.Helper()
	info, err := os.Lstat(path)
	require.NoError(t, err)
	return info
}

// describeFolder gives the mode and content of each name in a folder.
func describeFolder(t *testing.T, folder string) map[string]string {
	t.Helper()
	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	found := map[string]string{}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch mode := stat(t, path).Mode(); {
		case mode.IsDir():
			found[entry.Name()] = mode.String()
		case mode.IsRegular():
			content, err := os.ReadFile(path)
			require.NoError(t, err)
			found[entry.Name()] = mode.String() + " " + string(content)
		default:
			target, err := os.Readlink(path)
			require.NoError(t, err)
			found[entry.Name()] = "-> " + target
		}
	}
	return found
}
