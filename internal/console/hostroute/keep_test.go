package hostroute

import (
	"context"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	kim, ada = "phys-kim.lab.example.edu", "phys-ada.lab.example.edu"
	// The settling times of a replica that soon acts on what it sees, and of one that does not within a test.
	soon, never = 60 * time.Millisecond, time.Hour
)

// release is the console's chart, installed as on OpenShift. Its replicas have the chart's flags and rights.
type release struct {
	*harness.Namespace
	options Options
	api     *testenv.Proxy
}

func install(t *testing.T, server *testenv.Server) *release {
	t.Helper()
	t.Parallel()
	r := &release{Namespace: harness.NewNamespace(t, server.Client)}
	objects, err := testenv.RenderConsole(r.Name, `{image: i, domains: [lab.example.edu],
  expose: {host: lab.example.edu, tlsSecret: tls, annotations: {haproxy.router.openshift.io/timeout: 2h, note: "a=b,c"}}}`, "route.openshift.io/v1")
	require.NoError(t, err)
	r.Create(objects...)
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	flags.ParseErrorsAllowlist.UnknownFlags = true
	r.options.BindFlags(flags)
	require.NoError(t, flags.Parse(harness.Get[appsv1.Deployment](r.Namespace, "console").Spec.Template.Spec.Containers[0].Args))
	require.True(t, r.options.Enabled())

	config := rest.CopyConfig(server.Config)
	config.Impersonate.UserName = "system:serviceaccount:" + r.Name + ":console"
	console, err := client.New(config, client.Options{Scheme: harness.Scheme()})
	require.NoError(t, err)
	r.Eventually(func(c *assert.CollectT) {
		assert.NoError(c, console.List(t.Context(), &routev1.RouteList{}, client.InNamespace(r.Name)), "the rights take a moment")
	})
	r.api = testenv.NewProxy(t, config)
	return r
}

type replica struct {
	changed chan struct{}

	mu    sync.Mutex
	hosts []string
	log   strings.Builder
}

func (r *release) start(settleTime time.Duration, hosts ...string) *replica {
	ctx, cancel := context.WithCancel(r.T.Context())
	ended, options := make(chan error), r.options
	p := &replica{changed: make(chan struct{}), hosts: hosts}
	r.T.Cleanup(func() {
		cancel()
		assert.NoError(r.T, <-ended)
	})
	view := func() []string {
		p.mu.Lock()
		defer p.mu.Unlock()
		return p.hosts
	}
	go func() {
		ended <- keep(ctx, r.api.Config, options, view, p.changed, slog.New(slog.NewTextHandler(p, nil)), settleTime)
	}()
	return p
}

// see returns once the replica has made a whole pass with this view.
func (p *replica) see(hosts ...string) {
	p.mu.Lock()
	p.hosts = hosts
	p.mu.Unlock()
	p.changed <- struct{}{}
	p.changed <- struct{}{}
}

func (p *replica) Write(line []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.Write(line)
}

func (p *replica) logged() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.log.String()
}

// awaitHosts waits until the namespace has Routes for these hosts and for the console itself, and no others.
func (r *release) awaitHosts(hosts ...string) {
	r.T.Helper()
	r.Eventually(func(c *assert.CollectT) {
		var routes routev1.RouteList
		require.NoError(c, r.Client.List(r.T.Context(), &routes, client.InNamespace(r.Name)))
		var found []string
		for _, route := range routes.Items {
			found = append(found, route.Spec.Host)
		}
		assert.ElementsMatch(c, append(hosts, "lab.example.edu"), found)
	})
}

func (r *release) awaitRoute(host string, checks ...func(*assert.CollectT, *routev1.Route)) *routev1.Route {
	r.T.Helper()
	return harness.Await(r.Namespace, r.options.routeName(host), checks...)
}

func (r *release) requests(method string) []string {
	return slices.DeleteFunc(r.api.Requests(), func(request string) bool { return !strings.HasPrefix(request, method) })
}

