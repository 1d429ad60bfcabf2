package mount

import (
	"context"
	"errors"
	"fmt"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/placement"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

const (
	cleanupTimeout = 15 * time.Second
	// refusalPatience lets a quota free the share of a pod that has just ended.
	refusalPatience = 20 * time.Second
)

// Claim mounts a claim in a new pod that is modelled on like, a notebook's.
func (m *Mounter) Claim(ctx context.Context, claim client.ObjectKey, like corev1.PodSpec, access Access) (*Mount, error) {
	job := newJob(claim, like, access)
	if err := m.Create(ctx, job); err != nil {
		return nil, fmt.Errorf("creating a Job to reach the claim %q: %w", claim.Name, err)
	}
	renewing, stopRenewing := context.WithCancel(ctx)
	go m.renew(renewing, job.DeepCopy())
	release := func() {
		stopRenewing()
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
		defer cancel()
		// If this fails, the deadline does it.
		_ = m.Delete(ctx, job, client.PropagationPolicy(metav1.DeletePropagationBackground))
	}
	m.Say("Mounting the claim %s.", claim)
	pod, err := m.start(ctx, job)
	if err == nil && access == ReadWrite {
		err = m.outdateCopies(ctx, claim)
	}
	if err != nil {
		release()
		return nil, fmt.Errorf("mounting the claim %q: %w", claim.Name, err)
	}
	return &Mount{Home: home.Home{Exec: m.Executor(pod, containerName), Path: claimPath, Examples: examplesPath}, Close: release}, nil
}

// start lets the Job make its pod, once that would be isolated.
func (m *Mounter) start(ctx context.Context, job *batchv1.Job) (*corev1.Pod, error) {
	if err := m.isolate(ctx, job); err != nil {
		return nil, err
	}
	if err := m.Patch(ctx, job, client.RawPatch(types.MergePatchType, []byte(`{"spec":{"parallelism":1}}`))); err != nil {
		return nil, fmt.Errorf("starting the Job %q: %w", job.Name, err)
	}
	return m.awaitPod(ctx, job)
}

// outdateCopies keeps a purge or a move from going by a snapshot that lacks what is about to be written. It comes once
// the pod runs, so that an archive which begins later sees the pod, and waits for it.
func (m *Mounter) outdateCopies(ctx context.Context, key client.ObjectKey) error {
	claim := &corev1.PersistentVolumeClaim{}
	if err := m.Get(ctx, key, claim); err != nil || !metav1.HasAnnotation(claim.ObjectMeta, v1alpha1.AnnotationArchived) && v1alpha1.StudentOf(claim).ID == "" {
		return err
	}
	patch := client.MergeFrom(claim.DeepCopy())
	delete(claim.Annotations, v1alpha1.AnnotationArchived)
	metav1.SetMetaDataAnnotation(&claim.ObjectMeta, v1alpha1.AnnotationLastWrite, v1alpha1.NewRestartMark())
	return m.Patch(ctx, claim, patch)
}

// renew keeps the Job's deadline a lease ahead. It uses no wall clock, which may differ from the cluster's.
func (m *Mounter) renew(ctx context.Context, job *batchv1.Job) {
	start, ticks := time.Now(), time.Tick(lease/6)
	for {
		select {
		case <-ctx.Done():
			return
		case <-ticks:
			patch := fmt.Appendf(nil, `{"spec":{"activeDeadlineSeconds":%d}}`, int64((time.Since(start) + lease).Seconds()))
			if err := m.Patch(ctx, job, client.RawPatch(types.MergePatchType, patch)); err != nil && ctx.Err() == nil {
				m.Say("Cannot extend the deadline of the Job %q, so it may end early: %v", job.Name, err)
			}
		}
	}
}

func (m *Mounter) awaitPod(ctx context.Context, job *batchv1.Job) (pod *corev1.Pod, err error) {
	start, obstacle := time.Now(), ""
	err = kube.Poll(ctx, m.Timeout, func() (bool, error) {
		var pods corev1.PodList
		if err := m.List(ctx, &pods, client.InNamespace(job.Namespace), client.MatchingLabels{batchv1.ControllerUidLabel: string(job.UID)}); err != nil {
			return false, err
		}
		if len(pods.Items) == 0 {
			return false, m.checkAdmitted(ctx, job, pod != nil, time.Since(start))
		}
		pod = &pods.Items[0]
		text, err := obstacleOf(pod)
		if text != "" && text != obstacle {
			m.Say("Waiting for the pod %q: %s", pod.Name, text)
			obstacle = text
		}
		return pod.Status.Phase == corev1.PodRunning, err
	})
	if errors.Is(err, kube.ErrTimeout) {
		err = fmt.Errorf("%w; raise --timeout, or see `kubectl events -n %s`", err, job.Namespace)
	}
	return pod, err
}

var errEnded = errors.New("its pod ended at once; the notebook's image must have python3 on its PATH")

// checkAdmitted explains a Job that has no pod. Only events say why.
func (m *Mounter) checkAdmitted(ctx context.Context, job *batchv1.Job, hadPod bool, waited time.Duration) error {
	if found, err := m.Find(ctx, client.ObjectKeyFromObject(job), &batchv1.Job{}); err != nil {
		return err
	} else if hadPod || !found {
		return errEnded
	}
	if waited < refusalPatience {
		return nil
	}
	var events corev1.EventList
	err := m.List(ctx, &events, client.InNamespace(job.Namespace), client.MatchingFields{"involvedObject.uid": string(job.UID), "reason": "FailedCreate"})
	if len(events.Items) > 0 {
		return fmt.Errorf("the cluster refuses its pod (%s); if a quota is full, stop the playground first", events.Items[0].Message)
	}
	return err
}

// obstacleOf says what holds a pod up, as an error if waiting will not help.
func obstacleOf(pod *corev1.Pod) (string, error) {
	if pod.Status.Phase == corev1.PodFailed || pod.Status.Phase == corev1.PodSucceeded {
		return "", errEnded
	}
	if cause := placement.WhyUnschedulable(pod); cause != "" {
		return cause, nil
	}
	for _, container := range pod.Status.ContainerStatuses {
		if waiting := container.State.Waiting; waiting != nil && waiting.Message != "" {
			if waiting.Reason == "ErrImagePull" {
				return waiting.Message, nil
			}
			return "", fmt.Errorf("its pod cannot start (%s: %s); check the playground's image", waiting.Reason, waiting.Message)
		}
	}
	return "", nil
}
