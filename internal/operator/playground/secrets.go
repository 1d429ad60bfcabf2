package playground

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
)

// generatedSecret is a Secret that is made here, not in the chart, to keep it out of the release's records.
type generatedSecret struct {
	name     string
	isWhole  func(*corev1.Secret) bool
	generate func() (map[string][]byte, error)
	// student is set for a Secret that is theirs, and so outlives their playground.
	student v1alpha1.StudentRef
}

// ensureSecret returns the Secret, making or mending it if need be.
func (r *Reconciler) ensureSecret(ctx context.Context, playground *v1alpha1.QiskitPlayground, wanted generatedSecret, seen *observed) (*corev1.Secret, error) {
	secret := seen.secrets[wanted.name]
	if secret == nil {
		secret = &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Namespace: playground.Namespace, Name: wanted.name}}
		if err := wanted.complete(playground, secret); err != nil {
			return nil, err
		}
		if err := r.client.Create(ctx, secret); !apierrors.IsAlreadyExists(err) {
			return secret, wrap(err, "creating the Secret %q", wanted.name)
		}
		secret = &corev1.Secret{}
		if err := r.live.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: wanted.name}, secret); err != nil {
			return nil, wrap(err, "reading the Secret %q", wanted.name)
		}
	}
	if student := v1alpha1.StudentOf(secret); !playground.Owns(secret) || student.ID != "" && student != wanted.student {
		return nil, release.ConflictWith("Secret", secret)
	}
	mended := secret.DeepCopy()
	if err := wanted.complete(playground, mended); err != nil || equality.Semantic.DeepEqual(secret, mended) {
		return secret, err
	}
	return mended, wrap(r.client.Update(ctx, mended), "mending the Secret %q", wanted.name)
}

// complete gives secret its labels, its owner and, unless it has that, its content.
func (g generatedSecret) complete(playground *v1alpha1.QiskitPlayground, secret *corev1.Secret) (err error) {
	secret.Labels = labels.Merge(secret.Labels, playground.ObjectLabels())
	secret.Labels[v1alpha1.LabelPlayground] = playground.Name
	if g.student.ID != "" {
		maps.Copy(secret.Labels, g.student.Labels())
		secret.Labels[v1alpha1.LabelStudentOfClaim] = g.student.ClaimName()
		secret.OwnerReferences = nil
	} else if !metav1.IsControlledBy(secret, playground) {
		secret.OwnerReferences = []metav1.OwnerReference{playground.OwnerReference()}
	}
	if !g.isWhole(secret) {
		secret.Data, err = g.generate()
	}
	return err
}

// secretRevision changes when value does. It is keyed by the playground, so that equal values do not show as equal.
func secretRevision(playground *v1alpha1.QiskitPlayground, value []byte) string {
	digest := hmac.New(sha256.New, []byte(playground.Namespace+"/"+playground.Name))
	digest.Write(value)
	return hex.EncodeToString(digest.Sum(nil)[:8])
}

// wrap says what was being done when err happened. It keeps nil as nil.
func wrap(err error, format string, args ...any) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("%s: %w", fmt.Sprintf(format, args...), err)
}
