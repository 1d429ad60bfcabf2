package playground

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/usage"
)

// addUsage returns when the count is next due, or zero.
func (r *Reconciler) addUsage(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state, status *v1alpha1.PlaygroundStatus) time.Time {
	sighting := seen.reservation()
	counted := ptr.Deref(playground.Status.Usage, v1alpha1.Usage{}).Reserved
	if counted != nil && sighting.Reserved != nil && counted.Pod == sighting.Reserved.Pod {
		state.watchedPod = counted.Pod
	}
	sighting.WasWatching = counted != nil && counted.Pod == state.watchedPod
	status.Usage = usage.Count(playground.Status.Usage, sighting, time.Now(), func() *time.Location { return class.ZoneOf(class.ClassOf(ctx, r.client, playground)) })
	if sighting.Reserved == nil {
		return time.Time{}
	}
	return status.Usage.CountedUntil.Add(usage.Period)
}

// reservation counts a pod from when its node took it, once it runs, until it is told to end.
func (o *observed) reservation() (sighting usage.Sighting) {
	runs := func(pod *corev1.Pod) bool { return pod.Status.Phase == corev1.PodRunning }
	i := slices.IndexFunc(o.pods, runs)
	if i < 0 {
		return sighting
	}
	notebook := o.pods[i]
	sighting.Reserved, sighting.Since = &v1alpha1.Reservation{Pod: notebook.UID}, ptr.Deref(notebook.Status.StartTime, notebook.CreationTimestamp).Time
	for _, pod := range append([]*corev1.Pod{notebook}, o.daskPods...) {
		for i := 0; runs(pod) && i < len(pod.Spec.Containers); i++ {
			requests := pod.Spec.Containers[i].Resources.Requests
			sighting.Reserved.CPU.Add(requests[corev1.ResourceCPU])
			sighting.Reserved.Memory.Add(requests[corev1.ResourceMemory])
		}
	}
	return sighting
}
