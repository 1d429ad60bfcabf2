package upgrade

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	helmrelease "helm.sh/helm/v3/pkg/release"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const playgroundsFile = "playgrounds.yaml"

func (g goldens) playgrounds(t *testing.T) []*unstructured.Unstructured {
	t.Helper()
	playgrounds := slices.DeleteFunc(g.objects(t, playgroundsFile), func(object *unstructured.Unstructured) bool {
		return object.GetKind() != v1alpha1.PlaygroundKind.Kind
	})
	require.NotEmpty(t, playgrounds)
	return playgrounds
}

func TestTheGoldenPlaygroundsSetEveryFieldOfTheReleasedSpec(t *testing.T) {
	t.Parallel()
	data, err := os.ReadFile(filepath.Join(released.Dir, "config", "crd", "bases", "qiskit.ibm.com_qiskitplaygrounds.yaml"))
	require.NoError(t, err)
	var crd apiextensionsv1.CustomResourceDefinition
	require.NoError(t, yaml.Unmarshal(data, &crd))
	var specs []any
	for _, playground := range goldens(filepath.Join("testdata", released.Version)).playgrounds(t) {
		specs = append(specs, playground.Object["spec"])
	}
	schema := crd.Spec.Versions[0].Schema.OpenAPIV3Schema.Properties["spec"]
	require.NotEmpty(t, schema.Properties)
	assert.Empty(t, unsetFields("spec", schema, specs), "set these in specs.yaml before recording")
}

// unsetFields returns the paths of a schema's fields that none of the values has.
func unsetFields(path string, schema apiextensionsv1.JSONSchemaProps, values []any) (unset []string) {
	if len(values) == 0 {
		return []string{path}
	}
	var items []any
	fields := map[string][]any{}
	for _, value := range values {
		switch value := value.(type) {
		case []any:
			items = append(items, value...)
		case map[string]any:
			for name, field := range value {
				fields[name] = append(fields[name], field)
			}
		}
	}
	if schema.Items != nil {
		return unsetFields(path+"[]", *schema.Items.Schema, items)
	}
	for name, field := range schema.Properties {
		unset = append(unset, unsetFields(path+"."+name, field, fields[name])...)
	}
	return unset
}

// If a digest changed, an upgrade would look like an edit, and replace the pod.
func TestAGoldenSpecKeepsItsDigests(t *testing.T) {
	const annotation = "qiskit.ibm.com/spec-revision"
	forEachRelease(t, func(t *testing.T, g goldens) {
		c := startCluster(t, current)
		c.InstallGatewayAPI(t)
		c.startOperator(current)
		n, objects := c.namespace("playgrounds"), g.objects(t, playgroundsFile)
		// The operator gets the specs and the credentials that the workers' digests cover, and no digest to copy.
		for _, object := range objects {
			if object.GetKind() == "Namespace" || object.GetKind() == "Secret" && object.GetLabels()["owner"] != "helm" {
				c.store(object)
			}
		}
		for _, playground := range g.playgrounds(t) {
			c.store(playground)
		}
		compared := 0
		for _, object := range objects {
			if object.GetKind() == "Deployment" {
				want := object.GetAnnotations()[annotation]
				require.NotEmpty(t, want)
				assert.Equal(t, want, harness.Await[appsv1.Deployment](n, object.GetName()).Annotations[annotation], object.GetName())
				compared++
			}
		}
		assert.Greater(t, compared, len(g.playgrounds(t)), "each playground has a Deployment, and some have workers")
	})
}

func TestGoldenPlaygroundsAreCarriedOn(t *testing.T) {
	forEachRelease(t, func(t *testing.T, g goldens) {
		c := g.revive(t, playgroundsFile)
		n := c.namespace("playgrounds")
		records, stored := c.helmRecords(n), map[string]*helmrelease.Release{}
		for _, playground := range g.playgrounds(t) {
			record, err := records.Deployed(playground.GetName())
			require.NoError(t, err)
			stored[playground.GetName()] = record
			// This edit needs a revision, and shapes no pod.
			balanced, _, _ := unstructured.NestedBool(playground.Object, "spec", "loadbalancer")
			n.PatchPlayground(playground.GetName(), fmt.Sprintf(`{spec: {loadbalancer: %t}}`, !balanced))
		}

		t.Log("Each Helm record is kept, and is followed by the next revision")
		allowPodChanges := n.ForbidPodChanges()
		c.startOperator(current)
		for name, record := range stored {
			c.awaitCurrentChart(n, name)
			kept, err := records.Get(name, record.Version)
			require.NoError(t, err)
			assert.Equal(t, helmrelease.StatusSuperseded, kept.Info.Status, name)
			assert.Equal(t, record.Manifest, kept.Manifest, name)
			assert.Equal(t, record.Config, kept.Config, name)
		}
		t.Log("The applied annotation gives the template that a running pod keeps")
		n.AwaitCondition("defaults", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		allowPodChanges()
	})
}

// Only the applied annotation tells what the release put on an object from what someone else did.
func TestAnEditDuringTheUpgradeRemovesOnlyWhatTheReleaseApplied(t *testing.T) {
	const applied, foreign = "example.edu/team", "example.edu/foreign"
	forEachRelease(t, func(t *testing.T, g goldens) {
		c := g.revive(t, playgroundsFile)
		n := c.namespace("playgrounds")
		require.Contains(t, harness.Get[networkingv1.Ingress](n, "most-fields-ingress").Annotations, applied)
		n.Patch("most-fields-ingress", &networkingv1.Ingress{}, `{metadata: {annotations: {`+foreign+`: kept}}}`)
		n.PatchPlayground("most-fields", `{spec: {expose: {annotations: null}, networkPolicy: null}}`)
		n.Delete("defaults", &v1alpha1.QiskitPlayground{})

		c.startOperator(current)
		harness.Await(n, "most-fields-ingress", func(t *assert.CollectT, ingress *networkingv1.Ingress) {
			assert.NotContains(t, ingress.Annotations, applied)
			assert.Contains(t, ingress.Annotations, foreign)
		})
		n.AwaitGone("most-fields-network", &networkingv1.NetworkPolicy{})
		n.AwaitGone("defaults", &v1alpha1.QiskitPlayground{})
		n.AwaitGone("sh.helm.release.v1.defaults.v1", &corev1.Secret{})
	})
}
