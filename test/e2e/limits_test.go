//go:build e2e

package e2e

import (
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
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

	t.Run("a kernel that is killed for its memory is reported, and the files survive", func(t *testing.T) {
		n := within(t, shared)
		// Small enough to be granted, and too large to be used.
		_, err := simulator.Execute(bounded(t), `hoard = b"x" * (1050 << 20)`)
		require.Error(t, err)
		t.Log(err)
		// Under cgroup v2 the whole container is killed, and not only the kernel.
		if !errors.Is(err, jupyter.ErrKernelDied) {
			n.AwaitReason("lab", v1alpha1.ReasonOutOfMemory)
		}
		n.AwaitReason("lab", v1alpha1.ReasonRunning)
		connect(n, "lab").assertWorkKept()
	})
}
