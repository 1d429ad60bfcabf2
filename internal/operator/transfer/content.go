package transfer

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// findContent returns the notebook's pod as its Deployment has it. The cache keeps no init containers.
func (r *runner) findContent(ctx context.Context, playground *v1alpha1.QiskitPlayground) (*corev1.PodSpec, error) {
	deployment := &appsv1.Deployment{}
	if err := r.live.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.DeploymentName()}, deployment); client.IgnoreNotFound(err) != nil {
		return nil, err
	}
	pod := &deployment.Spec.Template.Spec
	if !playground.Owns(deployment) || !slices.ContainsFunc(pod.InitContainers, func(container corev1.Container) bool { return container.Name == v1alpha1.ContentContainer }) {
		return nil, failure.New(v1alpha1.ReasonNotOffered, "The playground %q does not run with any content. Set content.repository, and start it.", playground.Name)
	}
	return pod, nil
}

// addContent gives a Job's pod the init containers of a start. So the merge is the same, and the container that has the home has no password.
func (p *plan) addContent(pod *corev1.PodSpec) {
	pod.Containers[0].EnvFrom = nil
	mounted := map[string]bool{}
	for _, container := range p.content.InitContainers {
		container.Resources = *p.settings.Resources.DeepCopy() // It must fit beside the notebook.
		pod.InitContainers = append(pod.InitContainers, container)
		for _, mount := range container.VolumeMounts {
			mounted[mount.Name] = true
		}
	}
	for _, volume := range pod.Volumes {
		delete(mounted, volume.Name)
	}
	for _, volume := range p.content.Volumes {
		if mounted[volume.Name] {
			pod.Volumes = append(pod.Volumes, volume)
		}
	}
}

// judgeContent corrects the report of a Job whose init containers have complained.
func judgeContent(pod *corev1.Pod, report task.Report) task.Report {
	switch complaint, _, isIncomplete := v1alpha1.ContentReport(pod); {
	case isIncomplete:
		report.Reason, report.Message = v1alpha1.ReasonIncomplete, fmt.Sprintf("The course content was updated, but part of it is missing: %.200s.", complaint)
	case complaint != "":
		report = fatal(v1alpha1.ReasonContentNotSynced, "The course content was not updated: %.200s.", complaint)
	}
	return report
}
