package integration

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	suspendIt, resumeIt = `{spec: {suspend: true}}`, `{spec: {suspend: false}}`
	// breakIt fails the release before Helm is called.
	breakIt, mendIt = `{spec: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}`, `{spec: {resources: null}}`
)

func annotation(key, value string) string {
	return fmt.Sprintf(`{metadata: {annotations: {%s: %q}}}`, key, value)
}

func (w *world) awaitReplicas(deployment string, replicas int32) *appsv1.Deployment {
	w.t.Helper()
	return harness.Await(w.Namespace, deployment, func(c *assert.CollectT, d *appsv1.Deployment) { assert.Equal(c, replicas, *d.Spec.Replicas) })
}

func (w *world) awaitServing(name, reason string) *v1alpha1.QiskitPlayground {
	w.t.Helper()
	return w.AwaitCondition(name, v1alpha1.ConditionServing, reason)
}

func (w *world) awaitDegraded(name, reason string) metav1.Condition {
	w.t.Helper()
	return w.AwaitCondition(name, v1alpha1.ConditionDegraded, reason).Degradation()
}

// endPod does what a node and the Deployment controller would after a scale to 0.
func (w *world) endPod(name string) {
	w.t.Helper()
	w.Delete(name+"-pod", &corev1.Pod{})
	testenv.ReportReplicas(w.Namespace, name+"-deployment", 0)
}

func (w *world) revision(name string) int {
	w.t.Helper()
	last, err := w.helm().Releases.Last(name)
	require.NoError(w.t, err)
	return last.Version
}

// forcePass has the operator run a pass to its end, by an edit that shapes no pod.
func (w *world) forcePass(name string) {
	w.t.Helper()
	w.PatchPlayground(name, fmt.Sprintf(`{spec: {expose: {annotations: {edit: "%d"}}}}`, w.playground(name).Generation))
	harness.Await(w.Namespace, name, func(c *assert.CollectT, p *v1alpha1.QiskitPlayground) {
		assert.Equal(c, p.Generation, p.Status.ObservedGeneration)
	})
}

// studentsPlayground is as a classroom makes it, but carries no mark that would have a classroom's controller remove it.
func (w *world) studentsPlayground(id string) *v1alpha1.QiskitPlayground {
	ref := v1alpha1.StudentRef{Classroom: client.ObjectKey{Namespace: w.Name + "-unwatched", Name: "c"}, ID: id}
	playground := &v1alpha1.QiskitPlayground{ObjectMeta: w.Meta(ref.PlaygroundName()), Spec: v1alpha1.PlaygroundSpec{Image: "notebook:1", Storage: &v1alpha1.Storage{}}}
	playground.Labels, playground.Annotations = ref.Labels(), map[string]string{v1alpha1.AnnotationEnrolment: "first"}
	return playground
}

