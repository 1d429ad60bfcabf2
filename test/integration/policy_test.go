package integration

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func TestThePolicyBoundsPlaygroundsAndTemplatesAlike(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.impose(chartBounds(t, campusBounds))
	// PATH stands for where the fields are.
	for fields, refusal := range map[string]string{
		``:                       "",
		`storage: {}, image: ""`: "",

		`image: registry.example.edu/a/b:1`:                     "",
		`image: hub.example.org/qiskit/notebook`:                "",
		`image: hub.example.org/qiskit/notebook:2`:              "",
		`image: hub.example.org/qiskit/notebook@sha256:0a`:      "",
		`image: hub.example.org/physics/lab`:                    "",
		`image: notebook:1`:                                     "PATH.image is notebook:1, but only images from registry.example.edu, hub.example.org/qiskit/notebook, hub.example.org/physics/ are allowed",
		`image: registry.example.edu.evil.com/x`:                "only images from",
		`image: registry.example.edu:5000/x`:                    "only images from",
		`image: evil.com/registry.example.edu/x`:                "only images from",
		`image: hub.example.org/qiskit/notebook-evil`:           "only images from",
		`image: hub.example.org/physics-evil/lab`:               "only images from",
		`resources: {limits: {cpu: 0.5, memory: 8589934592}}`:   "",
		`resources: {limits: {cpu: 1500m}, requests: {cpu: 1}}`: "",
		`resources: {limits: {cpu: 2}}`:                         "PATH.resources.limits.cpu is 2, but at most 1.5 is allowed",
		`resources: {limits: {cpu: 1.501}}`:                     "cpu is 1.501, but at most 1.5",
		`resources: {limits: {cpu: 1e30}}`:                      "cpu is 1e+30, but at most 1.5",
		`resources: {limits: {memory: 8193Mi}}`:                 "memory is 8193Mi, but at most 8Gi",
		`resources: {limits: {memory: 9999999999999999999Ei}}`:  "at most 8Gi",
		`resources: {limits: {cpu: {a: b}}}`:                    "cpu is not an amount, but at most 1.5",
		`resources: {limits: {cpu: [1]}}`:                       "cpu is not an amount",
		`resources: {limits: {cpu: true}}`:                      "cpu is true",
		`resources: {limits: {cpu: 1}, requests: {cpu: 3}}`:     "PATH.resources.requests.cpu is 3, but at most 1.5",
		`resources: {requests: {memory: 1Gi}}`:                  "PATH.resources.limits.memory is not set beside its request, which means no limit, but at most 8Gi",
		`resources: {requests: {ephemeral-storage: 1Ti}}`:       "",
		`resources: {limits: {amd.com/gpu: 1}}`:                 "",
		`resources: {limits: {amd.com/gpu: 2}}`:                 "amd.com/gpu is 2, but at most 1",
		`resources: {limits: {nvidia.com/gpu: 0}}`:              "",
		`resources: {limits: {nvidia.com/gpu: 1}}`:              "nvidia.com/gpu is 1, but the only resources allowed are ",
		`resources: {limits: {hugepages-2Mi: 1Gi}}`:             "the only resources allowed are ",
		`resources: {limits: {"a\nb": 1}}`:                      "limits.a b is 1",

		`storage: {size: 20Gi}`:                               "",
		`storage: {size: 21Gi}`:                               "PATH.storage.size is 21Gi, but at most 20Gi is allowed",
		`storage: {size: 30000000000}`:                        "at most 20Gi",
		`workers: {size: 4, resources: {limits: {cpu: 1}}}`:   "",
		`workers: {size: 0, max: 4}`:                          "",
		`workers: {size: 1, max: 5}`:                          "PATH.workers.max is 5, but at most 4 is allowed",
		`workers: {size: 5}`:                                  "PATH.workers.size is 5, but at most 4 is allowed",
		`workers: {size: 0, resources: {limits: {cpu: 2}}}`:   "PATH.workers.resources.limits.cpu is 2, but at most 1.5",
		`workers: {size: 1, resources: {requests: {cpu: 1}}}`: "PATH.workers.resources.limits.cpu is not set",

		`priorityClassName: teaching, runtimeClassName: kata`: "",
		`priorityClassName: system-node-critical`:             "PATH.priorityClassName is system-node-critical, but the only ones allowed are teaching",
		`runtimeClassName: teaching`:                          "PATH.runtimeClassName is teaching, but the only ones allowed are gvisor, kata",
		`loadbalancer: false`:                                 "",
		`loadbalancer: true`:                                  "PATH.loadbalancer is true, but only a host name",

		`expose: {annotations: {example.com/note: evil.com}}`:                                                       "",
		`expose: {annotations: {nginx.ingress.kubernetes.io/server-alias: "a.lab.example.edu, b.lab.example.edu"}}`: "",
		`expose: {annotations: {nginx.ingress.kubernetes.io/server-alias: "evil.com,a.lab.example.edu"}}`:           "PATH.expose.annotations[nginx.ingress.kubernetes.io/server-alias] asks for the host evil.com,",
		`expose: {annotations: {nginx.ingress.kubernetes.io/server-alias: "~.*|.lab.example.edu"}}`:                 "asks for the host ~.*|",
		`expose: {annotations: {haproxy-ingress.github.io/server-alias-regex: a.lab.example.edu}}`:                  "server-alias-regex] asks for",
		`expose: {annotations: {konghq.com/host-aliases: "*.lab.example.edu"}}`:                                     "asks for the host *.lab",
		`expose: {annotations: {external-dns.alpha.kubernetes.io/hostname: www.example.edu}}`:                       "asks for the host www.example.edu",

		`storage: {size: 1Ti}, workers: {size: 9}`:                                   "at most 20Gi is allowed; PATH.workers.size is 9",
		`expose: {annotations: {a/server-alias: ` + strings.Repeat("x", 6000) + `}}`: "asks for the host xxx",
	} {
		assertVerdict(t, w.admits(playgroundKind, `spec: {`+fields+`}`), strings.ReplaceAll(refusal, "PATH", "spec"), fields)
		assertVerdict(t, w.admits(classroomKind, `spec: {template: {`+fields+`}}`), strings.ReplaceAll(refusal, "PATH", "spec.template"), fields)
	}

	for _, test := range []struct{ kind, fields, refusal string }{
		{playgroundKind, ``, ""},
		{classroomKind, ``, ""},
		{playgroundKind, `spec: {expose: {host: kim.lab.example.edu}}`, ""},
		{playgroundKind, `spec: {expose: {host: lab.example.edu}}`, ""},
		{playgroundKind, `spec: {expose: {host: kim.apps.example.edu}}`, ""},
		{playgroundKind, `spec: {expose: {host: apps.example.edu}}`, "only hosts under"},
		{playgroundKind, `spec: {expose: {host: kim.lab.example.edu, console: {namespace: door}}}`, ""},
		{playgroundKind, `spec: {expose: {host: apps.example.edu, console: {namespace: door}}}`, "only hosts under"},
		{playgroundKind, `spec: {expose: {host: lab.example.edu.evil.com}}`, "only hosts under"},
		{playgroundKind, `spec: {expose: {host: evillab.example.edu}}`, "spec.expose.host asks for the host evillab.example.edu, but only hosts under lab.example.edu, .apps.example.edu are allowed"},
		{classroomKind, `spec: {domain: lab.example.edu}`, ""},
		{classroomKind, `spec: {domain: apps.example.edu}`, ""},
		{classroomKind, `spec: {domain: example.edu}`, "spec.domain asks for the host CLASS-ID.example.edu, but only hosts under"},
		{classroomKind, `spec: {domain: evillab.example.edu}`, "only hosts under"},
		{playgroundKind, `spec: {auth: {disabled: false}}`, ""},
		{playgroundKind, `spec: {auth: {disabled: true}}`, "spec.auth.disabled is true, but only playgrounds with a token are allowed"},
		{playgroundKind, `spec: {image: notebook:1, suspend: true, storage: {}}, metadata: {
		  labels: {qiskit.ibm.com/classroom: phys, app.kubernetes.io/managed-by: qiskit-operator},
		  annotations: {qiskit.ibm.com/stopped: user, qiskit.ibm.com/enrolment: x},
		  ownerReferences: [{apiVersion: qiskit.ibm.com/v1alpha1, kind: QiskitClassroom, name: phys, uid: a1, controller: true}]}`, "only images from"},
	} {
		assertVerdict(t, w.admits(test.kind, test.fields), test.refusal, test.fields)
	}
	assert.NoError(t, newWorld(t, plain).admits(playgroundKind, `spec: {loadbalancer: true}`), "in a namespace that is not selected")
}

