package classroom

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// deletedMemory is how long a deleted playground's annotations are kept for the one that replaces it.
const deletedMemory = 10 * time.Minute

// noteDeletion keeps what a playground had last, since its link may have been replaced, or it may have been stopped, a moment before.
func (r *Reconciler) noteDeletion(playground client.Object) {
	r.mutated.Delete(playground.GetUID())
	if v1alpha1.StudentOf(playground).ID != "" {
		r.deleted.Set(client.ObjectKeyFromObject(playground), playground.GetAnnotations(), deletedMemory)
	}
}

func (r *reconciliation) playgroundKey(at location) client.ObjectKey {
	return client.ObjectKey{Namespace: at.namespace, Name: r.classroom.StudentRef(at.id).PlaygroundName()}
}

// lastAnnotations are those of the playground that was at a location until recently, if any.
func (r *reconciliation) lastAnnotations(at location) map[string]string {
	value, _ := r.deleted.Get(r.playgroundKey(at))
	annotations, _ := value.(map[string]string)
	return annotations
}

// currentEnrolment is the secret on which the student's links and token depend. It is empty if they have
// none, or were dismissed. The playground's annotation leads, since clients change that to replace a link.
func (r *reconciliation) currentEnrolment(ctx context.Context, at location, has studentObjects) string {
	if has.hasPlayground() {
		return has.playground.Annotations[v1alpha1.AnnotationEnrolment]
	}
	if has.secret != nil && len(has.secret.Data[v1alpha1.EnrolmentKey]) > 0 {
		return cmp.Or(r.lastAnnotations(at)[v1alpha1.AnnotationEnrolment], string(has.secret.Data[v1alpha1.EnrolmentKey]))
	}
	// In a backup from 0.1.0, only the token has it, and that has no student's labels.
	if token := r.token(ctx, at); token != nil && v1alpha1.StudentOf(token).ID == "" {
		return string(token.Data[v1alpha1.EnrolmentKey])
	}
	return ""
}

// token is the Secret that the playgrounds' controller made for the student, or nil.
func (r *reconciliation) token(ctx context.Context, at location) *corev1.Secret {
	ref, secret := r.classroom.StudentRef(at.id), &corev1.Secret{}
	if r.client.Get(ctx, client.ObjectKey{Namespace: at.namespace, Name: ref.TokenName()}, secret) != nil {
		return nil
	}
	if student := v1alpha1.StudentOf(secret); len(secret.Data[v1alpha1.EnrolmentKey]) == 0 || student != ref && student.ID != "" {
		return nil
	}
	return secret
}

// syncSecret gives the student's Secret no owner, so that it stays with the claim.
func (r *reconciliation) syncSecret(ctx context.Context, student v1alpha1.Student, at location, current *corev1.Secret, enrolment string) error {
	ref, data := r.classroom.StudentRef(student.ID), class.SecretData(student, enrolment)
	switch {
	case current == nil:
		return r.client.Create(ctx, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: at.namespace, Name: ref.SecretName(), Labels: secretLabels(ref)}, Data: data})
	case maps.EqualFunc(current.Data, data, bytes.Equal):
		return nil
	default:
		updated := current.DeepCopy()
		updated.Data = data
		return r.client.Update(ctx, updated)
	}
}

// secretLabels include the one that the operator's cache goes by.
func secretLabels(ref v1alpha1.StudentRef) map[string]string {
	return labels.Merge(ref.Labels(), labels.Set{v1alpha1.LabelName: v1alpha1.AppName, v1alpha1.LabelStudentOfClaim: ref.ClaimName()})
}
