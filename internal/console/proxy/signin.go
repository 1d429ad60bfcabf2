package proxy

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

// A host gets its pass in three redirects. The door gives the browser a nonce, and sends it to the console. The console
// sends it back with a ticket for that nonce. The door trades the ticket for the pass, in that browser only.

// The console's paths to which the door sends browsers.
const (
	// KnockPath takes a Knock as its query.
	KnockPath = "/door"
	// SignOutPath takes the query parameter "code", for SignedOut. Without it, the page asks first.
	SignOutPath = "/sign-out"
)

const (
	codeLifetime = time.Minute
	// replicaLag is how long a ticket waits for this replica to see what the one that issued it saw.
	replicaLag = 3 * time.Second
)

// Knock is a browser's request for a pass.
type Knock struct {
	Host string
	// Target is the path and query that the person wanted.
	Target string
	// Nonce is empty if the browser did not come from the door.
	Nonce string
	// AsStaff prefers a visit, in a browser that also holds the student's link.
	AsStaff bool
	// HasFailed means that the door could not use the last ticket.
	HasFailed bool
}

// ParseKnock reads the query of KnockPath. Host is empty if that names none.
func ParseKnock(query url.Values) Knock {
	knock := Knock{Target: LocalTarget(query.Get("to")), Nonce: query.Get("nonce"), AsStaff: query.Has("staff"), HasFailed: query.Has("failed")}
	if to, err := url.Parse(query.Get("to")); err == nil {
		knock.Host = Hostname(to.Host)
	}
	if len(knock.Nonce) != hex.EncodedLen(nonceDigestBytes) {
		knock.Nonce = ""
	}
	return knock
}

// KnockURL is where the console answers a knock.
func (d *Door) KnockURL(knock Knock) string {
	query := url.Values{"to": {d.origin(knock.Host) + knock.Target}}
	if knock.Nonce != "" {
		query.Set("nonce", knock.Nonce)
	}
	if knock.AsStaff {
		query.Set("staff", "1")
	}
	if knock.HasFailed {
		query.Set("failed", "1")
	}
	return d.config.ConsoleURL + KnockPath + "?" + query.Encode()
}

// SignInURL is where a browser goes to get a new pass for a host, and then to its target.
func (d *Door) SignInURL(knock Knock) string {
	query := url.Values{"to": {knock.Target}}
	if knock.AsStaff {
		query.Set("staff", "1")
	}
	return d.origin(knock.Host) + signInPath + "?" + query.Encode()
}

type ticket struct {
	Pass   Pass
	Nonce  string
	Target string
}

// TicketURL is where the browser that knocked gets this pass.
func (d *Door) TicketURL(knock Knock, pass Pass) (string, error) {
	code, err := d.tickets.Close(ticket{Pass: pass, Nonce: knock.Nonce, Target: knock.Target})
	return d.origin(pass.Host) + enterPath + "?" + url.Values{"code": {code}}.Encode(), err
}

func (d *Door) signIn(x *exchange) error {
	query := x.r.URL.Query()
	return d.knock(x, LocalTarget(query.Get("to")), query.Has("staff"))
}

// knock keeps a nonce that the browser has, so that several tabs can sign in at once.
func (d *Door) knock(x *exchange, target string, asStaff bool) error {
	nonce, found := d.nonces.Get(x.r)
	if !found {
		nonce = rand.Text()
	}
	if err := d.nonces.Set(x.w, nonce); err != nil {
		return err
	}
	return x.redirect(d.KnockURL(Knock{Host: x.key.host, Target: target, Nonce: d.digest(nonce), AsStaff: asStaff}))
}

const nonceDigestBytes = 16

func (d *Door) digest(nonce string) string {
	return hex.EncodeToString(d.config.Keys.Digest("nonce", nonce)[:nonceDigestBytes])
}

// enter always redirects, so that no page of the host's origin ever has the ticket in its address.
func (d *Door) enter(x *exchange) error {
	ticket, isGenuine := d.tickets.Open(x.r.URL.Query().Get("code"))
	nonce, hasNonce := d.nonces.Get(x.r)
	failed := d.KnockURL(Knock{Host: x.key.host, Target: LocalTarget(ticket.Target), HasFailed: true})
	switch {
	case !isGenuine || !hasNonce || ticket.Pass.Host != x.key.host:
		return x.redirect(failed)
	case ticket.Nonce != d.digest(nonce):
		return d.knock(x, ticket.Target, ticket.Pass.VisitEnds != 0) // Another tab's nonce has replaced this one's.
	case d.awaitAdmission(x.r.Context(), ticket.Pass) != nil:
		return x.redirect(failed)
	}
	if err := d.passes.Set(x.w, ticket.Pass); err != nil {
		return err
	}
	return x.redirect(ticket.Target)
}

func (d *Door) awaitAdmission(ctx context.Context, pass Pass) error {
	return wait.PollUntilContextTimeout(ctx, 20*time.Millisecond, replicaLag, true, func(ctx context.Context) (bool, error) {
		_, err := d.config.Directory.Admit(ctx, pass)
		if errors.Is(err, ErrSignedOut) {
			return false, nil
		}
		return true, err
	})
}

// signOut has the console end the sign-in. Where the person may not have meant it, because the
// page that sent them here is someone else's, the console asks first.
func (d *Door) signOut(x *exchange) error {
	if x.IsVisit || d.isForeign(x.r) || !isNavigation(x.r) {
		return x.redirect(d.config.ConsoleURL + SignOutPath)
	}
	code, err := d.farewell.Close(x.signIn)
	if err != nil {
		return err
	}
	d.passes.Clear(x.w)
	return x.redirect(d.config.ConsoleURL + SignOutPath + "?" + url.Values{"code": {code}}.Encode())
}

// SignedOut returns the sign-in whose holder has just signed out in JupyterLab, if code is genuine.
func (d *Door) SignedOut(code string) (session.SignIn, bool) { return d.farewell.Open(code) }
