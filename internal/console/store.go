package console

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// store reads classes and their playgrounds from a cache, whose objects it does not copy.
type store struct {
	cache      cache.Cache
	live       client.Client
	namespaces []string
}

func newStore(ctx context.Context, cluster *rest.Config, namespaces []string) (*store, error) {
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
		ByObject:                    map[client.Object]cache.ByObject{&v1alpha1.QiskitClassroom{}: {Label: labels.Everything()}},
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
	live, err := client.New(cluster, client.Options{Scheme: scheme})
	if err != nil {
		return nil, err
	}
	s := &store{cache: cached, live: live, namespaces: namespaces}
	return s, s.fill(ctx)
}

func (s *store) fill(ctx context.Context) error {
	for _, kind := range []client.Object{&v1alpha1.QiskitClassroom{}, &v1alpha1.QiskitPlayground{}, &corev1.Secret{}, &corev1.PersistentVolumeClaim{}} {
		if _, err := s.cache.GetInformer(ctx, kind); err != nil {
			return err
		}
	}
	go func() { _ = s.cache.Start(ctx) }() // It fails only if it is started twice.
	filling, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if !s.cache.WaitForCacheSync(filling) {
		return fmt.Errorf("could not read the namespaces %q; check that the console has its Role in each", s.namespaces)
	}
	return nil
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

// token reads the token that the operator made for a playground. It is empty until there is one.
func (s *store) token(ctx context.Context, playground *v1alpha1.QiskitPlayground) (string, error) {
	var secret corev1.Secret
	err := s.live.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.GeneratedTokenName()}, &secret)
	if err != nil || !playground.Owns(&secret) {
		return "", client.IgnoreNotFound(err)
	}
	return string(secret.Data[v1alpha1.TokenKey]), nil
}
