// Package proxy is the front door. It serves the hosts of playgrounds: it checks each request's pass and origin,
// adds Jupyter's token, and passes the request to the pod. It knows nothing of classes, and asks a Directory instead.
//
// Whoever uses a playground controls its pod and every page of its origin, so neither is trusted.
package proxy

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

// Config is what a Door needs.
type Config struct {
	// ConsoleURL is the console's origin.
	ConsoleURL string
	// Domains are those whose hosts lead here.
	Domains []string
	// Port is where browsers reach those hosts. It is empty for the scheme's own.
	Port      string
	Keys      session.Keys
	Directory Directory
	Log       *slog.Logger
}

// Door is the HTTP handler of the playgrounds' hosts.
type Door struct {
	config   Config
	passes   session.Cookie[Pass]
	nonces   session.Cookie[string]
	tickets  session.Seal[ticket]
	farewell session.Seal[session.SignIn]

	admissions *admissions
	traffic    *traffic
	transport  *podTransport
	prober     *http.Transport
}

// New returns a door that watches over its open connections until ctx ends.
func New(ctx context.Context, config Config) *Door {
	d := &Door{
		config:    config,
		passes:    session.NewCookie[Pass](config.Keys, cookiePrefix+"pass", session.Lifetime),
		nonces:    session.NewCookie[string](config.Keys, cookiePrefix+"nonce", session.Lifetime),
		tickets:   session.NewSeal[ticket](config.Keys, "ticket", codeLifetime),
		farewell:  session.NewSeal[session.SignIn](config.Keys, "sign-out", codeLifetime),
		traffic:   newTraffic(),
		transport: newPodTransport(),
		prober:    newProber(),
	}
	d.admissions = newAdmissions(config.Directory, d.passes)
	go d.sweep(ctx)
	return d
}

// Hostname is a Host header without its port, as DNS compares it.
func Hostname(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.ToLower(strings.TrimSuffix(host, "."))
}

// Serves reports whether a host name is directly under one of the domains.
func (d *Door) Serves(host string) bool {
	_, domain, _ := strings.Cut(host, ".")
	return slices.Contains(d.config.Domains, domain)
}

func (d *Door) scheme() string {
	if d.config.Keys.IsSecure {
		return "https"
	}
	return "http"
}

func (d *Door) origin(host string) string {
	if d.config.Port != "" {
		host = net.JoinHostPort(host, d.config.Port)
	}
	return d.scheme() + "://" + host
}

// exchange is one request, and what is known about it so far.
type exchange struct {
	w http.ResponseWriter
	r *http.Request
	// key has the host, and the pass as the browser sent it.
	key admissionKey
	admission
	// lane is set while the request is with the pod.
	lane *lane
}

// ServeHTTP implements http.Handler.
func (d *Door) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	x := &exchange{w: w, r: r, key: admissionKey{host: Hostname(r.Host), sealedPass: d.passes.Sealed(r)}}
	if err := d.serve(x); err != nil && !errors.Is(err, context.Canceled) {
		d.config.Log.Error("The front door failed", "host", x.key.host, "error", err)
		x.refuse(stateUnreachable)
	}
}

func (d *Door) serve(x *exchange) error {
	if d.isForbidden(x.r) {
		x.refuse(stateForbidden)
		return nil
	}
	if handle := d.openRoute(x.r); handle != nil {
		return handle(x)
	}
	if isNavigation(x.r) && x.r.URL.Query().Has("token") {
		return x.redirect(LocalTarget(x.r.RequestURI))
	}
	var err error
	switch x.admission, err = d.admissions.get(x.r.Context(), x.key); {
	case errors.Is(err, ErrSignedOut):
		return d.turnAway(x)
	case err != nil:
		return err
	default:
		return d.admittedRoute(x.r)(x)
	}
}

// turnAway answers a request that has no good pass.
func (d *Door) turnAway(x *exchange) error {
	switch {
	case !isNavigation(x.r):
		x.refuse(stateSignedOut)
		return nil
	case x.r.URL.Path == logoutPath:
		return x.redirect(d.config.ConsoleURL + SignOutPath)
	default:
		// A visit that has run out must not go on as the student, whose link the browser may hold too.
		refused, _ := d.passes.Open(x.key.sealedPass)
		return d.knock(x, LocalTarget(x.r.RequestURI), refused.VisitEnds != 0)
	}
}

// pass sends an admitted request on to the pod, if there is one.
func (d *Door) pass(x *exchange) error {
	switch {
	case x.State != StateRunning:
		d.explain(x, x.State)
	case d.needsConfirmation(x.r):
		return x.render(confirmPage(LocalTarget(x.r.RequestURI)))
	case x.IsVisit && changesLayout(x.r):
		x.w.WriteHeader(http.StatusNoContent)
	case isWebsocket(x.r):
		d.tunnel(x)
	default:
		d.forward(x)
	}
	return nil
}

// changesLayout reports whether a request stores which tabs JupyterLab has open.
func changesLayout(r *http.Request) bool {
	return r.Method != http.MethodGet && strings.HasPrefix(r.URL.Path, "/lab/api/workspaces/")
}
