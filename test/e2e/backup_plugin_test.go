//go:build e2e && backup

package e2e

import (
	"regexp"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// createSmall makes a playground that starts fast.
func (p *packagedPlugin) createSmall(name string) {
	p.T.Helper()
	p.CreatePlayground(name, spec("image: "+legacyImage, "storage: {}", small))
}

// inHome runs a script in a playground's home, and returns what it printed.
func (p *packagedPlugin) inHome(name, script string) string {
	p.T.Helper()
	return p.run("exec", name, "--", "sh", "-c", script)
}

func TestBackupFileOfAGigabyte(t *testing.T) {
	t.Parallel()
	pluginGigabyte(t, installPlugin(t))
}

func TestBackupThroughThePlugin(t *testing.T) {
	t.Parallel()
	store := newStore(t)
	p := pluginIn(store.Namespace, installPlugin(t))
	p.createSmall("lab")
	const file = "wörk [1]/a*.txt"
	p.inHome("lab", "mkdir 'wörk [1]' && echo first >'"+file+"' && echo other >'wörk [1]/ab.txt'")
	id := p.run("snapshot", "lab", "-o", "name")
	p.inHome("lab", "echo second >'"+file+"'")

	said := p.run("restore", "lab", "--snapshot", "latest", "--path", "~/"+file)
	folder := regexp.MustCompile(`restored-[-0-9]+`).FindString(said)
	assert.Equal(t, "second\nfirst", p.inHome("lab", "cat '"+file+"' && find "+folder+" -type f -exec cat {} +"), said)
	p.fails(v1alpha1.ReasonPathNotFound, "restore", "lab", "--snapshot", id, "--path", `wörk [1]\ab.txt`)

	p.run("delete", "lab")
	assert.Equal(t, id, p.run("snapshots", "lab", "-o", "name"), "a kept claim")
	p.run("delete", "lab", "--purge", "--yes")
	p.createSmall("lab")
	p.run("start", "lab")
	listed, advice, err := p.try("snapshots", "lab")
	require.NoError(t, err, advice)
	assert.Empty(t, listed)
	assert.Contains(t, advice, "--earlier")
	assert.Equal(t, id, p.run("snapshots", "lab", "--earlier", "-o", "name"))
	p.run("restore", "lab", "--snapshot", id, "--force")
	assert.Equal(t, "first", p.inHome("lab", "cat '"+file+"'"))
	assert.Equal(t, id, p.run("snapshots", "lab", "-o", "name"), "the snapshots are its own again")

	// Ctrl-C leaves no Job. This one is still waiting for the store.
	store.stop()
	_, end := p.runUntil("pod", "snapshots", "lab")
	assertStatus(t, 130, end(syscall.SIGINT))
	p.Eventually(func(c *assert.CollectT) {
		var jobs batchv1.JobList
		require.NoError(c, p.Client.List(t.Context(), &jobs, client.InNamespace(p.Name)))
		assert.Empty(c, jobs.Items)
	})
}
