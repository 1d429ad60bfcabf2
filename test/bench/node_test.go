//go:build bench

package bench

import (
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/go-logr/logr"
	"github.com/stretchr/testify/require"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// node is the local cluster, with the operator deployed and the notebook image loaded.
type node struct {
	ns                                                  *harness.Namespace
	kubeconfig, tools, image, operatorImage, storeImage string
}

// startNode starts a cluster that lasts as long as the test. Where none can run, the report says so.
func startNode(t *testing.T) *node {
	t.Helper()
	t.Setenv("QISKIT_CLUSTER", "bench")
	cluster := harness.Path("hack", "cluster.sh")
	if _, err := harness.Output(cluster, "check"); err != nil {
		results.notRun(t.Name()+" needs the local cluster", err.Error())
		t.Skip(err)
	}
	t.Cleanup(func() {
		_, err := harness.Output(cluster, "down")
		require.NoError(t, err)
	})
	printed, err := harness.Output(harness.Path("test", "bench", "node.sh"))
	require.NoError(t, err)
	lines := strings.Split(printed, "\n")
	require.Len(t, lines, 4)
	n := &node{kubeconfig: lines[0], image: lines[1], operatorImage: lines[2], storeImage: lines[3]}
	n.tools, err = harness.Tools("kubectl")
	require.NoError(t, err)

	config, err := clientcmd.BuildConfigFromFlags("", n.kubeconfig)
	require.NoError(t, err)
	config.QPS = -1
	log.SetLogger(logr.Discard())
	c, err := client.New(config, client.Options{Scheme: harness.Scheme()})
	require.NoError(t, err)
	n.ns = harness.NewNamespace(t, c)
	n.ns.Patience = patience
	return n
}

func (n *node) kubectl(t *testing.T, input string, args ...string) string {
	t.Helper()
	command := exec.Command(filepath.Join(n.tools, "kubectl"), append([]string{
		"--kubeconfig", n.kubeconfig, "--cache-dir", filepath.Join(filepath.Dir(n.kubeconfig), "kubectl"), "--namespace", n.ns.Name,
	}, args...)...)
	command.Stdin = strings.NewReader(input)
	output, err := command.CombinedOutput()
	require.NoError(t, err, "%s", output)
	return string(output)
}

// installStore brings up the built-in store, and no pod of the console.
func (n *node) installStore(t *testing.T) {
	t.Helper()
	tools, err := harness.Tools("helm4")
	require.NoError(t, err)
	_, err = harness.Output(filepath.Join(tools, "helm4"), "install", "console", "helm-charts/qiskit-console", "--wait", "--kubeconfig", n.kubeconfig, "--namespace", n.ns.Name,
		"--set", "replicas=0,url=http://console.test,store.enabled=true,store.storage.size=10Gi,image="+n.operatorImage+",store.image="+n.storeImage)
	require.NoError(t, err)
}
