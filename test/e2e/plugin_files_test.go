//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// writeGigabyte writes 10,000 small files and four large ones, a gibibyte in all, that do not compress.
const writeGigabyte = `
import os
for i in range(10000):
    folder = f"data/übung {i % 100}"
    os.makedirs(folder, exist_ok=True)
    with open(f"{folder}/résumé-量子-{i}", "wb") as file:
        file.write(os.urandom(i % 2000))
        os.fchmod(file.fileno(), (0o644, 0o600, 0o755, 0o444)[i % 4])
for i in range(4):
    block = os.urandom(1 << 20)
    with open(f"data/large-{i}", "wb") as file:
        for j in range(256):
            file.write(block[j:] + block[:j])
os.symlink("übung 1", "data/relative")
os.symlink("/etc/passwd", "data/absolute")
os.symlink("nowhere", "data/dangling")
os.link("data/übung 1/résumé-量子-1", "data/second name")
open(b"data/latin-1 \xe9", "w").close()
os.chmod("data/übung 2", 0o555)
`

// fingerprint sums up names, types, modes, times and contents, with none of the plugin's code.
// Folders get setgid from the volume, and a new time when a resumed restore fills them.
const fingerprint = `
import os, stat, zlib
total, count = 0, 0
for folder, folders, files in sorted(os.walk(b"data")):
    for name in sorted(folders + files):
        path = os.path.join(folder, name)
        info = os.lstat(path)
        time = 0 if stat.S_ISDIR(info.st_mode) else info.st_mtime
        total, count = zlib.crc32(path + b"%o %d" % (info.st_mode & ~stat.S_ISGID, time), total), count + 1
        if os.path.islink(path):
            total = zlib.crc32(os.readlink(path), total)
        elif os.path.isfile(path):
            with open(path, "rb") as file:
                for chunk in iter(lambda: file.read(1 << 20), b""):
                    total = zlib.crc32(chunk, total)
print(count, total)
`

var legacyWithClaim = spec(small, "image: "+legacyImage, "storage: {}")

func pluginGigabyte(t *testing.T, bin string) {
	p, elsewhere := newPlugin(t, bin), newPlugin(t, bin)
	p.CreatePlayground("first", legacyWithClaim)
	p.CreatePlayground("second", legacyWithClaim)
	p.python("first", writeGigabyte)
	want := p.python("first", fingerprint)
	require.Regexp(t, "^10109 ", want)

	backup := filepath.Join(t.TempDir(), "home.tar.gz")
	_, end := p.runUntil("Backing up", "backup", "first", backup)
	require.Error(t, end(syscall.SIGINT))
	left, err := os.ReadDir(filepath.Dir(backup))
	require.NoError(t, err)
	assert.Empty(t, left, "an interrupted backup leaves nothing")
	t.Log(p.run("backup", "first", backup))

	_, end = p.runUntil("Restoring", "restore", "second", backup)
	require.Error(t, end(syscall.SIGKILL))
	// The idle stop comes within seconds, while the second attempt runs.
	p.PatchPlayground("second", "spec: {idleTimeout: 10s}")
	t.Log(p.run("restore", "second", backup))
	p.AwaitReason("second", v1alpha1.ReasonStopped)
	p.PatchPlayground("second", "spec: {idleTimeout: null}")
	p.run("move", "second", "--to", elsewhere.Name+"/third")
	elsewhere.run("start", "third")
	assert.Equal(t, want, elsewhere.python("third", fingerprint))
}

// pluginInterruptedMove kills one move while it stops, copies and switches.
func pluginInterruptedMove(t *testing.T, bin string) {
	p, elsewhere := newPlugin(t, bin), newPlugin(t, bin)
	p.Create(newClaim(p.Namespace, "mine"), newTokenSecret(p.Namespace, "key", "open-sesame"))
	p.CreatePlayground("lab", spec(small, "image: "+legacyImage, "pvc: mine", "auth: {existingSecret: key}", "expose: {host: moved.example.test}"))
	connectWith(p.Namespace, "lab", "open-sesame").saveWork()
	// This holds the move between deleting the source and finishing the target.
	finalizers := harness.Get[v1alpha1.QiskitPlayground](p.Namespace, "lab").Finalizers
	p.PatchPlayground("lab", "metadata: {finalizers: [example.test/hold, "+strings.Join(finalizers, ", ")+"]}")

	move := []string{"move", "lab", "--to", elsewhere.Name + "/new", "--copy-secrets"}
	for _, step := range []string{"Stopping", "Copying"} {
		_, end := p.runUntil(step, move...)
		require.Error(t, end(syscall.SIGKILL))
	}
	_, end := p.runUntil("Switching", move...)
	harness.Await(p.Namespace, "lab", func(c *assert.CollectT, source *v1alpha1.QiskitPlayground) {
		assert.Equal(c, []string{"example.test/hold"}, source.Finalizers)
		assert.NotNil(c, source.DeletionTimestamp)
	})
	require.Error(t, end(syscall.SIGKILL))
	assert.Empty(t, harness.Get[v1alpha1.QiskitPlayground](elsewhere.Namespace, "new").Spec.Expose.Host, "two playgrounds never have one host")
	elsewhere.fails("unfinished move", "start", "new")
	p.PatchPlayground("lab", `metadata: {finalizers: null}`)

	p.run(move...)
	p.run(move...)
	connectWith(elsewhere.Namespace, "new", "open-sesame").assertWorkKept()
	assert.Equal(t, "http://moved.example.test/lab?token=open-sesame", elsewhere.run("open", "new"))
	assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](p.Namespace, "mine").DeletionTimestamp)
	awaitNoJobs(p.Namespace)
	awaitNoJobs(elsewhere.Namespace)
}

func pluginClaimOutOfReach(t *testing.T, bin string) {
	p, backup := newPlugin(t, bin), filepath.Join(t.TempDir(), "lab.tar.gz")
	p.CreatePlayground("lab", legacyWithClaim)
	p.AwaitReason("lab", v1alpha1.ReasonRunning)
	limitCPUTo10m(p.Namespace)
	p.fails("exceeded quota", "backup", "lab", backup)
	assert.NoFileExists(t, backup)
	awaitNoJobs(p.Namespace)
}

func awaitNoJobs(n *harness.Namespace) {
	n.T.Helper()
	n.Eventually(func(c *assert.CollectT) {
		var jobs batchv1.JobList
		var pods corev1.PodList
		require.NoError(c, n.Client.List(n.T.Context(), &jobs, client.InNamespace(n.Name)))
		require.NoError(c, n.Client.List(n.T.Context(), &pods, client.InNamespace(n.Name), client.HasLabels{batchv1.JobNameLabel}))
		assert.Zero(c, len(jobs.Items)+len(pods.Items), "Jobs and their pods")
	})
}
