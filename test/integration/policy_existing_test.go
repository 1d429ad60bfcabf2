package integration

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	autoscalingv1 "k8s.io/api/autoscaling/v1"
	nodev1 "k8s.io/api/node/v1"
	schedulingv1 "k8s.io/api/scheduling/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// beyondBounds breaks each of campusBounds that a playground and a template share.
const beyondBounds = `image: notebook:1, loadbalancer: true, priorityClassName: high, runtimeClassName: runc, storage: {size: 100Gi},
  resources: {requests: {cpu: 2.5, memory: 1Gi}, limits: {cpu: 8, nvidia.com/gpu: 2}}, workers: {size: 10, max: 12, resources: {limits: {memory: 32Gi}}}`

func TestThePolicyAdmitsAnEditThatGoesNoFurtherOutOfBounds(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.CreatePlayground("old", `{`+beyondBounds+`, auth: {disabled: true}, expose: {host: evil.com, annotations: {a/server-alias: "a.evil.com,b.evil.com"}}}`)
	w.CreatePlayground("malformed", `{storage: {size: {a: b}}, resources: {limits: {cpu: [1]}}}`)
	w.CreatePlayground("modest", `{}`)
	require.NoError(t, w.tryClassroom("old", `{domain: evil.com, template: {`+beyondBounds+`}}`))
	w.impose(chartBounds(t, campusBounds))

	for fields, refusal := range map[string]string{
		`suspend: true`:                     "",
		`idleTimeout: 1h, env: [{name: A}]`: "",
		`image: registry.example.edu/a`:     "",
		`image: null`:                       "",
		`image: notebook:2`:                 "only images from",
		`loadbalancer: false`:               "",
		`priorityClassName: null`:           "",
		`priorityClassName: higher`:         "only ones allowed",
		`storage: {size: 50Gi}`:             "",
		`storage: {size: 102400Mi}`:         "",
		`storage: {size: 101Gi}`:            "at most 20Gi",
		`workers: null`:                     "",
		`workers: {size: 9}`:                "",
		`workers: {max: 11}`:                "",
		`workers: {max: null}`:              "",
		`workers: {max: 13}`:                "workers.max is 13, but at most 4",
		`workers: {size: 11}`:               "at most 4",

		`workers: {resources: {limits: {memory: 16Gi}}}`:   "",
		`workers: {resources: {limits: {memory: 33Gi}}}`:   "at most 8Gi",
		`workers: {resources: {requests: {memory: 16Gi}}}`: "",
		`workers: {resources: {limits: {cpu: 8}}}`:         "workers.resources.limits.cpu is 8",
		`resources: null`:                                               "",
		`resources: {requests: {cpu: 2500m}}`:                           "",
		`resources: {limits: {cpu: 4, nvidia.com/gpu: 1}}`:              "",
		`resources: {limits: {cpu: 9}}`:                                 "limits.cpu is 9",
		`resources: {limits: {nvidia.com/gpu: 3}}`:                      "the only resources allowed",
		`resources: {limits: {cpu: null}}`:                              "which means no limit",
		`resources: {requests: {cpu: 3}}`:                               "requests.cpu is 3",
		`resources: {requests: {cpu: null}}`:                            "requests.cpu is 8",
		`resources: {requests: {memory: 2Gi}}`:                          "",
		`resources: {requests: {memory: 9Gi}}`:                          "requests.memory is 9Gi",
		`resources: {limits: {memory: 64Gi}}`:                           "",
		`resources: {limits: {memory: 64Gi}, requests: {memory: null}}`: "requests.memory is 64Gi",
	} {
		assertVerdict(t, w.admitsPatch(playgroundKind, "old", `spec: {`+fields+`}`), refusal, fields)
		assertVerdict(t, w.admitsPatch(classroomKind, "old", `spec: {template: {`+fields+`}}`), refusal, fields)
	}

	for _, test := range []struct{ kind, name, patch, refusal string }{
		{playgroundKind, "old", `metadata: {annotations: {a: b}, labels: {a: b}, finalizers: [example.com/a]}`, ""},
		{playgroundKind, "old", `spec: {expose: {host: kim.lab.example.edu}}`, ""},
		{playgroundKind, "old", `spec: {expose: {host: www.evil.com}}`, "only hosts under"},
		{playgroundKind, "old", `spec: {expose: {annotations: {a/server-alias: b.evil.com}}}`, ""},
		{playgroundKind, "old", `spec: {expose: {annotations: {a/server-alias: "b.evil.com,c.evil.com"}}}`, "the host c.evil.com"},
		{playgroundKind, "malformed", `spec: {suspend: true, resources: {limits: {memory: 1Gi}}}`, ""},
		{playgroundKind, "malformed", `spec: {resources: {limits: {cpu: 2}}}`, "at most 1.5"},
		{playgroundKind, "modest", `spec: {auth: {disabled: true}}`, "with a token"},
		{playgroundKind, "modest", `spec: {loadbalancer: true, suspend: true, storage: {}}`, "loadbalancer is true"},
		{classroomKind, "old", `spec: {students: [` + kim + `], staff: [a@example.edu]}`, ""},
		{classroomKind, "old", `spec: {domain: lab.example.edu}`, ""},
		{classroomKind, "old", `spec: {domain: www.evil.com}`, "only hosts under"},
	} {
		assertVerdict(t, w.admitsPatch(test.kind, test.name, test.patch), test.refusal, test.patch)
	}
}

