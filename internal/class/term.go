package class

import (
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// HasEnded reports whether the class's term is over. From then on every member IsSuspended.
func HasEnded(classroom *v1alpha1.QiskitClassroom, now time.Time) bool {
	return classroom.Spec.EndsAt != nil && !now.Before(classroom.Spec.EndsAt.Time)
}
