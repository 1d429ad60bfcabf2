package transfer

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/placement"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// How long a Job may keep its place without getting anywhere.
const (
	// refusalPatience lets a quota free the share of a pod that has just ended.
	refusalPatience = 30 * time.Second
	// roomPatience lets an autoscaler bring a node. That is of no use to a Job that is tied to one, which gets refusalPatience.
	roomPatience = 5 * time.Minute
	// startPatience lets a volume leave a node that is down.
	startPatience = 10 * time.Minute
)

func starting(format string, args ...any) task.Report {
	return task.Report{Phase: v1alpha1.TransferRunning, Reason: v1alpha1.ReasonStarting, Message: fmt.Sprintf(format, args...)}
}

func interrupted(message string) task.Report {
	return task.Report{Phase: v1alpha1.TransferPending, Reason: v1alpha1.ReasonInterrupted, Message: message}
}

func fatal(reason, format string, args ...any) task.Report {
	return task.Report{Phase: v1alpha1.TransferFailed, Reason: reason, Message: fmt.Sprintf(format, args...)}
}

// observe returns a Job's pod, which may be nil, and what the two show. That has no reason while the program runs. The Job may be nil too.
func (r *runner) observe(ctx context.Context, job *batchv1.Job) (*corev1.Pod, task.Report, error) {
	if job == nil {
		return nil, interrupted("Its Job was deleted."), nil
	}
	pod, err := r.podOf(ctx, job)
	if err != nil {
		return nil, task.Report{}, err
	}
	var warning string
	if age := time.Since(job.CreationTimestamp.Time); pod == nil && age > refusalPatience {
		warning, err = r.lastWarning(ctx, job)
	} else if pod != nil && pod.Status.Phase == corev1.PodPending && age > startPatience {
		warning, err = r.lastWarning(ctx, pod)
	}
	return pod, judge(job, pod, warning, time.Now()), err
}

// podOf asks the API server. Few Jobs run at once, and our cache would otherwise have to tell their pods from playgrounds'.
// The server's own cache will do unless the Job knows more, since a consistent list may decode every pod of the namespace.
func (r *runner) podOf(ctx context.Context, job *batchv1.Job) (*corev1.Pod, error) {
	pod, err := r.listPod(ctx, job, "0")
	if err == nil && isBehind(pod, job) {
		return r.listPod(ctx, job, "")
	}
	return pod, err
}

// isBehind reports whether a Job's status tells of a later state than its pod does, which may be nil.
func isBehind(pod *corev1.Pod, job *batchv1.Job) bool {
	ended := job.Status.Succeeded + job.Status.Failed
	if pod == nil {
		return job.Status.Active+ended > 0
	}
	return ended > 0 && !hasEnded(pod)
}

func (r *runner) listPod(ctx context.Context, job *batchv1.Job, resourceVersion string) (*corev1.Pod, error) {
	var pods corev1.PodList
	options := &client.ListOptions{Namespace: job.Namespace, Raw: &metav1.ListOptions{ResourceVersion: resourceVersion}}
	if err := r.live.List(ctx, &pods, options, client.MatchingLabels{batchv1.ControllerUidLabel: string(job.UID)}); err != nil || len(pods.Items) == 0 {
		return nil, err
	}
	return &pods.Items[0], nil
}

// lastWarning is for what only events tell: why a pod is refused, or a volume does not mount.
func (r *runner) lastWarning(ctx context.Context, object client.Object) (string, error) {
	var events corev1.EventList
	err := r.live.List(ctx, &events, client.InNamespace(object.GetNamespace()), client.MatchingFields{"involvedObject.uid": string(object.GetUID()), "type": corev1.EventTypeWarning})
	if err != nil || len(events.Items) == 0 {
		return "", err
	}
	return slices.MaxFunc(events.Items, func(a, b corev1.Event) int { return a.LastTimestamp.Compare(b.LastTimestamp.Time) }).Message, nil
}