func TestAPlaygroundFromBeforeThePolicyScalesDownStopsStartsAndGoes(t *testing.T) {
	w := running(t)
	// A pod needs its classes to exist.
	w.Create(&schedulingv1.PriorityClass{ObjectMeta: w.Meta(w.Name)}, &nodev1.RuntimeClass{ObjectMeta: w.Meta(w.Name), Handler: "runc"})
	w.launch("old", strings.NewReplacer("high", w.Name, "runc", w.Name).Replace(`{`+beyondBounds+`}`))
	w.impose(chartBounds(t, campusBounds))

	// The plugin waits for the workers of a playground that runs.
	w.PatchPlayground("old", `{metadata: {annotations: {`+v1alpha1.AnnotationStopped+`: user}}}`)
	w.awaitReplicas("old-deployment", 0)
	w.pluginRefuses("scale old 11", "spec.workers.size is 11, but at most 4 is allowed")
	w.plugin("scale old 9")

	// kubectl scale patches the subresource, and with a precondition it replaces it, as an autoscaler does.
	patch := func(name, size string) error {
		return w.Client.SubResource("scale").Patch(t.Context(), w.playground(name),
			client.RawPatch(types.MergePatchType, []byte(`{"spec": {"replicas": `+size+`}}`)), client.WithSubResourceBody(&autoscalingv1.Scale{}))
	}
	for _, step := range [][2]string{{"10", "spec.workers.size is 10, but at most 4 is allowed"}, {"8", ""}, {"0", ""}, {"5", "at most 4"}, {"4", ""}} {
		assertVerdict(t, patch("old", step[0]), step[1], step[0])
	}
	scale := &autoscalingv1.Scale{ObjectMeta: w.Meta("old"), Spec: autoscalingv1.ScaleSpec{Replicas: 5}}
	assertVerdict(t, w.Client.SubResource("scale").Update(t.Context(), w.playground("old"), client.WithSubResourceBody(scale)), "at most 4", "an update")
	w.CreatePlayground("new", `{}`)
	assertVerdict(t, patch("new", "5"), "at most 4", "with no workers yet")
	assertVerdict(t, patch("new", "1"), "", "with no workers yet")

	w.PatchPlayground("old", `{metadata: {annotations: {`+v1alpha1.AnnotationStopped+`: null}}}`)
	w.awaitReplicas("old-deployment", 1)
	w.PatchPlayground("old", `{spec: {suspend: true}}`)
	w.awaitReplicas("old-deployment", 0)
	w.remove("old")
}

func TestAClassFromBeforeThePolicyKeepsItsStudentsAndNewOnesWaitForItsTemplate(t *testing.T) {
	const late = `{id: s3, email: late@example.edu}`
	w := running(t)
	w.createClass(kim, jose)
	for _, name := range w.enrolled() {
		testenv.StartPod(w.Namespace, name)
	}
	w.impose(chartBounds(t, campusBounds))

	suspended := strings.Replace(kim, "id: s1", "id: s1, suspend: true", 1)
	w.setStudents(suspended, jose, late)
	w.AwaitReason("phys-s1", v1alpha1.ReasonSuspended)
	problems := w.awaitProblems("s3 " + v1alpha1.ReasonEnrolmentFailed).Status.Problems
	assert.Contains(t, problems[0].Message, "spec.image is notebook:1, but only images from registry.example.edu")

	w.patchClass(`{metadata: {annotations: {` + v1alpha1.AnnotationPower + `: stop}}}`)
	w.awaitReplicas("phys-s2-deployment", 0)
	w.patchClass(`{spec: {template: {idleTimeout: 2h}}}`)
	harness.Await(w.Namespace, "phys-s2", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Equal(c, "2h0m0s", playground.Spec.IdleTimeout.Duration.String())
	})
	w.setStudents(suspended, late)
	w.AwaitGone("phys-s2", &v1alpha1.QiskitPlayground{})

	w.patchClass(`{spec: {template: {image: registry.example.edu/notebook:1}}}`)
	w.awaitImage("phys-s3", "registry.example.edu/notebook:1")
	w.awaitProblems()
	w.Delete("phys", &v1alpha1.QiskitClassroom{})
	w.AwaitGone("phys", &v1alpha1.QiskitClassroom{})
}

func TestAMoveThatThePolicyWouldLeaveWithoutItsHostIsRefusedAtOnce(t *testing.T) {
	w := running(t)
	w.install("old", `{image: registry.example.edu/notebook:1, storage: {size: 1Gi}, expose: {host: old.example.com}}`)
	w.impose(chartBounds(t, campusBounds))
	w.pluginRefuses("move old --to "+w.Name+"/new", "asks for the host old.example.com")
	assert.False(t, w.playground("old").WantsStop())
}

func TestAMistakeInTheEditedPolicyIsNamedAndBlocksNoStop(t *testing.T) {
	w := running(t)
	w.install("old", `{`+beyondBounds+`}`)
	for parameter, mistake := range map[string]string{
		"imagePrefixes": `"registry.example.edu"`, "hostSuffixes": `[lab.example.edu]`, "maxResources": `{"cpu": 4, "memory": "8Gi"}`,
		"allowAuthDisabled": `"false"`, "maxStorage": ``,
	} {
		policy, _ := w.scoped(plainBounds(t, map[string]string{parameter: mistake}))
		require.ErrorContains(t, w.Client.Create(t.Context(), policy, client.DryRunAll), "spec.variables[", parameter)
	}

	w.impose(plainBounds(t, map[string]string{"maxStorage": `"20GB"`, "maxResources": `{"cpu": "four"}`, "maxWorkers": `"many"`}))
	assertVerdict(t, w.admits(playgroundKind, `spec: {storage: {size: 1Gi}}`), "the bound on it, 20GB, is not an amount", "a new playground")
	w.PatchPlayground("old", `{spec: {suspend: true, workers: {size: 0}}}`)
	w.awaitReplicas("old-deployment", 0)
	w.remove("old")
}
