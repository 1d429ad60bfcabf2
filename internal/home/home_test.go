//go:build unix

package home_test

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// files describes a tree by path. A value is a file's text, "/" for a directory, or "->TARGET" for a symlink.
type files map[string]string

var python = sync.OnceValues(func() (string, error) {
	// What is on PATH may be a version manager's script, which is slow and changes the environment.
	if path, err := harness.Output("python3", "-c", "import sys; print(sys.executable)"); err == nil {
		return path, nil
	}
	dir, err := harness.Tools("python")
	return filepath.Join(dir, "python3.9"), err
})

// localHome runs the real agent on a temporary directory.
func localHome(t *testing.T, content files) home.Home {
	t.Helper()
	interpreter, err := python()
	require.NoError(t, err)
	root := t.TempDir()
	for name, text := range content {
		path := filepath.Join(root, name)
		require.NoError(t, os.MkdirAll(filepath.Dir(path), 0o755))
		switch target, isLink := strings.CutPrefix(text, "->"); {
		case isLink:
			require.NoError(t, os.Symlink(target, path))
		case text == "/":
			require.NoError(t, os.MkdirAll(path, 0o755))
		default:
			require.NoError(t, os.WriteFile(path, []byte(text), 0o644))
		}
	}
	return home.Home{Path: root, Examples: t.TempDir(), Exec: func(_ context.Context, words []string, stdin io.Reader, stdout, stderr io.Writer) error {
		// As in a pod, the process learns of a lost connection only through its streams.
		command := exec.Command(interpreter, words[1:]...)
		command.Stdout, command.Stderr = stdout, stderr
		pipe, err := command.StdinPipe()
		if err != nil {
			return err
		}
		go func() {
			_, _ = io.Copy(pipe, stdin)
			pipe.Close()
		}()
		return command.Run()
	}}
}

// contents leaves out directories that hold something. modes has every path.
func contents(t *testing.T, h home.Home) (found files, modes map[string]fs.FileMode) {
	t.Helper()
	found, modes = files{}, map[string]fs.FileMode{}
	require.NoError(t, filepath.Walk(h.Path, func(path string, info fs.FileInfo, err error) error {
		if err != nil || path == h.Path {
			return err
		}
		name := strings.TrimPrefix(path, h.Path+"/")
		delete(found, filepath.Dir(name))
		modes[name], found[name] = info.Mode(), "/"
		if info.Mode().IsRegular() {
			data, err := os.ReadFile(path)
			found[name] = string(data)
			return err
		}
		if target, err := os.Readlink(path); err == nil {
			found[name] = "->" + target
		}
		return nil
	}))
	return found, modes
}

func assertHolds(t *testing.T, want files, h home.Home) {
	t.Helper()
	found, _ := contents(t, h)
	assert.Equal(t, want, found)
}

func assertSame(t *testing.T, want, have home.Home) {
	t.Helper()
	wantFiles, wantModes := contents(t, want)
	haveFiles, haveModes := contents(t, have)
	assert.Equal(t, wantFiles, haveFiles)
	assert.Equal(t, wantModes, haveModes)
}

type unseen struct{ io.Writer }

func (unseen) Close() error { return nil }

func quiet(string, int64) io.WriteCloser { return unseen{io.Discard} }

func backUp(t *testing.T, h home.Home) []byte {
	t.Helper()
	var data bytes.Buffer
	_, err := h.Backup(t.Context(), &data, false, quiet)
	require.NoError(t, err)
	return data.Bytes()
}

func restore(t *testing.T, h home.Home, data []byte, force bool) (home.Summary, error) {
	t.Helper()
	entries, err := archive.Inspect(bytes.NewReader(data))
	require.NoError(t, err)
	return h.Restore(t.Context(), bytes.NewReader(data), entries, force, quiet)
}

// unlockLater lets the test's clean-up remove the read-only directory of an awkward home.
func unlockLater(t *testing.T, h home.Home) home.Home {
	t.Cleanup(func() { _ = os.Chmod(filepath.Join(h.Path, "sealed"), 0o755) })
	return h
}

func awkwardHome(t *testing.T) home.Home {
	t.Helper()
	h := unlockLater(t, localHome(t, files{
		"Übung/naïve 量子.ipynb": "{}", "line\nbreak": "x", "-rf": "", strings.Repeat("long/", 40) + "name": "deep", "empty": "/",
		"run.sh": "#!/bin/sh", "sealed/key": "secret", "relative": "->run.sh", "absolute": "->/usr/bin/env", "dangling": "->nowhere",
		"large": strings.Repeat("0123456789", 300_000),
	}))
	require.NoError(t, os.Link(filepath.Join(h.Path, "large"), filepath.Join(h.Path, "second name")))
	for name, mode := range map[string]fs.FileMode{"run.sh": 0o755, "sealed/key": 0o400, "sealed": 0o500} {
		require.NoError(t, os.Chmod(filepath.Join(h.Path, name), mode))
	}
	require.NoError(t, os.Chtimes(filepath.Join(h.Path, "run.sh"), time.Time{}, time.Unix(1e9, 0)))
	return h
}

