//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestPlainHelmKeepsTheTokenOnUpgradeAndTheFilesOnReinstall(t *testing.T) {
	t.Parallel()
	for _, version := range []string{helm3, helm4} {
		t.Run(version, func(t *testing.T) {
			t.Parallel()
			n := newNamespace(t)
			values := spec(small, "image: "+notebookImage, "storage: {size: 2Gi}")
			helmChart(n, version, "install", "lab", values)
			first := connect(n, "lab")
			first.saveWork()
			assert.Contains(t, helm(n, version, "test", "lab"), "Succeeded")

			helmChart(n, version, "upgrade", "lab", values, "--set", "env[0].name=UPGRADED,env[0].value=indeed")
			awaitPod(n, "lab", replaces(first.pod))
			assert.Equal(t, first.token, n.Token("lab-token"))
			upgraded := connectWith(n, "lab", first.token)
			upgraded.assertDemandsToken()

			helm(n, version, "uninstall", "lab")
			n.AwaitGone(upgraded.pod.Name, &corev1.Pod{})
			helmChart(n, version, "install", "lab", values, "--set", "storage.size=1Gi")
			connect(n, "lab").assertWorkKept()
			assert.Equal(t, "2Gi", harness.Get[corev1.PersistentVolumeClaim](n, "lab-home").Spec.Resources.Requests.Storage().String())
		})
	}
}
