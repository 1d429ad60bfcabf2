package values

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func decode[T any](t *testing.T, text string) *T {
	t.Helper()
	data, err := yaml.YAMLToJSON([]byte(text))
	require.NoError(t, err)
	decoded := new(T)
	require.NoError(t, json.Unmarshal(data, decoded))
	return decoded
}

func assertValue(t *testing.T, want string, values map[string]any, key string) {
	t.Helper()
	got, err := yaml.Marshal(values[key])
	require.NoError(t, err)
	assert.YAMLEq(t, want, string(got))
}

func TestResourceDefaultsGoPerResource(t *testing.T) {
	for given, want := range map[string]string{
		`{}`:                            `{requests: {cpu: 250m, memory: 512Mi}, limits: {cpu: "2", memory: 2Gi}}`,
		`{limits: {memory: 128Mi}}`:     `{requests: {cpu: 250m}, limits: {cpu: "2", memory: 128Mi}}`,
		`{requests: {cpu: 4}}`:          `{requests: {cpu: "4", memory: 512Mi}, limits: {memory: 2Gi}}`,
		`{limits: {nvidia.com/gpu: 1}}`: `{requests: {cpu: 250m, memory: 512Mi}, limits: {cpu: "2", memory: 2Gi, nvidia.com/gpu: "1"}}`,

		`{requests: {cpu: 0.5, memory: 1024Mi}, limits: {cpu: 2}}`: `{requests: {cpu: 500m, memory: 1Gi}, limits: {cpu: "2"}}`,
	} {
		t.Run(given, func(t *testing.T) {
			values, err := BuiltIn().Translate(*decode[v1alpha1.PlaygroundSpec](t, `{image: i, resources: `+given+`}`), Facts{})
			require.NoError(t, err)
			assertValue(t, want, values, "resources")
		})
	}
}

func TestStorageDefaultsApplyOnlyToANewClaim(t *testing.T) {
	live := decode[corev1.PersistentVolumeClaim](t, `{spec: {storageClassName: old, resources: {requests: {storage: 2Gi}}}}`)
	for _, test := range []struct {
		title, given, defaultClass string
		claim                      *corev1.PersistentVolumeClaim
		want                       string
	}{
		{"built-in defaults", `{}`, "", nil, `{size: 5Gi}`},
		{"a default class", `{}`, "fast", nil, `{size: 5Gi, storageClassName: fast}`},
		{"no class on purpose", `{storageClassName: ""}`, "fast", nil, `{size: 5Gi, storageClassName: ""}`},
		{"a claim and a new default", `{}`, "fast", live, `{size: 2Gi, storageClassName: old}`},
		{"a claim and a smaller size", `{size: 1Gi}`, "", live, `{size: 2Gi}`},
	} {
		t.Run(test.title, func(t *testing.T) {
			defaults := BuiltIn()
			defaults.StorageClass = test.defaultClass
			values, err := defaults.Translate(*decode[v1alpha1.PlaygroundSpec](t, `{image: i, storage: `+test.given+`}`), Facts{Claim: test.claim})
			require.NoError(t, err)
			assertValue(t, test.want, values, "storage")
		})
	}
}

func TestASpecThatCannotWorkNamesItsField(t *testing.T) {
	for spec, want := range map[string]string{
		`{}`:                                    "spec.image",
		`{image: i, storage: {size: 0}}`:        "spec.storage.size: it must be more than zero",
		`{image: i, storage: {size: "1e9999"}}`: "spec.storage.size",

		`{image: i, resources: {requests: {nvidia.com/gpu: 1}}}`:        "give it as a limit",
		`{image: i, resources: {limits: {cpu: -1}}}`:                    "spec.resources: limits.cpu",
		`{image: i, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}`: "the request for cpu (2) is above its limit (1)",
	} {
		_, err := BuiltIn().Translate(*decode[v1alpha1.PlaygroundSpec](t, spec), Facts{})
		assert.ErrorContains(t, err, want, spec)
	}
}
