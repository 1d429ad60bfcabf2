package release

import (
	"context"
	"encoding/json"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// playgroundClient is the library's view of the playground: it reads the copy
// that the caller holds, and can change nothing but the finalizers.
type playgroundClient struct {
	client.Client
	playground *v1alpha1.QiskitPlayground
}

// Get gives the playground's identity; its spec reaches the library as values.
// Once our finalizer is lifted it answers NotFound, or the library would wait
// for other people's finalizers too.
func (c *playgroundClient) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	p := c.playground
	if p.DeletionTimestamp != nil && !slices.Contains(p.Finalizers, Finalizer) {
		return apierrors.NewNotFound(v1alpha1.GroupVersion.WithResource("qiskitplaygrounds").GroupResource(), key.Name)
	}
	into.SetNamespace(p.Namespace)
	into.SetName(p.Name)
	into.SetUID(p.UID)
	into.SetFinalizers(p.Finalizers)
	into.SetDeletionTimestamp(p.DeletionTimestamp)
	if u, ok := into.(*unstructured.Unstructured); ok {
		u.Object["spec"] = map[string]any{}
	}
	return nil
}

func (c *playgroundClient) Update(ctx context.Context, object client.Object, _ ...client.UpdateOption) error {
	return setFinalizers(ctx, c.Client, c.playground, object.GetFinalizers())
}

// Status discards the library's status, which holds the whole manifest and would replace ours.
func (c *playgroundClient) Status() client.SubResourceWriter { return discardStatus{} }

type discardStatus struct{}

func (discardStatus) Update(context.Context, client.Object, ...client.SubResourceUpdateOption) error {
	return nil
}

// setFinalizers fails with a conflict if the playground has changed since it was read.
func setFinalizers(ctx context.Context, c client.Client, playground *v1alpha1.QiskitPlayground, finalizers []string) error {
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"resourceVersion": playground.ResourceVersion,
		"finalizers":      finalizers,
	}})
	if err != nil {
		return err
	}
	patched := &metav1.PartialObjectMetadata{ObjectMeta: metav1.ObjectMeta{Namespace: playground.Namespace, Name: playground.Name}}
	patched.SetGroupVersionKind(v1alpha1.PlaygroundKind)
	if err := c.Patch(ctx, patched, client.RawPatch(types.MergePatchType, patch)); err != nil {
		return err
	}
	playground.Finalizers, playground.ResourceVersion = finalizers, patched.ResourceVersion
	return nil
}
