package archive_test

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

func file(name string) tar.Header {
	return tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: 0o4644, Size: 5}
}

func dir(name string) tar.Header { return tar.Header{Typeflag: tar.TypeDir, Name: name, Mode: 0o700} }

func symlink(name, target string) tar.Header {
	return tar.Header{Typeflag: tar.TypeSymlink, Name: name, Linkname: target}
}

func hardLink(name, target string) tar.Header {
	return tar.Header{Typeflag: tar.TypeLink, Name: name, Linkname: target}
}

func tarOf(t *testing.T, headers ...tar.Header) []byte {
	t.Helper()
	var buffer bytes.Buffer
	writer := tar.NewWriter(&buffer)
	for _, header := range headers {
		require.NoError(t, writer.WriteHeader(&header))
		_, err := writer.Write(bytes.Repeat([]byte("x"), int(header.Size)))
		require.NoError(t, err)
	}
	require.NoError(t, writer.Close())
	return buffer.Bytes()
}

func zipped(t *testing.T, data []byte) []byte {
	t.Helper()
	var buffer bytes.Buffer
	writer := gzip.NewWriter(&buffer)
	_, err := writer.Write(data)
	require.NoError(t, err)
	require.NoError(t, writer.Close())
	return buffer.Bytes()
}

func TestInspectRefusesEntriesThatCouldLeaveTheHome(t *testing.T) {
	longer := file("a")
	longer.Size++
	for name, test := range map[string]struct {
		headers []tar.Header
		want    string
	}{
		"absolute path":           {[]tar.Header{file("/etc/passwd")}, "absolute"},
		"leading dots":            {[]tar.Header{file("../a")}, `".."`},
		"inner dots":              {[]tar.Header{file("a/../../b")}, `".."`},
		"through a symlink":       {[]tar.Header{symlink("a", "/etc"), file("a/b/c")}, `through the symlink "a"`},
		"through a file":          {[]tar.Header{file("a"), file("./a//b")}, `through the file "a"`},
		"symlink over a folder":   {[]tar.Header{file("a/b"), symlink("a", "/etc")}, "twice"},
		"folder over a symlink":   {[]tar.Header{symlink("a", "/etc"), dir("a/")}, "twice"},
		"file over a symlink":     {[]tar.Header{symlink("a", "/etc/passwd"), file("a")}, "twice"},
		"two versions of a file":  {[]tar.Header{file("a"), longer}, "twice"},
		"the home as a symlink":   {[]tar.Header{symlink(".", "/")}, "the home itself"},
		"empty symlink":           {[]tar.Header{symlink("a", "")}, "empty"},
		"absolute hard link":      {[]tar.Header{hardLink("a", "/etc/passwd")}, "absolute"},
		"hard link upwards":       {[]tar.Header{hardLink("a", "../b")}, `".."`},
		"hard link into the home": {[]tar.Header{hardLink("a", ".ssh/id_rsa")}, "not an earlier file"},
		"hard link to a symlink":  {[]tar.Header{symlink("a", "/etc/passwd"), hardLink("b", "a")}, "not an earlier file"},
		"device":                  {[]tar.Header{{Typeflag: tar.TypeBlock, Name: "sda"}}, "device"},
		"pipe":                    {[]tar.Header{{Typeflag: tar.TypeFifo, Name: "pipe"}}, "pipe"},
		"name over 255 bytes":     {[]tar.Header{file(strings.Repeat("é", 128))}, "too long"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := archive.Inspect(bytes.NewReader(zipped(t, tarOf(t, test.headers...))))
			assert.ErrorContains(t, err, test.want)
		})
	}
}

func TestInspectRefusesADamagedArchive(t *testing.T) {
	plain := tarOf(t, file("a"), file("b"))
	whole := zipped(t, plain)
	wrongSum := slices.Clone(whole)
	wrongSum[len(wrongSum)-6] ^= 1
	for name, test := range map[string]struct {
		data []byte
		want string
	}{
		"empty file":              {nil, "not a tar.gz"},
		"not compressed":          {plain, "not a tar.gz"},
		"not a tar":               {zipped(t, bytes.Repeat([]byte("text"), 500)), "damaged"},
		"wrong checksum":          {wrongSum, "damaged"},
		"cut between two entries": {zipped(t, plain[:1024]), "damaged"},
		"cut inside a file":       {zipped(t, plain[:514]), "damaged"},
		"two archives joined":     {slices.Concat(whole, whole), "after its end"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := archive.Inspect(bytes.NewReader(test.data))
			assert.ErrorContains(t, err, test.want)
		})
	}
	for length := range whole {
		_, err := archive.Inspect(bytes.NewReader(whole[:length]))
		assert.Error(t, err, "the first %d bytes", length)
	}
}

func TestInspectTakesWhatTarProgramsWrite(t *testing.T) {
	entries, err := archive.Inspect(bytes.NewReader(zipped(t, tarOf(t,
		tar.Header{Typeflag: tar.TypeXGlobalHeader, PAXRecords: map[string]string{"comment": "git archive"}},
		dir("./"), file("./a/b/c..d"), dir("./a/"), hardLink("./a/b/c..d", "./a/b/c..d"), hardLink("again", "./a/b/c..d"), symlink("python", "/usr/bin/python3"),
	))))
	require.NoError(t, err)
	var paths []string
	for _, entry := range entries {
		paths = append(paths, entry.Path)
	}
	require.Equal(t, []string{"a", "a/b", "a/b/c..d", "again", "python"}, paths)
	assert.Equal(t, []bool{false, true}, []bool{entries[0].Implied, entries[1].Implied})
	assert.EqualValues(t, 0o644, entries[2].Mode, "setuid is dropped")
	assert.Equal(t, entries[2].Sum, entries[3].Sum)
}
