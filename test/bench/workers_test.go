//go:build bench

package bench

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// defineSweep runs the starter notebook's first code cell, which defines energy and angles.
const defineSweep = `
import json, time
from distributed import Client
cells = json.load(open("examples/05-parallel-sweep.ipynb"))["cells"]
exec("".join(next(cell for cell in cells if cell["cell_type"] == "code")["source"]))
client = Client()
def sweep():
    start = time.perf_counter()
    client.gather(client.map(energy, angles, pure=False))
    print(time.perf_counter() - start)`

// TestWorkers times the starter notebook's sweep on one and on two workers of one CPU.
func TestWorkers(t *testing.T) {
	node := startNode(t)
	node.ns.CreatePlayground("sweep", fmt.Sprintf("{image: %q, workers: {size: 1, resources: {limits: {cpu: 1}}}}", node.image))
	node.ns.AwaitReason("sweep", v1alpha1.ReasonRunning)
	port, err := harness.Output(harness.Path("hack", "cluster.sh"), "forward", node.ns.Name, "sweep-service", "80")
	require.NoError(t, err)
	lab, err := jupyter.New("http://127.0.0.1:"+port, node.ns.Token("sweep-token"), nil)
	require.NoError(t, err)
	node.ns.AwaitCondition("sweep", v1alpha1.ConditionWorkersReady, v1alpha1.ReasonRunning)
	var kernel *jupyter.Kernel
	require.Eventually(t, func() bool {
		kernel, err = lab.StartKernel(t.Context())
		return err == nil
	}, time.Minute, time.Second, "the Service never led to Jupyter")
	run := func(code string) string {
		result, err := kernel.Execute(t.Context(), code)
		require.NoError(t, err)
		return strings.TrimSpace(result.Stdout())
	}
	run(defineSweep)

	took := map[int]time.Duration{}
	for _, size := range []int{1, 2} {
		node.ns.PatchPlayground("sweep", fmt.Sprintf("spec: {workers: {size: %d}}", size))
		// A worker's first task pays for importing Qiskit.
		run(fmt.Sprintf("client.wait_for_workers(%d, timeout=300); client.run(energy, 0.0)", size))
		var times []time.Duration
		for range scaled(t, 5) {
			elapsed, err := strconv.ParseFloat(run("sweep()"), 64)
			require.NoError(t, err)
			times = append(times, time.Duration(elapsed*float64(time.Second)))
		}
		took[size] = median(times)
	}
	ratio := took[1].Seconds() / took[2].Seconds()
	results.target("The H₂ sweep on 2 one-CPU workers, against 1", "at least 1.6 times faster", ratio >= 1.6, "%.2f times (%s against %s)", ratio, seconds(took[2]), seconds(took[1]))
}
