package operator

import (
	"context"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// pageSize is how many objects of a list are held untrimmed at once.
const pageSize = 250

// cacheOptions limit the cache to our own resources, their Jobs, the consoles' ConfigMaps and what carries the chart's
// label, so that memory does not grow with the rest of the cluster.
func cacheOptions(namespaces []string, served labels.Selector) cache.Options {
	consenting, _ := labels.Parse(v1alpha1.LabelAcceptClassroomsFrom) // A key alone always parses.
	transferring, _ := labels.Parse(v1alpha1.LabelTransfer)
	trim := newTrimmer().trim
	options := cache.Options{
		DefaultLabelSelector: labels.SelectorFromSet(labels.Set{v1alpha1.LabelName: v1alpha1.AppName}),
		DefaultTransform:     trim,
		NewInformer:          pagedInformer(trim),
		ByObject: map[client.Object]cache.ByObject{
			&v1alpha1.QiskitPlayground{}: {Label: served},
			&v1alpha1.QiskitClassroom{}:  {Label: served},
			&v1alpha1.QiskitTransfer{}:   {Label: labels.Everything()},
			&v1alpha1.QiskitAssignment{}: {Label: labels.Everything()},
			&batchv1.Job{}:               {Label: transferring},
			&corev1.ConfigMap{}:          {Label: labels.SelectorFromSet(labels.Set{v1alpha1.LabelName: v1alpha1.ConsoleAppName})},
			&corev1.Namespace{}:          {Label: consenting},
		},
	}
	if len(namespaces) > 0 {
		options.DefaultNamespaces = map[string]cache.Config{}
		for _, namespace := range namespaces {
			options.DefaultNamespaces[namespace] = cache.Config{}
		}
	}
	return options
}

// pagedInformer trims each page of a list as it comes. An API server that cannot stream lists would otherwise
// answer the first, which asks for any version, in one piece; and that is several times the size of what is kept.
func pagedInformer(trim toolscache.TransformFunc) func(toolscache.ListerWatcher, runtime.Object, time.Duration, toolscache.Indexers) toolscache.SharedIndexInformer {
	return func(plain toolscache.ListerWatcher, kind runtime.Object, resync time.Duration, indexers toolscache.Indexers) toolscache.SharedIndexInformer {
		source := toolscache.ToListerWatcherWithContext(plain)
		return toolscache.NewSharedIndexInformer(&toolscache.ListWatch{
			WatchFuncWithContext: source.WatchWithContext,
			ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
				options.ResourceVersion, options.Limit = "", pageSize
				page, err := source.ListWithContext(ctx, options)
				if err != nil {
					return nil, err
				}
				return page, meta.EachListItem(page, func(item runtime.Object) error {
					_, err := trim(item)
					return err
				})
			},
		}, kind, resync, indexers)
	}
}