func TestARestoreGivesBackWhatWasBackedUp(t *testing.T) {
	t.Parallel()
	source, target := awkwardHome(t), unlockLater(t, localHome(t, nil))
	data := backUp(t, source)
	first, err := restore(t, target, data, false)
	require.NoError(t, err)
	assertSame(t, source, target)
	info, err := os.Stat(filepath.Join(target.Path, "run.sh"))
	require.NoError(t, err)
	assert.EqualValues(t, 1_000_000_000, info.ModTime().Unix())

	again, err := restore(t, target, data, false)
	require.NoError(t, err)
	assert.Equal(t, home.Summary{Present: first.Files}, again)
}

func TestUsersOwnTarReadsAndMakesArchives(t *testing.T) {
	t.Parallel()
	source, unpacked, target := awkwardHome(t), unlockLater(t, localHome(t, nil)), unlockLater(t, localHome(t, nil))
	unpack := exec.Command("tar", "-xzpf", "-", "-C", unpacked.Path)
	unpack.Stdin = bytes.NewReader(backUp(t, source))
	output, err := unpack.CombinedOutput()
	require.NoError(t, err, string(output))
	assertSame(t, source, unpacked)

	data, err := exec.Command("tar", "-czf", "-", "-C", source.Path, ".").Output()
	require.NoError(t, err)
	_, err = restore(t, target, data, false)
	require.NoError(t, err)
	assertSame(t, source, target)
}

// GNU tar gives a directory its mode and time as soon as an entry outside it follows.
func TestABackupKeepsADirectoryAndItsContentsTogether(t *testing.T) {
	t.Parallel()
	entries, err := archive.Inspect(bytes.NewReader(backUp(t, localHome(t, files{"a/b/c": "", "a/d": "", "a-e/f": "", "g": ""}))))
	require.NoError(t, err)
	var order []string
	for _, entry := range entries {
		order = append(order, entry.Path)
	}
	assert.Equal(t, []string{"a", "a/b", "a/b/c", "a/d", "a-e", "a-e/f", "g"}, order)
}

func TestABackupNamesWhatItLeavesOut(t *testing.T) {
	t.Parallel()
	h := localHome(t, files{"a": "a", "lost+found/1": "x"})
	require.NoError(t, syscall.Mkfifo(filepath.Join(h.Path, "pipe"), 0o600))
	summary, err := h.Backup(t.Context(), io.Discard, false, quiet)
	require.NoError(t, err)
	assert.Equal(t, home.Summary{Files: 1, Bytes: 1, Special: []string{"pipe"}}, summary)
}

func TestABackupThatIsCutOffFails(t *testing.T) {
	t.Parallel()
	h := localHome(t, nil)
	h.Exec = func(_ context.Context, _ []string, _ io.Reader, stdout, _ io.Writer) error {
		_, err := io.WriteString(stdout, `{"kind": "directory", "path": "YQ=="}`+"\n")
		return err
	}
	_, err := h.Backup(t.Context(), io.Discard, false, quiet)
	assert.ErrorContains(t, err, "ended early")
}

func TestAMirrorMendsAnyEarlierCopy(t *testing.T) {
	t.Parallel()
	source := awkwardHome(t)
	target := unlockLater(t, localHome(t, files{
		"line\nbreak": "x", "run.sh": "older", "deleted/since": "x", "large/was a folder": "x", "sealed": "->/", ".qiskit-partial-0": "x",
	}))
	summary, err := home.Mirror(t.Context(), source, target, quiet)
	require.NoError(t, err)
	assertSame(t, source, target)
	assert.Equal(t, 1, summary.Present)
}

func TestAMirrorNoticesACopyThatDiffers(t *testing.T) {
	t.Parallel()
	target := localHome(t, nil)
	_, err := home.Mirror(t.Context(), localHome(t, files{"a": "good"}), target, func(stage string, _ int64) io.WriteCloser {
		if stage == "Verifying checksums" {
			require.NoError(t, os.WriteFile(filepath.Join(target.Path, "a"), []byte("evil"), 0o644))
		}
		return unseen{io.Discard}
	})
	assert.ErrorContains(t, err, `differs from the original in "a"`)
}
