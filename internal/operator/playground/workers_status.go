package playground

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/kubectl/pkg/util/podutils"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// workersStatus returns the status of the workers and the WorkersReady condition.
func workersStatus(playground *v1alpha1.QiskitPlayground, seen *observed, last passResult) (*v1alpha1.WorkersStatus, metav1.Condition) {
	status := &v1alpha1.WorkersStatus{}
	var found *problem
	schedulerReady := false
	for _, pod := range seen.daskPods {
		found = cmp.Or(found, seen.podProblem(pod, claimsOf("", playground.Spec.Mounts), "spec.workers.resources"))
		if pod.Labels[v1alpha1.LabelComponent] == v1alpha1.ComponentScheduler {
			schedulerReady = podutils.IsPodReady(pod)
			continue
		}
		status.Nodes = append(status.Nodes, pod.Name)
		if podutils.IsPodReady(pod) {
			status.Ready++
		}
	}
	slices.Sort(status.Nodes)
	for _, deployment := range seen.daskDeployments {
		found = cmp.Or(found, podRefusal(deployment))
	}
	switch size := seen.workerCount; {
	case isStopped(playground, seen) && len(seen.daskPods) > 0:
		// The count is next written when the last pod is told to end, so that a stop does not cost a write for each.
		return cmp.Or(playground.Status.Workers, status), stopCause(playground)
	case isStopped(playground, seen):
		return status, stopCause(playground)
	case last.err != nil:
		return status, releaseProblem(last.err).as(metav1.ConditionFalse)
	case last.workers != nil:
		return status, last.workers.as(metav1.ConditionFalse)
	case schedulerReady && status.Ready == size && len(status.Nodes) == int(size):
		return status, isTrue(v1alpha1.ReasonRunning, "The scheduler and %d workers are running.", size)
	case found != nil:
		return status, found.as(metav1.ConditionFalse)
	default:
		return status, isFalse(v1alpha1.ReasonStarting, "Waiting for the scheduler and %d workers.", size)
	}
}

// demandKnown has no reason unless a scheduler was asked for its demand.
func demandKnown(playground *v1alpha1.QiskitPlayground, seen *observed) metav1.Condition {
	switch {
	case !playground.Spec.Workers.FollowLoad() || playground.WantsStop():
		return metav1.Condition{}
	case seen.advice.Failure != "":
		return isFalse(v1alpha1.ReasonProbeFailed, "The number of workers stays as it is: %s.", seen.advice.Failure)
	case seen.advice.Answered:
		return isTrue(v1alpha1.ReasonProbeSucceeded, "The scheduler says how many workers it needs.")
	default:
		return metav1.Condition{}
	}
}
