package playground

import (
	"bytes"
	"context"
	"crypto/rand"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

// generatedToken is made anew when a student's links are replaced, since whoever used an old link knows the old token.
func generatedToken(playground *v1alpha1.QiskitPlayground) generatedSecret {
	enrolment := playground.Annotations[v1alpha1.AnnotationEnrolment]
	return generatedSecret{
		name:    playground.GeneratedTokenName(),
		student: v1alpha1.StudentOf(playground),
		isWhole: func(secret *corev1.Secret) bool {
			return hasToken(secret) && string(secret.Data[v1alpha1.EnrolmentKey]) == enrolment
		},
		generate: func() (map[string][]byte, error) {
			data := map[string][]byte{v1alpha1.TokenKey: []byte(rand.Text() + rand.Text())}
			if enrolment != "" {
				data[v1alpha1.EnrolmentKey] = []byte(enrolment)
			}
			return data, nil
		},
	}
}

// annotationStartedWith, on the Deployment, says that it was scaled up with a newer token than its
// template records, which happens while the release fails. It holds the two revisions, as RECORDED>ACTUAL.
const annotationStartedWith = "qiskit.ibm.com/started-with-token"

// tokenOf is the revision of the token in a pod of the Deployment that has these annotations.
func tokenOf(podAnnotations map[string]string, deployment *appsv1.Deployment) string {
	recorded := podAnnotations[annotationTokenRevision]
	if actual, found := strings.CutPrefix(deployment.Annotations[annotationStartedWith], recorded+">"); found {
		return actual
	}
	return recorded
}

// noteStartWith records, on a Deployment that has no pods, that its next ones get this token.
func noteStartWith(token string, deployment *appsv1.Deployment) {
	metav1.SetMetaDataAnnotation(&deployment.ObjectMeta, annotationStartedWith, deployment.Spec.Template.Annotations[annotationTokenRevision]+">"+token)
}

// isTokenStuck reports whether a failing release keeps a new generated token from replacing the pod.
func isTokenStuck(playground *v1alpha1.QiskitPlayground, deployment *appsv1.Deployment, last passResult) bool {
	if last.err == nil || last.token == "" || deployment == nil || playground.TokenSecretName() != playground.GeneratedTokenName() {
		return false
	}
	inPods := tokenOf(deployment.Spec.Template.Annotations, deployment)
	return inPods != "" && inPods != last.token
}

// hasRevokedToken reports whether a student's running pod accepts a token that has been replaced, or is about to be.
func hasRevokedToken(playground *v1alpha1.QiskitPlayground, seen *observed) bool {
	pod, secret := seen.runningPod(), seen.secrets[playground.TokenSecretName()]
	if v1alpha1.StudentOf(playground).ID == "" || pod == nil || secret == nil || seen.deployment == nil {
		return false
	}
	return !generatedToken(playground).isWhole(secret) || secretRevision(playground, secret.Data[v1alpha1.TokenKey]) != tokenOf(pod.Annotations, seen.deployment)
}

func hasToken(secret *corev1.Secret) bool {
	return len(bytes.TrimSpace(secret.Data[v1alpha1.TokenKey])) > 0
}
