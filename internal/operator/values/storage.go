package values

import (
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

type storage struct {
	Size             resource.Quantity `json:"size"`
	StorageClassName *string           `json:"storageClassName,omitempty"`
}

// storage describes the claim. One that exists is described as it is, so that
// no change to spec.storage can fail the release; growing it is a step of its own.
func (d Defaults) storage(wanted v1alpha1.Storage, live *corev1.PersistentVolumeClaim) (*storage, error) {
	result := &storage{Size: d.StorageSize, StorageClassName: wanted.StorageClassName}
	if wanted.Size != "" {
		size, err := wanted.Size.Quantity()
		if err != nil {
			return nil, err
		}
		if size.IsZero() {
			return nil, fmt.Errorf("it must be more than zero, like %s", &d.StorageSize)
		}
		result.Size = size
	}
	if result.StorageClassName == nil && d.StorageClass != "" {
		result.StorageClassName = &d.StorageClass
	}
	if live != nil {
		result.Size = *live.Spec.Resources.Requests.Storage()
		// A class that the cluster chose stays unsaid, or every new release would need a second revision.
		if result.StorageClassName != nil {
			result.StorageClassName = live.Spec.StorageClassName
		}
	}
	return result, nil
}
