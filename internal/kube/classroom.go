package kube

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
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

// EditClassroom stores what edit makes of the newest classroom. It calls edit
// again after a conflict, which a busy class's status causes often.
func (c *Cluster) EditClassroom(ctx context.Context, key client.ObjectKey, edit func(*v1alpha1.QiskitClassroom) error) error {
	return retry.RetryOnConflict(wait.Backoff{Steps: 20, Duration: 50 * time.Millisecond, Jitter: 2}, func() error {
		before, err := c.Classroom(ctx, key)
		if err != nil {
			return err
		}
		after := before.DeepCopy()
		if err := edit(after); err != nil {
			return err
		}
		return c.Patch(ctx, after, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
	})
}
