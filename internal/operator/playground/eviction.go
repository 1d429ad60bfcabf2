package playground

import (
	"cmp"
	"fmt"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// evictionNotice is how long Degraded reports an eviction, unless a stop or a restart comes first.
const evictionNotice = time.Hour

// eviction is the cluster's ending of a notebook's pod. The zero value is none.
type eviction struct {
	pod     types.UID
	at      time.Time
	message string
}

// evictionOf covers the kubelet's evictions, which leave a failed pod, and those
// through the API, by preemption or for a taint, which mark the pod and delete it.
func evictionOf(pod *corev1.Pod) eviction {
	evicted, cause, at := pod.Status.Reason == "Evicted", pod.Status.Message, pod.CreationTimestamp.Time
	for _, condition := range pod.Status.Conditions {
		if condition.Type == corev1.DisruptionTarget && condition.Status == corev1.ConditionTrue {
			evicted, cause = evicted || pod.DeletionTimestamp != nil || hasEnded(pod), cmp.Or(cause, condition.Message, condition.Reason)
		}
		if condition.LastTransitionTime.After(at) {
			at = condition.LastTransitionTime.Time
		}
	}
	if !evicted || pod.Labels[v1alpha1.LabelComponent] != v1alpha1.ComponentNotebook {
		return eviction{}
	}
	lost := "Its kernels were lost, and the files on its claim were kept"
	if !v1alpha1.HasClaim(&pod.Spec) {
		lost = "It had no claim, so its files were lost with its kernels"
	}
	return eviction{pod: pod.UID, at: at, message: fmt.Sprintf("The cluster evicted the pod %q (%.300s). %s. If that recurs, check spec.resources and the node.",
		pod.Name, cmp.Or(strings.TrimRight(cause, ". "), "no cause given"), lost)}
}

// orLater keeps the first sight of a pod's eviction, and breaks a tie the same way in any order.
func (e eviction) orLater(other eviction) eviction {
	if other.pod != "" && other.pod != e.pod && cmp.Or(other.at.Compare(e.at), cmp.Compare(other.pod, e.pod)) > 0 {
		return other
	}
	return e
}

// evictionRecord remembers a playground's last eviction, because the pod may be gone before the next call.
type evictionRecord struct {
	mu   sync.Mutex
	last eviction
	// dismissed is set once a stop or a restart has followed it.
	dismissed bool
	restart   string
}

// resume carries on from the status that an earlier run of the operator wrote.
func (r *evictionRecord) resume(playground *v1alpha1.QiskitPlayground) {
	degraded := playground.Degradation()
	r.last = eviction{at: degraded.LastTransitionTime.Time, message: degraded.Message}
	r.dismissed, r.restart = degraded.Reason != v1alpha1.ReasonEvicted, playground.Annotations[v1alpha1.AnnotationRestart]
}

func (r *evictionRecord) note(found eviction) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if later := r.last.orLater(found); later != r.last {
		r.last, r.dismissed = later, false
	}
}

// report returns the eviction that is still news, if any, and when it ceases to be.
func (r *evictionRecord) report(playground *v1alpha1.QiskitPlayground, now time.Time) (*problem, time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	restart, until := playground.Annotations[v1alpha1.AnnotationRestart], r.last.at.Add(evictionNotice)
	r.dismissed, r.restart = r.dismissed || playground.WantsStop() || restart != r.restart, restart
	if r.dismissed || !now.Before(until) {
		return nil, time.Time{}
	}
	return &problem{reason: v1alpha1.ReasonEvicted, message: r.last.message}, until
}
