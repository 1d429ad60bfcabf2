package values

import (
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Defaults fill in what a playground leaves out. An administrator can change them.
type Defaults struct {
	Image      string
	PullPolicy corev1.PullPolicy
	// Requests and Limits apply to each resource that has neither.
	Requests, Limits corev1.ResourceList
	// StorageSize and StorageClass apply only when a claim is made.
	StorageSize  resource.Quantity
	StorageClass string
	// MaxWorkers caps a playground's workers.
	MaxWorkers int32
	Proxy      Proxy
}

// BuiltIn returns the defaults that the chart also has.
func BuiltIn() Defaults {
	return Defaults{
		PullPolicy:  corev1.PullIfNotPresent,
		Requests:    corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("250m"), corev1.ResourceMemory: resource.MustParse("512Mi")},
		Limits:      corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("2"), corev1.ResourceMemory: resource.MustParse("2Gi")},
		StorageSize: resource.MustParse("5Gi"),
		MaxWorkers:  v1alpha1.MaxWorkers,
	}
}

// Validate refuses defaults that would break every playground that relies on them.
func (d Defaults) Validate() error {
	if !slices.Contains([]corev1.PullPolicy{corev1.PullAlways, corev1.PullIfNotPresent, corev1.PullNever}, d.PullPolicy) {
		return fmt.Errorf("the default pull policy is %q; use Always, IfNotPresent or Never", d.PullPolicy)
	}
	if d.StorageSize.Sign() <= 0 {
		return fmt.Errorf("the default storage size is %s; it must be more than zero", &d.StorageSize)
	}
	if d.MaxWorkers < 0 {
		return fmt.Errorf("the most workers is %d; use 0 to allow none", d.MaxWorkers)
	}
	if err := RequestsFit(d.Requests, d.Limits); err != nil {
		return fmt.Errorf("default resources: %w", err)
	}
	return nil
}

// CapWorkers lowers the size and the max to what the administrator allows.
func (d Defaults) CapWorkers(workers v1alpha1.Workers) v1alpha1.Workers {
	workers.Size, workers.Max = min(workers.Size, d.MaxWorkers), min(workers.Max, d.MaxWorkers)
	return workers
}

// RequestsFit refuses a request that is above its limit.
func RequestsFit(requests, limits corev1.ResourceList) error {
	for _, name := range slices.Sorted(maps.Keys(limits)) {
		if request, limit := requests[name], limits[name]; request.Cmp(limit) > 0 {
			return fmt.Errorf("the request for %s (%s) is above its limit (%s); lower the one or raise the other", name, &request, &limit)
		}
	}
	return nil
}
