//go:build fault

package fault

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/stretchr/testify/require"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const stopReason = "user"

// user is one name, and what its owner last asked for.
type user struct {
	name string
	// blocked is set if a foreign object has a name that the playground needs.
	blocked bool
	// loyal users never delete, so their token has to last the whole run.
	loyal bool
	// dormant users are suspended from the start, so they must never have a pod.
	dormant bool

	stopped, suspended bool
	wanted             bool
	// uid is empty until the playground exists, which waits for its predecessor to go.
	uid          types.UID
	image        string
	env          map[string]string
	loadBalancer bool
	backedUp     bool
	memoryGi     int
	// storageGi only grows, even from one playground to the next, as a claim does. Zero means no claim.
	storageGi int
}

func (u *user) spec() map[string]any {
	env := []any{}
	for _, name := range slices.Sorted(maps.Keys(u.env)) {
		env = append(env, map[string]any{"name": name, "value": u.env[name]})
	}
	spec := map[string]any{"image": u.image, "env": env, "loadbalancer": u.loadBalancer, "suspend": u.suspended}
	if u.memoryGi > 0 {
		spec["resources"] = map[string]any{"limits": map[string]any{"memory": fmt.Sprint(u.memoryGi, "Gi")}}
	}
	if u.storageGi > 0 {
		spec["storage"] = map[string]any{"size": fmt.Sprint(u.storageGi, "Gi")}
	}
	if u.backedUp {
		spec["backup"] = map[string]any{}
	}
	return spec
}

func (u *user) runs() bool { return !u.stopped && !u.suspended }

// mayStop is false where a stop would be held, to save files that have no claim, or has nothing to act on.
func (u *user) mayStop() bool { return u.storageGi > 0 && !u.blocked }

// change edits one field of the spec. mark is a value that no earlier edit used.
func (u *user) change(random *rand.Rand, mark int) {
	switch n := random.IntN(4); random.IntN(6) {
	case 0:
		u.image = fmt.Sprint("notebook:", n)
	case 1:
		u.env[fmt.Sprint(envPrefix, n)] = fmt.Sprint(mark)
	case 2:
		delete(u.env, fmt.Sprint(envPrefix, n))
	case 3:
		u.loadBalancer, u.backedUp = !u.loadBalancer, n > 1 && u.storageGi > 0
	case 4:
		u.memoryGi = n
	case 5:
		u.storageGi += min(u.storageGi, 1)
	}
}

// users act in an order that depends on the seed alone.
type users struct {
	ns      *harness.Namespace
	witness *witness
	random  *rand.Rand
	all     []*user
	staff   *staff
	// lots has each user as often as they should be drawn.
	lots []*user
	acts int
}

func newUsers(ns *harness.Namespace, witness *witness, random *rand.Rand) *users {
	us := &users{ns: ns, witness: witness, random: random, staff: newStaff(ns, random)}
	add := func(u *user, lots int) {
		u.image, u.env = "notebook:0", map[string]string{}
		us.all, us.lots = append(us.all, u), append(us.lots, slices.Repeat([]*user{u}, lots)...)
	}
	for i := range 8 {
		add(&user{name: fmt.Sprint("user-", i), loyal: i < 2, wanted: true, storageGi: min(7-i, 1)}, 4)
	}
	add(&user{name: "dormant", dormant: true, suspended: true, wanted: true, storageGi: 1}, 2)
	for _, name := range blockedNames {
		add(&user{name: name, blocked: true, wanted: true, storageGi: 1}, 1)
	}
	return us
}

// act makes changes, with pauses about as long as a pass so that some land inside one.
func (us *users) act(changes int) {
	for range changes {
		us.acts++
		switch u, roll := us.lots[us.random.IntN(len(us.lots))], us.random.IntN(12); {
		case us.acts%3 == 0:
			us.staff.act(us.acts)
		case !u.wanted:
			u.wanted = true
		case roll < 3 && !u.loyal:
			us.delete(u)
			u.wanted = roll > 0
		case roll >= 9 && u.mayStop():
			us.stopOrStart(u)
		case roll == 8 && u.mayStop() && !u.dormant:
			u.suspended = !u.suspended
			us.writeSpec(u)
		default:
			u.change(us.random, us.acts)
			us.writeSpec(u)
		}
		us.createWhatIsWanted(us.ns.T)
		time.Sleep(time.Duration(us.random.IntN(120)) * time.Millisecond)
	}
}

func (us *users) stopOrStart(u *user) {
	var reason any
	if u.stopped = !u.stopped; u.stopped {
		reason = stopReason
	}
	if u.uid != "" {
		annotate(us.ns, us.playground(u), v1alpha1.AnnotationStopped, reason)
	}
}

func (us *users) writeSpec(u *user) {
	if u.uid != "" {
		replaceSpec(us.ns, us.playground(u), u.spec())
	}
}

func annotate(ns *harness.Namespace, object client.Object, key string, value any) {
	patch(ns, object, types.MergePatchType, map[string]any{"metadata": map[string]any{"annotations": map[string]any{key: value}}})
}

func replaceSpec(ns *harness.Namespace, object client.Object, spec map[string]any) {
	patch(ns, object, types.JSONPatchType, []any{map[string]any{"op": "replace", "path": "/spec", "value": spec}})
}

func patch(ns *harness.Namespace, object client.Object, kind types.PatchType, content any) {
	data, err := json.Marshal(content)
	require.NoError(ns.T, err)
	require.NoError(ns.T, ns.Client.Patch(context.Background(), object, client.RawPatch(kind, data)))
}

// convert fills a typed value from its JSON form.
func convert(t require.TestingT, from map[string]any, to any) {
	data, err := json.Marshal(from)
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(data, to))
}

// delete sometimes lifts the finalizer too. That leaves everything to the
// garbage collector, as the operator does when an uninstall keeps failing.
func (us *users) delete(u *user) {
	policy, force := metav1.DeletePropagationBackground, false
	switch us.random.IntN(5) {
	case 0:
		policy = metav1.DeletePropagationForeground
	case 1:
		force = true
	}
	if u.uid == "" {
		return
	}
	us.witness.check(u)
	u.uid = ""
	require.NoError(us.ns.T, us.ns.Client.Delete(context.Background(), us.playground(u), client.PropagationPolicy(policy)))
	if force {
		lift := client.RawPatch(types.MergePatchType, []byte(`{"metadata": {"finalizers": null}}`))
		require.NoError(us.ns.T, client.IgnoreNotFound(us.ns.Client.Patch(context.Background(), us.playground(u), lift)))
	}
}

func (us *users) createWhatIsWanted(t require.TestingT) {
	for _, u := range us.all {
		if !u.wanted || u.uid != "" {
			continue
		}
		playground := us.playground(u)
		convert(t, u.spec(), &playground.Spec)
		if u.stopped {
			playground.Annotations = map[string]string{v1alpha1.AnnotationStopped: stopReason}
		}
		if err := us.ns.Client.Create(context.Background(), playground); !apierrors.IsAlreadyExists(err) {
			require.NoError(t, err)
			u.uid = playground.UID
		}
	}
}

func (us *users) checkIdentities() {
	for _, u := range us.all {
		us.witness.check(u)
	}
	us.staff.checkIdentities(us.witness)
}

func (us *users) playground(u *user) *v1alpha1.QiskitPlayground {
	return &v1alpha1.QiskitPlayground{ObjectMeta: us.ns.Meta(u.name)}
}
