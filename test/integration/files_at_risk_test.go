package integration

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/action"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func TestADeletedClaimKeepsItsPodUntilConsent(t *testing.T) {
	w := running(t)
	for name, provoke := range map[string]func(name string){
		"stop": func(name string) {
			w.PatchPlayground(name, annotation(v1alpha1.AnnotationStopped, v1alpha1.StoppedIdle))
		},
		"restart": func(name string) { w.PatchPlayground(name, annotation(v1alpha1.AnnotationRestart, "now")) },
		"token":   func(name string) { w.Delete(name+"-token", &corev1.Secret{}) },
		"edit":    func(name string) { w.PatchPlayground(name, `{spec: {image: notebook:2}}`) },
	} {
		w.launch(name, withStorage)
		before := w.deployment(name)
		w.Delete(name+"-home", &corev1.PersistentVolumeClaim{})
		assert.Contains(t, w.awaitDegraded(name, v1alpha1.ReasonClaimDeleted).Message, "kubectl qiskit backup "+name)

		provoke(name)
		w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonClaimDeleted)
		assert.Equal(t, before.Spec, w.deployment(name).Spec, name)
		w.pluginRefuses("restart "+name, "on a claim that was deleted")

		w.PatchPlayground(name, annotation(v1alpha1.AnnotationDiscardFiles, string(harness.Get[corev1.Pod](w.Namespace, name+"-pod").UID)))
		harness.Await(w.Namespace, before.Name, func(c *assert.CollectT, d *appsv1.Deployment) { assert.NotEqual(c, before.Spec, d.Spec, name) })
	}
}

func TestASuspensionThatIsHeldCutsOffAccess(t *testing.T) {
	w := running(t)
	w.Create(w.newClaim("mine"))
	w.launch("demo", `{image: notebook:1, pvc: mine}`)
	selector := func() map[string]string {
		return harness.Get[corev1.Service](w.Namespace, "demo-service").Spec.Selector
	}
	open := selector()

	// No watch sees a user's own claim.
	w.Delete("mine", &corev1.PersistentVolumeClaim{})
	w.refuse(http.MethodPatch, "/demo-service")
	w.PatchPlayground("demo", suspendIt)
	w.AwaitReason("demo", v1alpha1.ReasonReleaseFailed)
	w.awaitDegraded("demo", v1alpha1.ReasonClaimDeleted)
	w.awaitServing("demo", v1alpha1.ReasonRunning)

	w.proxy.Intercept(nil)
	w.awaitServing("demo", v1alpha1.ReasonAccessCutOff)
	assert.NotSubset(t, harness.Get[corev1.Pod](w.Namespace, "demo-pod").Labels, selector())
	assert.EqualValues(t, 1, *w.deployment("demo").Spec.Replicas)

	w.PatchPlayground("demo", resumeIt)
	w.awaitServing("demo", v1alpha1.ReasonRunning)
	assert.Equal(t, open, selector())
}

func TestANewLinkCutsOffAPodThatIsKeptForItsFiles(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.awaitServing("phys-s1", v1alpha1.ReasonRunning)
	w.Delete("phys-s1-home", &corev1.PersistentVolumeClaim{})
	w.awaitDegraded("phys-s1", v1alpha1.ReasonClaimDeleted)
	before, pod := w.deployment("phys-s1").Spec, harness.Get[corev1.Pod](w.Namespace, "phys-s1-pod")

	w.PatchPlayground("phys-s1", annotation(v1alpha1.AnnotationEnrolment, "second"))
	w.awaitServing("phys-s1", v1alpha1.ReasonAccessCutOff)
	assert.NotSubset(t, pod.Labels, harness.Get[corev1.Service](w.Namespace, "phys-s1-service").Spec.Selector)
	assert.Equal(t, before, w.deployment("phys-s1").Spec)
	assert.Regexp(t, `kim@example.edu .*Failed`, w.plugin("class list phys"))

	w.PatchPlayground("phys-s1", annotation(v1alpha1.AnnotationDiscardFiles, string(pod.UID)))
	harness.Await(w.Namespace, "phys-s1-deployment", func(c *assert.CollectT, d *appsv1.Deployment) { assert.NotEqual(c, before, d.Spec) })
	testenv.StartPod(w.Namespace, "phys-s1")
	w.awaitServing("phys-s1", v1alpha1.ReasonRunning)
}

