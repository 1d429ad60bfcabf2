// Package packaging tests what is shipped: the bundle, install.yaml, the chart's
// archive and the Makefile's ways to install and remove. It needs no node.
package packaging

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const operatorNamespace, operatorDeployment = "qiskit-operator-system", "qiskit-operator-controller-manager"

// shell runs commands as a user would, against an API server of the test's own.
type shell struct {
	*testenv.Server
	t   *testing.T
	env []string
}

func newShell(t *testing.T) *shell {
	t.Helper()
	t.Parallel()
	tools, err := harness.Tools("kubectl")
	require.NoError(t, err)
	server := testenv.StartFor(t)
	return &shell{Server: server, t: t, env: []string{
		"KUBECONFIG=" + testenv.Kubeconfig(t, server.Config),
		"KUBECACHEDIR=" + t.TempDir(),
		"PATH=" + tools + string(filepath.ListSeparator) + os.Getenv("PATH"),
		"KUBECTL=kubectl",
	}}
}

func (s *shell) run(command ...string) string {
	s.t.Helper()
	output, err := harness.Output("env", append(s.env, command...)...)
	require.NoError(s.t, err)
	return output
}

func read[T any](t *testing.T, path string) (value T) {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	require.NoError(t, yaml.Unmarshal(data, &value))
	return value
}

func glob(t *testing.T, pattern string) []string {
	t.Helper()
	paths, err := filepath.Glob(harness.Path(pattern))
	require.NoError(t, err)
	require.NotEmpty(t, paths, pattern)
	return paths
}
