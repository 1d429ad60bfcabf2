//go:build e2e

package e2e

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const operatorNamespace, operatorDeployment = "qiskit-operator-system", "qiskit-operator-controller-manager"

// withoutOperator runs do while no operator is running. A test that calls it never calls t.Parallel: while it
// waited for its turn, its playgrounds would be in the way of whichever test needs the cluster to itself.
func withoutOperator(t *testing.T, do func()) {
	t.Helper()
	n := &harness.Namespace{T: t, Client: cluster, Name: operatorNamespace, Patience: patience}
	deployment := harness.Get[appsv1.Deployment](n, operatorDeployment)
	scale := func(replicas int32) {
		n.Patch(operatorDeployment, &appsv1.Deployment{}, fmt.Sprintf("spec: {replicas: %d}", replicas))
	}
	scale(0)
	defer awaitOperator(t)
	defer scale(*deployment.Spec.Replicas)
	n.Eventually(func(c *assert.CollectT) {
		var pods corev1.PodList
		require.NoError(c, cluster.List(t.Context(), &pods, client.InNamespace(n.Name), client.MatchingLabels(deployment.Spec.Selector.MatchLabels)))
		for _, pod := range pods.Items {
			assert.Fail(c, "the operator still has a pod", pod.Name)
		}
	})
	do()
}

// awaitOperator waits until the operator's newest pod is ready, and is its only one.
func awaitOperator(t *testing.T) {
	t.Helper()
	runCommand(t, "kubectl", "rollout", "status", "--namespace", operatorNamespace, "--timeout", patience.String(), "deployment/"+operatorDeployment)
	(&harness.Namespace{T: t, Patience: patience}).Eventually(func(c *assert.CollectT) {
		pods, err := tryCommand("kubectl", "get", "pods", "--namespace", operatorNamespace, "--selector", "control-plane", "--output", "name")
		require.NoError(c, err)
		assert.Len(c, strings.Fields(pods), 1)
	})
}
