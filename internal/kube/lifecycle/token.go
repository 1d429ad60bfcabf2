package lifecycle

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// Token reads the playground's token, which is empty if authentication is off.
func (d *Driver) Token(ctx context.Context, playground *v1alpha1.QiskitPlayground) (string, error) {
	if playground.Spec.Auth.Disabled {
		return "", nil
	}
	secret, err := d.tokenSecret(ctx, playground)
	if err != nil {
		return "", err
	}
	return strings.TrimSpace(string(secret.Data[v1alpha1.TokenKey])), nil
}

func (d *Driver) tokenSecret(ctx context.Context, playground *v1alpha1.QiskitPlayground) (*corev1.Secret, error) {
	secret, name := &corev1.Secret{}, playground.TokenSecretName()
	found, err := d.Find(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: name}, secret)
	switch {
	case err != nil:
		return nil, fmt.Errorf("reading the token of the playground %q: %w", playground.Name, err)
	case !found || len(secret.Data[v1alpha1.TokenKey]) == 0:
		return nil, fmt.Errorf("there is no token in the Secret %q; `kubectl describe qp %s` says why", name, kubectl.Args(playground))
	case playground.Spec.Auth.ExistingSecret == "" && !playground.Owns(secret):
		return nil, fmt.Errorf("the Secret %q does not belong to the playground %q; rename one of them", name, playground.Name)
	}
	return secret, nil
}

// RotateToken writes a new token into the playground's Secret, even if that is
// the user's own. Unless the playground is stopped, it waits for the pod that has it.
func (d *Driver) RotateToken(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	secret, err := d.tokenSecret(ctx, playground)
	if err != nil {
		return err
	}
	old, err := d.Pod(ctx, playground)
	if err != nil {
		return err
	}
	err = d.endPod(ctx, playground, "A new token restarts it, which", Annotations{}, func() error {
		patch := client.MergeFrom(secret.DeepCopy())
		secret.Data[v1alpha1.TokenKey] = []byte(rand.Text() + rand.Text())
		if err := d.Patch(ctx, secret, patch); err != nil {
			return fmt.Errorf("writing a token into the Secret %q: %w", secret.Name, err)
		}
		if playground.Spec.Auth.ExistingSecret == "" {
			return nil
		}
		// The operator does not watch users' own Secrets.
		return d.Annotate(ctx, playground, Annotations{v1alpha1.AnnotationRestart: v1alpha1.NewRestartMark()})
	})
	if err != nil || playground.WantsStop() {
		return err
	}
	return d.AwaitRunning(ctx, playground, func(pod *corev1.Pod) bool { return old == nil || pod.UID != old.UID })
}
