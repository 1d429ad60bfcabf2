package integration

import (
	"fmt"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func TestAWebhookThatChangesStudentsPlaygroundsLetsAClassSettle(t *testing.T) {
	w := running(t)
	serveWebhook(w, "qiskitplaygrounds", &v1alpha1.QiskitPlayground{ObjectMeta: w.Meta("trial")}, func(playground *v1alpha1.QiskitPlayground) {
		playground.Spec.Image = "mirror.example.com/" + strings.TrimPrefix(playground.Spec.Image, "mirror.example.com/")
		metav1.SetMetaDataAnnotation(&playground.ObjectMeta, "example.com/admitted", strconv.FormatInt(time.Now().UnixNano(), 10))
	})
	w.createClass(kim)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)

	// Each of these edits has the operator go through the whole class again.
	for _, request := range w.requestsDuring(func() {
		for i := range 3 {
			w.patchClass(fmt.Sprintf(`{spec: {staff: [t%d@example.edu]}}`, i))
			w.awaitProblems()
		}
	}) {
		assert.NotRegexp(t, `^PATCH .*/phys-s1$`, request)
	}
	harness.Await(w.Namespace, "phys", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		assert.EqualValues(c, 1, classroom.Status.Running)
	})

	w.PatchPlayground("phys-s1", `{spec: {idleTimeout: 99h}}`)
	harness.Await(w.Namespace, "phys-s1", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, time.Hour, playground.Spec.IdleTimeout.Duration, "an edit was taken for the webhook's")
	})
	w.setStudents(strings.Replace(kim, "id: s1", "id: s1, suspend: true", 1))
	w.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
}

func TestAClassAndThePluginReportWhatAPlaygroundDoes(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	for _, name := range w.enrolled() {
		testenv.StartPod(w.Namespace, name)
		w.AwaitReason(name, v1alpha1.ReasonRunning)
	}
	assertSame := func(want ...string) {
		t.Helper()
		problems, listed := w.awaitProblems(want...).Status.Problems, w.plugin("class list phys")
		for _, problem := range problems {
			assert.Equal(t, w.playground("phys-"+problem.ID).Degradation().Message, problem.Message)
			assert.Contains(t, listed, problem.Message)
		}
	}
	w.changePodStatus("phys-s1", func(status *corev1.PodStatus) {
		status.InitContainerStatuses = []corev1.ContainerStatus{{Name: "content", State: corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Message: "no such branch"}}}}
	})
	require.NoError(t, w.Client.SubResource("eviction").Create(t.Context(), &corev1.Pod{ObjectMeta: w.Meta("phys-s2-pod")}, &policyv1.Eviction{}))
	assertSame("s1 ContentNotSynced", "s2 Evicted")
	w.patchClass(`{spec: {template: {expose: {tlsSecret: missing}}}}`)
	assertSame("s1 TLSSecretNotFound", "s2 TLSSecretNotFound")
}

func TestAnEditThatCrossesAChangeOfTheTemplateIsUndone(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.enrolled()
	paused, resume := w.pauseAfter(1, http.MethodPatch)
	w.patchClass(`{spec: {template: {image: notebook:2}}}`)
	w.await(paused)
	w.PatchPlayground("phys-s1", `{spec: {idleTimeout: 99h}}`)
	resume()
	harness.Await(w.Namespace, "phys-s1", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, "notebook:2", playground.Spec.Image)
		assert.Equal(c, time.Hour, playground.Spec.IdleTimeout.Duration)
	})
}
