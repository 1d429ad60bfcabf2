//go:build e2e && workbench

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	retireSoon = "env: [{name: DASK_PLAYGROUND__RETIRE_AFTER, value: 10s}]"
	oneCPU     = "resources: {requests: {cpu: 20m, memory: 64Mi}, limits: {cpu: 1}}"
	// heldTask defines a task that says where and how often it has started, and runs until its event is set.
	heldTask = `
import socket, time
from distributed import Client, Event, Queue, wait
client = Client()
def held(name):
    Queue("started-" + name).put(socket.gethostname())
    while not Event(name).is_set(): time.sleep(0.2)
    return socket.gethostname(), time.time()
`
	// askForDemand defines a function that has the scheduler retire at once what it can, and counts the workers that are left.
	askForDemand = `
import dask, json, ssl, urllib.request
client.run_on_scheduler(lambda: dask.config.set({"playground.retire-after": "0s"}) and None)
context = ssl.create_default_context(cafile="/etc/dask/tls.crt")
context.check_hostname = False
context.load_cert_chain("/etc/dask/tls.crt", "/etc/dask/tls.key")
url = client.scheduler_info()["address"].replace("tls:", "https:").replace(":8786", ":8788/demand?keep=0")
def serving(): return len(json.load(urllib.request.urlopen(url, b"", context=context))["serving"])
`
)

// awaitWorkerPods waits until there are just this many workers, and returns their pods' names.
func awaitWorkerPods(n *harness.Namespace, name string, count int) []string {
	n.T.Helper()
	return harness.Await(n, name, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		require.NotNil(c, playground.Status.Workers)
		assert.EqualValues(c, count, playground.Status.Workers.Ready)
		assert.Len(c, playground.Status.Workers.Nodes, count)
	}).Status.Workers.Nodes
}

func TestWorkbenchASweepGrowsFromNoWorkersAndShrinksBack(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(oneCPU, "storage: {}", "networkPolicy: {enabled: true}"))
	l := connect(n, "lab")
	alone, _ := l.runNotebook(sweepNotebook)
	serial := eval[[]float64](alone, "energies")

	n.PatchPlayground("lab", "spec: {workers: {size: 0, max: 2, "+oneCPU+"}}")
	asked := n.AwaitCondition("lab", v1alpha1.ConditionDemandKnown, v1alpha1.ReasonProbeSucceeded)
	awaitWorkers(n, "lab", 0)
	alone.run("import os, time\nwhile not os.path.exists('/etc/dask/dask.json'): time.sleep(0.2)")

	var k *kernel
	timed(t, "the sweep ended", func() { k, _ = l.runNotebook(sweepNotebook) })
	assert.Equal(t, serial, eval[[]float64](k, "energies"))
	timed(t, "the workers were gone", func() { awaitWorkerPods(n, "lab", 0) })
	joined := eval[[]string](k, `[event["worker"] for _, event in client.get_events("all") if event["action"] == "add-worker"]`)
	assert.Len(t, joined, 2)

	// The second time, the first worker comes for tasks that are waiting already.
	assert.Equal(t, serial, eval[[]float64](k, "client.gather(client.map(energy, angles, pure=False))"))
	assert.Equal(t, l.pod.UID, awaitPod(n, "lab").UID, "the notebook was restarted")
	assert.Equal(t, asked.Generation, harness.Get[v1alpha1.QiskitPlayground](n, "lab").Generation, "the spec was written")
}

// It does without t.Parallel, since it stops the operator.
func TestWorkbenchARetiredWorkerTakesNoTaskAndNoResultWithIt(t *testing.T) {
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, retireSoon, "storage: {}", "workers: {size: 0, max: 2, "+small+"}"))
	n.AwaitCondition("lab", v1alpha1.ConditionDemandKnown, v1alpha1.ReasonProbeSucceeded)
	k := connect(n, "lab").startKernel()
	k.run(heldTask)

	// Left to itself a ReplicaSet removes the newer pod, so each has a turn at being the one that must stay.
	for round, pick := range []string{"max", "min"} {
		k.run(fmt.Sprintf(`
tasks = {name: client.submit(held, name) for name in ("a%[1]d", "b%[1]d")}
pods = {name: Queue("started-" + name).get() for name in tasks}
born = dict(client.run(lambda: (socket.gethostname(), __import__("psutil").Process().create_time())).values())
long = %[2]s(tasks, key=lambda name: born[pods[name]])
short, = tasks.keys() - {long}`, round, pick))
		pods := awaitWorkerPods(n, "lab", 2)
		if round == 0 {
			withoutOperator(t, func() {})
			assert.Equal(t, pods, awaitWorkerPods(n, "lab", 2))
		}
		k.run("Event(short).set(); first = tasks[short].result()")
		assert.Equal(t, []string{eval[string](k, "pods[long]")}, awaitWorkerPods(n, "lab", 1))
		// A task that ran again would give another time, and be in its queue again.
		k.run(`
Event(long).set()
assert client.submit(list, tasks[short]).result() == list(first), "the retired worker's result was lost"
assert tasks[long].result()[0] == pods[long]
assert [Queue("started-" + name).qsize() for name in tasks] == [0, 0]`)
	}

	// The test asks in the operator's place, and removes no pod.
	last := awaitWorkerPods(n, "lab", 1)
	withoutOperator(t, func() {
		k.run(askForDemand)
		assert.Equal(t, []int{1, 1, 1}, eval[[]int](k, "[serving(), serving(), serving()]"), "no other worker can take its results")
		k.run("del tasks\nwhile serving(): time.sleep(0.2)")
		assert.Equal(t, last[0], eval[string](k, "client.submit(socket.gethostname).result()"), "a retired worker whose pod stays goes back to work")
	})
	awaitWorkerPods(n, "lab", 0)
}

func TestWorkbenchWorkersThatAQuotaRefusesAreReportedAndGivenUp(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.Create(&corev1.ResourceQuota{ObjectMeta: n.Meta("pods"), Spec: corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{corev1.ResourcePods: resource.MustParse("3")}}})
	n.CreatePlayground("lab", spec(small, retireSoon, "storage: {}", "workers: {size: 0, max: 3, "+small+"}"))
	n.AwaitCondition("lab", v1alpha1.ConditionDemandKnown, v1alpha1.ReasonProbeSucceeded)
	k := connect(n, "lab").startKernel()
	k.run(heldTask + `tasks = client.map(held, ["go"] * 40, pure=False)`)
	assert.Equal(t, v1alpha1.ReasonRunning, n.AwaitCondition("lab", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonQuotaExceeded).Readiness().Reason)
	assert.Equal(t, awaitWorkerPods(n, "lab", 1), eval[[]string](k, `Event("go").set() or list({pod for pod, _ in client.gather(tasks)})`))
	awaitWorkers(n, "lab", 1)

	// The results go with the scheduler, so the new one has no use for the worker.
	for _, pod := range daskPods(n, "lab") {
		if pod.Labels[v1alpha1.LabelComponent] == v1alpha1.ComponentScheduler {
			n.Delete(pod.Name, &corev1.Pod{})
		}
	}
	awaitWorkerPods(n, "lab", 0)
	assert.Equal(t, "1", connect(n, "lab").run("from distributed import Client\nprint(Client(timeout=150).submit(abs, -1).result())"))
}
