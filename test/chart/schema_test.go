package chart

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func readYAML(t *testing.T, path ...string) map[string]any {
	t.Helper()
	data, err := os.ReadFile(harness.Path(path...))
	require.NoError(t, err)
	var fields map[string]any
	require.NoError(t, yaml.Unmarshal(data, &fields))
	return fields
}

// fieldPaths lists the paths of a JSON schema's fields.
func fieldPaths(schema, definitions map[string]any, prefix string) []string {
	if ref, ok := schema["$ref"].(string); ok {
		schema = definitions[strings.TrimPrefix(ref, "#/definitions/")].(map[string]any)
	}
	if items, ok := schema["items"].(map[string]any); ok {
		return fieldPaths(items, definitions, prefix)
	}
	properties, _ := schema["properties"].(map[string]any)
	var paths []string
	for name, property := range properties {
		paths = append(paths, prefix+name)
		paths = append(paths, fieldPaths(property.(map[string]any), definitions, prefix+name+".")...)
	}
	return paths
}

func TestTheChartHasTheFieldsOfTheSpec(t *testing.T) {
	versions, _, err := unstructured.NestedSlice(readYAML(t, "config", "crd", "bases", "qiskit.ibm.com_qiskitplaygrounds.yaml"), "spec", "versions")
	require.NoError(t, err)
	spec, _, err := unstructured.NestedMap(versions[0].(map[string]any), "schema", "openAPIV3Schema", "properties", "spec")
	require.NoError(t, err)
	values := readYAML(t, "helm-charts", "qiskit-playground", "values.schema.json")

	// The rules within an affinity are Kubernetes's own, and the API server checks them. The chart refuses backup as a whole.
	fields := slices.DeleteFunc(fieldPaths(spec, nil, ""), func(path string) bool {
		return strings.HasPrefix(path, "affinity.") && strings.Count(path, ".") > 1 || strings.HasPrefix(path, "backup.")
	})
	assert.ElementsMatch(t, append(fields, "operator", "global"), fieldPaths(values, values["definitions"].(map[string]any), ""))
}
