//go:build unix

package home_test

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/test/property"
)

// names include what tar, JSON and shells treat specially, and bytes that are not UTF-8.
var names = rapid.Map(
	rapid.SliceOfN(rapid.SampledFrom([]string{"a", "B", ".", "-", " ", "\n", `"`, `\`, "*", "é", "量", "\xe9", strings.Repeat("long", 15)}), 1, 4),
	func(parts []string) string { return strings.Join(parts, "") },
)

// fill draws a tree into root.
func fill(t *rapid.T, root string) {
	folders, regular := []string{root}, []string(nil)
	for range rapid.IntRange(0, 30).Draw(t, "entries") {
		path := rapid.SampledFrom(folders).Draw(t, "folder") + "/" + names.Draw(t, "name")
		if _, err := os.Lstat(path); err == nil || len(path) > 1000 {
			continue
		}
		switch kind := rapid.SampledFrom([]archive.Kind{archive.File, archive.Directory, archive.Symlink, archive.HardLink}).Draw(t, "kind"); {
		case kind == archive.Directory:
			require.NoError(t, os.Mkdir(path, 0o700))
			folders = append(folders, path)
		case kind == archive.Symlink:
			require.NoError(t, os.Symlink(rapid.SampledFrom([]string{"", "/", "../"}).Draw(t, "prefix")+names.Draw(t, "target"), path))
		case kind == archive.HardLink && len(regular) > 0:
			require.NoError(t, os.Link(rapid.SampledFrom(regular).Draw(t, "file"), path))
		default:
			// The counts lie around the size of tar's blocks, and beyond that of every buffer.
			count := rapid.SampledFrom([]int{1, 511, 512, 300_000}).Draw(t, "count")
			require.NoError(t, os.WriteFile(path, bytes.Repeat(rapid.SliceOfN(rapid.Byte(), 0, 4).Draw(t, "content"), count), 0o600))
			regular = append(regular, path)
		}
	}
	// A backup needs its user to be able to read.
	drawAttributes(t, regular, 0o400)
	drawAttributes(t, folders[1:], 0o500)
}

func drawAttributes(t *rapid.T, paths []string, leastMode int) {
	for _, path := range paths {
		require.NoError(t, os.Chmod(path, fs.FileMode(leastMode|rapid.IntRange(0, 0o777).Draw(t, "mode"))))
		require.NoError(t, os.Chtimes(path, time.Time{}, time.Unix(rapid.Int64Range(0, 1<<31-1).Draw(t, "time"), 0)))
	}
}

// describeAndRemove tells all that a backup promises to keep of each path in root, which it then empties.
func describeAndRemove(t *rapid.T, root string) map[string]string {
	described, firstNames := map[string]string{}, map[uint64]string{}
	require.NoError(t, filepath.Walk(root, func(path string, info fs.FileInfo, err error) error {
		if err != nil || path == root {
			return err
		}
		name, inode := strings.TrimPrefix(path, root), info.Sys().(*syscall.Stat_t).Ino
		if firstNames[inode] == "" {
			firstNames[inode] = name
		}
		var content string
		switch {
		case info.IsDir():
			err = os.Chmod(path, 0o700)
		case info.Mode().IsRegular():
			var data []byte
			data, err = os.ReadFile(path)
			content = fmt.Sprintf("%x", sha256.Sum256(data))
		default:
			content, err = os.Readlink(path)
		}
		described[name] = fmt.Sprintf("%s %d %q, first named %q", info.Mode(), info.ModTime().Unix(), content, firstNames[inode])
		return err
	}))
	require.NoError(t, os.RemoveAll(root))
	require.NoError(t, os.Mkdir(root, 0o755))
	return described
}

func TestRestoreAfterBackupIsTheIdentity(t *testing.T) {
	source, target := localHome(t, nil), localHome(t, nil)
	property.Check(t, 25, func(t *rapid.T) {
		var data bytes.Buffer
		t.Cleanup(func() { describeAndRemove(t, source.Path); describeAndRemove(t, target.Path) })
		fill(t, source.Path)
		_, err := source.Backup(t.Context(), &data, false, quiet)
		require.NoError(t, err)
		entries, err := archive.Inspect(bytes.NewReader(data.Bytes()))
		require.NoError(t, err)
		_, err = target.Restore(t.Context(), &data, entries, false, quiet)
		require.NoError(t, err)
		require.Equal(t, describeAndRemove(t, source.Path), describeAndRemove(t, target.Path))
	})
}
