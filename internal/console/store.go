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

// indexOwner finds playgrounds by their student, or by their class when the id is empty.
const indexOwner = "owner"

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
	cluster.QPS = -1                                    // Starting a class is one request for each student.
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
	err := s.cache.IndexField(ctx, &v1alpha1.QiskitPlayground{}, indexOwner, func(playground client.Object) []string {
		owner := v1alpha1.StudentOf(playground)
		// A copy of a playground has its labels too, so the name must fit as well.
		if playground.GetName() != owner.PlaygroundName() || playground.GetDeletionTimestamp() != nil {
			return nil
		}
		return []string{ownerKey(owner), ownerKey(v1alpha1.StudentRef{Classroom: owner.Classroom})}
	})
	for _, kind := range []client.Object{&v1alpha1.QiskitClassroom{}, &corev1.Secret{}, &corev1.PersistentVolumeClaim{}} {
		_, informerErr := s.cache.GetInformer(ctx, kind)
		err = errors.Join(err, informerErr)
	}
	if err != nil {
		return err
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

func ownerKey(owner v1alpha1.StudentRef) string { return owner.Classroom.String() + "/" + owner.ID }

// class gives NotFound for a class that is being deleted, or whose namespace is not served.
func (s *store) classroom(ctx context.Context, key types.NamespacedName) (*v1alpha1.QiskitClassroom, error) {
	if slices.Contains(s.namespaces, key.Namespace) {
		classroom := &v1alpha1.QiskitClassroom{}
		if err := s.cache.Get(ctx, key, classroom, client.UnsafeDisableDeepCopy); err != nil || classroom.DeletionTimestamp == nil {
			return classroom, err
		}
	}
	return nil, apierrors.NewNotFound(schema.GroupResource{Resource: "qiskitclassrooms"}, key.Name)
}

func (s *store) classes(ctx context.Context) ([]v1alpha1.QiskitClassroom, error) {
	var list v1alpha1.QiskitClassroomList
	err := s.cache.List(ctx, &list, client.UnsafeDisableDeepCopy)
	return slices.DeleteFunc(list.Items, func(classroom v1alpha1.QiskitClassroom) bool { return classroom.DeletionTimestamp != nil }), err
}

// playground returns a student's playground, or nil.
func (s *store) playground(ctx context.Context, classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student) (*v1alpha1.QiskitPlayground, error) {
	candidates, err := s.candidates(ctx, classroom.StudentRef(student.ID))
	return trusted(candidates[student.ID], classroom.NamespaceOf(student)), err
}

// playgrounds returns each student's playground or nil, in the roster's order.
func (s *store) playgrounds(ctx context.Context, classroom *v1alpha1.QiskitClassroom) ([]*v1alpha1.QiskitPlayground, error) {
	candidates, err := s.candidates(ctx, classroom.StudentRef(""))
	playgrounds := make([]*v1alpha1.QiskitPlayground, len(classroom.Spec.Students))
	for i, student := range classroom.Spec.Students {
		playgrounds[i] = trusted(candidates[student.ID], classroom.NamespaceOf(student))
	}
	return playgrounds, err
}

func (s *store) candidates(ctx context.Context, owner v1alpha1.StudentRef) (map[string][]*v1alpha1.QiskitPlayground, error) {
	var list v1alpha1.QiskitPlaygroundList
	err := s.cache.List(ctx, &list, client.MatchingFields{indexOwner: ownerKey(owner)}, client.UnsafeDisableDeepCopy)
	byID := make(map[string][]*v1alpha1.QiskitPlayground, len(list.Items))
	for i := range list.Items {
		id := list.Items[i].Labels[v1alpha1.LabelStudent]
		byID[id] = append(byID[id], &list.Items[i])
	}
	return byID, err
}

// trusted chooses among the playgrounds that carry a student's labels. Anyone with
// a namespace of their own can write those labels, so one outside the roster's
// namespace counts only if it is alone, as when the student awaits a move.
func trusted(candidates []*v1alpha1.QiskitPlayground, namespace string) *v1alpha1.QiskitPlayground {
	for _, candidate := range candidates {
		if candidate.Namespace == namespace || len(candidates) == 1 {
			return candidate
		}
	}
	return nil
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