func TestThePolicyCanBeDeletedAndCreatedWithOtherParameters(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	for _, round := range []struct {
		values   string
		verdicts map[string]string
	}{
		{``, map[string]string{
			`image: any, expose: {host: any}, storage: {size: 1Pi}, workers: {size: 1000}, resources: {requests: {cpu: 99}, limits: {a.com/gpu: 8}}`: "",
			`runtimeClassName: kata`: "none is allowed; leave it out",
			`auth: {disabled: true}`: "with a token",
		}},
		{`allowAuthDisabled: true, allowLoadBalancer: true, maxWorkers: 0, maxStorage: 2000000000, maxResources: {memory: 4000000000}`, map[string]string{
			`auth: {disabled: true}, loadbalancer: true, workers: {size: 0}, storage: {size: 2G}, resources: {requests: {cpu: 99}}`: "",
			`workers: {size: 1}`:                 "at most 0",
			`storage: {size: 2Gi}`:               "at most 2000000000",
			`resources: {limits: {memory: 4Gi}}`: "at most 4000000000",
		}},
	} {
		lift := w.impose(chartBounds(t, round.values))
		for fields, refusal := range round.verdicts {
			assertVerdict(t, w.admits(playgroundKind, `spec: {`+fields+`}`), refusal, fields)
		}
		lift()
	}
}

