//go:build bench

package bench

import (
	"fmt"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// startPods does for PREFIX0 and so on what a node and the Deployment controller
// would. The status is as large as a kubelet's, since the operator caches it. The ip may be empty.
func startPods(t *testing.T, ns *harness.Namespace, prefix string, n int, ip string) {
	t.Helper()
	inParallel(t, n, func(i int) error {
		ctx, deployment := t.Context(), &appsv1.Deployment{}
		if err := ns.Client.Get(ctx, ns.Key(fmt.Sprint(prefix, i, "-deployment")), deployment); err != nil {
			return err
		}
		template := deployment.Spec.Template
		pod := &corev1.Pod{ObjectMeta: ns.Meta(fmt.Sprint(prefix, i, "-pod")), Spec: template.Spec}
		pod.Labels, pod.Annotations = template.Labels, template.Annotations
		if err := ns.Client.Create(ctx, pod); err != nil {
			return err
		}
		setRunning(pod)
		pod.Status.PodIP = ip
		if err := ns.Client.Status().Update(ctx, pod); err != nil {
			return err
		}
		deployment.Status = appsv1.DeploymentStatus{ObservedGeneration: deployment.Generation, Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1, AvailableReplicas: 1}
		return ns.Client.Status().Update(ctx, deployment)
	})
}

func setRunning(pod *corev1.Pod) {
	now, container, digest := metav1.Now(), pod.Spec.Containers[0], fmt.Sprintf("%064d", 0)
	pod.Status.Phase, pod.Status.StartTime = corev1.PodRunning, &now
	for _, condition := range []corev1.PodConditionType{corev1.PodReadyToStartContainers, corev1.PodInitialized, corev1.PodReady, corev1.ContainersReady, corev1.PodScheduled} {
		pod.Status.Conditions = append(pod.Status.Conditions, corev1.PodCondition{Type: condition, Status: corev1.ConditionTrue, LastTransitionTime: now})
	}
	pod.Status.ContainerStatuses = []corev1.ContainerStatus{{
		Name: container.Name, Ready: true, Image: container.Image, ImageID: "sha256:" + digest, ContainerID: "containerd://" + digest,
		State:     corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: now}},
		Resources: &container.Resources, AllocatedResources: container.Resources.Requests,
	}}
}
