package integration

import (
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func (w *world) mutateDeployments(mutate func(*appsv1.Deployment)) (down *atomic.Bool) {
	w.t.Helper()
	return serveWebhook(w, "deployments", w.deploymentOf2021("trial", ""), mutate)
}

func useMirror(deployment *appsv1.Deployment) {
	container := &deployment.Spec.Template.Spec.Containers[0]
	container.Image = "mirror.example.com/" + strings.TrimPrefix(container.Image, "mirror.example.com/")
}

func TestAWebhookThatMissesAPassCostsNoPod(t *testing.T) {
	w := running(t)
	down := w.mutateDeployments(useMirror)
	w.launch("bare", `{image: notebook:1}`)
	w.launch("kept", withStorage)
	bare, kept := w.deployment("bare").Spec.Template, w.deployment("kept").Spec.Template
	require.Equal(t, "mirror.example.com/notebook:1", bare.Spec.Containers[0].Image)

	down.Store(true)
	for _, step := range []struct {
		title string
		act   func()
	}{
		{"a pass", func() {}},
		{"a new default", func() { w.start(testenv.Operator{Args: []string{"--default-limits=memory=3Gi"}}) }},
		{"a held restart", func() { w.PatchPlayground("bare", annotation(v1alpha1.AnnotationRestart, "now")) }},
		{"a patch that mends a label", func() {
			w.Patch("bare-deployment", &appsv1.Deployment{}, `{metadata: {labels: {app: null}}}`)
			harness.Await(w.Namespace, "bare-deployment", func(c *assert.CollectT, d *appsv1.Deployment) { assert.Contains(c, d.Labels, "app") })
		}},
	} {
		step.act()
		w.forcePass("bare")
		assert.Equal(t, bare, w.deployment("bare").Spec.Template, step.title)
	}

	w.restart()
	w.forcePass("kept")
	w.PatchPlayground("kept", stopIt)
	w.awaitServing("kept", v1alpha1.ReasonStopping)
	w.endPod("kept")
	w.PatchPlayground("kept", startIt)
	assert.Equal(t, kept, w.awaitReplicas("kept-deployment", 1).Spec.Template, "scaling changed the template")
}

func TestAWebhookThatMissedTheInstallCostsNoPod(t *testing.T) {
	w := running(t)
	w.launch("bare", `{image: notebook:1}`)
	before := w.deployment("bare").Spec.Template
	w.Patch("bare-deployment", &appsv1.Deployment{}, `{metadata: {labels: {app: null}}}`)
	hasLabel := func(c *assert.CollectT, d *appsv1.Deployment) { assert.Contains(c, d.Labels, "app") }
	harness.Await(w.Namespace, "bare-deployment", hasLabel)

	w.operator.Kill()
	w.Patch("bare-deployment", &appsv1.Deployment{}, `{metadata: {labels: {app: null}}}`)
	w.mutateDeployments(useMirror)
	w.restart()
	w.forcePass("bare")
	assert.Equal(t, before, w.deployment("bare").Spec.Template)

	w.endPod("bare")
	harness.Await(w.Namespace, "bare-deployment", hasLabel)
}

func TestAWebhookThatStampsTheTimeLetsAPlaygroundSettle(t *testing.T) {
	w := running(t)
	w.mutateDeployments(func(deployment *appsv1.Deployment) {
		useMirror(deployment)
		now := strconv.FormatInt(time.Now().UnixNano(), 10)
		metav1.SetMetaDataAnnotation(&deployment.ObjectMeta, "example.com/admitted", now)
		metav1.SetMetaDataLabel(&deployment.ObjectMeta, "example.com/admitted", now)
	})
	w.install("demo", withStorage)
	// With no pod yet, each pass tries to put the image back, and is stamped. That must not cause another.
	w.forcePass("demo")
	testenv.StartPod(w.Namespace, "demo")
	w.AwaitReason("demo", v1alpha1.ReasonRunning)
	w.forcePass("demo")
	assert.Equal(t, v1alpha1.ReasonRunning, w.playground("demo").Readiness().Reason)
	assert.EqualValues(t, 2, w.deployment("demo").Generation)
}
