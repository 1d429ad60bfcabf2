package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

const withdrawTimeout = 15 * time.Second

// endPod makes changes that end the playground's pod, then calls also, if it is
// given. If files go with the pod, it first gets the user's consent, which lasts
// only until the operator has acted on it.
func (d *Driver) endPod(ctx context.Context, playground *v1alpha1.QiskitPlayground, doing string, changes Annotations, also func() error) (err error) {
	doomed, err := d.confirmLoss(ctx, playground, doing)
	if err != nil {
		return err
	}
	lend := doomed != nil && !playground.DiscardsFiles()
	if lend {
		changes[v1alpha1.AnnotationDiscardFiles], changes[v1alpha1.AnnotationDiscardOnce] = "true", "true"
		defer func() { err = errors.Join(err, d.withdrawConsent(ctx, playground)) }()
	}
	if err := d.Annotate(ctx, playground, changes); err != nil {
		return err
	}
	if also != nil {
		if err := also(); err != nil {
			return err
		}
	}
	if !lend {
		return nil
	}
	return d.await(ctx, playground, func() (string, error) {
		pod, err := d.Pod(ctx, playground)
		if pod != nil && pod.UID == doomed.UID {
			return "Waiting for the operator to end the pod.", nil
		}
		return "", err
	})
}

// confirmLoss returns the pod whose files the user has agreed to lose, or nil if none are at stake.
func (d *Driver) confirmLoss(ctx context.Context, playground *v1alpha1.QiskitPlayground, doing string) (*corev1.Pod, error) {
	// A command that was killed could not withdraw its consent, which is not this one's.
	if _, stale := playground.Annotations[v1alpha1.AnnotationDiscardOnce]; stale {
		if err := d.withdrawConsent(ctx, playground); err != nil {
			return nil, err
		}
	}
	pod, err := d.Pod(ctx, playground)
	if pod == nil || pod.Status.Phase != corev1.PodRunning || v1alpha1.HasClaim(&pod.Spec) {
		return nil, err
	}
	warning := fmt.Sprintf("The playground %q has no claim. %s erases its files; `kubectl qiskit backup %s FILE` saves them first.", playground.Name, doing, kubectl.Args(playground))
	if playground.DiscardsFiles() {
		d.Say("%s Going ahead, since it is annotated %s.", warning, v1alpha1.AnnotationDiscardFiles)
		return pod, nil
	}
	return pod, d.ConfirmLoss(ctx, warning)
}

// withdrawConsent works after an interrupt too.
func (d *Driver) withdrawConsent(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), withdrawTimeout)
	defer cancel()
	err := d.Annotate(ctx, playground, Annotations{v1alpha1.AnnotationDiscardFiles: nil, v1alpha1.AnnotationDiscardOnce: nil})
	if client.IgnoreNotFound(err) != nil {
		return fmt.Errorf("the playground %q may still have the annotation %s; remove it: %w", playground.Name, v1alpha1.AnnotationDiscardFiles, err)
	}
	return nil
}
