package furnish

import (
	"cmp"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	quotav1 "k8s.io/apiserver/pkg/quota/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

const (
	// helperPods are those beside a playground's own: Dask's scheduler, a transfer's Job and the plugin's.
	helperPods = 3
	// claims leaves room for a home that a move brings, which may be larger than a new one.
	claims = 2
)

// helperRequests cover the scheduler and the plugin's Job.
var helperRequests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("250m"), corev1.ResourceMemory: resource.MustParse("512Mi")}

// Quota has room for one playground under whichever of the class's profiles, so that no choice of staff is refused.
func Quota(classroom *v1alpha1.QiskitClassroom, defaults values.Defaults, transferRequests corev1.ResourceList) corev1.ResourceList {
	var most corev1.ResourceList
	// A quota on CPU or memory would refuse any pod that requests none.
	isRequested := map[corev1.ResourceName]bool{corev1.ResourceCPU: !transferRequests.Cpu().IsZero(), corev1.ResourceMemory: !transferRequests.Memory().IsZero()}
	for _, profile := range append([]v1alpha1.Profile{{}}, classroom.Spec.Profiles...) {
		spec := class.Overlay(classroom, profile)
		pods := []corev1.ResourceList{defaults.RequestsOf(spec.Resources)}
		if spec.Workers != nil {
			workers := defaults.CapWorkers(*spec.Workers)
			for range max(workers.Size, workers.Max) {
				pods = append(pods, defaults.RequestsOf(workers.Resources))
			}
		}
		sum := corev1.ResourceList{corev1.ResourcePods: count(len(pods) + helperPods)}
		for _, requests := range pods {
			sum = quotav1.Add(sum, requests)
			for name := range isRequested {
				isRequested[name] = isRequested[name] && !requests.Name(name, resource.DecimalSI).IsZero()
			}
		}
		most = quotav1.Max(most, sum)
	}
	quota := fixedPart(classroom.Spec.Template, defaults)
	for name, amount := range quotav1.Add(most, quotav1.Add(helperRequests, transferRequests)) {
		if name == corev1.ResourcePods {
			quota[name] = amount
		} else if isRequested[name] || strings.Contains(string(name), "/") {
			quota["requests."+name] = amount
		}
	}
	return quota
}

// fixedPart is what no profile changes.
func fixedPart(template v1alpha1.PlaygroundSpec, defaults values.Defaults) corev1.ResourceList {
	storage, err := cmp.Or(template.Storage, &v1alpha1.Storage{}).Size.Quantity()
	if err != nil {
		storage = defaults.StorageSize.DeepCopy()
	}
	storage.Mul(claims)
	balancers := count(0)
	if template.LoadBalancer {
		balancers = count(1)
	}
	return corev1.ResourceList{
		corev1.ResourceRequestsStorage: storage, corev1.ResourcePersistentVolumeClaims: count(claims),
		corev1.ResourceServicesLoadBalancers: balancers, corev1.ResourceServicesNodePorts: balancers,
	}
}

func count(n int) resource.Quantity { return *resource.NewQuantity(int64(n), resource.DecimalSI) }
