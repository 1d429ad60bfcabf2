package integration

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// startDaskPod gives a Deployment a ready pod.
func (w *world) startDaskPod(deployment, name, ip string) {
	w.t.Helper()
	template := harness.Await[appsv1.Deployment](w.Namespace, deployment).Spec.Template
	pod := &corev1.Pod{ObjectMeta: w.Meta(name), Spec: template.Spec}
	pod.Labels = template.Labels
	w.Create(pod)
	pod.Status = corev1.PodStatus{Phase: corev1.PodRunning, PodIP: ip, Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}}
	require.NoError(w.t, w.Client.Status().Update(w.t.Context(), pod))
}

func (w *world) startScheduler(name, answer string) *testenv.ScriptedScheduler {
	w.t.Helper()
	scheduler := testenv.StartScriptedScheduler(w.t, harness.Await[corev1.Secret](w.Namespace, name+"-dask-tls"))
	scheduler.Say(answer)
	w.startDaskPod(name+"-scheduler", name+"-scheduler-pod", scheduler.IP)
	return scheduler
}

func (w *world) awaitDemandFailure(name, text string) {
	w.t.Helper()
	w.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, message(w.AwaitCondition(name, v1alpha1.ConditionDemandKnown, v1alpha1.ReasonProbeFailed), v1alpha1.ConditionDemandKnown), text)
	})
}

func TestWorkersFollowTheDemandThroughTheReleaseAndWithinTheirBounds(t *testing.T) {
	w := running(t, "--max-workers=3")
	created := w.launch("demo", `{image: notebook:1, storage: {}, workers: {size: 0, max: 2}}`)
	notebookGeneration := w.deployment("demo").Generation
	scheduler := w.startScheduler("demo", `{"wanted": 2000000000, "serving": []}`)
	w.awaitWorkers("demo", 2)
	w.awaitDeployed("demo")
	release, err := w.helm().Releases.Last("demo")
	require.NoError(t, err)
	assert.Contains(t, release.Manifest, "replicas: 2")
	assert.Equal(t, created.Generation, w.AwaitCondition("demo", v1alpha1.ConditionDemandKnown, v1alpha1.ReasonProbeSucceeded).Generation, "the spec was written")

	w.PatchPlayground("demo", `{spec: {workers: {max: 9}}}`)
	w.awaitWorkers("demo", 3)
	assert.Contains(t, message(w.AwaitCondition("demo", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonTooManyWorkers), v1alpha1.ConditionWorkersReady), "max is 9")
	w.PatchPlayground("demo", `{spec: {workers: {max: 2}}}`)
	w.awaitWorkers("demo", 2)

	w.startDaskPod("demo-workers", "serving", "192.0.2.1")
	w.startDaskPod("demo-workers", "retired", "192.0.2.2")
	assert.EqualValues(t, 2, w.AwaitCondition("demo", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonRunning).Status.Workers.Ready)
	w.refuse(http.MethodPatch, "/pods/retired")
	scheduler.Say(`{"wanted": 0, "serving": ["192.0.2.1"]}`)
	w.awaitDemandFailure("demo", `deletion cost of the pod "retired"`)
	assert.EqualValues(t, 2, *harness.Get[appsv1.Deployment](w.Namespace, "demo-workers").Spec.Replicas, "any pod might have gone")
	w.proxy.Intercept(nil)
	w.awaitWorkers("demo", 1)
	assert.Contains(t, harness.Get[corev1.Pod](w.Namespace, "retired").Annotations, corev1.PodDeletionCost)
	assert.NotContains(t, harness.Get[corev1.Pod](w.Namespace, "serving").Annotations, corev1.PodDeletionCost)

	w.pluginRefuses("scale demo 3", "raise max too")
	w.PatchPlayground("demo", `{spec: {workers: {max: null}}}`)
	w.awaitWorkers("demo", 0)
	assert.Equal(t, notebookGeneration, w.deployment("demo").Generation)
}

func TestTheNumberOfWorkersOutlastsTheOperatorAndABadSchedulerButNotAStop(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1, storage: {}, workers: {size: 1, max: 4}}`)
	scheduler := w.startScheduler("demo", `{"wanted": 3, "serving": []}`)
	grown := w.awaitWorkers("demo", 3)

	scheduler.Say("")
	w.restart()
	w.awaitDemandFailure("demo", "does not answer")
	scheduler.Say(`{"busy": 0, "changes": 0}`)
	w.awaitDemandFailure("demo", "demo-scheduler-pod")
	assert.Equal(t, grown.Generation, harness.Get[appsv1.Deployment](w.Namespace, "demo-workers").Generation)
	w.AwaitReason("demo", v1alpha1.ReasonRunning)

	scheduler.Say(`{"wanted": 4, "serving": [` + strings.Repeat(`"x",`, 1<<20) + `"x"]}`)
	w.PatchPlayground("demo", stopIt)
	w.awaitWorkers("demo", 0)
	assert.Contains(t, w.plugin("scale demo 2"), "2, and up to 4 under load")
	w.PatchPlayground("demo", startIt)
	w.awaitDemandFailure("demo", "no demand in it")
	w.awaitWorkers("demo", 2)
}
