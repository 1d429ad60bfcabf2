package playground

import (
	"bytes"
	"context"
	"crypto/rand"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// tokenRevision makes sure of the token, and returns a digest that changes when
// it does. The digest is empty if there is no token.
func (r *Reconciler) tokenRevision(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed) (revision string, missing *problem, err error) {
	secret := &corev1.Secret{}
	switch name := playground.Spec.Auth.ExistingSecret; {
	case playground.Spec.Auth.Disabled:
		return "", nil, nil
	case name == "":
		if secret, err = r.ensureSecret(ctx, playground, generatedToken(playground), seen); err != nil {
			return "", nil, err
		}
	default:
		if err := r.live.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: name}, secret); client.IgnoreNotFound(err) != nil {
			return "", nil, wrap(err, "reading the Secret %q", name)
		}
		if !hasToken(secret) {
			return "", problemf(v1alpha1.ReasonSecretNotFound, "There is no Secret %q with a token under the key %q. Create it, or remove spec.auth.existingSecret.", name, v1alpha1.TokenKey), nil
		}
	}
	return secretRevision(playground, secret.Data[v1alpha1.TokenKey]), nil, nil
}

// enrolmentKey holds, beside a student's token, the enrolment that it was made for.
const enrolmentKey = "enrolment"

// generatedToken is made anew when a student's links are replaced, since whoever used an old link knows the old token.
func generatedToken(playground *v1alpha1.QiskitPlayground) generatedSecret {
	enrolment := playground.Annotations[v1alpha1.AnnotationEnrolment]
	return generatedSecret{
		name: playground.GeneratedTokenName(),
		isWhole: func(secret *corev1.Secret) bool {
			return hasToken(secret) && string(secret.Data[enrolmentKey]) == enrolment
		},
		generate: func() (map[string][]byte, error) {
			data := map[string][]byte{v1alpha1.TokenKey: []byte(rand.Text() + rand.Text())}
			if enrolment != "" {
				data[enrolmentKey] = []byte(enrolment)
			}
			return data, nil
		},
	}
}

func hasToken(secret *corev1.Secret) bool {
	return len(bytes.TrimSpace(secret.Data[v1alpha1.TokenKey])) > 0
}
