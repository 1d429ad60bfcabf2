package console

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const podsByPlayground = "playground"

// notebookPods caches no more of a pod than it takes to reach it.
func notebookPods() cache.ByObject {
	return cache.ByObject{
		Label: labels.SelectorFromSet(labels.Set{v1alpha1.LabelName: v1alpha1.AppName, v1alpha1.LabelComponent: v1alpha1.ComponentNotebook}),
		Transform: func(object any) (any, error) {
			pod, ok := object.(*corev1.Pod)
			if !ok {
				return object, nil
			}
			return &corev1.Pod{
				ObjectMeta: metav1.ObjectMeta{
					Namespace: pod.Namespace, Name: pod.Name, ResourceVersion: pod.ResourceVersion, Labels: pod.Labels,
					CreationTimestamp: pod.CreationTimestamp, DeletionTimestamp: pod.DeletionTimestamp,
				},
				Spec:   corev1.PodSpec{HostNetwork: pod.Spec.HostNetwork},
				Status: corev1.PodStatus{Phase: pod.Status.Phase, PodIP: pod.Status.PodIP},
			}, nil
		},
	}
}

func playgroundOfPod(pod client.Object) []string {
	return []string{pod.GetLabels()[v1alpha1.LabelInstance]}
}

// podIP is the address of a playground's notebook, or empty. A pod that is going
// or has ended does not count, since its address may soon be someone else's.
func (s *store) podIP(ctx context.Context, playground *v1alpha1.QiskitPlayground) (string, error) {
	var pods corev1.PodList
	found := s.viewOf(playground.Namespace)
	if found == nil {
		return "", nil
	}
	err := found.cache.List(ctx, &pods, client.InNamespace(playground.Namespace), client.MatchingFields{podsByPlayground: playground.Name}, client.UnsafeDisableDeepCopy)
	var oldest *corev1.Pod
	for i := range pods.Items {
		pod := &pods.Items[i]
		isLive := pod.DeletionTimestamp == nil && (pod.Status.Phase == corev1.PodRunning || pod.Status.Phase == corev1.PodPending)
		if isLive && !pod.Spec.HostNetwork && pod.Status.PodIP != "" && (oldest == nil || pod.CreationTimestamp.Before(&oldest.CreationTimestamp)) {
			oldest = pod
		}
	}
	if oldest == nil {
		return "", err
	}
	return oldest.Status.PodIP, nil
}
