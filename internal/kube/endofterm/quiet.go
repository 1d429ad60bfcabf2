package endofterm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// quietFor is how long a home may wait before that is worth a word. Every running pod takes a moment to end.
const quietFor = 5 * time.Second

// ErrReopened means that the class's suspension was lifted while it was being archived.
var ErrReopened = errors.New("someone has reopened the class meanwhile")

func (a *Archiver) checkSuspended(ctx context.Context) error {
	classroom, err := a.Cluster.Classroom(ctx, client.ObjectKeyFromObject(a.Classroom))
	if err == nil && !classroom.Spec.Template.Suspend {
		return ErrReopened
	}
	return err
}

// awaitSuspended waits until the home's playground, if it has one, is suspended and has no pod.
func (a *Archiver) awaitSuspended(ctx context.Context, h *home) error {
	if h.playground == nil {
		return nil
	}
	return a.awaitGone(ctx, h, func() (string, error) {
		playground := &v1alpha1.QiskitPlayground{}
		if found, err := a.Find(ctx, h.key(h.ref.PlaygroundName()), playground); !found {
			h.playground = nil
			return "", err
		}
		h.playground = playground
		pods, err := a.Pods(ctx, playground)
		switch {
		case err != nil:
			return "", err
		case !playground.Spec.Suspend:
			return "the operator has yet to suspend it", a.checkSuspended(ctx)
		case len(pods) > 0 && playground.Degradation().Reason == v1alpha1.ReasonClaimDeleted:
			return "", fmt.Errorf("its claim was deleted, and its files are only in its pod; copy them out with `kubectl qiskit backup %s FILE`", kubectl.Args(playground))
		case len(pods) > 0:
			return fmt.Sprintf("the pod %q has yet to end", pods[0].Name), nil
		case playground.Status.ObservedGeneration != playground.Generation:
			return "the operator has yet to stop it", nil
		default:
			return "", nil
		}
	})
}

// awaitNoWriter waits until no pod at all can write to the home's claim.
func (a *Archiver) awaitNoWriter(ctx context.Context, h *home) error {
	return a.awaitGone(ctx, h, func() (string, error) {
		writers, err := a.writers(ctx, h.namespace)
		if pod := writers[h.ref.ClaimName()]; pod != "" {
			return fmt.Sprintf("the pod %q can write to its claim", pod), nil
		}
		return "", err
	})
}

// awaitGone waits until there is no obstacle, and names the last one if time runs out.
func (a *Archiver) awaitGone(ctx context.Context, h *home, obstacle func() (string, error)) error {
	var last, said string
	start := time.Now()
	err := kube.Poll(ctx, a.Timeout, func() (bool, error) {
		text, err := obstacle()
		if text != "" && text != said && err == nil && time.Since(start) >= quietFor {
			a.Say("Waiting for %s: %s.", h.ref.PlaygroundName(), text)
			said = text
		}
		last = text
		return text == "", err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("%w: %s", err, last)
	}
	return err
}

// writers names, by claim, a pod of the namespace that has not ended and can write to it.
func (a *Archiver) writers(ctx context.Context, namespace string) (map[string]string, error) {
	var pods corev1.PodList
	err := a.List(ctx, &pods, client.InNamespace(namespace))
	writers := map[string]string{}
	for _, pod := range pods.Items {
		if pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded {
			continue
		}
		for _, volume := range pod.Spec.Volumes {
			if source := volume.PersistentVolumeClaim; source != nil && !source.ReadOnly && mountsForWriting(&pod.Spec, volume.Name) {
				writers[source.ClaimName] = pod.Name
			}
		}
	}
	return writers, err
}

func mountsForWriting(pod *corev1.PodSpec, volume string) bool {
	return slices.ContainsFunc(slices.Concat(pod.InitContainers, pod.Containers), func(container corev1.Container) bool {
		return slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool { return mount.Name == volume && !mount.ReadOnly })
	})
}
