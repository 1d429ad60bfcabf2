package class

import (
	"cmp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// operatorCopyPrefix begins the AnnotationCopyOf of a claim that the operator fills. The plugin's begins with a namespace, which has no colon.
const operatorCopyPrefix = "operator:"

// MarkOperatorCopy says that a claim holds nothing but the operator's copy of one revision of a student's home.
func MarkOperatorCopy(claim *corev1.PersistentVolumeClaim, revision string) {
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationCopyOf, operatorCopyPrefix+revision)
}

// OperatorCopyOf reads that mark. It is removed once the student has been handed over. The claim may be nil.
func OperatorCopyOf(claim *corev1.PersistentVolumeClaim) (revision string, isCopy bool) {
	if claim == nil {
		return "", false
	}
	return strings.CutPrefix(claim.Annotations[v1alpha1.AnnotationCopyOf], operatorCopyPrefix)
}

// IsHeldByPlugin reports whether `kubectl qiskit move` has suspended the student, and so is copying their files itself.
func (m Member) IsHeldByPlugin() bool {
	return metav1.HasAnnotation(m.Classroom.ObjectMeta, v1alpha1.AnnotationHeldForMovePrefix+m.ID)
}

// IsStoppedForMove reports whether status has the operator at work on the student's move.
func (m Member) IsStoppedForMove() bool {
	problem := m.Problem()
	return problem != nil && (problem.Reason == v1alpha1.ReasonMoving || problem.Reason == v1alpha1.ReasonMoveFailed)
}

// IsMisplaced reports whether status has the student in another namespace than the roster does.
func (m Member) IsMisplaced() bool {
	return cmp.Or(m.Classroom.Status.Namespaces[m.ID], m.Classroom.Namespace) != m.Classroom.NamespaceOf(m.Student)
}
