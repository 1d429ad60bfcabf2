package v1alpha1

import (
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// InitReport is what an init container of the chart left in its termination message.
// They say there what went wrong, and succeed all the same, so that Jupyter starts.
func InitReport(pod *corev1.Pod, name string) string {
	for _, container := range pod.Status.InitContainerStatuses {
		if ended := container.State.Terminated; container.Name == name && ended != nil {
			return strings.TrimSpace(ended.Message)
		}
	}
	return ""
}

// ContentReport is what the pod's content containers say is wrong. It is empty if nothing is. An incomplete sync has left files out, and any other has given up.
func ContentReport(pod *corev1.Pod) (report, container string, isIncomplete bool) {
	if container = ContentFetchContainer; InitReport(pod, container) == "" {
		container = ContentContainer
	}
	report, isIncomplete = strings.CutPrefix(InitReport(pod, container), "incomplete: ")
	return report, container, isIncomplete
}
