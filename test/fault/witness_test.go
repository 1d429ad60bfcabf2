//go:build fault

package fault

import (
	"context"
	"fmt"
	"strings"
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
}

// role is an object's name under one playground. A claim has no owner: it must outlive them all.
type role struct {
	name  string
	owner types.UID
}

func startWitness(ns *harness.Namespace, c client.WithWatch) *witness {
	w := &witness{ns: ns, identities: map[role]sets.Set[string]{}}
	ctx := ns.T.Context()
	var watchers sync.WaitGroup
	ns.T.Cleanup(watchers.Wait)
	for _, kind := range []client.ObjectList{
		&corev1.SecretList{}, &corev1.PersistentVolumeClaimList{}, &corev1.ServiceList{}, &appsv1.DeploymentList{}, &routev1.RouteList{},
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
	if secret, ok := object.(*corev1.Secret); ok && strings.HasSuffix(secret.Name, "-token") {
		identity = fmt.Sprintf("%s with the token %s", identity, secret.Data[v1alpha1.TokenKey])
	}
	if _, isClaim := object.(*corev1.PersistentVolumeClaim); isClaim && object.GetDeletionTimestamp() != nil {
		identity += " being deleted"
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	w.identities[key] = w.identities[key].Union(sets.New(identity))
}

// check fails the test if the user's claim, or an object of their present playground, was ever replaced.
func (w *witness) check(u *user) {
	w.ns.T.Helper()
	w.mu.Lock()
	defer w.mu.Unlock()
	for _, key := range []role{
		{name: u.name + "-home"}, {u.name + "-token", u.uid}, {u.name + "-deployment", u.uid}, {u.name + "-service", u.uid}, {u.name + "-route", u.uid},
	} {
		require.LessOrEqual(w.ns.T, w.identities[key].Len(), 1, "%s was replaced: %v", key.name, sets.List(w.identities[key]))
	}
}
