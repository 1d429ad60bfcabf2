package console

import (
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

type signInView struct {
	// Provider is what to call the OIDC provider. It is empty if there is none.
	Provider string
	// IsForPlayground means that the visitor was on their way to one.
	IsForPlayground bool
	Farewell        string
	// CanMail is true if a one-time link can be asked for.
	CanMail bool
	typedForm
}

func (c *Console) showSignIn(call *call, status int, view signInView) error {
	view.Provider, view.CanMail = c.providerName(), c.options.Mail.IsSet()
	return call.render(status, "sign-in", "Sign in", view)
}

type helperLinkView struct {
	Email       string
	IsAssistant bool
}

// showLink only asks. Mail scanners fetch links, and any page can send a browser
// to its author's link, so signing in takes a press of the button.
func (c *Console) showLink(call *call) error {
	owner, err := c.admitLink(call, call.r.PathValue("token"))
	if err != nil {
		return err
	}
	if call.member == nil {
		return call.render(http.StatusOK, "staff-link", call.classroom.Name, helperLinkView{owner.email, owner.onlyAssists})
	}
	return c.renderLab(call, call.r.URL.Path)
}

func (c *Console) followLink(call *call) error {
	if err := c.signInBy(call, call.r.PathValue("token")); err != nil {
		return err
	}
	return c.leadOn(call)
}

// enterBy signs in with a link that was just made, whose address has no origin, and leads to its owner's first page.
func (c *Console) enterBy(call *call, address string) error {
	if err := c.signInBy(call, strings.TrimPrefix(address, class.LinkPath)); err != nil {
		return err
	}
	if _, isOnTheWay := c.wayBack.Get(call.r); isOnTheWay || call.member == nil {
		return c.leadOn(call)
	}
	return call.redirect(labPath(call.classroom, call.member.ID))
}

func (c *Console) signInBy(call *call, token string) error {
	owner, err := c.admitLink(call, token)
	if err != nil {
		return err
	}
	owner.signIn = session.NewSignIn(token, "")
	return c.addSignIn(call, owner)
}

// leadOn takes someone who has just signed in by a link to where they were going, or else to their class or playground.
func (c *Console) leadOn(call *call) error {
	wanted, wasOnTheWay := c.takeWayBack(call)
	switch {
	case call.member == nil && wasOnTheWay && isHostOf(call.classroom, wanted.Host):
		return c.resumeKnock(call, wanted)
	case call.member == nil:
		return call.redirect(classPath(call.classroom))
	case wasOnTheWay && wanted.Host == hostOf(*call.member):
		return c.wake(call, labPath(call.classroom, call.member.ID), wanted.Target)
	default:
		return c.wakeLab(call)
	}
}

// admitLink fills in the class and the student of a link.
func (c *Console) admitLink(call *call, token string) (owner identity, err error) {
	if owner, call.classroom, err = c.checkLink(call.ctx, token); err != nil || owner.onlyStudent == "" {
		return owner, err
	}
	return owner, c.admitMember(call, owner.onlyStudent)
}

// addSignIn keeps a browser's other sign-ins, except one for the same class in the same role. If that is
// someone else's, a new person has come to the computer, and the one before is signed out.
func (c *Console) addSignIn(call *call, newcomer identity) error {
	if err := c.identifyIfSignedIn(call); err != nil {
		return err
	}
	var kept, ended visitor
	for _, who := range call.visitor {
		switch {
		case c.areClassmates(call.ctx, who, newcomer) || c.areClassmates(call.ctx, newcomer, who):
			ended = append(ended, who)
		case who.onlyClass != newcomer.onlyClass || (who.onlyStudent == "") != (newcomer.onlyStudent == ""):
			kept = append(kept, who)
		case call.isRenewal(who, newcomer):
			newcomer.signIn.ID = who.signIn.ID // Their open tabs go on, and one sign-out ends them all.
		default:
			ended = append(ended, who)
		}
	}
	surplus := max(0, len(kept)+1-session.MaxSignIns)
	if _, err := c.recordSignOuts(call.ctx, slices.Concat(ended, kept[:surplus])); err != nil {
		return err
	}
	call.visitor, call.identity = slices.Concat(kept[surplus:], visitor{newcomer}), newcomer
	return c.session.Set(call.w, call.visitor.session())
}

// areClassmates reports whether a student's link and a sign-in by OIDC are those of two students of one class.
func (c *Console) areClassmates(ctx context.Context, byLink, byOIDC identity) bool {
	if byLink.onlyStudent == "" || byOIDC.cameByLink() || class.FoldEmail(byLink.email) == class.FoldEmail(byOIDC.email) {
		return false
	}
	classroom, err := c.store.classroom(ctx, byLink.onlyClass)
	return err == nil && class.WithEmail(classroom, byOIDC.email) != nil && !byOIDC.helps(classroom)
}

// isRenewal reports whether the link of the call belongs to someone who is still signed in.
func (c *call) isRenewal(before, now identity) bool {
	if c.member != nil {
		return before.owns(*c.member)
	}
	return now.cameByLink() && before.email == now.email && before.helps(c.classroom)
}
