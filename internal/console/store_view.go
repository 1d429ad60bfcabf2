package console

import (
	"context"
	"net/http"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// view is a cache of what classes have in some namespaces.
type view struct {
	cache     cache.Cache
	informers []cache.Informer
	stop      context.CancelFunc
}

type viewMaker struct {
	cluster *rest.Config
	// All views share these connections, and the scheme and the mapper of like.
	connections *http.Client
	like        client.Client
	withPods    bool
}

// start does not wait for the view to fill. It follows the members' objects and any further kinds, until ctx ends.
func (m viewMaker) start(ctx context.Context, namespaces []string, further ...client.Object) (*view, error) {
	members, _ := labels.Parse(v1alpha1.LabelClassroom) // A key alone always parses.
	options := cache.Options{
		Scheme:                      m.like.Scheme(),
		HTTPClient:                  m.connections,
		Mapper:                      m.like.RESTMapper(),
		DefaultNamespaces:           map[string]cache.Config{},
		DefaultLabelSelector:        members,
		DefaultTransform:            cache.TransformStripManagedFields(),
		ByObject:                    map[client.Object]cache.ByObject{&v1alpha1.QiskitClassroom{}: {Label: labels.Everything()}, &corev1.Pod{}: notebookPods()},
		ReaderFailOnMissingInformer: true,
	}
	for _, namespace := range namespaces {
		options.DefaultNamespaces[namespace] = cache.Config{}
	}
	cached, err := cache.New(m.cluster, options)
	if err != nil {
		return nil, err
	}
	started, kinds := &view{cache: cached}, append([]client.Object{&v1alpha1.QiskitPlayground{}, &corev1.Secret{}, &corev1.PersistentVolumeClaim{}}, further...)
	if m.withPods {
		kinds = append(kinds, &corev1.Pod{})
		if err := cached.IndexField(ctx, &corev1.Pod{}, podsByPlayground, playgroundOfPod); err != nil {
			return nil, err
		}
	}
	for _, kind := range kinds {
		informer, err := cached.GetInformer(ctx, kind)
		if err != nil {
			return nil, err
		}
		started.informers = append(started.informers, informer)
	}
	ctx, started.stop = context.WithCancel(ctx)
	go func() { _ = cached.Start(ctx) }() // It fails only if it is started twice.
	return started, nil
}

func (v *view) isFull() bool {
	return !slices.ContainsFunc(v.informers, func(informer cache.Informer) bool { return !informer.HasSynced() })
}

// onChange calls changed after anything in the view has.
func (v *view) onChange(changed func()) error {
	for _, informer := range v.informers {
		if _, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
			AddFunc: func(any) { changed() }, UpdateFunc: func(any, any) { changed() }, DeleteFunc: func(any) { changed() },
		}); err != nil {
			return err
		}
	}
	return nil
}
