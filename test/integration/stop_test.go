package integration

import (
	"context"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const stopIt, startIt = `{metadata: {annotations: {qiskit.ibm.com/stopped: lunch}}}`, `{metadata: {annotations: {qiskit.ibm.com/stopped: null}}}`

func TestAStopKeepsTheFilesTokenAndAddress(t *testing.T) {
	w := running(t)
	before := w.launch("demo", withStorage)
	claim, token := w.claim("demo").UID, w.Token("demo-token")
	for _, step := range []struct {
		patch, reason string
		replicas      int32
	}{
		{stopIt, v1alpha1.ReasonStopped, 0},
		{`{spec: {suspend: true}}`, v1alpha1.ReasonSuspended, 0},
		{startIt, v1alpha1.ReasonSuspended, 0},
		{`{spec: {suspend: false}}`, v1alpha1.ReasonStarting, 1},
	} {
		w.PatchPlayground("demo", step.patch)
		playground := w.AwaitReason("demo", step.reason)
		assert.Equal(t, step.replicas, *w.deployment("demo").Spec.Replicas, step.patch)
		assert.Equal(t, step.replicas == 0, playground.Status.Phase == v1alpha1.PhaseStopped)
		assert.Equal(t, before.Status.URL, playground.Status.URL)
		assert.Equal(t, claim, w.claim("demo").UID)
		assert.Equal(t, token, w.Token("demo-token"))
	}
}

func TestAStopWithoutAClaimNeedsConsent(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1}`)
	w.PatchPlayground("demo", stopIt)
	held := w.AwaitCondition("demo", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonFilesWouldBeLost)
	assert.Equal(t, v1alpha1.ReasonRunning, held.Readiness().Reason)
	assert.Equal(t, int32(1), *w.deployment("demo").Spec.Replicas)

	w.PatchPlayground("demo", `{metadata: {annotations: {qiskit.ibm.com/discard-files: "true"}}}`)
	w.AwaitReason("demo", v1alpha1.ReasonStopped)
	assert.Equal(t, int32(0), *w.deployment("demo").Spec.Replicas)
}

func TestServersThatHangAreReportedAndHoldUpNoRelease(t *testing.T) {
	w := running(t)
	jupyter := testenv.StartHangingJupyter(t)
	// More than the release controller has workers.
	const count = 10
	for i := range count {
		name := fmt.Sprint("hung", i)
		w.launch(name, `{image: notebook:1, storage: {}, idleTimeout: 10s}`)
		pod := harness.Get[corev1.Pod](w.Namespace, name+"-pod")
		pod.Status.PodIP, pod.Status.Conditions = jupyter.IP, []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
		require.NoError(t, w.Client.Status().Update(context.Background(), pod))
	}
	w.Eventually(func(c *assert.CollectT) { assert.Equal(c, count, jupyter.Waiting()) })
	w.install("new", withStorage)

	hung := w.AwaitCondition("hung0", v1alpha1.ConditionActivityKnown, v1alpha1.ReasonProbeFailed)
	assert.Contains(t, message(hung, v1alpha1.ConditionActivityKnown), "does not answer")
	assert.Nil(t, hung.Status.IdleStopAt)
	assert.False(t, hung.WantsStop())
}
