// Package hostroute keeps an OpenShift Route for each host of the console's front door. Other clusters have one wildcard
// for each domain instead, which OpenShift's router refuses by default.
//
// Every replica of the console keeps the same Routes, with no leader. A replica creates a missing Route at once, but
// changes or deletes one only after it has looked wrong for a while. So a replica whose view lags, or which is about to be
// replaced by one with other options, does not undo the work of another.
package hostroute

import (
	"context"
	"fmt"
	"log/slog"
	"time"

	routev1 "github.com/openshift/api/route/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/rest"
	toolscache "k8s.io/client-go/tools/cache"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Keep keeps a Route for each of hosts(), and no others, until ctx ends. It calls hosts again after each receipt from
// changed, so hosts must be complete from the first call on, and safe to call from another goroutine.
// It returns an error only if it cannot start. Later failures are logged and tried again.
func Keep(ctx context.Context, config *rest.Config, options Options, hosts func() []string, changed <-chan struct{}, log *slog.Logger) error {
	return keep(ctx, config, options, hosts, changed, log, 30*time.Second)
}

// keep is Keep with a choice of how long a Route must look wrong before it is changed or deleted.
func keep(ctx context.Context, config *rest.Config, options Options, hosts func() []string, changed <-chan struct{}, log *slog.Logger, settleTime time.Duration) error {
	if err := options.validate(); err != nil {
		return err
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	routesChanged := make(chan struct{}, 1)
	api, routes, err := watch(ctx, config, options, routesChanged)
	if ctx.Err() != nil {
		return nil // Being stopped is no failure.
	} else if err != nil {
		return fmt.Errorf("watching the Routes in the namespace %s: %w", options.Namespace, err)
	}
	k := &keeper{options: options, api: api, routes: routes, settleTime: settleTime}
	for {
		var again <-chan time.Time
		err := k.pass(ctx, hosts())
		if err != nil && ctx.Err() == nil {
			log.Error("Cannot keep the Routes of the front door; trying again", "error", err)
		}
		if err != nil || len(k.due) > 0 {
			again = time.After(settleTime / 6)
		}
		select {
		case <-ctx.Done():
			return nil
		case <-changed:
		case <-routesChanged:
		case <-again:
		}
	}
}

// watch returns a client, and a filled cache of this console's Routes, whose changes it signals until ctx ends.
func watch(ctx context.Context, config *rest.Config, options Options, changed chan<- struct{}) (client.Client, client.Reader, error) {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(routev1.Install, rbacv1.AddToScheme)
	if err := builder.AddToScheme(scheme); err != nil {
		return nil, nil, err
	}
	api, err := client.New(config, client.Options{Scheme: scheme})
	if err != nil {
		return nil, nil, err
	}
	// A cache would wait for ever, where this says that a right or the kind is missing.
	if err := api.List(ctx, &routev1.RouteList{}, client.InNamespace(options.Namespace), client.Limit(1)); err != nil {
		return nil, nil, err
	}
	routes, err := cache.New(config, cache.Options{
		Scheme:               scheme,
		Mapper:               api.RESTMapper(),
		DefaultNamespaces:    map[string]cache.Config{options.Namespace: {}},
		DefaultLabelSelector: labels.SelectorFromSet(labels.Set{labelConsole: options.Service}),
		DefaultTransform:     cache.TransformStripManagedFields(),
	})
	if err != nil {
		return nil, nil, err
	}
	informer, err := routes.GetInformer(ctx, &routev1.Route{})
	if err != nil {
		return nil, nil, err
	}
	signal := func(any) {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	_, err = informer.AddEventHandler(toolscache.ResourceEventHandlerFuncs{AddFunc: signal, DeleteFunc: signal, UpdateFunc: func(_, route any) { signal(route) }})
	if err != nil {
		return nil, nil, err
	}
	// Start fails only when it is called twice.
	go func() { _ = routes.Start(ctx) }()
	if !routes.WaitForCacheSync(ctx) {
		return nil, nil, ctx.Err()
	}
	return api, routes, nil
}
