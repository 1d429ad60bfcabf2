package upgrade

import (
	"context"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"helm.sh/helm/v3/pkg/storage"
	"helm.sh/helm/v3/pkg/storage/driver"
	"k8s.io/client-go/kubernetes"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const patience = 2 * time.Minute

// cluster is an API server of one test's own.
type cluster struct {
	*testenv.Server
	t          *testing.T
	kubeconfig string
}

// startCluster starts an API server with a build's CRDs and role.
func startCluster(t *testing.T, b build) *cluster {
	t.Helper()
	server, err := testenv.StartFrom(b.Dir)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, server.Stop()) })
	return &cluster{Server: server, t: t, kubeconfig: testenv.Kubeconfig(t, server.Config)}
}

func (c *cluster) namespace(name string) *harness.Namespace {
	return &harness.Namespace{T: c.t, Client: c.Client, Name: name, Patience: patience}
}

func (c *cluster) startOperator(b build) *testenv.Process {
	c.t.Helper()
	return testenv.Operator{Binary: b.program(operatorProgram), Config: c.OperatorConfig, Env: []string{"RELATED_IMAGE_NOTEBOOK=" + b.notebookImage()}}.Start(c.t)
}

func (c *cluster) pluginCommand(ctx context.Context, b build, n *harness.Namespace, line string) *exec.Cmd {
	args := append(strings.Fields(line), "--kubeconfig", c.kubeconfig, "--cache-dir", c.t.TempDir(), "--namespace", n.Name, "--timeout", patience.String())
	return exec.CommandContext(ctx, b.program(pluginProgram), args...)
}

// plugin runs a command line of a build's plugin that must succeed, and returns its results.
func (c *cluster) plugin(b build, n *harness.Namespace, line string) string {
	c.t.Helper()
	var messages strings.Builder
	command := c.pluginCommand(c.t.Context(), b, n, line)
	command.Stderr = &messages
	results, err := command.Output()
	require.NoError(c.t, err, "the plugin of %s ran %q, and said:\n%s", b.Version, line, &messages)
	return strings.TrimSpace(string(results))
}

// helmRecords reads a namespace's releases as Helm does.
func (c *cluster) helmRecords(n *harness.Namespace) *storage.Storage {
	return storage.Init(driver.NewSecrets(kubernetes.NewForConfigOrDie(c.Config).CoreV1().Secrets(n.Name)))
}

// awaitCurrentChart waits until this version has deployed the playgrounds. Status cannot show that, since the one that
// the release wrote may need no change.
func (c *cluster) awaitCurrentChart(n *harness.Namespace, names ...string) {
	c.t.Helper()
	records := c.helmRecords(n)
	for _, name := range names {
		n.Eventually(func(t *assert.CollectT) {
			deployed, err := records.Deployed(name)
			require.NoError(t, err)
			assert.Equal(t, current.Version, deployed.Chart.Metadata.Version, name)
		})
	}
}
