package playground

import (
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// contentProblem reports a sync that gave up, or left files out.
func contentProblem(pods []*corev1.Pod) *problem {
	for _, pod := range pods {
		if report, container, isIncomplete := v1alpha1.ContentReport(pod); isIncomplete {
			return problemf(v1alpha1.ReasonContentIncomplete, "Part of the course content is missing: %.200s. Commit the files themselves, or put them in spec.mounts.", report)
		} else if report != "" {
			return problemf(v1alpha1.ReasonContentNotSynced, "The course content was not updated: %.200s. It is tried again at the next start; `kubectl logs -c %s %s` has the details.",
				report, container, kubectl.Args(pod))
		}
	}
	return nil
}

// trustProblem reports entries of spec.trustedCA that were left out.
func trustProblem(pods []*corev1.Pod) *problem {
	for _, pod := range pods {
		if report := v1alpha1.InitReport(pod, v1alpha1.TrustedCAContainer); report != "" {
			return problemf(v1alpha1.ReasonTrustedCAInvalid, "The ConfigMap that spec.trustedCA names is not fully in use: %.200s. Mend it, and restart the playground.", report)
		}
	}
	return nil
}
