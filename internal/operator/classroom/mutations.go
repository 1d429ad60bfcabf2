package classroom

import (
	"k8s.io/apimachinery/pkg/api/equality"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// mutation notes that an admission webhook turned the spec that was written into that of a generation.
type mutation struct {
	written    v1alpha1.PlaygroundSpec
	generation int64
}

func (r *reconciliation) noteMutation(spec v1alpha1.PlaygroundSpec, stored *v1alpha1.QiskitPlayground) {
	if equality.Semantic.DeepEqual(spec, stored.Spec) {
		r.mutated.Delete(stored.UID)
	} else {
		r.mutated.Store(stored.UID, mutation{written: *spec.DeepCopy(), generation: stored.Generation})
	}
}

// hasSpec also accepts what admission made of the spec. Writing it again would only bring another change, for ever.
func (r *reconciliation) hasSpec(playground *v1alpha1.QiskitPlayground, spec v1alpha1.PlaygroundSpec) bool {
	value, _ := r.mutated.Load(playground.UID)
	if last, mutated := value.(mutation); mutated && playground.Generation <= last.generation {
		return equality.Semantic.DeepEqual(last.written, spec)
	}
	return equality.Semantic.DeepEqual(playground.Spec, spec)
}
