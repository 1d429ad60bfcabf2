package operator

import (
	"context"
	"runtime/debug"

	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
)

// cacheOptions limit the cache to our own resources, their Jobs, the consoles' ConfigMaps and what carries the chart's
// label, so that memory does not grow with the rest of the cluster.
func cacheOptions(namespaces []string, served labels.Selector) cache.Options {
	consenting, _ := labels.Parse(v1alpha1.LabelAcceptClassroomsFrom) // A key alone always parses.
	transferring, _ := labels.Parse(v1alpha1.LabelTransfer)
	options := cache.Options{
		DefaultLabelSelector: labels.SelectorFromSet(labels.Set{v1alpha1.LabelName: v1alpha1.AppName}),
		DefaultTransform:     trim,
		ByObject: map[client.Object]cache.ByObject{
			&v1alpha1.QiskitPlayground{}: {Label: served},
			&v1alpha1.QiskitClassroom{}:  {Label: served},
			&v1alpha1.QiskitTransfer{}:   {Label: labels.Everything()},
			&v1alpha1.QiskitAssignment{}: {Label: labels.Everything()},
			&batchv1.Job{}:               {Label: transferring},
			&corev1.ConfigMap{}:          {Label: labels.SelectorFromSet(labels.Set{v1alpha1.LabelName: v1alpha1.ConsoleAppName})},
			&corev1.Namespace{}:          {Label: consenting},
		},
	}
	if len(namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range namespaces {
			options.DefaultNamespaces[namespace] = cache.Config{}
		}
	}
	return options
}

// trim keeps of the bulky parts only what is read from the cache. So a cached
// object of these kinds may be patched, but never written back whole.
func trim(item any) (any, error) {
	if object, ok := item.(metav1.Object); ok {
		object.SetManagedFields(nil)
		delete(object.GetAnnotations(), release.AppliedAnnotation)
	}
	switch object := item.(type) {
	case *appsv1.Deployment:
		full := object.Spec.Template
		object.Spec = appsv1.DeploymentSpec{Replicas: object.Spec.Replicas}
		object.Spec.Template.Annotations, object.Spec.Template.Spec = full.Annotations, imagesAndClaims(&full.Spec)
	case *corev1.Pod:
		object.Spec = imagesAndClaims(&object.Spec)
		for i := range object.Status.ContainerStatuses {
			status := &object.Status.ContainerStatuses[i]
			status.Resources, status.AllocatedResources, status.VolumeMounts = nil, nil, nil
		}
	case *networkingv1.Ingress:
		object.Spec = networkingv1.IngressSpec{TLS: object.Spec.TLS}
	case *networkingv1.NetworkPolicy:
		object.Spec = networkingv1.NetworkPolicySpec{}
	}
	return item, nil
}

func imagesAndClaims(pod *corev1.PodSpec) corev1.PodSpec {
	lean := corev1.PodSpec{NodeName: pod.NodeName, Containers: make([]corev1.Container, len(pod.Containers))}
	for i, container := range pod.Containers {
		lean.Containers[i] = corev1.Container{Name: container.Name, Image: container.Image}
	}
	for _, volume := range pod.Volumes {
		if v1alpha1.IsHomeClaim(volume) {
			lean.Volumes = append(lean.Volumes, volume)
		}
	}
	return lean
}

// collectOftenUntilFull keeps the heap small while the cache fills. An API server
// that cannot stream lists sends each one whole, and it is trimmed only
// afterwards; at its usual pace the collector would let that peak double.
func collectOftenUntilFull(ctx context.Context, filling cache.Cache) {
	usual := debug.SetGCPercent(20)
	go func() {
		filling.WaitForCacheSync(ctx)
		debug.SetGCPercent(usual)
	}()
}