func TestTheChartSetsThePolicysParametersAndNothingElse(t *testing.T) {
	t.Parallel()
	off, err := renderPolicy(``)
	require.NoError(t, err)
	assert.Empty(t, strings.TrimSpace(off))

	files := plainBounds(t, nil)
	for _, values := range []string{``, `imagePrefixes: null, maxResources: null, maxStorage: null, allowAuthDisabled: null, namespaceSelector: null`} {
		rendered := chartBounds(t, values)
		assert.Equal(t, files.policy.Spec, rendered.policy.Spec, values)
		assert.Equal(t, files.binding.Spec, rendered.binding.Spec, values)
	}
	assert.Equal(t, files.policy.Name, files.binding.Spec.PolicyName)
	assert.Equal(t, &metav1.LabelSelector{MatchLabels: map[string]string{"tier": "teaching"}},
		chartBounds(t, `namespaceSelector: {matchLabels: {tier: teaching}}`).binding.Spec.MatchResources.NamespaceSelector)

	for _, values := range []string{
		`imagePrefixes: registry.example.edu`, `imagePrefixes: [""]`, `imagePrefixes: ["https://registry.example.edu"]`, `imagePrefixes: ["registry.example.edu/*"]`,
		`hostSuffixes: ["*.example.edu"]`, `hostSuffixes: [Example.edu]`, `hostSuffixes: ["a'] + ['b"]`,
		`maxResources: {memory: 8GB}`, `maxResources: {limits: {cpu: 1}}`, `maxStorage: 20GB`, `maxWorkers: -1`, `maxWorker: 1`,
		`allowLoadBalancer: "false"`, `namespaceSelector: {tier: teaching}`,
	} {
		_, err := renderPolicy(`enabled: true, ` + values)
		key, _, _ := strings.Cut(values, ":")
		assert.ErrorContains(t, err, key, values)
	}
}

// This also guards the CRDs: the checker crashes kube-controller-manager on some schemas, such as additionalProperties: true.
func TestThePolicyPassesTypeChecking(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	testenv.StartControllers(t, plain.Config, "validatingadmissionpolicy-status-controller")
	policy := &chartBounds(t, campusBounds).policy
	policy.Name = w.Name
	w.Create(policy)
	t.Cleanup(func() { w.Delete(w.Name, &admissionv1.ValidatingAdmissionPolicy{}) })

	// A rule with a mistake shows when the checker has the CRDs' schemas. It checks each generation once.
	rules, attempt := policy.Spec.Validations, 0
	w.Eventually(func(c *assert.CollectT) {
		require.NoError(c, w.Client.Get(t.Context(), w.Key(w.Name), policy))
		require.Equal(c, policy.Generation, policy.Status.ObservedGeneration)
		if len(policy.Status.TypeChecking.ExpressionWarnings) == 0 {
			attempt++
			policy.Spec.Validations = slices.Concat(rules, []admissionv1.Validation{{Expression: fmt.Sprintf("object.spec.mistake == %d", attempt)}})
			require.NoError(c, w.Client.Update(t.Context(), policy))
			c.FailNow()
		}
	})
	for _, warning := range policy.Status.TypeChecking.ExpressionWarnings {
		assert.Equal(t, fmt.Sprintf("spec.validations[%d].expression", len(rules)), warning.FieldRef, warning.Warning)
	}
}
