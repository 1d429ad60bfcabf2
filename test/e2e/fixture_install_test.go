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

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// operatorImage is the image that the suite deployed.
var operatorImage = os.Getenv("IMG")

// build is a version of the operator: its sources, and the image that was made from them.
type build struct {
	harness.Release
	image string
}

func currentBuild(t *testing.T) build {
	t.Helper()
	release, err := harness.Checkout()
	require.NoError(t, err)
	return build{release, operatorImage}
}

func releasedBuild(t *testing.T) build {
	t.Helper()
	release, err := harness.LastRelease()
	require.NoError(t, err)
	image := os.Getenv("RELEASED_IMG")
	require.NotEmpty(t, image, "RELEASED_IMG must name the last release's image")
	return build{release, image}
}

// needsClusterToItself is for a test that replaces the operator, and so never calls t.Parallel. It waits until what
// earlier tests left has gone, and afterwards puts the suite's operator, CRDs and roles back.
func needsClusterToItself(t *testing.T) {
	t.Helper()
	needsLocalNode(t, "replacing the operator")
	require.NotEmpty(t, operatorImage, "IMG must name the operator's image")
	(&harness.Namespace{T: t, Patience: patience}).Eventually(func(c *assert.CollectT) {
		left, err := tryCommand("kubectl", "get", "qiskitclassrooms,qiskitplaygrounds", "--all-namespaces")
		require.NoError(c, err)
		assert.Empty(c, left, "another test's resources are in the way")
	})
	t.Cleanup(func() { deploy(t, currentBuild(t), notebookImage) })
}

// deploy applies a build's manifests, and returns once its operator, with this default image, is the only one.
func deploy(t *testing.T, operator build, defaultImage string) {
	t.Helper()
	runCommand(t, "make", "-C", operator.Dir, "deploy", "IMG="+operator.image, "NOTEBOOK_IMG="+defaultImage)
	runCommand(t, "kubectl", "wait", "--for", "condition=Established", "--filename", operator.Dir+"/config/crd/bases")
	awaitOperator(t)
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
