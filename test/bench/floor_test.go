//go:build bench

package bench

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/action"
	"helm.sh/helm/v3/pkg/chart/loader"
	"helm.sh/helm/v3/pkg/chartutil"
	"helm.sh/helm/v3/pkg/releaseutil"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// render is `helm template` for a playground with `storage: {}`.
func render(t *testing.T, namespace, name, image string) string {
	t.Helper()
	chart, err := loader.Load(harness.Path("helm-charts", "qiskit-playground"))
	require.NoError(t, err)
	install := action.NewInstall(&action.Configuration{Log: t.Logf})
	install.ReleaseName, install.Namespace, install.DryRun, install.ClientOnly = name, namespace, true, true
	install.KubeVersion = &chartutil.KubeVersion{Version: "v1.34.0", Major: "1", Minor: "34"}
	release, err := install.Run(chart, map[string]any{"image": image, "storage": map[string]any{}})
	require.NoError(t, err)
	return release.Manifest
}

// measureFloor has a plain client create the objects of n playgrounds, rendered beforehand.
func measureFloor(t *testing.T, server *testenv.Server, binary string, n int) cost {
	t.Helper()
	ns := harness.NewNamespace(t, server.Client)
	account := newAccount(t, server, ns.Name)
	command := exec.Command(binary, fmt.Sprint(n), fmt.Sprint(workers))
	for name, manifest := range releaseutil.SplitManifests(render(t, ns.Name, "placeholder", image)) {
		object, err := yaml.YAMLToJSON([]byte(manifest))
		require.NoError(t, err)
		file := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(file, object, 0o600))
		command.Args = append(command.Args, file)
	}
	command.Env, command.Stderr = []string{"KUBECONFIG=" + testenv.Kubeconfig(t, account.config)}, os.Stderr
	input, err := command.StdinPipe()
	require.NoError(t, err)
	output, err := command.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, command.Start())
	defer func() {
		input.Close()
		require.NoError(t, command.Wait())
	}()
	return subject{pid: command.Process.Pid, account: account}.measure(t, func() {
		fmt.Fprintln(input, "p")
		_, err := fmt.Fscanln(output, new(string))
		require.NoError(t, err)
	})
}
