package console

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// apiTimeout lets a page say that the cluster does not answer before an ingress controller gives up on the console.
const apiTimeout = 20 * time.Second

// store reads classes and their playgrounds from a cache, whose objects it does not copy.
type store struct {
	cache      cache.Cache
	live       client.Client
	namespaces []string
	informers  []cache.Informer
	classIndex
}

// newStore follows pods only if there is a front door to need them.
func newStore(ctx context.Context, cluster *rest.Config, namespaces []string, withPods bool) (*store, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	cluster = rest.CopyConfig(cluster)
	cluster.QPS = -1                                    // A whole class may press its buttons at the same moment.
	members, _ := labels.Parse(v1alpha1.LabelClassroom) // A key alone always parses.
	options := cache.Options{
		Scheme:                      scheme,
		DefaultNamespaces:           map[string]cache.Config{},
		DefaultLabelSelector:        members,
		DefaultTransform:            cache.TransformStripManagedFields(),
		ByObject:                    map[client.Object]cache.ByObject{&v1alpha1.QiskitClassroom{}: {Label: labels.Everything()}, &corev1.Pod{}: notebookPods()},
		ReaderFailOnMissingInformer: true,
	}
	for _, namespace := range namespaces {
		options.DefaultNamespaces[namespace] = cache.Config{}
	}
	cached, err := cache.New(cluster, options)
	if meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("the cluster has no QiskitClassroom; install the operator first: %w", err)
	} else if err != nil {
		return nil, err
	}
	bounded := rest.CopyConfig(cluster)
	bounded.Timeout = apiTimeout
	live, err := client.New(bounded, client.Options{Scheme: scheme})
	if err != nil {
		return nil, err
	}
	s := &store{cache: cached, live: live, namespaces: namespaces}
	if err := s.follow(ctx, withPods); err != nil {
		return nil, err
	}
	return s, s.fill(ctx)
}

func (s *store) follow(ctx context.Context, withPods bool) error {
	kinds := []client.Object{&v1alpha1.QiskitClassroom{}, &v1alpha1.QiskitPlayground{}, &corev1.Secret{}, &corev1.PersistentVolumeClaim{}}
	if withPods {
		kinds = append(kinds, &corev1.Pod{})
		if err := s.cache.IndexField(ctx, &corev1.Pod{}, podsByPlayground, playgroundOfPod); err != nil {
			return err
		}
	}
	for _, kind := range kinds {
		informer, err := s.cache.GetInformer(ctx, kind)
		if err != nil {
			return err
		}
		s.informers = append(s.informers, informer)
	}
	return nil
}

// onChange calls changed after anything in the cache has.
func (s *store) onChange(changed func()) error {
	for _, informer := range s.informers {
		if _, err := informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{
			AddFunc: func(any) { changed() }, UpdateFunc: func(any, any) { changed() }, DeleteFunc: func(any) { changed() },
		}); err != nil {
			return err
		}
	}
	return nil
}

func (s *store) fill(ctx context.Context) error {
	go func() { _ = s.cache.Start(ctx) }() // It fails only if it is started twice.
	filling, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if !s.cache.WaitForCacheSync(filling) {
		return fmt.Errorf("could not read the namespaces %q; check that the console has its Role in each", s.namespaces)
	}
	return s.indexClasses(filling, s.cache)
}

// Get implements client.Reader. A namespace that the console does not serve holds nothing.
func (s *store) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	if !slices.Contains(s.namespaces, key.Namespace) {
		return apierrors.NewNotFound(corev1.Resource("namespaces"), key.Namespace)
	}
	return s.cache.Get(ctx, key, object, options...)
}

// List implements client.Reader.
func (s *store) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	return s.cache.List(ctx, list, options...)
}

// classroom gives NotFound for a class that is being deleted, or whose namespace is not served.
func (s *store) classroom(ctx context.Context, key types.NamespacedName) (*v1alpha1.QiskitClassroom, error) {
	classroom := &v1alpha1.QiskitClassroom{}
	if err := s.Get(ctx, key, classroom, client.UnsafeDisableDeepCopy); err != nil || classroom.DeletionTimestamp == nil {
		return classroom, err
	}
	return nil, apierrors.NewNotFound(schema.GroupResource{Resource: "qiskitclassrooms"}, key.Name)
}

func (s *store) classes(ctx context.Context) ([]v1alpha1.QiskitClassroom, error) {
	var list v1alpha1.QiskitClassroomList
	err := s.cache.List(ctx, &list, client.UnsafeDisableDeepCopy)
	return slices.DeleteFunc(list.Items, func(classroom v1alpha1.QiskitClassroom) bool { return classroom.DeletionTimestamp != nil }), err
}

// tokenOf reads the token that the operator made for a playground. It is empty until there is one.
func tokenOf(ctx context.Context, reader client.Reader, playground *v1alpha1.QiskitPlayground) (string, error) {
	var secret corev1.Secret
	err := reader.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.GeneratedTokenName()}, &secret)
	if err != nil || !playground.Owns(&secret) {
		return "", client.IgnoreNotFound(err)
	}
	return strings.TrimSpace(string(secret.Data[v1alpha1.TokenKey])), nil
}