func TestAStopAndAStartCostFewRequestsAndNoRevision(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1, storage: {}, workers: {size: 2}}`)
	w.awaitWorkers("demo", 2)
	for _, step := range [][2]string{{stopIt, startIt}, {suspendIt, resumeIt}} {
		stop := w.requestsDuring(func() {
			w.PatchPlayground("demo", step[0])
			assert.Equal(t, v1alpha1.PhaseStopped, w.awaitServing("demo", v1alpha1.ReasonStopping).Status.Phase)
			w.endPod("demo")
			w.awaitServing("demo", v1alpha1.ReasonStopped)
		})
		assert.LessOrEqual(t, len(stop), 7, "one of the 8 is the event: %v", stop)
		w.awaitWorkers("demo", 0)
		w.awaitReplicas("demo-scheduler", 0)

		for _, request := range w.requestsDuring(func() {
			w.PatchPlayground("demo", step[1])
			w.awaitServing("demo", v1alpha1.ReasonStarting)
			testenv.StartPod(w.Namespace, "demo")
			w.awaitServing("demo", v1alpha1.ReasonRunning)
		}) {
			assert.Regexp(t, `^PATCH .*/deployments/|^PUT .*/status$`, request)
		}
		w.awaitWorkers("demo", 2)
		w.awaitReplicas("demo-scheduler", 1)
	}
	w.PatchPlayground("demo", suspendIt)
	generation := w.awaitReplicas("demo-deployment", 0).Generation
	w.restart()
	w.forcePass("demo")
	assert.Equal(t, generation, w.deployment("demo").Generation)
	assert.Equal(t, 1, w.revision("demo"))
}

func TestAPlaygroundStopsAndStartsWhileItsReleaseFails(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1, storage: {}, workers: {size: 2}}`)
	template := w.deployment("demo").Spec.Template
	w.PatchPlayground("demo", breakIt)
	w.AwaitReason("demo", v1alpha1.ReasonReleaseFailed)
	w.awaitServing("demo", v1alpha1.ReasonRunning)
	w.awaitDegraded("demo", v1alpha1.ReasonHealthy)
	assert.Contains(t, w.answering(nil, "start demo").errOut, "warning: the playground runs without its latest changes")

	w.PatchPlayground("demo", suspendIt)
	w.AwaitReason("demo", v1alpha1.ReasonSuspended)
	assert.Contains(t, w.awaitDegraded("demo", v1alpha1.ReasonReleaseFailed).Message, "spec.resources")
	w.awaitWorkers("demo", 0)
	w.endPod("demo")

	w.restart()
	w.PatchPlayground("demo", resumeIt)
	assert.Equal(t, template, w.awaitReplicas("demo-deployment", 1).Spec.Template)
	w.awaitWorkers("demo", 2)
	testenv.StartPod(w.Namespace, "demo")
	assert.Equal(t, v1alpha1.ReasonReleaseFailed, w.awaitServing("demo", v1alpha1.ReasonRunning).Readiness().Reason)
}

func TestAStopThatIsRefusedIsNotReportedAsDone(t *testing.T) {
	w := running(t)
	w.launch("demo", withStorage)
	w.refuse(http.MethodPatch, "/demo-deployment")
	w.PatchPlayground("demo", suspendIt)
	assert.Contains(t, w.AwaitReason("demo", v1alpha1.ReasonReleaseFailed).Readiness().Message, "to 0")
	w.awaitServing("demo", v1alpha1.ReasonRunning)
	w.proxy.Intercept(nil)
	w.AwaitReason("demo", v1alpha1.ReasonSuspended)
}

func TestAStoppedPlaygroundIsNeverStartedByAPassOrByOthers(t *testing.T) {
	w := running(t)
	w.CreatePlayground("demo", `{image: notebook:1, storage: {}, suspend: true}`)
	w.awaitServing("demo", v1alpha1.ReasonStopped)
	w.awaitDeployed("demo")
	assert.EqualValues(t, 1, w.awaitReplicas("demo-deployment", 0).Generation, "it was created running")

	w.PatchPlayground("demo", `{spec: {image: notebook:2}}`)
	w.awaitImage("demo", "notebook:2")
	assert.EqualValues(t, 2, w.awaitReplicas("demo-deployment", 0).Generation, "the upgrade started it")

	w.Patch("demo-deployment", &appsv1.Deployment{}, `{spec: {replicas: 1}}`)
	w.awaitReplicas("demo-deployment", 0)
	w.PatchPlayground("demo", resumeIt)
	w.awaitReplicas("demo-deployment", 1)
	w.Patch("demo-deployment", &appsv1.Deployment{}, `{spec: {replicas: 0}}`)
	w.awaitReplicas("demo-deployment", 1)
}

