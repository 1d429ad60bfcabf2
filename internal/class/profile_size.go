package class

import (
	"cmp"
	"fmt"
	"maps"
	"math/bits"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// bytesPerAmplitude is a complex number in double precision. A state of n qubits has 2^n of them.
	bytesPerAmplitude = 16
	// memoryBesideState is what JupyterLab and one kernel with Qiskit need.
	memoryBesideState = 512 << 20
)

// Size is what a playground gets under a profile, for people who think in qubits.
type Size struct {
	// Memory is empty, and Qubits 0, if that is not known.
	Memory v1alpha1.Amount
	// Qubits is the widest state vector that fits in Memory once.
	Qubits int
	// Extras names any CPUs, devices and workers, and says if the memory has no limit.
	Extras string
}

// SizeOf takes the zero profile for the bare template.
func SizeOf(classroom *v1alpha1.QiskitClassroom, profile v1alpha1.Profile) Size {
	spec := Overlay(classroom, profile)
	limits := spec.Resources.Limits
	size := Size{Memory: cmp.Or(limits[corev1.ResourceMemory], spec.Resources.Requests[corev1.ResourceMemory], classroom.Status.DefaultMemory)}
	if memory, err := size.Memory.Quantity(); err == nil && memory.Value() > memoryBesideState+bytesPerAmplitude {
		size.Qubits = bits.Len64(uint64(memory.Value()-memoryBesideState)/bytesPerAmplitude) - 1
	}
	var extras []string
	if limits[corev1.ResourceMemory] == "" && spec.Resources.Requests[corev1.ResourceMemory] != "" {
		extras = append(extras, "more while the node has it to spare")
	}
	for _, name := range slices.Sorted(maps.Keys(limits)) {
		if name == corev1.ResourceCPU {
			extras = append(extras, string(limits[name])+" CPU")
		} else if strings.Contains(string(name), "/") {
			extras = append(extras, fmt.Sprint(limits[name], " ", name))
		}
	}
	if workers := spec.Workers; workers != nil {
		extras = append(extras, fmt.Sprint("Dask workers: ", max(workers.Size, workers.Max)))
	}
	size.Extras = strings.Join(extras, ", ")
	return size
}
