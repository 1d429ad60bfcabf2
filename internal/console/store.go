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
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// apiTimeout lets a page say that the cluster does not answer before an ingress controller gives up on the console.
const apiTimeout = 20 * time.Second

// store reads classes and their playgrounds from caches, whose objects it does not copy.
type store struct {
	// view covers the namespaces that the console was given.
	*view
	live       client.Client
	namespaces []string
	classIndex
	own ownNamespaces
}

// newStore follows pods only if there is a front door to need them.
func newStore(ctx context.Context, cluster *rest.Config, namespaces []string, withPods bool) (*store, error) {
	scheme := runtime.NewScheme()
	if err := errors.Join(corev1.AddToScheme(scheme), v1alpha1.AddToScheme(scheme)); err != nil {
		return nil, err
	}
	cluster = rest.CopyConfig(cluster)
	cluster.QPS = -1 // A whole class may press its buttons at the same moment.
	bounded := rest.CopyConfig(cluster)
	bounded.Timeout = apiTimeout
	live, err := client.New(bounded, client.Options{Scheme: scheme})
	if err != nil {
		return nil, err
	}
	connections, err := rest.HTTPClientFor(cluster)
	if err != nil {
		return nil, err
	}
	maker := viewMaker{cluster: cluster, connections: connections, like: live, withPods: withPods}
	s := &store{live: live, namespaces: namespaces, own: ownNamespaces{maker: maker, views: map[string]*view{}}}
	if s.view, err = maker.start(ctx, namespaces, &v1alpha1.QiskitClassroom{}); meta.IsNoMatchError(err) {
		return nil, fmt.Errorf("the cluster has no QiskitClassroom; install the operator first: %w", err)
	} else if err != nil {
		return nil, err
	}
	filling, cancel := context.WithTimeout(ctx, 2*time.Minute)
	defer cancel()
	if !s.cache.WaitForCacheSync(filling) {
		return nil, fmt.Errorf("could not read the namespaces %q; check that the console has its Role in each", s.namespaces)
	}
	return s, errors.Join(s.cache.IndexField(filling, &v1alpha1.QiskitPlayground{}, playgroundsByClass, classOfPlayground), s.indexClasses(filling, s.cache))
}

// viewOf is nil for a namespace that the console does not serve, or has yet to read.
func (s *store) viewOf(namespace string) *view {
	if slices.Contains(s.namespaces, namespace) {
		return s.view
	}
	return s.own.viewOf(namespace)
}

// Get implements client.Reader. A namespace that the console does not serve holds nothing, and a student's own holds no class.
func (s *store) Get(ctx context.Context, key client.ObjectKey, object client.Object, options ...client.GetOption) error {
	found := s.viewOf(key.Namespace)
	if _, isClass := object.(*v1alpha1.QiskitClassroom); found == nil || isClass && found != s.view {
		return apierrors.NewNotFound(corev1.Resource("namespaces"), key.Namespace)
	}
	return found.cache.Get(ctx, key, object, options...)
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
