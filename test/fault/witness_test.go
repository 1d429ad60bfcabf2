//go:build fault

package fault

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"sync"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// witness sees every version of every object, so it catches one that was
// replaced between two checks.
type witness struct {
	ns *harness.Namespace
	mu sync.Mutex
	// identities are the UIDs and tokens that have been seen in each role.
	identities map[role]sets.Set[string]
	// firstOwners has the first controller that each identity was seen under.
	firstOwners map[string]types.UID
	// started are the Deployments that have ever asked for a pod.
	started sets.Set[string]
}

// role is an object's name under one playground. A claim has no owner: it must outlive them all.
// So must what a student's links depend on.
type role struct {
	name  string
	owner types.UID
}

func startWitness(ns *harness.Namespace, c client.WithWatch) *witness {
	w := &witness{ns: ns, identities: map[role]sets.Set[string]{}, firstOwners: map[string]types.UID{}, started: sets.New[string]()}
	ctx := ns.T.Context()
	var watchers sync.WaitGroup
	ns.T.Cleanup(watchers.Wait)
	for _, kind := range []client.ObjectList{
		&corev1.SecretList{}, &corev1.PersistentVolumeClaimList{}, &corev1.ServiceList{}, &appsv1.DeploymentList{}, &routev1.RouteList{},
		&v1alpha1.QiskitPlaygroundList{},
	} {
		watchers.Go(func() { w.follow(ctx, c, kind) })
	}
	return w
}

// follow opens a new watch whenever the API server ends one.
func (w *witness) follow(ctx context.Context, c client.WithWatch, kind client.ObjectList) {
	for ctx.Err() == nil {
		events, err := c.Watch(ctx, kind, client.InNamespace(w.ns.Name))
		if err != nil {
			if ctx.Err() == nil {
				w.ns.T.Errorf("watching %T: %v", kind, err)
			}
			return
		}
		for event := range events.ResultChan() {
			if object, ok := event.Object.(client.Object); ok && event.Type != watch.Deleted {
				w.note(object)
			}
		}
	}
}

func (w *witness) note(object client.Object) {
	key, identity := role{name: object.GetName()}, string(object.GetUID())
	if owner := metav1.GetControllerOf(object); owner != nil {
		key.owner = owner.UID
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	switch object := object.(type) {
	case *corev1.Secret:
		identity = fmt.Sprintf("%s with the secret %s%s", identity, object.Data[v1alpha1.TokenKey], object.Data[v1alpha1.LinkKeyKey])
	case *corev1.PersistentVolumeClaim:
		if object.DeletionTimestamp != nil {
			identity += " being deleted"
		}
	case *appsv1.Deployment:
		if *object.Spec.Replicas > 0 {
			w.started.Insert(object.Name)
		}
	case *v1alpha1.QiskitPlayground:
		key, identity = enrolmentOf(object.Name), object.Annotations[v1alpha1.AnnotationEnrolment]
	}
	w.identities[key] = w.identities[key].Union(sets.New(identity))
	w.firstOwners[identity] = cmp.Or(w.firstOwners[identity], key.owner)
}

func enrolmentOf(playground string) role { return role{name: "the enrolment of " + playground} }

// check fails the test if the user's claim, or an object of their present playground, was ever replaced.
func (w *witness) check(u *user) {
	w.ns.T.Helper()
	w.checkKept(role{name: u.name + "-home"})
	if u.uid != "" {
		w.checkKept(role{u.name + "-token", u.uid}, role{u.name + "-deployment", u.uid}, role{u.name + "-service", u.uid}, role{u.name + "-route", u.uid})
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	require.False(w.ns.T, u.dormant && w.started.Has(u.name+"-deployment"), "%s was started, though it was always suspended", u.name)
}

// checkKept fails the test if any of the roles has had two identities of its own.
func (w *witness) checkKept(roles ...role) {
	w.ns.T.Helper()
	for _, key := range roles {
		own := slices.DeleteFunc(w.seen(key), func(identity string) bool { return w.isInherited(key, identity) })
		require.LessOrEqual(w.ns.T, len(own), 1, "%s was replaced: %v", key.name, own)
		if len(own) == 1 && len(w.seen(key)) > 1 {
			w.ns.T.Logf("%s was adopted from a deleted playground, and then made anew", key.name)
		}
	}
}

// isInherited reports whether a deleted playground of the same name left the object. Adopting cannot always
// save it: the garbage collector repeats a delete that met a conflict, without checking the resourceVersion.
func (w *witness) isInherited(key role, identity string) bool {
	w.mu.Lock()
	defer w.mu.Unlock()
	return key.owner != "" && w.firstOwners[identity] != key.owner
}

func (w *witness) seen(key role) []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return sets.List(w.identities[key])
}
