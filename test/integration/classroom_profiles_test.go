package integration

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func (w *world) awaitMemory(name, limit string) {
	w.t.Helper()
	harness.Await(w.Namespace, name+"-deployment", func(c *assert.CollectT, d *appsv1.Deployment) {
		assert.Equal(c, limit, new(notebook(d).Resources.Limits[corev1.ResourceMemory]).String())
	})
}

func TestAProfileComesAtTheNextStartOrWhenAskedAndLapses(t *testing.T) {
	w := running(t)
	w.createClass(kim, jose)
	w.patchClass(`{spec: {profiles: [{name: large, resources: {limits: {memory: 8Gi}}}, {name: huge, resources: {limits: {memory: 32Gi}}}]}}`)
	w.AwaitReason("phys-s2", v1alpha1.ReasonStarting)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)
	assert.Regexp(t, `\(template\) +2Gi +26[^\n]*\nlarge +8Gi +28`, w.plugin("class profile phys"))
	w.pluginRefuses("class profile phys tiny", "has given it large, huge")

	w.plugin("class profile phys large")
	w.awaitMemory("phys-s2", "8Gi")
	w.AwaitCondition("phys-s1", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
	w.awaitMemory("phys-s1", "2Gi")
	w.plugin("class profile phys huge --student kim@example.edu --now")
	w.awaitMemory("phys-s1", "32Gi")

	w.patchClass(fmt.Sprintf(`{spec: {profileUntil: %q}}`, time.Now().Add(3*time.Second).Format(time.RFC3339)))
	w.awaitMemory("phys-s2", "2Gi")
	w.patchClass(`{spec: {profiles: null}}`)
	w.awaitProblems("s1 " + v1alpha1.ReasonProfileNotFound)
	w.plugin("class profile phys --student s1 --clear")
	w.awaitProblems()
}

func TestAProfileRestartsWorkersOnlyWithTheirNotebook(t *testing.T) {
	w := running(t)
	w.createClass(kim)
	w.patchClass(`{spec: {template: {workers: {size: 1}}, profiles: [{name: tainted, tolerations: [{key: gpu, operator: Exists}]}]}}`)
	w.AwaitReason("phys-s1", v1alpha1.ReasonStarting)
	awaitTolerations := func(count int) {
		harness.Await(w.Namespace, harness.Get[v1alpha1.QiskitPlayground](w.Namespace, "phys-s1").WorkersName(), func(c *assert.CollectT, d *appsv1.Deployment) {
			assert.Len(c, d.Spec.Template.Spec.Tolerations, count)
		})
	}
	awaitTolerations(0)
	testenv.StartPod(w.Namespace, "phys-s1")
	w.AwaitReason("phys-s1", v1alpha1.ReasonRunning)

	w.plugin("class profile phys tainted")
	w.AwaitCondition("phys-s1", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
	awaitTolerations(0)
	w.plugin("class profile phys tainted --now")
	awaitTolerations(1)
}

func TestThePolicyBoundsProfiles(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	require.NoError(t, w.tryClassroom("phys", `{profiles: [{name: old, image: notebook:1, resources: {limits: {memory: 64Gi}}}]}`))
	w.impose(chartBounds(t, campusBounds))
	const old = `{name: old, image: notebook:1, resources: {limits: {memory: 64Gi}}}, `
	var most []string
	for i := range 20 {
		most = append(most, fmt.Sprintf(`{name: p%d, image: registry.example.edu/a, resources: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1, memory: 8Gi, amd.com/gpu: 1}},
			workers: {size: 1, max: 4, resources: {requests: {cpu: 1, memory: 1Gi}, limits: {cpu: 1, memory: 8Gi}}}}`, i))
	}
	for profiles, refusal := range map[string]string{
		strings.Join(most, ", "):                                             "",
		old + `{name: a}`:                                                    "",
		`{name: old, resources: {limits: {memory: 65Gi}}}`:                   "spec.profiles[old].resources.limits.memory is 65Gi, but at most 8Gi",
		old + `{name: a, image: notebook:1}`:                                 "spec.profiles[a].image is notebook:1, but only images from",
		old + `{name: a, resources: {limits: {memory: 64Gi}}}`:               "spec.profiles[a].resources.limits.memory is 64Gi",
		old + `{name: a, resources: {requests: {memory: 1Gi}}}`:              "spec.profiles[a].resources.limits.memory is not set",
		old + `{name: a, resources: {limits: {nvidia.com/gpu: 1}}}`:          "the only resources allowed are",
		old + `{name: a, workers: {size: 1, max: 5}}`:                        "spec.profiles[a].workers.max is 5",
		old + `{name: a, workers: {size: 1, resources: {limits: {cpu: 2}}}}`: "spec.profiles[a].workers.resources.limits.cpu is 2",
	} {
		assertVerdict(t, w.admitsPatch(classroomKind, "phys", `{spec: {profiles: [`+profiles+`]}}`), refusal, profiles)
	}
}
