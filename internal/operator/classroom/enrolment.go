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
func (r *reconciliation) currentEnrolment(ctx context.Context, student v1alpha1.Student, at location, has studentObjects) string {
	if has.hasPlayground() {
		return has.playground.Annotations[v1alpha1.AnnotationEnrolment]
	}
	if has.secret != nil && len(has.secret.Data[v1alpha1.EnrolmentKey]) > 0 {
		return cmp.Or(r.lastAnnotations(at)[v1alpha1.AnnotationEnrolment], string(has.secret.Data[v1alpha1.EnrolmentKey]))
	}
	if token := r.token(ctx, r.client, at); token != nil && r.isRestoredToken(ctx, token, student, at, has) {
		return string(token.Data[v1alpha1.EnrolmentKey])
	}
	return ""
}

// isRestoredToken tells a token that came from a backup from one that a dismissal has yet to remove.
func (r *reconciliation) isRestoredToken(ctx context.Context, token *corev1.Secret, student v1alpha1.Student, at location, has studentObjects) bool {
	if v1alpha1.StudentOf(token).ID == "" {
		return true // In a backup from 0.1.0, only the token has the enrolment, and it has no student's labels.
	}
	// When a deleted class is restored, the backup's copy of the student's Secret is skipped, since that is still there.
	return has.secret != nil && isSecretOf(student, has.secret) && !r.classroom.CreationTimestamp.Before(&token.CreationTimestamp) && r.token(ctx, r.live, at) != nil
}

// isSecretOf reports whether a student's Secret has this student's address.
func isSecretOf(student v1alpha1.Student, secret *corev1.Secret) bool {
	return class.FoldEmail(class.PersonIn(secret).Email) == class.FoldEmail(student.Email)
}

// token is the Secret that the playgrounds' controller made for the student, or nil.
func (r *reconciliation) token(ctx context.Context, reader client.Reader, at location) *corev1.Secret {
	ref, secret := r.classroom.StudentRef(at.id), &corev1.Secret{}
	if reader.Get(ctx, client.ObjectKey{Namespace: at.namespace, Name: ref.TokenName()}, secret) != nil {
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

// copyEnrolment is the part of syncSecret that keeps a replaced link from coming back with a playground that is made again.
func (r *reconciliation) copyEnrolment(ctx context.Context, has studentObjects) error {
	enrolment := has.playground.Annotations[v1alpha1.AnnotationEnrolment]
	if has.secret == nil || enrolment == "" || string(has.secret.Data[v1alpha1.EnrolmentKey]) == enrolment {
		return nil
	}
	updated := has.secret.DeepCopy()
	updated.StringData = map[string]string{v1alpha1.EnrolmentKey: enrolment}
	return client.IgnoreNotFound(r.client.Patch(ctx, updated, client.MergeFrom(has.secret)))
}

// secretLabels include the one that the operator's cache goes by.
func secretLabels(ref v1alpha1.StudentRef) map[string]string {
	return labels.Merge(ref.Labels(), labels.Set{v1alpha1.LabelName: v1alpha1.AppName, v1alpha1.LabelStudentOfClaim: ref.ClaimName()})
}
