//go:build e2e && backup

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestBackupsOutliveTheConsolesRelease(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	snapshot, keys, pod := runTransfer(n, snapshotOfLab).Snapshot, s.secret().Data, s.pod()
	chart := []string{"console", harness.Path("helm-charts", "qiskit-console"), "--set", storeAloneValues()}

	assert.NotContains(t, runCommand(t, "kubectl", "logs", "--namespace", n.Name, pod.Name), "redirected to leader", "the store may spin on that")

	installStore(n, "playgroundPort=8443")
	assert.Equal(t, pod.UID, s.pod().UID, "an upgrade restarted the store")

	rendered := filepath.Join(t.TempDir(), "secret.yaml")
	require.NoError(t, os.WriteFile(rendered, []byte(helm(n, helm4, append([]string{"template", "--show-only", "templates/store-secret.yaml"}, chart...)...)), 0o600))
	_, err := tryCommand("kubectl", "apply", "--filename", rendered)
	require.ErrorContains(t, err, "immutable", "a tool that only renders the chart replaced the password")

	for _, version := range []string{helm3, helm4} {
		helm(n, version, "uninstall", "console", "--wait")
		helm(n, version, append([]string{"install", "--wait"}, chart...)...)
		assert.Equal(t, keys, s.secret().Data, version)
	}
	s.assertWorkIn(snapshot)

	// As docs/store.md has it for a Secret that was lost: the keys may be new, and the password is the old one.
	helm(n, helm4, "uninstall", "console", "--wait")
	n.Delete(storeName, &corev1.Secret{})
	_, err = tryCommand(append([]string{filepath.Join(toolsDir, helm4), "install", "--namespace", n.Name}, chart...)...)
	require.ErrorContains(t, err, "a new password would not open its backups")
	keys["accessKey"], keys["secretKey"] = []byte("another"), []byte("another-secret-key")
	n.Create(&corev1.Secret{ObjectMeta: n.Meta("mine"), Data: keys})
	installStore(n, "store.existingSecret=mine")
	restored := runTransfer(n, "{playground: lab, restore: {snapshot: latest, path: "+workFile+"}}")
	inHome(n, "lab", "cmp "+workFile+" "+restored.Folder+"/"+workFile)
}
