package operator

import (
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/lru"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/release"
)

// trimmer makes objects small for the cache.
type trimmer struct {
	// texts and requests are what recent objects had. Most recur in every playground, and so need to be held only once.
	texts, requests *lru.Cache
}

func newTrimmer() trimmer { return trimmer{texts: lru.New(4096), requests: lru.New(64)} }

// trim keeps of the bulky parts only what is read from the cache. So a cached
// object of these kinds may be patched, but never written back whole.
func (t trimmer) trim(item any) (any, error) {
	if object, ok := item.(metav1.Object); ok {
		object.SetManagedFields(nil)
		delete(object.GetAnnotations(), release.AppliedAnnotation)
		t.shareMap(object.GetLabels())
		t.shareMap(object.GetAnnotations())
	}
	switch object := item.(type) {
	case *v1alpha1.QiskitPlayground:
		t.sharePlayground(object)
	case *appsv1.Deployment:
		full := object.Spec.Template
		object.Spec = appsv1.DeploymentSpec{Replicas: object.Spec.Replicas}
		object.Spec.Template.Annotations, object.Spec.Template.Spec = full.Annotations, imagesAndClaims(&full.Spec)
		t.shareMap(full.Annotations)
	case *corev1.Pod:
		t.trimPod(object)
	case *corev1.Service:
		t.shareMap(object.Spec.Selector)
	case *networkingv1.Ingress:
		object.Spec = networkingv1.IngressSpec{TLS: object.Spec.TLS}
	case *networkingv1.NetworkPolicy:
		object.Spec = networkingv1.NetworkPolicySpec{}
	}
	return item, nil
}

func (t trimmer) trimPod(pod *corev1.Pod) {
	full := pod.Spec
	pod.Spec = imagesAndClaims(&full)
	for i, container := range full.Containers {
		cpu, memory := container.Resources.Requests.Cpu(), container.Resources.Requests.Memory()
		pod.Spec.Containers[i].Resources.Requests = share(t.requests, cpu.String()+" "+memory.String(), corev1.ResourceList{corev1.ResourceCPU: *cpu, corev1.ResourceMemory: *memory})
	}
	for i := range pod.Status.ContainerStatuses {
		status := &pod.Status.ContainerStatuses[i]
		status.Resources, status.AllocatedResources, status.VolumeMounts = nil, nil, nil
	}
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

func (t trimmer) sharePlayground(playground *v1alpha1.QiskitPlayground) {
	playground.Spec.Env, playground.Status.Conditions = slices.Clone(playground.Spec.Env), slices.Clone(playground.Status.Conditions) // Decoding leaves room to spare.
	for i := range playground.Status.Conditions {
		condition := &playground.Status.Conditions[i]
		t.shareTexts(&condition.Type, &condition.Reason, &condition.Message)
	}
	if usage := playground.Status.Usage; usage != nil {
		usage.Days = slices.Clone(usage.Days)
		for i := range usage.Days {
			t.shareTexts(&usage.Days[i].Day)
		}
	}
}

// shareMap relies on an assignment's replacing a map's key too.
func (t trimmer) shareMap(texts map[string]string) {
	for key, value := range texts {
		t.shareTexts(&key, &value)
		texts[key] = value
	}
}

func (t trimmer) shareTexts(texts ...*string) {
	for _, text := range texts {
		if len(*text) <= maxSharedText {
			*text = share(t.texts, *text, *text)
		}
	}
}

// maxSharedText keeps a large annotation from outliving its object.
const maxSharedText = 256

// share returns the value that the key last had, if it is remembered.
func share[T any](recent *lru.Cache, key string, value T) T {
	if known, found := recent.Get(key); found {
		return known.(T) // A cache holds one type.
	}
	recent.Add(key, value)
	return value
}
