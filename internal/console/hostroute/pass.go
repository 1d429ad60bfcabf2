package hostroute

import (
	"context"
	"fmt"
	"sync"
	"time"

	routev1 "github.com/openshift/api/route/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// keeper is one replica's view of the Routes.
type keeper struct {
	options    Options
	api        client.Client
	routes     client.Reader
	settleTime time.Duration

	// due has the earliest time for each write that the last pass found to be needed.
	due map[write]time.Time
}

// A write would set one Route right. It names the UID, so that a Route that was made again starts its wait again.
type write struct {
	verb verb
	name string
	uid  types.UID
}

type verb int

const (
	create verb = iota
	update
	remove
)

// pass makes the writes that are due. One that fails does not hold up the others.
func (k *keeper) pass(ctx context.Context, hosts []string) error {
	var list routev1.RouteList
	if err := k.routes.List(ctx, &list, client.UnsafeDisableDeepCopy); err != nil {
		return err
	}
	wanted := map[string]*routev1.Route{}
	for _, route := range list.Items {
		wanted[route.Name] = nil
	}
	for _, host := range hosts {
		wanted[k.options.routeName(host)] = k.options.route(host)
	}
	// It is read again for each pass that writes: with a former Role's UID, a Route would be collected at once.
	owner := sync.OnceValues(func() (types.UID, error) { return k.ownerUID(ctx) })
	due := map[write]time.Time{}
	var failures []error
	for name, route := range wanted {
		// Replicas go through the map in different orders, and a fresh look spares each the others' share.
		live, err := k.live(ctx, name)
		if err != nil {
			return err
		}
		w, needed := writeFor(name, live, route)
		if !needed {
			continue
		}
		at, again := k.due[w]
		if !again && w.verb != create {
			at = time.Now().Add(k.settleTime)
		}
		if !time.Now().Before(at) {
			// The first refusal of a creation means that another replica was quicker.
			if err := k.apply(ctx, w.verb, live, route, owner); err != nil && (again || !apierrors.IsAlreadyExists(err)) {
				failures = append(failures, fmt.Errorf("writing the Route %s/%s: %w", k.options.Namespace, name, err))
			}
			// This paces failures, and leaves the cache time to show a success.
			at = time.Now().Add(k.settleTime)
		}
		due[w] = at
	}
	k.due = due
	if len(failures) > 0 {
		return fmt.Errorf("%d of %d Routes failed, such as: %w", len(failures), len(wanted), failures[0])
	}
	return nil
}

// writeFor returns the write that turns the live Route into the wanted one. Either may be nil.
func writeFor(name string, live, wanted *routev1.Route) (w write, needed bool) {
	switch {
	case live == nil:
		return write{create, name, ""}, wanted != nil
	case wanted == nil:
		return write{remove, name, live.UID}, live.DeletionTimestamp == nil
	default:
		return write{update, name, live.UID}, !matches(live, wanted)
	}
}

func (k *keeper) apply(ctx context.Context, verb verb, live, wanted *routev1.Route, owner func() (types.UID, error)) (err error) {
	if verb == remove {
		return ignoreLostRace(k.api.Delete(ctx, live, client.Preconditions{UID: &live.UID}))
	}
	if wanted.OwnerReferences[0].UID, err = owner(); err != nil {
		return err
	}
	if verb == create {
		return k.api.Create(ctx, wanted)
	}
	live.Spec, live.Annotations, live.OwnerReferences = wanted.Spec, wanted.Annotations, wanted.OwnerReferences
	return ignoreLostRace(k.api.Update(ctx, live))
}

// ignoreLostRace drops the errors that mean that someone else wrote first. Their write brings another pass.
func ignoreLostRace(err error) error {
	if apierrors.IsConflict(err) {
		return nil
	}
	return client.IgnoreNotFound(err)
}

// live returns a copy of the cached Route, or nil if there is none.
func (k *keeper) live(ctx context.Context, name string) (*routev1.Route, error) {
	route := &routev1.Route{}
	if err := k.routes.Get(ctx, client.ObjectKey{Namespace: k.options.Namespace, Name: name}, route); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	return route, nil
}

func (k *keeper) ownerUID(ctx context.Context) (types.UID, error) {
	var role rbacv1.Role
	if err := k.api.Get(ctx, client.ObjectKey{Namespace: k.options.Namespace, Name: k.options.Owner}, &role); err != nil {
		return "", fmt.Errorf("reading its owner, the Role %s: %w", k.options.Owner, err)
	}
	return role.UID, nil
}
