package classroom

import (
	"bytes"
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

// forgetEnrolment keeps a newcomer from getting anything of the one who left. What a move has brought stays.
func (r *reconciliation) forgetEnrolment(at location) {
	if class.EnrolmentOn(r.lastAnnotations(at)).Secret != "" {
		r.deleted.Delete(r.playgroundKey(at))
	}
}

// currentEnrolment is what the student's links and token are to depend on. Its secret is empty if they have none, or were dismissed.
func (r *reconciliation) currentEnrolment(ctx context.Context, student class.Member, at location, has studentObjects) class.Enrolment {
	return student.Following(r.storedEnrolment(ctx, student, at, has))
}

// storedEnrolment lets the playground's annotation lead, since clients change that to replace a link.
func (r *reconciliation) storedEnrolment(ctx context.Context, student class.Member, at location, has studentObjects) class.Enrolment {
	if has.hasPlayground() {
		return class.EnrolmentOn(has.playground.Annotations)
	}
	copied := class.EnrolmentIn(has.secret)
	if copied.Secret != "" {
		if last := class.EnrolmentOn(r.lastAnnotations(at)); last.Secret != "" {
			return last
		}
	} else if token := r.token(ctx, r.client, at); token != nil && r.isRestoredToken(ctx, token, student, at, has) {
		copied.Secret = class.EnrolmentIn(token).Secret // A dismissal leaves the revision in the student's Secret.
	}
	return copied
}

// isRestoredToken tells a token that came from a backup from one that a dismissal has yet to remove.
func (r *reconciliation) isRestoredToken(ctx context.Context, token *corev1.Secret, student class.Member, at location, has studentObjects) bool {
	if v1alpha1.StudentOf(token).ID == "" {
		return true // In a backup from 0.1.0, only the token has the enrolment, and it has no student's labels.
	}
	// When a deleted class is restored, the backup's copy of the student's Secret is skipped, since that is still there.
	return has.secret != nil && student.IsPersonIn(has.secret) && !r.classroom.CreationTimestamp.Before(&token.CreationTimestamp) && r.token(ctx, r.live, at) != nil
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
// The brought ids are those of the homes that the student had in another namespace.
func (r *reconciliation) syncSecret(ctx context.Context, student class.Member, at location, has studentObjects, enrolment class.Enrolment, brought class.HomeIDs) error {
	ref, current, data := student.Ref(), has.secret, student.SecretData(enrolment, r.access.signInURL(ctx, at.namespace))
	brought.With(student.OwnHomeIDs(has.claim, current)...).CopyInto(data)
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
func (r *reconciliation) copyEnrolment(ctx context.Context, student class.Member, has studentObjects) error {
	enrolment := student.Following(class.EnrolmentOn(has.playground.Annotations))
	if has.secret == nil || enrolment.Secret == "" || class.EnrolmentIn(has.secret) == enrolment {
		return nil
	}
	updated := has.secret.DeepCopy()
	updated.Data = map[string][]byte{}
	maps.Copy(updated.Data, has.secret.Data)
	enrolment.CopyInto(updated.Data)
	return client.IgnoreNotFound(r.client.Patch(ctx, updated, client.MergeFrom(has.secret)))
}

// secretLabels include the one that the operator's cache goes by.
func secretLabels(ref v1alpha1.StudentRef) map[string]string {
	return labels.Merge(ref.Labels(), labels.Set{v1alpha1.LabelName: v1alpha1.AppName, v1alpha1.LabelStudentOfClaim: ref.ClaimName()})
}
