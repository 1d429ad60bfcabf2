//go:build e2e

package e2e

import (
	"fmt"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// pluginIsolatedTransfer kills a backup, which leaves its pod to be examined until the Job's deadline.
func pluginIsolatedTransfer(t *testing.T, bin string) {
	needsLocalNode(t, "kube-router")
	p := newPlugin(t, bin)
	p.CreatePlayground("lab", legacyWithClaim)
	// The file is sparse, and keeps the backup busy.
	p.python("lab", "open('large', 'w').truncate(8 << 30)")
	notebook := awaitPod(p.Namespace, "lab", ready)
	reach := fmt.Sprintf("import socket; s = socket.socket(); s.settimeout(2); print(s.connect_ex((%q, 8888)) == 0)", notebook.Status.PodIP)
	p.CreatePlayground("neighbour", spec(small, "image: "+legacyImage))
	require.Equal(t, "True", p.python("neighbour", reach), "a pod without a policy reaches the notebook")

	_, end := p.runUntil("Backing up", "backup", "lab", filepath.Join(t.TempDir(), "lab.tar.gz"))
	require.Error(t, end(syscall.SIGKILL))
	var pods corev1.PodList
	require.NoError(t, p.Client.List(t.Context(), &pods, client.InNamespace(p.Name), client.HasLabels{batchv1.JobNameLabel}))
	require.Len(t, pods.Items, 1)
	transfer := pods.Items[0]
	policy := harness.Get[networkingv1.NetworkPolicy](p.Namespace, transfer.Labels[batchv1.JobNameLabel])
	p.Eventually(func(c *assert.CollectT) {
		output, err := harness.Output("kubectl", "exec", "--kubeconfig", kubeconfig, "--namespace", p.Name, transfer.Name, "--", "python3", "-c", reach)
		require.NoError(c, err)
		assert.Equal(c, "False", output, "the transfer pod reaches the notebook")
	})

	awaitNoJobs(p.Namespace)
	p.AwaitGone(policy.Name, &networkingv1.NetworkPolicy{})
}

func pluginDeletedClaim(t *testing.T, bin string) {
	p, backup := newPlugin(t, bin), filepath.Join(t.TempDir(), "lab.tar.gz")
	p.CreatePlayground("lab", legacyWithClaim)
	p.CreatePlayground("new", legacyWithClaim)
	connect(p.Namespace, "lab").saveWork()
	p.Delete("lab-home", &corev1.PersistentVolumeClaim{})

	p.run("backup", "lab", backup)
	p.fails("is being deleted", "restore", "lab", backup)
	p.AwaitReason("new", v1alpha1.ReasonRunning)
	p.run("restore", "new", backup)
	connect(p.Namespace, "new").assertWorkKept()
}

// pluginCourseClone has the git of our own image make the clone and examine it.
func pluginCourseClone(t *testing.T, bin string) {
	p, backup := newPlugin(t, bin), filepath.Join(t.TempDir(), "lab.tar.gz")
	p.CreatePlayground("lab", spec(small, "storage: {}", "content: {repository: 'http://127.0.0.1:1/course.git'}"))
	shell := func(script string) string {
		const git = `git() { command git -c safe.directory='*' -c user.name=t -c user.email=t@example.edu "$@"; }; `
		return p.python("lab", fmt.Sprintf("import subprocess; subprocess.run(['sh', '-ec', %q], check=True)", git+script))
	}
	const (
		clone = "rm -rf course; gitpuller file:///tmp/course main course >&2; gitpuller file:///tmp/course main course >&2; "
		solve = "echo solved >course/week1; git -C course commit -qam Solve; "
	)
	shell("git init -qb main /tmp/course; cd /tmp/course; echo stock >week1; git add .; git commit -qm 'Add week 1'")
	shell(clone + solve)
	p.run("backup", "lab", backup)

	shell(clone + `git -C course config core.fsmonitor 'touch ../ran; false'`)
	p.fails("other versions", "restore", "lab", backup)
	assert.Equal(t, "stock", shell("test ! -e ran; cat course/week1"))

	shell(clone)
	p.run("restore", "lab", backup)
	assert.Equal(t, "solved", shell("cat course/week1"))
}
