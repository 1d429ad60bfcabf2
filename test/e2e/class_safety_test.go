//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestStaffCanCutAStudentOffWhileTheTemplateIsBroken(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: n.Meta("phys")}
	require.NoError(t, yaml.UnmarshalStrict(fmt.Appendf(nil, "{template: {%s}, students: [{id: a, email: a@example.edu}, {id: b, email: b@example.edu}]}", small), &classroom.Spec))
	n.Create(classroom)
	first, classmate := connect(n, "phys-a"), connect(n, "phys-b")
	first.saveWork()
	awaitState := func(id string, want class.State) {
		t.Helper()
		n.Eventually(func(c *assert.CollectT) {
			member, err := class.FindMember(t.Context(), n.Client, harness.Get[v1alpha1.QiskitClassroom](n, "phys"), id)
			require.NoError(c, err)
			assert.Equal(c, want, member.State())
		})
	}
	n.Patch("phys", classroom, `{spec: {template: {resources: {requests: {memory: 4Gi}, limits: {memory: 1Gi}}}}}`)
	n.AwaitReason("phys-a", v1alpha1.ReasonReleaseFailed)
	n.AwaitReason("phys-b", v1alpha1.ReasonReleaseFailed)

	n.PatchPlayground("phys-a", `{metadata: {annotations: {qiskit.ibm.com/enrolment: replaced}}}`)
	awaitPod(n, "phys-a", ready, replaces(first.pod))
	awaitState("a", class.StateRunning)
	second := connect(n, "phys-a")
	second.assertWorkKept()
	assert.Equal(t, http.StatusForbidden, second.status(http.MethodGet, "/api/contents", first.token, ""), "the old link's token")

	_, err := class.Edit(t.Context(), n.Client, n.Key("phys"), func(classroom *v1alpha1.QiskitClassroom) error { return class.SetSuspended(classroom, "a", true) })
	require.NoError(t, err)
	awaitState("a", class.StateSuspended)
	left := &corev1.Pod{}
	require.NoError(t, client.IgnoreNotFound(n.Client.Get(t.Context(), n.Key(second.pod.Name), left)))
	assert.NotEqual(t, corev1.PodRunning, left.Status.Phase, "the student counts as suspended while their pod runs")

	awaitState("b", class.StateRunning)
	assert.Equal(t, classmate.pod.UID, awaitPod(n, "phys-b", ready).UID)
	assert.Equal(t, "2", classmate.run("print(1 + 1)"))
}
