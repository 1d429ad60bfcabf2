// Package placement is what the plugin's Jobs and the operator's share, to get a pod of their own to a home's claim.
package placement

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// OnNode ties a pod to the notebook's node, since most volumes attach to one node at a time.
func OnNode(name string) *corev1.Affinity {
	return &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{
		NodeSelectorTerms: []corev1.NodeSelectorTerm{{MatchFields: []corev1.NodeSelectorRequirement{
			{Key: "metadata.name", Operator: corev1.NodeSelectorOpIn, Values: []string{name}},
		}}},
	}}}
}

// NoSidecars are a pod's annotations. A service mesh's proxy cannot start behind the pod's network policy, and would hold it up.
func NoSidecars() map[string]string {
	return map[string]string{"sidecar.istio.io/inject": "false", "linkerd.io/inject": "disabled"}
}

// WhyUnschedulable is the scheduler's word on a pod that fits no node, or empty.
func WhyUnschedulable(pod *corev1.Pod) string {
	for _, condition := range pod.Status.Conditions {
		if condition.Reason == corev1.PodReasonUnschedulable {
			cause, _, _ := strings.Cut(condition.Message, " preemption:")
			return cause
		}
	}
	return ""
}