func TestKeep(t *testing.T) {
	server := testenv.StartFor(t)
	server.InstallRoutes(t)

	t.Run("a Route leads to the console, and goes with its release", func(t *testing.T) {
		r := install(t, server)
		r.start(never, kim)
		route, own := r.awaitRoute(kim), harness.Get[routev1.Route](r.Namespace, "console")
		own.Spec.Host = kim
		assert.Equal(t, own.Spec, route.Spec)
		assert.Equal(t, "tls", route.Spec.TLS.ExternalCertificate.Name)
		assert.Subset(t, route.Annotations, map[string]string{"haproxy.router.openshift.io/timeout": "2h", "haproxy.router.openshift.io/timeout-tunnel": "24h", "note": "a=b,c"})
		role := harness.Get[rbacv1.Role](r.Namespace, "console-hosts")
		assert.Equal(t, []metav1.OwnerReference{{APIVersion: "rbac.authorization.k8s.io/v1", Kind: "Role", Name: role.Name, UID: role.UID}}, route.OwnerReferences)
	})

	t.Run("Routes follow the hosts, and others' Routes stay", func(t *testing.T) {
		r := install(t, server)
		r.Create(Options{Namespace: r.Name, Service: "other-console", Owner: "other"}.ownedRoute("other.example.edu"))
		longest := strings.Repeat("x", 63) + strings.Repeat(".abcdefgh", 21)
		replicas := []*replica{r.start(soon, kim, "phys-kim.other.edu", longest), r.start(soon, kim, "phys-kim.other.edu", longest)}
		r.awaitHosts("other.example.edu", kim, "phys-kim.other.edu", longest)
		for _, p := range replicas {
			p.see(kim, ada)
		}
		r.awaitHosts("other.example.edu", kim, ada)
	})

	t.Run("a replica that lags deletes nothing, and at rest none asks for anything", func(t *testing.T) {
		r := install(t, server)
		ahead, behind := r.start(never, kim, ada), r.start(never, kim)
		r.awaitHosts(kim, ada)
		ahead.see(kim, ada)
		behind.see(kim)
		before := r.api.Requests()
		behind.see()
		behind.see(kim, ada)
		ahead.see(kim, ada)
		assert.Equal(t, before, r.api.Requests())
		assert.Empty(t, r.requests(http.MethodDelete))
		assert.Empty(t, ahead.logged()+behind.logged())
	})

	t.Run("a deleted Route comes back, and an edited one is put right", func(t *testing.T) {
		r := install(t, server)
		r.start(soon, kim)
		first := r.awaitRoute(kim)
		r.Delete(first.Name, &routev1.Route{})
		r.awaitRoute(kim, func(c *assert.CollectT, route *routev1.Route) { assert.NotEqual(c, first.UID, route.UID) })
		for _, edit := range []string{`{spec: {to: {name: elsewhere}}}`, `{spec: {tls: null}}`, `{metadata: {annotations: {note: null}}}`, `{metadata: {ownerReferences: null}}`} {
			r.Patch(first.Name, &routev1.Route{}, edit)
			r.awaitRoute(kim, func(c *assert.CollectT, route *routev1.Route) {
				assert.Equal(c, first.Spec, route.Spec, edit)
				assert.Equal(c, first.Annotations, route.Annotations, edit)
				assert.Equal(c, first.OwnerReferences, route.OwnerReferences, edit)
			})
		}
	})

	t.Run("new options reach the Routes, and the old replica does not undo that", func(t *testing.T) {
		r := install(t, server)
		old := r.start(never, kim)
		r.awaitRoute(kim)
		r.options.Certificate, r.options.Annotations = "", nil
		r.start(soon, kim)
		updated := r.awaitRoute(kim, func(c *assert.CollectT, route *routev1.Route) {
			assert.Nil(c, route.Spec.TLS.ExternalCertificate)
			assert.NotContains(c, route.Annotations, "note")
		})
		old.see(kim)
		assert.Equal(t, updated.ResourceVersion, r.awaitRoute(kim).ResourceVersion)
	})

	t.Run("a refused host is logged and holds up no other", func(t *testing.T) {
		r := install(t, server)
		p := r.start(never, "not a host", kim)
		p.see("not a host", kim)
		r.awaitHosts(kim)
		assert.Contains(t, p.logged(), "1 of 2 Routes failed")
		assert.Len(t, r.requests(http.MethodPost), 2, "the refused one waits its turn")
	})

	t.Run("a failed write is tried again", func(t *testing.T) {
		r := install(t, server)
		p := r.start(soon)
		p.see()
		r.api.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
			w.WriteHeader(http.StatusInternalServerError)
		})
		p.see(kim)
		r.api.Intercept(nil)
		r.awaitHosts(kim)
	})

	t.Run("it says why it cannot start", func(t *testing.T) {
		r := install(t, server)
		for advice, options := range map[string]Options{
			"set all of":     {Service: "console"},
			"give KEY=VALUE": {Service: "console", Namespace: r.Name, Owner: "console-hosts", Annotations: []string{"note"}},
			"forbidden":      {Service: "console", Namespace: "default", Owner: "console-hosts"},
		} {
			assert.True(t, options.Enabled())
			assert.ErrorContains(t, Keep(t.Context(), r.api.Config, options, nil, nil, nil), advice)
		}
	})
}

func (o Options) ownedRoute(host string) *routev1.Route {
	route := o.route(host)
	route.OwnerReferences[0].UID = "uid"
	return route
}

func TestWhatOpenShiftAddsOrDropsIsNoDifference(t *testing.T) {
	options := Options{Service: "console", Owner: "owner", Certificate: "tls"}
	live := options.ownedRoute(kim)
	live.Annotations["added"], live.Spec.To.Weight, live.Spec.WildcardPolicy = "x", new(int32(100)), routev1.WildcardPolicyNone
	live.Spec.TLS.ExternalCertificate = nil
	assert.True(t, matches(live, options.route(kim)))
}
