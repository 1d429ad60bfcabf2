//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestDamageToAPlaygroundsObjectsIsMended(t *testing.T) {
	t.Parallel()
	shared := newNamespace(t)
	shared.CreatePlayground("lab", spec(small, "storage: {}"))
	shared.AwaitReason("lab", v1alpha1.ReasonRunning)
	connect(shared, "lab").saveWork()

	t.Run("a deleted Service", func(t *testing.T) {
		n := within(t, shared)
		pod := awaitPod(n, "lab")
		n.Delete("lab-service", &corev1.Service{})
		timed(t, "mended", func() { harness.Await[corev1.Service](n, "lab-service") })
		awaitService(n, "lab")
		assert.Equal(t, pod.UID, awaitPod(n, "lab").UID, "the pod was restarted")
	})

	t.Run("a deleted token", func(t *testing.T) {
		n := within(t, shared)
		before := connect(n, "lab")
		n.Delete("lab-token", &corev1.Secret{})
		timed(t, "mended", func() { assert.NotEqual(t, before.token, n.Token("lab-token")) })
		awaitPod(n, "lab", replaces(before.pod))

		after := connect(n, "lab")
		after.assertDemandsToken()
		after.assertWorkKept()
		assert.Equal(t, http.StatusForbidden, after.status(http.MethodGet, "/api/contents", before.token, ""))
	})

	t.Run("an edited image", func(t *testing.T) {
		n := within(t, shared)
		patch := fmt.Appendf(nil, `[{"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": %q}]`, legacyImage)
		require.NoError(t, cluster.Patch(t.Context(), &appsv1.Deployment{ObjectMeta: n.Meta("lab-deployment")}, client.RawPatch(types.JSONPatchType, patch)))
		timed(t, "mended", func() {
			harness.Await(n, "lab-deployment", func(c *assert.CollectT, deployment *appsv1.Deployment) {
				assert.Equal(c, notebookImage, deployment.Spec.Template.Spec.Containers[0].Image)
			})
		})
		// The edit may have cost the pod its place, which shows only once the Deployment's controller has caught up.
		harness.Await(n, "lab-deployment", func(c *assert.CollectT, deployment *appsv1.Deployment) {
			assert.Equal(c, deployment.Generation, deployment.Status.ObservedGeneration)
			assert.EqualValues(c, 1, deployment.Status.UpdatedReplicas)
			assert.EqualValues(c, 1, deployment.Status.AvailableReplicas)
		})
		n.AwaitReason("lab", v1alpha1.ReasonRunning)
		l := connect(n, "lab")
		assert.Equal(t, notebookImage, l.pod.Spec.Containers[0].Image)
		l.assertWorkKept()
	})
}