func TestAHeldUpdateComesInTheWriteThatStarts(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Env: []string{"RELATED_IMAGE_NOTEBOOK=notebook:1"}})
	w.launch("demo", `{storage: {}}`)
	w.start(testenv.Operator{Env: []string{"RELATED_IMAGE_NOTEBOOK=notebook:2"}})
	w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
	stop := w.requestsDuring(func() {
		w.PatchPlayground("demo", stopIt)
		w.awaitServing("demo", v1alpha1.ReasonStopping)
		w.endPod("demo")
		w.awaitServing("demo", v1alpha1.ReasonStopped)
	})
	assert.LessOrEqual(t, len(stop), 7, stop)
	stopped := w.deployment("demo").Generation

	w.PatchPlayground("demo", startIt)
	started := w.awaitReplicas("demo-deployment", 1)
	assert.Equal(t, "notebook:2", notebook(started).Image)
	assert.Equal(t, stopped+1, started.Generation)
}

func TestANewLinkEndsThePodWhileTheReleaseFails(t *testing.T) {
	w := running(t)
	w.Create(w.studentsPlayground("kim"))
	testenv.StartPod(w.Namespace, "c-kim")
	w.awaitServing("c-kim", v1alpha1.ReasonRunning)
	token, template := w.Token("c-kim-token"), w.deployment("c-kim").Spec.Template
	w.PatchPlayground("c-kim", breakIt)
	w.AwaitReason("c-kim", v1alpha1.ReasonReleaseFailed)

	w.PatchPlayground("c-kim", annotation(v1alpha1.AnnotationEnrolment, "second"))
	w.awaitServing("c-kim", v1alpha1.ReasonStopping)
	assert.NotEqual(t, token, w.Token("c-kim-token"))
	w.restart()
	w.forcePass("c-kim")
	assert.Zero(t, *w.deployment("c-kim").Spec.Replicas, "the old pod is still there")

	w.endPod("c-kim")
	w.awaitReplicas("c-kim-deployment", 1)
	testenv.StartPod(w.Namespace, "c-kim")
	w.awaitServing("c-kim", v1alpha1.ReasonRunning)

	w.PatchPlayground("c-kim", mendIt)
	// Dropping the note raises the Deployment's generation, which its controller then observes.
	harness.Await(w.Namespace, "c-kim-deployment", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.NotContains(c, d.Annotations, "qiskit.ibm.com/started-after-edit")
	})
	testenv.ReportReplicas(w.Namespace, "c-kim-deployment", 1)
	w.AwaitReason("c-kim", v1alpha1.ReasonRunning)
	w.awaitServing("c-kim", v1alpha1.ReasonRunning)
	assert.Equal(t, template, w.deployment("c-kim").Spec.Template, "the pod that has the new token was replaced again")
}

func TestAStudentsTokenOutlivesTheirPlayground(t *testing.T) {
	w := running(t)
	kim := w.studentsPlayground("kim")
	w.Create(kim)
	w.AwaitReason("c-kim", v1alpha1.ReasonStarting)
	token := w.Token("c-kim-token")

	// As 0.1.0 left it.
	w.operator.Kill()
	secret := harness.Get[corev1.Secret](w.Namespace, "c-kim-token")
	secret.Labels, secret.OwnerReferences = kim.ObjectLabels(), []metav1.OwnerReference{kim.OwnerReference()}
	require.NoError(t, w.Client.Update(t.Context(), secret))
	w.restart()
	secret = harness.Await(w.Namespace, "c-kim-token", func(c *assert.CollectT, s *corev1.Secret) { assert.Empty(c, s.OwnerReferences) })
	assert.Equal(t, v1alpha1.StudentOf(kim), v1alpha1.StudentOf(secret))
	assert.Equal(t, "c-kim-home", secret.Labels[v1alpha1.LabelStudentOfClaim])

	w.remove("c-kim")
	w.CreatePlayground("c-kim", `{image: notebook:1}`)
	w.AwaitReason("c-kim", v1alpha1.ReasonReleaseConflict)
	w.remove("c-kim")
	w.Create(w.studentsPlayground("kim"))
	w.AwaitReason("c-kim", v1alpha1.ReasonStarting)
	assert.Equal(t, token, w.Token("c-kim-token"))
}
