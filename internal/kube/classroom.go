package kube

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Classroom reads a classroom.
func (c *Cluster) Classroom(ctx context.Context, key client.ObjectKey) (*v1alpha1.QiskitClassroom, error) {
	classroom := &v1alpha1.QiskitClassroom{}
	err := c.Get(ctx, key, classroom)
	if apierrors.IsNotFound(err) {
		return nil, fmt.Errorf("there is no class %q in the namespace %q; `kubectl qiskit class list -A` shows those that there are", key.Name, key.Namespace)
	}
	return classroom, err
}
