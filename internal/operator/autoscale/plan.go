package autoscale

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/kubectl/pkg/util/podutils"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/dask"
)

// workers are a playground's workers as they stand, and the bounds on their number.
type workers struct {
	least, most, replicas int32
	// pods leaves out those that are ending.
	pods []*corev1.Pod
}

// plan is the next step.
type plan struct {
	replicas int32
	// leaving names the pods that are to go.
	leaving sets.Set[string]
}

// follow plans for a demand. It stays within the bounds whatever the demand says, and removes no pod that serves.
func (w workers) follow(demand dask.Demand) plan {
	addresses := sets.New(demand.Serving...)
	var serving int32
	var unready, unused []*corev1.Pod
	var servesUnready bool
	for _, pod := range w.pods {
		switch ready := podutils.IsPodReady(pod); {
		case slices.ContainsFunc(pod.Status.PodIPs, func(address corev1.PodIP) bool { return addresses.Has(address.IP) }):
			serving++
			servesUnready = servesUnready || !ready
		case ready:
			unused = append(unused, pod)
		default:
			unready = append(unready, pod)
		}
	}
	next := plan{replicas: min(max(demand.Wanted, serving, w.least), w.most), leaving: sets.New[string]()}
	if next.replicas >= w.replicas {
		return next
	}
	// A ReplicaSet removes the pods that are not ready first, whatever their deletion cost.
	if servesUnready {
		return plan{replicas: w.replicas}
	}
	for _, pod := range slices.Concat(byName(unready), byName(unused)) {
		if len(w.pods)-len(next.leaving) > int(next.replicas) {
			next.leaving.Insert(pod.Name)
		}
	}
	return next
}

// byName keeps the choice still from one step to the next, since the cache's order varies.
func byName(pods []*corev1.Pod) []*corev1.Pod {
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return strings.Compare(a.Name, b.Name) })
	return pods
}
