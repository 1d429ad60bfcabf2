package console

import (
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
)

// wayBackLifetime leaves time to find the mail with one's link.
const wayBackLifetime = 30 * time.Minute

var errNoPass = &refusal{http.StatusUnauthorized, "JupyterLab could not be opened", "Signing in to it took too long, or this browser refuses its cookies. Allow cookies, and try again."}

// answerKnock decides where a browser goes that wants an address on a playground's host.
// Those who may not have it get the same page whether the host exists or not.
func (c *Console) answerKnock(call *call) error {
	knock := proxy.ParseKnock(call.r.URL.Query())
	if destination := call.r.Header.Get("Sec-Fetch-Dest"); destination != "" && destination != "document" {
		return errForged
	} else if knock.HasFailed {
		return errNoPass
	}
	member, err := c.memberAt(call.ctx, knock.Host)
	if errors.Is(err, errNoHost) {
		return c.askToSignIn(call, knock)
	} else if err != nil {
		return err
	}
	owner, owns := call.visitor.as(func(who identity) bool { return who.owns(member) })
	staff, mayVisit := call.visitor.as(func(who identity) bool { return who.mayVisit(member) })
	hasDoor := isBehindDoor(member) && c.servesDomainOf(member.Classroom)
	switch {
	case mayVisit && (knock.AsStaff || !owns):
		return c.answerStaff(call, knock, member, staff, hasDoor)
	case !owns:
		return c.askToSignIn(call, knock)
	case !hasDoor:
		return call.redirect(withTarget(labPath(member.Classroom, member.ID), knock.Target))
	default:
		return c.giveTicket(call, knock, member, proxy.Pass{SignIn: owner.signIn})
	}
}

// answerStaff gives a pass only for a visit that is on record. Otherwise it leads to the button that makes one.
func (c *Console) answerStaff(call *call, knock proxy.Knock, member class.Member, staff identity, hasDoor bool) error {
	visits, err := member.Visits(call.ctx, c.store.live)
	if err != nil {
		return err
	}
	ends := class.VisitEnd(visits, staff.email)
	if !hasDoor || hasEnded(member.Classroom) {
		return call.redirect(studentPath(member.Classroom, member.ID))
	} else if !time.Now().Before(ends) {
		return call.redirect(studentPath(member.Classroom, member.ID) + "?done=visit-needed")
	}
	knock.AsStaff = true
	return c.giveTicket(call, knock, member, proxy.Pass{SignIn: staff.signIn, VisitEnds: ends.Unix()})
}

func (c *Console) giveTicket(call *call, knock proxy.Knock, member class.Member, pass proxy.Pass) error {
	if knock.Nonce == "" {
		return call.redirect(c.door.SignInURL(knock))
	}
	pass.Host, pass.Playground = knock.Host, string(member.Playground.UID)
	address, err := c.door.TicketURL(knock, pass)
	if err != nil {
		return err
	}
	return call.redirect(address)
}

// askToSignIn remembers the knock in a cookie, since the personal link may well open in another tab.
func (c *Console) askToSignIn(call *call, knock proxy.Knock) error {
	if knock.Host == "" || len(knock.Host) > 253 || strings.ContainsFunc(knock.Host, func(r rune) bool { return !strings.ContainsRune(hostCharacters, r) }) {
		return errNoPage
	}
	knock.Nonce = ""
	if err := c.wayBack.Set(call.w, knock); err != nil {
		return err
	}
	status := http.StatusUnauthorized
	if call.visitor != nil {
		status = http.StatusForbidden
	}
	return c.showSignIn(call, status, signInView{IsForPlayground: true})
}

const hostCharacters = "abcdefghijklmnopqrstuvwxyz0123456789-."

// takeWayBack returns the knock that was waiting for a sign-in, once.
func (c *Console) takeWayBack(call *call) (proxy.Knock, bool) {
	knock, found := c.wayBack.Get(call.r)
	if found {
		c.wayBack.Clear(call.w)
	}
	return knock, found
}

func (c *Console) resumeKnock(call *call, knock proxy.Knock) error {
	address := c.door.KnockURL(knock)
	call.leaveFor(address)
	return call.render(http.StatusOK, "leaving", "Taking you back", address)
}
