//go:build e2e

package e2e

import (
	_ "embed"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const sweepNotebook = "examples/05-parallel-sweep.ipynb"

//go:embed testdata/broken_connection.py
var brokenConnection string

func awaitWorkers(n *harness.Namespace, name string, size int) *v1alpha1.WorkersStatus {
	n.T.Helper()
	workers := n.AwaitCondition(name, v1alpha1.ConditionWorkersReady, v1alpha1.ReasonRunning).Status.Workers
	assert.EqualValues(n.T, size, workers.Ready)
	require.Len(n.T, workers.Nodes, size)
	return workers
}

func daskPods(n *harness.Namespace, name string) []corev1.Pod {
	n.T.Helper()
	var pods corev1.PodList
	selector, err := labels.Parse(fmt.Sprintf("%s=%s,%s in (scheduler,worker)", v1alpha1.LabelInstance, name, v1alpha1.LabelComponent))
	require.NoError(n.T, err)
	require.NoError(n.T, cluster.List(n.T.Context(), &pods, client.InNamespace(n.Name), client.MatchingLabelsSelector{Selector: selector}))
	return pods.Items
}

func TestWorkersJoinARunningNotebookAndShareItsSweep(t *testing.T) {
	t.Parallel()
	p := newPlugin(t, installPlugin(t))
	n := p.Namespace
	n.Create(&corev1.Secret{ObjectMeta: n.Meta("account"), StringData: map[string]string{"token": "made-up"}})
	// With no limit, Aer would start a thread for each of the CPUs that the local node pretends to have.
	n.CreatePlayground("lab", spec("resources: {requests: {cpu: 500m}, limits: {cpu: 1}}", "storage: {}", "networkPolicy: {enabled: true}", "ibmQuantum: {secretName: account}"))
	l := connect(n, "lab")
	alone, pictures := l.runNotebook(sweepNotebook)
	serial := eval[[]float64](alone, "energies")
	assert.Equal(t, 1, pictures)
	assert.Greater(t, len(serial), 20)

	p.fails("not a number of workers", "scale", "lab", "many")
	p.run("scale", "lab", "1")
	awaitWorkers(n, "lab", 1)
	alone.run("import os, time\nwhile not os.path.exists('/etc/dask/dask.json'): time.sleep(0.2)")
	modules := checkOwnModules(l)
	outputOf(t, "kubectl", "--kubeconfig", kubeconfig, "--namespace", n.Name, "--as", "kim", "scale", "qp/lab", "--replicas=2")
	workers := awaitWorkers(n, "lab", 2)
	modules.run("client.wait_for_workers(2)")
	assert.Equal(t, []int{7, 7}, eval[[]int](modules, "[client.submit(sweep.point, 1, workers=[one], pure=False).result() for one in client.nthreads()]"),
		"a worker that joins later has the modules too")
	require.NoError(t, modules.Shutdown(bounded(t)))

	k, _ := l.runNotebook(sweepNotebook)
	assert.Equal(t, serial, eval[[]float64](k, "energies"))
	k.run("client.wait_for_workers(2)")
	k.run(fmt.Sprintf("client.run_on_scheduler(exec, %q, {})", brokenConnection))
	assert.Equal(t, []any{nil, nil}, eval[[]any](k, `list(client.run(lambda: __import__("os").environ.get("QISKIT_IBM_TOKEN")).values())`))

	// The later tasks wait for a signal, so the worker dies in mid-sweep on any machine.
	k.run(`
from distributed import Event, wait
def gated(index, angle):
    return energy(angle) if index < 6 or Event("killed").wait() else None
again = client.map(gated, range(len(angles)), angles)
wait(again[:1], timeout=120)`)
	require.NoError(t, cluster.Delete(t.Context(), &corev1.Pod{ObjectMeta: n.Meta(workers.Nodes[0])}, client.GracePeriodSeconds(0)))

	// Tasks are all that is going on now.
	n.PatchPlayground("lab", "spec: {idleTimeout: 20s}")
	first := n.AwaitCondition("lab", v1alpha1.ConditionActivityKnown, v1alpha1.ReasonProbeSucceeded).Status.IdleStopAt
	harness.Await(n, "lab", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.True(c, playground.Status.LastActivity.After(first.Time), "running tasks did not count as use")
	})
	n.PatchPlayground("lab", "spec: {idleTimeout: null}")
	k.run(`Event("killed").set()`)
	assert.Equal(t, serial, eval[[]float64](k, "client.gather(again)"))

	n.PatchPlayground("lab", "spec: {workers: {size: 1, resources: {requests: {cpu: 1000}}}}")
	assert.Equal(t, v1alpha1.ReasonRunning, n.AwaitCondition("lab", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonUnschedulable).Readiness().Reason)
	n.PatchPlayground("lab", "spec: {workers: {size: 0}}")
	awaitWorkers(n, "lab", 0)
	assert.Equal(t, l.pod.UID, awaitPod(n, "lab").UID, "the notebook was restarted")

	n.PatchPlayground("lab", "spec: {suspend: true}")
	n.Eventually(func(c *assert.CollectT) { assert.Zero(c, len(daskPods(n, "lab"))) }) //nolint:testifylint // Empty would print whole pods.
}

