package integration

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestAdmissionRefusesWithAdvice(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	for _, test := range []struct{ title, name, spec, advice string }{
		{"a name of digits", "1234", withStorage, "starts with a letter"},
		{"a name with a dot", "a.b", withStorage, "letters, digits and hyphens"},
		{"a name of 54 characters", strings.Repeat("a", 54), withStorage, "at most 53"},
		{"two homes", "p", `{pvc: mine, storage: {}}`, "either pvc"},
		{"a token and none", "p", `{auth: {existingSecret: s, disabled: true}}`, "either existingSecret or disabled"},
		{"a token in the environment", "p", `{env: [{name: JUPYTER_TOKEN, value: x}]}`, "auth.existingSecret"},
		{"a variable twice", "p", `{env: [{name: A}, {name: A}]}`, "Duplicate"},
		{"an unknown unit", "p", `{resources: {limits: {memory: 2GB}}}`, "[KMGTPE]i"},
		{"a vast exponent", "p", `{storage: {size: "1e999999999"}}`, "spec.storage.size"},
		{"an unknown pull policy", "p", `{imagePullPolicy: Sometimes}`, "IfNotPresent"},
		{"a URL for a host", "p", `{expose: {host: "https://kim.example.edu"}}`, "spec.expose.host"},
		{"a certificate for no host", "p", `{expose: {tlsSecret: tls}}`, "set host too"},
		{"a console for no host", "p", `{expose: {console: {namespace: teaching}}}`, "set host too"},
		{"a certificate for a Gateway", "p", `{expose: {host: h, tlsSecret: tls, gateway: {name: g}}}`, "set on the Gateway"},
		{"an address for a network", "p", `{networkPolicy: {allowEgressTo: [10.0.0.1]}}`, "cidr"},
		{"a suspension with no claim", "p", `{suspend: true}`, "would erase notebooks"},
		{"a timeout with no claim", "p", `{idleTimeout: 1h, pvc: ""}`, "would erase notebooks"},
		{"a timeout in days", "p", `{idleTimeout: 1d, storage: {}}`, "like 45m or 24h"},
		{"a timeout of zero", "p", `{idleTimeout: 0s, storage: {}}`, "leave the field out"},
		{"an option for a repository", "p", `{content: {repository: --upload-pack=x}}`, "spec.content.repository"},
		{"a path outside the home", "p", `{content: {repository: "https://git.example.edu/c", path: a/../../b}}`, "spec.content.path"},
		{"more workers than their max", "p", `{workers: {size: 3, max: 2}}`, "raise max too"},
		{"a max of none", "p", `{workers: {size: 0, max: 0}}`, "spec.workers.max"},
		{"a service account", "p", `{serviceAccountName: admin}`, "unknown field"},
		{"the reserved key", "p", `{operator: {}}`, "unknown field"},
	} {
		t.Run(test.title, func(t *testing.T) {
			assert.ErrorContains(t, w.TryPlayground(test.name, test.spec), test.advice)
		})
	}
}

func TestTheLongestNameInstallsAndDeletes(t *testing.T) {
	w := running(t)
	name := strings.Repeat("a", 53)
	w.launch(name, withStorage)
	w.remove(name)
	assert.Empty(t, w.records(name))
}

func TestAMalformedAmountFailsOnlyItsOwnPlayground(t *testing.T) {
	w := running(t)
	w.CreatePlayground("bad", `{image: notebook:1, resources: {limits: {cpu: {a: b}, memory: -1}}}`)
	w.restart()

	bad := w.AwaitReason("bad", v1alpha1.ReasonReleaseFailed)
	assert.Contains(t, message(bad, v1alpha1.ConditionReady), "limits.cpu")
	assert.Contains(t, message(bad, v1alpha1.ConditionReady), "like 2, 500m or 2Gi")
	w.install("good", withStorage)
	w.remove("bad")
}
