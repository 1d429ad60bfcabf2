package class

import (
	"crypto/sha256"
	"encoding/hex"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Enrolment is what a student's links and token depend on. Its two parts are always written together.
type Enrolment struct {
	// Secret is empty for someone who is not enrolled.
	Secret string
	// Revision is the class's LinksRevision that Secret has followed.
	Revision string
}

// EnrolmentOn reads a playground's annotations.
func EnrolmentOn(annotations map[string]string) Enrolment {
	return Enrolment{Secret: annotations[v1alpha1.AnnotationEnrolment], Revision: annotations[v1alpha1.AnnotationClassReplaceLinks]}
}

// EnrolmentIn reads the copy in a student's Secret, which may be nil.
func EnrolmentIn(secret *corev1.Secret) Enrolment {
	if secret == nil {
		return Enrolment{}
	}
	return Enrolment{Secret: string(secret.Data[v1alpha1.EnrolmentKey]), Revision: string(secret.Data[v1alpha1.ReplaceLinksKey])}
}

// Annotate puts the enrolment on a playground.
func (e Enrolment) Annotate(playground *v1alpha1.QiskitPlayground) {
	metav1.SetMetaDataAnnotation(&playground.ObjectMeta, v1alpha1.AnnotationEnrolment, e.Secret)
	if e.Revision != "" {
		metav1.SetMetaDataAnnotation(&playground.ObjectMeta, v1alpha1.AnnotationClassReplaceLinks, e.Revision)
	}
}

// CopyInto puts the enrolment in the data of a student's Secret.
func (e Enrolment) CopyInto(data map[string][]byte) {
	data[v1alpha1.EnrolmentKey] = []byte(e.Secret)
	if delete(data, v1alpha1.ReplaceLinksKey); e.Revision != "" {
		data[v1alpha1.ReplaceLinksKey] = []byte(e.Revision)
	}
}

// Following is the member's enrolment once the last replacement of the class's links has reached it. The new secret is
// derived, not drawn, so that the Secret and the playground agree however often either write is repeated.
func (m Member) Following(enrolment Enrolment) Enrolment {
	if !m.isReplaced(enrolment) {
		return enrolment
	}
	revision := LinksRevision(m.Classroom)
	sum := sha256.Sum256([]byte(enrolment.Secret + "\x00" + revision))
	return Enrolment{Secret: hex.EncodeToString(sum[:16]), Revision: revision}
}

// isReplaced is false when the classroom has lost its annotation, as it does to `kubectl replace`, and for staff, who have no student's link.
func (m Member) isReplaced(enrolment Enrolment) bool {
	revision := LinksRevision(m.Classroom)
	return !m.IsStaff && enrolment.Secret != "" && revision != "" && revision != enrolment.Revision
}
