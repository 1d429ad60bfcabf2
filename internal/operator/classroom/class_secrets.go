package classroom

import (
	"cmp"
	"context"
	"crypto/rand"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// ensureLinkKey makes the key that signs the class's links. It goes with the classroom, and they with it.
func (r *reconciliation) ensureLinkKey(ctx context.Context) error {
	secret, err := r.linkKey(ctx, r.client)
	if err != nil {
		return err
	}
	if secret == nil {
		secret = r.newClassSecret(r.classroom.LinkKeyName())
		secret.OwnerReferences = r.ownerReferences()
	}
	if adopted, marked := r.adopt(secret), r.markUpgraded(secret); !adopted && !marked && class.HasLinkKey(secret) {
		return nil
	}
	if !class.HasLinkKey(secret) {
		secret.Data = map[string][]byte{v1alpha1.LinkKeyKey: []byte(rand.Text() + rand.Text())}
	}
	return r.writeClassSecret(ctx, secret)
}

// linkKey is nil if the class has none.
func (r *reconciliation) linkKey(ctx context.Context, reader client.Reader) (*corev1.Secret, error) {
	return getOwn[corev1.Secret](ctx, reader, r.classroom.StudentRef(""), r.classroom.Namespace, r.classroom.LinkKeyName())
}

// newClassSecret includes the label that the operator's cache goes by.
func (r *reconciliation) newClassSecret(name string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: metav1.ObjectMeta{
		Namespace: r.classroom.Namespace, Name: name,
		Labels: labels.Merge(r.classroom.MemberLabels(), labels.Set{v1alpha1.LabelName: v1alpha1.AppName}),
	}}
}

// writeClassSecret creates or updates a Secret of the class itself.
func (r *reconciliation) writeClassSecret(ctx context.Context, secret *corev1.Secret) error {
	if secret.UID != "" {
		return r.client.Update(ctx, secret)
	}
	err := r.client.Create(ctx, secret)
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	existing, notOurs := getOwn[corev1.Secret](ctx, r.live, r.classroom.StudentRef(""), secret.Namespace, secret.Name)
	if existing != nil && existing.Labels[v1alpha1.LabelName] != v1alpha1.AppName {
		// Without the label, the cache would never catch up.
		existing.Labels[v1alpha1.LabelName] = v1alpha1.AppName
		return cmp.Or(r.client.Update(ctx, existing), err)
	}
	return cmp.Or(notOurs, err)
}
