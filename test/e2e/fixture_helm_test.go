//go:build e2e

package e2e

import (
	"os"
	"path/filepath"

	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// The programs that hack/tools.sh installs.
const helm3, helm4 = "helm3", "helm4"

// helm runs a version of Helm in the namespace, and returns what it printed.
func helm(n *harness.Namespace, version string, args ...string) string {
	n.T.Helper()
	output, err := harness.Output(filepath.Join(toolsDir, version), append(args, "--kubeconfig", kubeconfig, "--namespace", n.Name)...)
	require.NoError(n.T, err)
	return output
}

// helmChart runs install, upgrade or template on the chart, with a spec as its values.
func helmChart(n *harness.Namespace, version, verb, name, values string, flags ...string) string {
	n.T.Helper()
	file := filepath.Join(n.T.TempDir(), "values.yaml")
	require.NoError(n.T, os.WriteFile(file, []byte(values), 0o600))
	return helm(n, version, append([]string{verb, name, harness.Path("helm-charts", "qiskit-playground"), "--values", file}, flags...)...)
}

// installers are the two ways to make a playground from a spec, which must then name its image.
var installers = map[string]func(n *harness.Namespace, name, spec string){
	"operator": (*harness.Namespace).CreatePlayground,
	"helm":     func(n *harness.Namespace, name, spec string) { helmChart(n, helm4, "install", name, spec) },
}
