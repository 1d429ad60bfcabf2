package console

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

const (
	// ownInterval is how soon the console follows a namespace that the operator has recorded.
	ownInterval = 500 * time.Millisecond
	// ownFillTime is how long a console that starts waits for those. One that it may not read must not keep it down.
	ownFillTime = 20 * time.Second
)

// ownNamespaces are those that the operator has made for students. The console has its rights in each, and none across them, so each needs a view.
type ownNamespaces struct {
	maker viewMaker
	mutex sync.RWMutex
	views map[string]*view
	// ofClass names those of each class, its former students' too.
	ofClass map[types.NamespacedName][]string
	// versions are those of the records that ofClass comes from. Only follow uses them.
	versions map[types.NamespacedName]string
}

func (o *ownNamespaces) viewOf(namespace string) *view {
	o.mutex.RLock()
	defer o.mutex.RUnlock()
	if found := o.views[namespace]; found != nil && found.isFull() {
		return found
	}
	return nil
}

func (o *ownNamespaces) of(classroom types.NamespacedName) []string {
	o.mutex.RLock()
	defer o.mutex.RUnlock()
	return o.ofClass[classroom]
}

// awaitOwn gives this replica a moment to follow the new namespace of a student whom another has just signed in.
func (s *store) awaitOwn(ctx context.Context, classroom *v1alpha1.QiskitClassroom, id string) {
	student := classroom.Student(id)
	if student == nil || classroom.NamespaceOf(*student) != classroom.OwnNamespace(id) || !classroom.Spec.NamespacePerStudent {
		return
	}
	_ = wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, 4*ownInterval, true, func(context.Context) (bool, error) { // The link is refused otherwise.
		return s.viewOf(classroom.OwnNamespace(id)) != nil, nil
	})
}

// keepFollowingOwn returns once the namespaces that there are have been read, and goes on until ctx ends.
func (s *store) keepFollowingOwn(ctx context.Context, changed func(), log *slog.Logger) {
	follow := func(ctx context.Context) {
		if err := s.followOwn(ctx, changed); err != nil && ctx.Err() == nil {
			log.Error("Could not follow the students' namespaces yet", "error", err)
		}
	}
	follow(ctx)
	views := slices.Collect(maps.Values(s.own.views))
	_ = wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, ownFillTime, true, func(context.Context) (bool, error) { // The pages say whom it cannot see.
		return !slices.ContainsFunc(views, func(v *view) bool { return !v.isFull() }), nil
	})
	go wait.UntilWithContext(ctx, follow, ownInterval)
}

func (s *store) followOwn(ctx context.Context, changed func()) error {
	classes, err := s.classes(ctx)
	records, versions := map[*v1alpha1.QiskitClassroom]*corev1.Secret{}, map[types.NamespacedName]string{}
	for i := range classes {
		classroom, record := &classes[i], &corev1.Secret{}
		get := func(name string, secret *corev1.Secret) bool {
			return s.cache.Get(ctx, client.ObjectKey{Namespace: classroom.Namespace, Name: name}, secret, client.UnsafeDisableDeepCopy) == nil
		}
		if get(classroom.NamespaceKeyName(), &corev1.Secret{}) && get(classroom.HomesName(), record) {
			records[classroom], versions[client.ObjectKeyFromObject(classroom)] = record, record.ResourceVersion
		}
	}
	if err != nil || maps.Equal(versions, s.own.versions) {
		return err
	}
	ofClass := map[types.NamespacedName][]string{}
	for classroom, record := range records {
		homes, _ := class.ReadHomeRecord(record) // The operator reports one that is damaged.
		for id, namespace := range homes {
			if key := client.ObjectKeyFromObject(classroom); namespace == classroom.OwnNamespace(id) && !slices.Contains(s.namespaces, namespace) {
				ofClass[key] = append(ofClass[key], namespace)
			}
		}
	}
	if err = s.own.replace(ctx, ofClass, changed); err == nil {
		s.own.versions = versions
	}
	return err
}

// replace starts and stops views, so that there is one for each of these namespaces.
func (o *ownNamespaces) replace(ctx context.Context, ofClass map[types.NamespacedName][]string, changed func()) (failed error) {
	views := map[string]*view{}
	for _, namespace := range slices.Concat(slices.Collect(maps.Values(ofClass))...) {
		if known := cmp.Or(views[namespace], o.views[namespace]); known != nil {
			views[namespace] = known
		} else if started, err := o.maker.start(ctx, []string{namespace}); err != nil {
			failed = err
		} else {
			views[namespace], failed = started, errors.Join(failed, started.onChange(changed))
		}
	}
	o.mutex.Lock()
	defer o.mutex.Unlock()
	for namespace, old := range o.views {
		if views[namespace] == nil {
			old.stop()
		}
	}
	o.views, o.ofClass = views, ofClass
	return failed
}
