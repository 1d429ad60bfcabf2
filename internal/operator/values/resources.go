package values

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// CheckResources says why no container could have the resources, if so.
func (d Defaults) CheckResources(given v1alpha1.Resources) error {
	_, err := d.resources(given)
	return err
}

// RequestsOf is what a container with these resources has reserved. It is empty if CheckResources fails.
func (d Defaults) RequestsOf(given v1alpha1.Resources) corev1.ResourceList {
	complete, err := d.resources(given)
	if err != nil {
		return nil
	}
	maps.Copy(complete.Limits, complete.Requests) // A limit with no request is requested in full.
	return complete.Limits
}

// resources applies the defaults to each resource that the user did not name.
func (d Defaults) resources(given v1alpha1.Resources) (corev1.ResourceRequirements, error) {
	requests, err := complete(given, given.Requests, d.Requests)
	if err != nil {
		return corev1.ResourceRequirements{}, fmt.Errorf("requests.%w", err)
	}
	limits, err := complete(given, given.Limits, d.Limits)
	if err != nil {
		return corev1.ResourceRequirements{}, fmt.Errorf("limits.%w", err)
	}
	// The API server would refuse the whole Deployment, and so fail the release.
	for _, name := range slices.Sorted(maps.Keys(requests)) {
		if request := requests[name]; strings.Contains(string(name), "/") && !request.Equal(limits[name]) {
			return corev1.ResourceRequirements{}, fmt.Errorf("%s cannot be overcommitted; give it as a limit, with no request", name)
		}
	}
	return corev1.ResourceRequirements{Requests: requests, Limits: limits}, RequestsFit(requests, limits)
}

func complete(given v1alpha1.Resources, amounts map[corev1.ResourceName]v1alpha1.Amount, defaults corev1.ResourceList) (corev1.ResourceList, error) {
	list := corev1.ResourceList{}
	for name, quantity := range defaults {
		_, requested := given.Requests[name]
		if _, limited := given.Limits[name]; !requested && !limited {
			list[name] = quantity
		}
	}
	for _, name := range slices.Sorted(maps.Keys(amounts)) {
		quantity, err := amounts[name].Quantity()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		list[name] = quantity
	}
	return list, nil
}
