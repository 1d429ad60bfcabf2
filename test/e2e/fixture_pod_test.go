//go:build e2e

package e2e

import (
	"slices"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// selector finds the notebook's pod, whether the operator, Helm or the 2021 operator made it.
func selector(name string) client.MatchingLabels {
	return client.MatchingLabels{"app": "qiskit", "playground": name}
}

// awaitPod waits until the playground has one pod that is not being deleted, and that passes the checks.
func awaitPod(n *harness.Namespace, name string, checks ...func(*assert.CollectT, *corev1.Pod)) *corev1.Pod {
	n.T.Helper()
	var pod *corev1.Pod
	n.Eventually(func(c *assert.CollectT) {
		var list corev1.PodList
		require.NoError(c, n.Client.List(n.T.Context(), &list, client.InNamespace(n.Name), selector(name)))
		pods := slices.DeleteFunc(list.Items, func(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil })
		if len(pods) != 1 {
			require.FailNowf(c, "not one pod", "%s has %d", name, len(pods))
		}
		pod = &pods[0]
		for _, check := range checks {
			check(c, pod)
		}
	})
	return pod
}

// hasEnded is true of a pod whose containers have exited. The kubelet deletes the object a moment later.
func hasEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// ready is a check for awaitPod.
func ready(c *assert.CollectT, pod *corev1.Pod) {
	assert.True(c, isReady(pod), "pod %s is not ready", pod.Name)
}

// replaces is a check for awaitPod.
func replaces(old *corev1.Pod) func(*assert.CollectT, *corev1.Pod) {
	return func(c *assert.CollectT, pod *corev1.Pod) {
		assert.NotEqual(c, old.UID, pod.UID, "the old pod is still there")
	}
}

func isReady(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.Conditions, func(condition corev1.PodCondition) bool {
		return condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue
	})
}

// restartPod deletes the playground's pod, and waits until it is gone and the next one is ready.
func restartPod(n *harness.Namespace, name string) {
	n.T.Helper()
	old := awaitPod(n, name)
	n.Delete(old.Name, &corev1.Pod{})
	n.AwaitGone(old.Name, &corev1.Pod{})
	awaitPod(n, name, ready)
}

// awaitAnyReason is AwaitReason where more than one outcome is right. It returns the one that came.
func awaitAnyReason(n *harness.Namespace, name string, reasons ...string) string {
	n.T.Helper()
	return harness.Await(n, name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Contains(c, reasons, playground.Readiness().Reason, playground.Readiness().Message)
	}).Readiness().Reason
}

// awaitService waits until Jupyter answers behind the playground's Service, which a port-forward bypasses.
func awaitService(n *harness.Namespace, name string) {
	n.T.Helper()
	ctx := bounded(n.T)
	n.Eventually(func(c *assert.CollectT) {
		body, err := clientset.CoreV1().Services(n.Name).ProxyGet("http", name+"-service", "http", "api", nil).DoRaw(ctx)
		require.NoError(c, err)
		assert.Contains(c, string(body), "version")
	})
}

// inHome runs a script in the home of a playground, once that is ready, and returns what it printed.
func inHome(n *harness.Namespace, name, script string) string {
	n.T.Helper()
	return runCommand(n.T, "kubectl", "exec", "--namespace", n.Name, awaitPod(n, name, ready).Name, "--container", "qiskit", "--",
		"bash", "-euo", "pipefail", "-c", "cd "+v1alpha1.HomePath+"\n"+script)
}
