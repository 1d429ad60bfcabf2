//go:build e2e

package e2e

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// operatorImage is the image that the suite deployed.
var operatorImage = os.Getenv("IMG")

// needsClusterToItself is for a test that replaces the operator. Such a test never calls t.Parallel, and its file's
// name must sort before that of any test that makes playgrounds before it calls t.Parallel.
func needsClusterToItself(t *testing.T) {
	t.Helper()
	needsLocalNode(t, "replacing the operator")
	require.NotEmpty(t, operatorImage, "IMG must name the operator's image")
	(&harness.Namespace{T: t, Patience: patience}).Eventually(func(c *assert.CollectT) {
		var playgrounds v1alpha1.QiskitPlaygroundList
		require.NoError(c, cluster.List(t.Context(), &playgrounds))
		for _, playground := range playgrounds.Items {
			assert.Fail(c, "another test's playground is in the way", "%s/%s", playground.Namespace, playground.Name)
		}
	})
}

// tryCommand runs a command at the top of the checkout, against the suite's cluster. It may start with NAME=VALUE.
func tryCommand(words ...string) (string, error) {
	return harness.Output("env", append([]string{"KUBECONFIG=" + kubeconfig}, words...)...)
}

// runCommand is tryCommand for a command that must succeed.
func runCommand(t testing.TB, words ...string) string {
	t.Helper()
	output, err := tryCommand(words...)
	require.NoError(t, err)
	return output
}

// awaitAccess waits until the API server's answer to whether a service account may do something is want.
// The resource is written as in kubectl: routes.route.openshift.io/custom-host.
func awaitAccess(n *harness.Namespace, account client.ObjectKey, verb, resource string, want bool) {
	n.T.Helper()
	action := &authorizationv1.ResourceAttributes{Namespace: n.Name, Verb: verb}
	action.Resource, action.Subresource, _ = strings.Cut(resource, "/")
	action.Resource, action.Group, _ = strings.Cut(action.Resource, ".")
	n.Eventually(func(c *assert.CollectT) {
		review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
			User: "system:serviceaccount:" + account.Namespace + ":" + account.Name, ResourceAttributes: action,
		}}
		require.NoError(c, cluster.Create(n.T.Context(), review))
		assert.Equal(c, want, review.Status.Allowed, "may %s %s %s in the namespace %q", account, verb, resource, n.Name)
	})
}

// assertUndisturbed checks that a playground still runs in this pod, whose container has not restarted.
func assertUndisturbed(n *harness.Namespace, name string, before *corev1.Pod) {
	n.T.Helper()
	after := awaitPod(n, name, ready)
	assert.Equal(n.T, before.UID, after.UID, "the pod was replaced")
	assert.Equal(n.T, before.Status.ContainerStatuses[0].ContainerID, after.Status.ContainerStatuses[0].ContainerID, "the container restarted")
}
