package parcel

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// zipOf gives each file the same content. change may be nil.
func zipOf(t *testing.T, change func(*zip.FileHeader), names ...string) []byte {
	var made bytes.Buffer
	archive := zip.NewWriter(&made)
	for _, name := range names {
		header := &zip.FileHeader{Name: name, NonUTF8: true}
		if change != nil {
			change(header)
		}
		w, err := archive.CreateHeader(header)
		require.NoError(t, err)
		if !strings.HasSuffix(name, "/") {
			_, err = io.WriteString(w, "content")
			require.NoError(t, err)
		}
	}
	require.NoError(t, archive.Close())
	return made.Bytes()
}

func read(content []byte) ([]File, error) {
	return ReadZip(bytes.NewReader(content), int64(len(content)), Max)
}

func pathsOf(files []File) (paths []string) {
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	return paths
}

func TestAZipFromAnySystemGivesTheSameParcel(t *testing.T) {
	digests := map[v1alpha1.Digest][]string{}
	for system, names := range map[string][]string{
		"Linux":            {"ps1/", "ps1/data/größe.csv", "ps1/Übung.ipynb"},
		"macOS":            {"ps1/U\u0308bung.ipynb", "__MACOSX/ps1/._U\u0308bung.ipynb", "ps1/.DS_Store", "ps1/data/gro\u0308ße.csv"},
		"Windows Explorer": {"ps1/\x9abung.ipynb", "ps1/data/gr\x94\xe1e.csv", "ps1/Thumbs.db"},
		"PowerShell":       {`ps1\Übung.ipynb`, `ps1\data\`, `ps1\data\größe.csv`},
		"without a folder": {"./Übung.ipynb", "./data/größe.csv", "./.ipynb_checkpoints/Übung-checkpoint.ipynb", ".git/config"},
	} {
		files, err := read(zipOf(t, nil, names...))
		require.NoError(t, err, system)
		files, _ = Unwrap(files)
		assert.ElementsMatch(t, []string{"Übung.ipynb", "data/größe.csv"}, pathsOf(files), system)
		packed, err := Pack(files, t.TempDir())
		require.NoError(t, err)
		packed.Close()
		digests[packed.Digest] = append(digests[packed.Digest], system)
	}
	assert.Len(t, digests, 1)
}

func TestAZipThatCannotBeUsedNamesTheCause(t *testing.T) {
	whole := zipOf(t, nil, "a.txt")
	for cause, content := range map[string][]byte{
		"not a zip":                       whole[:len(whole)-10],
		"no files":                        zipOf(t, nil, "ps1/", "ps1/.DS_Store"),
		`"../a" leads out`:                zipOf(t, nil, "../a"),
		`"/etc/a" leads out`:              zipOf(t, nil, "/etc/a"),
		`"../b" leads out`:                zipOf(t, nil, `..\b`),
		"control character":               zipOf(t, nil, "a\nb"),
		"too long a name":                 zipOf(t, nil, strings.Repeat("n", 240)),
		`two files named "é"`:             zipOf(t, nil, "é", "e\u0301"),
		`"a" is both a file and a folder`: zipOf(t, nil, "a", "a/b"),
		"in which alphabet":               zipOf(t, nil, "\xa7\xa0\xa4\xa0\xe7\xa0.txt"),
		`"link" is a symlink`:             zipOf(t, func(header *zip.FileHeader) { header.SetMode(fs.ModeSymlink | 0o777) }, "link"),
		"has a password":                  zipOf(t, func(header *zip.FileHeader) { header.Flags |= 1 }, "a"),
	} {
		_, err := read(content)
		require.ErrorContains(t, err, cause)
		assert.True(t, failure.Is(err, v1alpha1.ReasonFilesUnfit), cause)
	}
}

func TestADamagedFileInAZipIsNotPassedOn(t *testing.T) {
	files, err := read(bytes.Replace(zipOf(t, nil, "a.txt"), []byte("content"), []byte("contort"), 1))
	require.NoError(t, err)
	_, err = Pack(files, t.TempDir())
	assert.ErrorContains(t, err, `"a.txt" cannot be read`)
}

func TestAZipPastTheLimitsIsRefusedUnread(t *testing.T) {
	names := make([]string, 2000)
	for i := range names {
		names[i] = fmt.Sprint("folder", i, "/")
	}
	for cause, test := range map[string]struct {
		content []byte
		limits  Limits
	}{
		"more than 1 files": {zipOf(t, nil, "a", "b"), Limits{Files: 1, Bytes: 100}},
		"more than 5 files": {zipOf(t, nil, names...), Limits{Files: 5, Bytes: 100}},
		"more than 0 MB":    {zipOf(t, nil, "a", "b"), Limits{Files: 5, Bytes: 10}},
	} {
		_, err := ReadZip(bytes.NewReader(test.content), int64(len(test.content)), test.limits)
		require.ErrorContains(t, err, cause)
		assert.True(t, failure.Is(err, v1alpha1.ReasonTooLarge), cause)
	}
}

func TestAListingFollowsNoSymlinkAndOpensNoPipe(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{"ps1/run.sh", "ps1/.hidden", "ps1/.ipynb_checkpoints/old", `ps1/back\slash`, "ps1/\xff/inside", "other/secret"} {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte("x"), 0o755))
	}
	require.NoError(t, os.Symlink("../other", filepath.Join(dir, "ps1/link")))
	require.NoError(t, syscall.Mkfifo(filepath.Join(dir, "ps1/pipe"), 0o644))
	listing, err := List(os.DirFS(dir), "ps1", Max)
	require.NoError(t, err)
	assert.Equal(t, []string{".hidden", "run.sh"}, pathsOf(listing.Files))
	assert.True(t, listing.Files[1].IsExecutable)
	assert.ElementsMatch(t, []string{`back\slash`, "link", "pipe", "\xff"}, listing.LeftOut)

	listing, err = List(os.DirFS(dir), "other/secret", Max)
	require.NoError(t, err)
	assert.Equal(t, []string{"secret"}, pathsOf(listing.Files))
}

func TestAParcelOfVersion1OpensAndOnlyWithItsDigest(t *testing.T) {
	golden, err := os.ReadFile("testdata/parcel-v1.zip")
	require.NoError(t, err)
	dir := t.TempDir()
	fetched, err := Fetch(bytes.NewReader(golden), "5dd69046eb0a63070a31461549cca2fa6066ee74869cd3c298306ce7a994c36e", dir)
	require.NoError(t, err)
	assert.Equal(t, []string{"data/größe.csv", "run.sh"}, pathsOf(fetched.Files))
	var content strings.Builder
	_, err = fetched.Files[0].CopyTo(&content)
	require.NoError(t, err)
	assert.Equal(t, "1,2\n", content.String())
	assert.Equal(t, fs.FileMode(0o755), fetched.Files[1].Mode())
	fetched.Close()

	_, err = Fetch(bytes.NewReader(zipOf(t, nil, "run.sh")), "5dd69046eb0a63070a31461549cca2fa6066ee74869cd3c298306ce7a994c36e", dir)
	require.ErrorIs(t, err, ErrAltered)
	left, err := os.ReadDir(dir)
	require.NoError(t, err)
	assert.Empty(t, left)
}
