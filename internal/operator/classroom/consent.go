package classroom

import (
	"context"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// consent decides whether a classroom may put a student in a namespace.
type consent struct {
	// cache holds the namespaces that consent to any classroom.
	cache cache.Cache
	live  client.Reader
	// watched are the operator's namespaces. Empty means all.
	watched []string
	// watchNamespaces is called only when a class needs it, so that an operator
	// whose classes stay in their own namespaces needs no right to read others.
	watchNamespaces func() error
}

func (c *consent) isWatched(namespace string) bool {
	return len(c.watched) == 0 || slices.Contains(c.watched, namespace)
}

func (c *consent) check(ctx context.Context, classroom *v1alpha1.QiskitClassroom, name string) error {
	if name == classroom.Namespace {
		return nil
	}
	if !c.isWatched(name) {
		return problemf(v1alpha1.ReasonNamespaceNotWatched, "The operator does not serve the namespace %q. Add it to WATCH_NAMESPACE or to the OperatorGroup.", name)
	}
	namespace, err := c.read(ctx, name)
	switch {
	case apierrors.IsNotFound(err) || namespace.DeletionTimestamp != nil:
		return problemf(v1alpha1.ReasonNamespaceNotFound, "There is no namespace %q. Create it, with the label %s=%s.", name, v1alpha1.LabelAcceptClassroomsFrom, classroom.Namespace)
	case err != nil:
		return fmt.Errorf("reading the namespace %q: %w", name, err)
	case namespace.Labels[v1alpha1.LabelAcceptClassroomsFrom] != classroom.Namespace:
		return problemf(v1alpha1.ReasonNamespaceRefuses, "The namespace %q has not agreed to this classroom. Label it %s=%s.", name, v1alpha1.LabelAcceptClassroomsFrom, classroom.Namespace)
	default:
		return nil
	}
}

// read asks the API server only for a namespace that the cache lacks. With an error, the result is empty.
func (c *consent) read(ctx context.Context, name string) (*corev1.Namespace, error) {
	if err := c.watchNamespaces(); err != nil {
		return &corev1.Namespace{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, 30*time.Second)
	defer cancel()
	namespace, key := &corev1.Namespace{}, client.ObjectKey{Name: name}
	informer, err := c.cache.GetInformer(ctx, namespace, cache.BlockUntilSynced(false))
	if err != nil || !informer.HasSynced() || c.cache.Get(ctx, key, namespace) != nil {
		err = c.live.Get(ctx, key, namespace)
	}
	return namespace, err
}
