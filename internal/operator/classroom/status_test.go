package classroom

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

func TestAProblemThatNoPlaygroundShowsIsNotCrowdedOut(t *testing.T) {
	degraded := &v1alpha1.QiskitPlayground{}
	degraded.Status.Conditions = []metav1.Condition{{Type: v1alpha1.ConditionDegraded, Status: metav1.ConditionTrue, Reason: v1alpha1.ReasonContentNotSynced}}
	classroom := &v1alpha1.QiskitClassroom{}
	var results []studentResult
	for i := range maxProblems + 1 {
		classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{ID: fmt.Sprint("s", i)})
		results = append(results, studentResult{playground: degraded})
	}
	results[maxProblems] = studentResult{err: idReused(class.Everyone(classroom)[maxProblems])}

	status := computeStatus(classroom, results, nil)
	require.Len(t, status.Problems, maxProblems)
	assert.Equal(t, v1alpha1.ReasonIDReused, status.Problems[0].Reason)
	assert.Contains(t, status.Conditions[0].Message, "201 of 201")
}
