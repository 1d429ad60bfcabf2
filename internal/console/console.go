// Package console is the web console in which staff run a class and students open their playgrounds. It keeps no
// state of its own, and changes nothing but classrooms, their assignments, the annotations of their playgrounds, and its records
// in ConfigMaps beside them. It puts what staff hand out and the history in the store, and leaves homes to the transfers that it asks for.
package console

import (
	"context"
	"net/http"
	"net/url"
	"strconv"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/rest"
	"k8s.io/utils/keymutex"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
)

// Console is the HTTP handler of the console's own host, and of those that lead to its front door.
type Console struct {
	options Options
	// host is the console's own.
	host    string
	store   *store
	keys    session.Keys
	session session.Cookie[session.Session]
	attempt session.Cookie[attempt]
	wayBack session.Cookie[proxy.Knock]
	// onward is the page of this console to which a sign-in by OIDC is to return.
	onward  session.Cookie[string]
	origins *http.CrossOriginProtection
	// provider is nil if people sign in by link only.
	provider *provider
	handler  http.Handler
	door     *proxy.Door
	// reading is held while a roster is read.
	reading sync.Mutex
	// requesting is held for a playground while a transfer is asked for.
	requesting keymutex.KeyMutex
	snapshots  *snapshots.Reader
	// spooling has a place for each request that keeps coursework in temporary files.
	spooling chan struct{}
	// recentAssignments spares the API server a list for each student's page.
	recentAssignments *cache.Expiring
	// joining and recording are held for a class, so that those who write to it at once take turns and need no retries.
	joining, recording keymutex.KeyMutex
	// signInWanted has the addresses that have asked for a one-time link, and mailWanted a value if staff have just asked for mail.
	signInWanted chan string
	mailWanted   chan struct{}
}

// New returns a console once its caches are full. They follow the cluster until ctx ends.
func New(ctx context.Context, cluster *rest.Config, options Options) (*Console, error) {
	origin, err := options.complete()
	if err != nil {
		return nil, err
	}
	store, err := newStore(ctx, withoutProxy(cluster), options.Namespaces, len(options.Domains) > 0)
	if err != nil {
		return nil, err
	}
	keys := session.Keys{Secret: options.SessionKey, IsSecure: origin.Scheme == "https"}
	c := &Console{
		options: options, host: proxy.Hostname(origin.Host), store: store, keys: keys, origins: http.NewCrossOriginProtection(),
		session: session.NewCookie[session.Session](keys, "qiskit-session", session.Lifetime),
		attempt: session.NewCookie[attempt](keys, "qiskit-sign-in", attemptLifetime),
		wayBack: session.NewCookie[proxy.Knock](keys, "qiskit-way-back", wayBackLifetime),
		onward:  session.NewCookie[string](keys, "qiskit-onward", attemptLifetime),

		requesting: keymutex.NewHashed(64), snapshots: snapshots.NewReader(),
		spooling: make(chan struct{}, maxSpooling), recentAssignments: cache.NewExpiring(),
		joining: keymutex.NewHashed(16), recording: keymutex.NewHashed(16), signInWanted: make(chan string, maxSignInsWanted), mailWanted: make(chan struct{}, 1),
	}
	// Without Sec-Fetch-Site, as over plain HTTP, Origin is compared with Host, which a proxy may have rewritten.
	if err := c.origins.AddTrustedOrigin(options.URL); err != nil {
		return nil, err
	}
	if options.OIDC.Issuer != "" {
		c.provider = &provider{options: options.OIDC, callback: options.URL + callbackPath}
	}
	mux := http.NewServeMux()
	for _, route := range c.routes() {
		mux.Handle(route.pattern, c.guard(route))
	}
	c.handler = mux
	c.door = proxy.New(ctx, proxy.Config{
		ConsoleURL: options.URL, Domains: options.Domains, Port: doorPort(origin, options.PlaygroundPort), Keys: keys, Directory: directory{c}, Log: options.Log,
	})
	store.keepFollowingOwn(ctx, c.door.Changed, options.Log)
	go c.keepStoringHistory(ctx)
	if options.Mail.IsSet() {
		go c.keepMailingLinks(ctx)
		go c.keepMailingSignIns(ctx)
	}
	return c, store.onChange(c.door.Changed)
}

func doorPort(console *url.URL, playgroundPort uint16) string {
	if playgroundPort != 0 {
		return strconv.Itoa(int(playgroundPort))
	}
	return console.Port()
}

// inTurn runs work while no one else holds the key.
func inTurn(locks keymutex.KeyMutex, key types.UID, work func() error) error {
	locks.LockKey(string(key))
	defer func() { _ = locks.UnlockKey(string(key)) }() // It never fails.
	return work()
}

// ServeHTTP implements http.Handler.
func (c *Console) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if host := proxy.Hostname(r.Host); host != c.host && c.door.Serves(host) {
		c.door.ServeHTTP(w, r)
		return
	}
	setSecurityHeaders(w.Header())
	c.handler.ServeHTTP(w, r)
}