// judge is observe, once all has been read.
func judge(job *batchv1.Job, pod *corev1.Pod, warning string, now time.Time) task.Report {
	state, age := stateOf(pod), now.Sub(job.CreationTimestamp.Time)
	switch {
	case state.Terminated != nil && state.Terminated.ExitCode == 0 || state.Terminated != nil && age < deadline:
		return judgeEnd(state.Terminated)
	case age >= deadline:
		return fatal(v1alpha1.ReasonTransferFailed, "It did not end within %.0f hours.", deadline.Hours())
	case job.DeletionTimestamp != nil || job.Status.Failed+job.Status.Succeeded > 0 && pod == nil || pod != nil && pod.DeletionTimestamp != nil:
		return interrupted("Its pod was deleted.")
	case pod != nil && hasEnded(pod):
		return interrupted(fmt.Sprintf("Its pod was ended (%s: %.300s).", pod.Status.Reason, pod.Status.Message))
	case state.Running != nil:
		return task.Report{}
	case pod == nil && warning != "":
		return fatal(reasonOfRefusal(warning), "The cluster refuses its pod: %.500s.", warning)
	}
	hasWaitedForRoom := age > roomPatience || job.Annotations[annotationNode] != "" && age > refusalPatience
	report := judgeWait(pod, state.Waiting, hasWaitedForRoom)
	if report.Phase == v1alpha1.TransferRunning && age > startPatience {
		return fatal(v1alpha1.ReasonTransferFailed, "Its pod did not start within %.0f minutes. %.500s", startPatience.Minutes(), warning)
	}
	return report
}

func stateOf(pod *corev1.Pod) corev1.ContainerState {
	if pod != nil {
		for _, container := range pod.Status.ContainerStatuses {
			if container.Name == containerName {
				return container.State
			}
		}
	}
	return corev1.ContainerState{}
}

func judgeEnd(end *corev1.ContainerStateTerminated) task.Report {
	const killed, terminated = 128 + 9, 128 + 15
	switch report, found := task.LastReport([]byte(end.Message)); {
	case end.Reason == "OOMKilled" && report.Phase != v1alpha1.TransferSucceeded:
		return fatal(v1alpha1.ReasonOutOfMemory, "Its pod ran out of memory, which grows with the number of files in the home and in its snapshots. Raise the operator's --transfer-limits.")
	case found && slices.Contains([]v1alpha1.TransferPhase{v1alpha1.TransferSucceeded, v1alpha1.TransferFailed, v1alpha1.TransferPending}, report.Phase):
		return report
	case end.ExitCode == killed || end.ExitCode == terminated || end.Reason == "Unknown":
		return interrupted("Its pod was killed.")
	default:
		return fatal(v1alpha1.ReasonTransferFailed, "Its pod ended with status %d and no result (%s %.300s). RELATED_IMAGE_TRANSFER must be the operator's own image.", end.ExitCode, end.Reason, end.Message)
	}
}

func judgeWait(pod *corev1.Pod, waiting *corev1.ContainerStateWaiting, hasWaitedForRoom bool) task.Report {
	if waiting != nil {
		switch waiting.Reason {
		case "ImagePullBackOff", "InvalidImageName", "ErrImageNeverPull":
			return fatal(v1alpha1.ReasonImagePullFailed, "Its image cannot be pulled (%.400s). If that takes a password, add a Secret for it to the playground's imagePullSecrets.", waiting.Message)
		case "CreateContainerConfigError":
			return fatal(v1alpha1.ReasonTransferFailed, "Its pod cannot start: %.400s.", waiting.Message)
		}
	}
	if pod != nil {
		if cause := placement.WhyUnschedulable(pod); cause != "" && hasWaitedForRoom {
			return fatal(v1alpha1.ReasonUnschedulable, "No node can run its pod, which must be on the notebook's if that runs: %s", cause)
		} else if cause != "" {
			return starting("Waiting for a node: %s", cause)
		}
	}
	return starting("Waiting for its pod.")
}

func reasonOfRefusal(message string) string {
	if strings.Contains(message, "quota") {
		return v1alpha1.ReasonQuotaExceeded
	}
	return v1alpha1.ReasonTransferFailed
}