func TestAClusterOfWorkersRefusesEveryoneButItsOwnPlayground(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("ours", spec(small, "workers: {size: 1, "+small+"}"))
	helmChart(n, helm4, "install", "theirs", spec(small, "image: "+notebookImage, "workers: {size: 1, "+small+"}"))
	awaitWorkers(n, "ours", 1)
	stranger := connect(n, "theirs").startKernel()
	stranger.run("from distributed import Client\nassert Client(timeout=150).submit(abs, -1).result() == 1")

	// The stranger does not check the server, so a refusal is the server's. With TLS 1.2 it comes in the handshake.
	stranger.run(`
import socket, ssl
def accepted(host, port, folder):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode, context.maximum_version = False, ssl.CERT_NONE, ssl.TLSVersion.TLSv1_2
    if folder:
        context.load_cert_chain(folder + "/tls.crt", folder + "/tls.key")
    with socket.create_connection((host, port), 60) as plain:
        try:
            context.wrap_socket(plain).close()
        except (ssl.SSLError, ConnectionError):
            return False
    return True
def listening(host):
    return [port for port in (8786, 8787, 8788, 9000) if socket.socket().connect_ex((host, port)) == 0]`)
	own := harness.Get[corev1.Secret](n, "ours-dask-tls").Data
	stranger.run(fmt.Sprintf("open('/tmp/tls.crt', 'w').write(%q); open('/tmp/tls.key', 'w').write(%q)", own["tls.crt"], own["tls.key"]))
	pods := daskPods(n, "ours")
	require.Len(t, pods, 2)
	for _, pod := range pods {
		ports := eval[[]int](stranger, fmt.Sprintf("listening(%q)", pod.Status.PodIP))
		assert.Equal(t, map[string][]int{"scheduler": {8786, 8788}, "worker": {9000}}[pod.Labels[v1alpha1.LabelComponent]], ports)
		for _, port := range ports {
			verdicts := eval[[]bool](stranger, fmt.Sprintf("[accepted(%q, %d, folder) for folder in (None, '/etc/dask', '/tmp')]", pod.Status.PodIP, port))
			assert.Equal(t, []bool{false, false, true}, verdicts, "port %d with no credentials, another playground's, and its own", port)
		}
	}

	// The kernel's own list, in case Dask opens a port that the scan above does not try.
	member := connect(n, "ours").startKernel()
	member.run(`
from distributed import Client
def public_ports():
    import psutil
    return sorted({c.laddr.port for c in psutil.net_connections() if c.status == "LISTEN" and c.laddr.ip not in ("127.0.0.1", "::1")})
client = Client(); client.wait_for_workers(1)`)
	assert.Equal(t, "[[8786, 8788], [9000]]", strings.TrimSpace(member.run("print([client.run_on_scheduler(public_ports), *client.run(public_ports).values()])").Stdout()))
}
