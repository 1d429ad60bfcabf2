//go:build e2e && operatorchart

package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// operatorChart runs the commands of docs/operator.md, with one version of Helm.
type operatorChart struct {
	t *testing.T
	// bin has that version under the name helm.
	bin string
}

// withoutAnInstallation gives a test a cluster that has neither the operator nor its CRDs.
func withoutAnInstallation(t *testing.T, helm string) operatorChart {
	t.Helper()
	needsClusterToItself(t)
	c := operatorChart{t: t, bin: t.TempDir()}
	require.NoError(t, os.Symlink(filepath.Join(toolsDir, helm), filepath.Join(c.bin, "helm")))
	runCommand(t, "make", "undeploy")
	runCommand(t, "make", "uninstall", "CONFIRM=yes")
	t.Cleanup(func() {
		runCommand(t, filepath.Join(c.bin, "helm"), "uninstall", "qiskit-operator", "--namespace", operatorNamespace, "--ignore-not-found", "--wait")
	})
	return c
}

// run runs the first block of commands that follows some words of the page, with flags added to its last command.
func (c operatorChart) run(words, chart string, flags ...string) {
	c.t.Helper()
	page, err := os.ReadFile(harness.Path("docs", "operator.md"))
	require.NoError(c.t, err)
	block := regexp.MustCompile("(?s)" + regexp.QuoteMeta(words) + ".*?```sh\n(.*?)\n```").FindSubmatch(page)
	require.NotNil(c.t, block, "the page has no commands after %q", words)
	runCommand(c.t, append([]string{"PATH=" + c.bin + ":" + os.Getenv("PATH"), "CHART=" + chart, "bash", "-ec", string(block[1]) + ` "$@"`, "bash"}, flags...)...)
}

// packagedChart is the checkout's chart, packaged with these images.
func packagedChart(t *testing.T, image, defaultImage string) string {
	t.Helper()
	dist := t.TempDir()
	runCommand(t, "make", "chart-package", "DIST="+dist, "IMG="+image, "NOTEBOOK_IMG="+defaultImage)
	return filepath.Join(dist, "qiskit-operator-"+currentBuild(t).Version+".tgz")
}

// otherChart is the chart with another build's operator and CRDs. Each CRD gets the category "other", so that it differs
// from the checkout's even if the build's does not.
func otherChart(t *testing.T, operator build) string {
	t.Helper()
	dir := t.TempDir()
	runCommand(t, "tar", "-xzf", packagedChart(t, operator.image, legacyImage), "-C", dir)
	chart := filepath.Join(dir, "qiskit-operator")
	for _, crd := range crdsIn(t, operator.Dir) {
		crd.Spec.Names.Categories = append(crd.Spec.Names.Categories, "other")
		data, err := yaml.Marshal(map[string]any{"apiVersion": crd.APIVersion, "kind": crd.Kind, "metadata": crd.ObjectMeta, "spec": crd.Spec})
		require.NoError(t, err)
		require.NoError(t, os.WriteFile(filepath.Join(chart, "generated", crd.Name+".customresourcedefinition.yaml"), data, 0o600))
	}
	return chart
}

func crdsIn(t *testing.T, sources string) (crds []apiextensionsv1.CustomResourceDefinition) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(sources, "config", "crd", "bases", "*.yaml"))
	require.NoError(t, err)
	require.NotEmpty(t, paths)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		require.NoError(t, err)
		var crd apiextensionsv1.CustomResourceDefinition
		require.NoError(t, yaml.Unmarshal(data, &crd))
		crds = append(crds, crd)
	}
	return crds
}

// assertCurrentInstallation checks that the cluster has the checkout's CRDs, and that only its operator runs.
func assertCurrentInstallation(t *testing.T) {
	t.Helper()
	awaitOperator(t)
	assert.Equal(t, operatorImage, operatorContainer(t).Image)
	for _, want := range crdsIn(t, harness.Path()) {
		got := harness.Get[apiextensionsv1.CustomResourceDefinition](&harness.Namespace{T: t, Client: cluster}, want.Name)
		assert.Equal(t, want.Spec.Names, got.Spec.Names)
		assert.True(t, assert.ObjectsAreEqual(want.Spec.Versions, got.Spec.Versions), "%s has another schema than the checkout's", want.Name)
		assert.Equal(t, "keep", got.Annotations["helm.sh/resource-policy"], want.Name)
	}
}

func operatorContainer(t *testing.T) corev1.Container {
	t.Helper()
	n := &harness.Namespace{T: t, Client: cluster, Name: operatorNamespace}
	return harness.Get[appsv1.Deployment](n, operatorDeployment).Spec.Template.Spec.Containers[0]
}

// installedObjects lists the operator's objects as KIND/NAME, without its pods.
func installedObjects(t *testing.T) []string {
	t.Helper()
	return strings.Fields(runCommand(t, "kubectl", "get", "crds,clusterroles,clusterrolebindings,roles,rolebindings,deployments,services,serviceaccounts",
		"--all-namespaces", "--selector", "app.kubernetes.io/name=qiskit-operator", "--output", "name"))
}
