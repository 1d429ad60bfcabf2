package integration

import (
	"context"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func (w *world) awaitWorkers(name string, replicas int32) *appsv1.Deployment {
	w.t.Helper()
	return harness.Await(w.Namespace, name+"-workers", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.Equal(c, replicas, *d.Spec.Replicas)
	})
}

func TestNoWishForWorkersRestartsOrFailsTheNotebook(t *testing.T) {
	w := running(t, "--max-workers=3")
	w.launch("demo", withStorage)
	generation := w.deployment("demo").Generation

	// As `kubectl scale` does it.
	scale := &unstructured.Unstructured{}
	scale.SetGroupVersionKind(v1alpha1.PlaygroundKind)
	scale.SetNamespace(w.Name)
	scale.SetName("demo")
	require.NoError(t, w.Client.SubResource("scale").Patch(context.Background(), scale, client.RawPatch(types.MergePatchType, []byte(`{"spec": {"replicas": 2}}`))))
	w.awaitWorkers("demo", 2)

	for _, step := range []struct {
		workers, reason string
		replicas        int32
	}{
		{`{size: 9}`, v1alpha1.ReasonTooManyWorkers, 3},
		{`{size: 1, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}`, v1alpha1.ReasonReleaseFailed, 0},
		{`{size: 1, resources: null}`, v1alpha1.ReasonStarting, 1},
	} {
		w.PatchPlayground("demo", `{spec: {workers: `+step.workers+`}}`)
		playground := w.AwaitCondition("demo", v1alpha1.ConditionWorkersReady, step.reason)
		assert.Equal(t, v1alpha1.ReasonRunning, playground.Readiness().Reason, step.workers)
		w.awaitWorkers("demo", step.replicas)
	}
	release, err := w.helm().Releases.Last("demo")
	require.NoError(t, err)
	assert.NotContains(t, release.Manifest, "\n  name: demo-dask-tls")

	w.PatchPlayground("demo", `{spec: {workers: null}}`)
	w.AwaitGone("demo-workers", &appsv1.Deployment{})
	w.AwaitGone("demo-scheduler", &corev1.Service{})
	w.AwaitGone("demo-dask", &corev1.Secret{})
	assert.Nil(t, w.AwaitReason("demo", v1alpha1.ReasonRunning).Status.Workers)
	assert.Equal(t, generation, w.deployment("demo").Generation)
	w.remove("demo")
	w.AwaitGone("demo-dask-tls", &corev1.Secret{})
}

func TestWorkersThatTheClusterRefusesLeaveTheNotebookReady(t *testing.T) {
	w := running(t)
	theirs := &corev1.Service{ObjectMeta: w.Meta("demo-scheduler"), Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 1}}}}
	w.Create(theirs)
	w.launch("demo", `{image: notebook:1, storage: {}, workers: {size: 1}}`)
	w.AwaitCondition("demo", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonReleaseConflict)
	assert.Equal(t, theirs.ResourceVersion, harness.Get[corev1.Service](w.Namespace, theirs.Name).ResourceVersion)

	w.refuse(http.MethodPost, "/deployments")
	w.Delete(theirs.Name, &corev1.Service{})
	playground := w.AwaitCondition("demo", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonReleaseFailed)
	assert.Contains(t, message(playground, v1alpha1.ConditionWorkersReady), `Deployment "demo-scheduler"`)
	assert.Equal(t, v1alpha1.ReasonRunning, playground.Readiness().Reason)

	w.proxy.Intercept(nil)
	w.awaitWorkers("demo", 1)
	w.AwaitCondition("demo", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonStarting)
}

func TestWorkersKeepTheNotebooksImageAndStopWithIt(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Env: []string{"RELATED_IMAGE_NOTEBOOK=notebook:1"}})
	w.launch("demo", `{storage: {}, workers: {size: 1}}`)
	before := w.awaitWorkers("demo", 1).Spec.Template

	w.start(testenv.Operator{Env: []string{"RELATED_IMAGE_NOTEBOOK=notebook:2"}, Args: []string{"--default-limits=memory=3Gi"}})
	w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
	w.PatchPlayground("demo", `{spec: {workers: {size: 2}}}`)
	assert.Equal(t, before, w.awaitWorkers("demo", 2).Spec.Template)

	w.PatchPlayground("demo", stopIt)
	w.awaitWorkers("demo", 0)
	w.PatchPlayground("demo", startIt)
	w.awaitWorkers("demo", 2)
	harness.Await(w.Namespace, "demo-workers", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.Equal(c, "notebook:2", notebook(d).Image)
	})
}
