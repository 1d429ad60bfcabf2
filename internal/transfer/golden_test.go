package transfer

import (
	"archive/tar"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

// loadGolden fills the home's prefix with a bucket of layout version 1. That file never changes. It has one
// archived home, which went through a gateway and has notes/bell.txt, and the manifest of its class.
func (h *home) loadGolden() {
	file, err := os.Open("testdata/bucket-v1.tar")
	require.NoError(h.t, err)
	defer file.Close()
	for objects := tar.NewReader(file); ; {
		header, err := objects.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		require.NoError(h.t, err)
		content, err := io.ReadAll(objects)
		require.NoError(h.t, err)
		h.put(string(h.Secret["prefix"])+"/"+header.Name, content)
	}
	h.Home = "0123456789abcdef0123456789abcdef"
}

func (h *home) extendManifest(added manifest.Manifest) manifest.Manifest {
	class, key := *h, manifest.NewKey()
	class.Owner.Name, class.ManifestDir = "phys", h.t.TempDir()
	sealed, err := key.Seal(added)
	require.NoError(h.t, err)
	require.NoError(h.t, os.WriteFile(filepath.Join(class.ManifestDir, manifest.KeyKey), key, 0o600))
	require.NoError(h.t, os.WriteFile(filepath.Join(class.ManifestDir, manifest.AddKey), sealed, 0o600))
	stored, err := key.Open(class.run(completed, "manifest: {classroom: phys, secretName: any}").Result.Manifest)
	require.NoError(h.t, err)
	return stored
}

func golden(t *testing.T, h *home) {
	h.loadGolden()
	stored := h.extendManifest(manifest.Manifest{{Student: "s2", Snapshot: "later"}})
	require.Len(t, stored, 2)
	entry := stored[0]
	assert.Equal(t, []string{"s1", "Zoë Wu", "zoe@example.edu", "ada"}, []string{entry.Student, entry.Name, entry.Email, entry.Namespace})

	keys := h.objects("homes/" + string(h.Home) + "/keys/")
	job, refusal := h.startGateway(fmt.Sprintf("restore: {snapshot: %q, home: %q, inPlace: true, checksum: %q}", entry.Snapshot, entry.Home, entry.Checksum))
	require.NotNil(t, job, refusal.Message)
	report := job.Run(t.Context())
	require.Equal(t, completed, report.Reason, report.Message)
	assert.True(t, report.Result.Snapshot.Archive)
	assert.Equal(t, "00 and 11\n", h.read("notes/bell.txt"))
	assert.Equal(t, keys, h.objects("homes/"+string(h.Home)+"/keys/"), "the home's own password is derived as it was")
}
