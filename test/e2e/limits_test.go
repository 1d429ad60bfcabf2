//go:build e2e

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// defineSimulate uses T gates, without which Aer would take its stabilizer method and need next to no memory.
const defineSimulate = `
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator

def entangled(qubits):
    circuit = QuantumCircuit(qubits)
    circuit.h(range(qubits))
    circuit.t(range(qubits))
    circuit.cx(range(qubits - 1), range(1, qubits))
    return circuit

def simulate(qubits):
    return AerSimulator(method="statevector").run(entangled(qubits).measure_all(inplace=False), shots=10).result()
`

func TestSimulationsRespectThePodsLimits(t *testing.T) {
	t.Parallel()
	shared := newNamespace(t)
	shared.CreatePlayground("lab", spec("storage: {}", "resources: {requests: {cpu: 20m, memory: 64Mi}, limits: {cpu: 1, memory: 1Gi}}"))
	l := connect(shared, "lab")
	l.saveWork()
	simulator := l.startKernel()
	simulator.run(defineSimulate)

	t.Run("one CPU means one thread", func(t *testing.T) {
		k := &kernel{Kernel: simulator.Kernel, t: t}
		// Aer uses no threads at all below 15 qubits.
		k.run("used = simulate(18).results[0].metadata")
		assert.Equal(t, []int{1, 1}, eval[[]int](k, "[used['parallel_state_update'], used['parallel_shots']]"))
	})

	t.Run("28 qubits give a Python error", func(t *testing.T) {
		for _, code := range []string{
			"simulate(28).get_counts()",
			"from qiskit.quantum_info import Statevector; Statevector(entangled(28))",
		} {
			_, err := simulator.Execute(bounded(t), code)
			var failure *jupyter.ExecutionError
			require.ErrorAs(t, err, &failure)
			require.NotErrorIs(t, err, jupyter.ErrKernelDied)
			assert.Regexp(t, "(?i)memory", failure.Error())
			t.Log(failure)
		}
	})

	t.Run("a kernel that takes too much memory ends alone, and the user learns why", func(t *testing.T) {
		n := within(t, shared)
		l := connect(n, "lab")
		require.NoError(t, simulator.Shutdown(bounded(t)))
		neighbour := l.startKernel()
		neighbour.run("answer = 42")

		// Small enough to be granted, and too large to be used.
		_, err := l.startKernel().Execute(bounded(t), `hoard = b"x" * (1050 << 20)`)
		require.ErrorIs(t, err, jupyter.ErrKernelDied)

		b := l.openNotebook("greedy.ipynb", `hoard = [b"x" * (1 << 20) for _ in range(2048)]`)
		b.choose("Run", "Run All Cells")
		b.read("Out of memory: this playground has 1 GiB, and the code of greedy.ipynb was ended")

		assert.Equal(t, 42, eval[int](neighbour, "answer"))
		assert.Zero(t, awaitPod(n, "lab", ready).Status.ContainerStatuses[0].RestartCount)
		l.assertWorkKept()
	})
}
