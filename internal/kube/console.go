package kube

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Consoles lists the addresses of the consoles that serve a namespace. Their chart puts a ConfigMap in each.
func (c *Cluster) Consoles(ctx context.Context, namespace string) ([]string, error) {
	var list corev1.ConfigMapList
	if err := c.List(ctx, &list, client.InNamespace(namespace), client.MatchingLabels{v1alpha1.LabelName: "qiskit-console"}); err != nil {
		return nil, fmt.Errorf("looking for the console: %w", err)
	}
	var addresses []string
	for _, item := range list.Items {
		if address := item.Data["url"]; address != "" && !slices.Contains(addresses, address) {
			addresses = append(addresses, address)
		}
	}
	return addresses, nil
}
