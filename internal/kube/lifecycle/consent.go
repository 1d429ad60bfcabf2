package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

const withdrawTimeout = 15 * time.Second

// endPod makes changes that end the playground's pod, then calls also, if it is
// given. If files go with the pod, it first gets the user's consent, which names
// that pod, and so is void once the pod is gone, even if the command is killed.
func (d *Driver) endPod(ctx context.Context, playground *v1alpha1.QiskitPlayground, doing string, changes Annotations, also func() error) (err error) {
	doomed, err := d.confirmLoss(ctx, playground, doing)
	if err != nil {
		return err
	}
	lend := doomed != nil && !playground.DiscardsFilesOf(doomed.UID)
	if lend {
		changes[v1alpha1.AnnotationDiscardFiles], changes[v1alpha1.AnnotationDiscardOnce] = string(doomed.UID), "true"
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
	if pod == nil || pod.Status.Phase != corev1.PodRunning {
		return nil, err
	}
	risk, err := d.riskToFiles(ctx, playground, pod)
	if risk == "" {
		return nil, err
	}
	warning := fmt.Sprintf("The playground %q %s. %s erases its files; `kubectl qiskit backup %s FILE` saves them first.", playground.Name, risk, doing, kubectl.Args(playground))
	if playground.DiscardsFilesOf(pod.UID) {
		d.Say("%s Going ahead, since it is annotated %s.", warning, v1alpha1.AnnotationDiscardFiles)
		return pod, nil
	}
	return pod, d.ConfirmLoss(ctx, warning)
}

// riskToFiles says why the playground's files would go with its pod. It is empty if they would not.
func (d *Driver) riskToFiles(ctx context.Context, playground *v1alpha1.QiskitPlayground, pod *corev1.Pod) (string, error) {
	if !v1alpha1.HasClaim(&pod.Spec) {
		return "has no claim", nil
	}
	claim := &corev1.PersistentVolumeClaim{}
	_, err := d.Find(ctx, client.ObjectKey{Namespace: pod.Namespace, Name: v1alpha1.ClaimOf(&pod.Spec)}, claim)
	switch {
	case claim.DeletionTimestamp != nil || playground.Degradation().Reason == v1alpha1.ReasonClaimDeleted:
		return "is on a claim that was deleted", nil
	case apierrors.IsForbidden(err):
		return "", nil // Stopping needs no right to read claims, and the operator looks for itself.
	default:
		return "", err
	}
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