func TestThePluginDismissesNoStudentWhoseFilesWouldGoWithTheirPod(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.awaitServing("phys-s1", v1alpha1.ReasonRunning)
	w.Delete("phys-s1-home", &corev1.PersistentVolumeClaim{})
	w.awaitDegraded("phys-s1", v1alpha1.ReasonClaimDeleted)

	before := w.phys().Spec.Students
	w.pluginRefuses("class import phys --yes --remove-absent "+w.rosterFile(",jose@example.edu"), "kubectl qiskit backup phys-s1")
	w.pluginRefuses("class home phys s1 --yes --new", "kubectl qiskit backup phys-s1")
	assert.Equal(t, before, w.phys().Spec.Students)
	w.plugin("class import phys --yes --remove-absent " + w.rosterFile(",kim@example.edu"))
}

func TestAdviceToSetStorageSaysToBackUpFirst(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	require.ErrorContains(t, w.TryPlayground("demo", `{image: notebook:1, idleTimeout: 1h}`), "back up its files first")
	install := action.NewInstall(w.helm())
	install.ReleaseName, install.Namespace = "demo", w.Name
	_, err := install.Run(w.ourChart(), map[string]any{"image": "notebook:1", "suspend": true})
	assert.ErrorContains(t, err, "back up its files first")
}

func TestAClaimInTheWayIsNeverToBeRemoved(t *testing.T) {
	w := running(t)
	w.Create(w.newClaim("demo-home"))
	w.CreatePlayground("demo", withStorage)
	advice := w.AwaitReason("demo", v1alpha1.ReasonReleaseConflict).Readiness().Message
	assert.Contains(t, advice, "keep it")
	assert.NotRegexp(t, `remove|delete|uninstall`, advice)
}

// lentBy010 is what the plugin of 0.1.0 leaves when it is killed.
const lentBy010 = `{metadata: {annotations: {qiskit.ibm.com/discard-files: "true", qiskit.ibm.com/discard-files-once: "true"}}}`

func (w *world) awaitConsent(name, value string) {
	w.t.Helper()
	harness.Await(w.Namespace, name, func(c *assert.CollectT, p *v1alpha1.QiskitPlayground) {
		assert.Equal(c, value, p.Annotations[v1alpha1.AnnotationDiscardFiles])
	})
}

func TestLentConsentDiesWithItsPod(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1}`)
	w.PatchPlayground("demo", lentBy010)
	first := string(harness.Get[corev1.Pod](w.Namespace, "demo-pod").UID)
	w.awaitConsent("demo", first)
	testenv.StartPod(w.Namespace, "demo")
	w.awaitConsent("demo", "")
	w.awaitServing("demo", v1alpha1.ReasonRunning)

	w.operator.Kill()
	w.PatchPlayground("demo", lentBy010)
	w.restart()
	w.awaitConsent("demo", "")

	w.PatchPlayground("demo", annotation(v1alpha1.AnnotationDiscardFiles, first))
	w.PatchPlayground("demo", stopIt)
	w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonFilesWouldBeLost)
	assert.EqualValues(t, 1, *w.deployment("demo").Spec.Replicas)
}

func TestThePluginsConsentNamesThePod(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1}`)
	w.operator.Kill()
	ended := w.startPlugin(t.Context(), "y\n", "stop demo")
	w.awaitConsent("demo", string(harness.Get[corev1.Pod](w.Namespace, "demo-pod").UID))
	w.restart()
	w.awaitReplicas("demo-deployment", 0)
	w.endPod("demo")
	assert.Zero(t, (<-ended).status)
}
