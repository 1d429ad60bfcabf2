package console

import (
	"cmp"
	"crypto/rand"
	"errors"
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// minFormKey keeps a form's key, on which a seat depends, from being one that others could guess.
const minFormKey = 26

var (
	errDeadJoinLink = &refusal{http.StatusNotFound, "This link does not work", "It may be incomplete, or it may have been replaced. Ask whoever runs the class for its join link."}
	errNoName       = &fieldError{http.StatusUnprocessableEntity, "name", "Write your name, so that your teacher can find you."}
	errSeatNotReady = &fieldError{http.StatusServiceUnavailable, "", "You have a seat, but your playground is not set up yet. Press the button again in a moment, with nothing changed; that takes no second seat."}
)

// joinView is the page on which someone enrols themselves.
type joinView struct {
	personForm
	Key, Domains string
	// Shut is why no one can join just now.
	Shut string
	// Provider is what to call the OIDC provider, if there is one, and Vouched the address that it has vouched for in this browser.
	Provider, Vouched string
	CanType           bool
}

// invited admits whoever has the class's join link.
func (c *Console) invited(call *call) error {
	link, err := class.ParseLink(call.r.PathValue("token"))
	var classroom *v1alpha1.QiskitClassroom
	if err == nil {
		classroom, err = c.store.classroom(call.ctx, link.Classroom)
	}
	if err == nil {
		err = link.VerifyJoin(call.ctx, c.store, classroom)
	}
	if errors.Is(linkRefusal(err), errDeadLink) {
		return errDeadJoinLink
	} else if err != nil {
		return err
	}
	call.classroom = classroom
	return c.identifyIfSignedIn(call)
}

// vouched is the address of the visitor's sign-in by OIDC. It is empty if they have none.
func (v visitor) vouched() string {
	who, _ := v.as(func(who identity) bool { return !who.cameByLink() })
	return class.FoldEmail(who.email)
}

// showJoin leads those who are in the class to their playground, so that a second scan takes no second seat.
func (c *Console) showJoin(call *call) error {
	for _, who := range call.visitor {
		members, err := c.playgroundsOf(call.ctx, who, call.classroom)
		if err != nil {
			return err
		} else if len(members) > 0 && !members[0].IsStaff {
			return call.redirect(labPath(call.classroom, members[0].ID))
		}
	}
	return c.renderJoin(call, http.StatusOK, personForm{})
}

func (c *Console) renderJoin(call *call, status int, form personForm) error {
	view := joinView{personForm: form, Key: call.postedOr("key", rand.Text()), Domains: class.JoinDomains(call.classroom), Provider: c.providerName(), Vouched: call.visitor.vouched()}
	view.CanType = view.Domains == "" || c.options.Mail.IsSet()
	if err := class.CheckSeat(call.classroom, time.Now()); err != nil && form.Mistake != errSeatNotReady {
		view.Shut = err.Error()
	} else if !view.CanType && view.Provider == "" {
		view.Shut = "The class takes only confirmed addresses, and this console cannot confirm any. Tell whoever runs the class."
	}
	return call.render(status, "join", "Join "+call.classroom.Name, view)
}

func (c *Console) join(call *call) error {
	if call.r.PostForm.Has("sign-in") {
		return c.signInAndReturn(call, call.r.URL.Path)
	}
	typed, isVouched := call.postedPerson(), call.r.PostForm.Has("vouched")
	if isVouched {
		typed.Email = call.visitor.vouched()
	}
	person, err := class.ParsePerson(typed.Name, typed.Email)
	switch {
	case err != nil:
	case person.Name == "":
		err = errNoName
	case isVouched:
		err = c.joinVouched(call, person)
	case class.JoinDomains(call.classroom) != "":
		err = c.mailJoinTicket(call, person)
	default:
		err = c.joinUnconfirmed(call, person)
	}
	if mistake := asFieldError(err); mistake != nil {
		return c.renderJoin(call, mistake.status, personForm{Person: typed, Mistake: mistake})
	}
	return err
}

func (c *Console) joinVouched(call *call, person class.Person) error {
	if err := c.takeSeat(call, func(classroom *v1alpha1.QiskitClassroom) (string, error) {
		return class.JoinConfirmed(classroom, person, time.Now())
	}); err != nil {
		return err
	}
	return call.redirect(labPath(call.classroom, call.member.ID))
}

func (c *Console) joinUnconfirmed(call *call, person class.Person) error {
	formKey := call.r.PostFormValue("key")
	if len(formKey) < minFormKey {
		return errBadForm
	}
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	if err := c.takeSeat(call, func(classroom *v1alpha1.QiskitClassroom) (string, error) {
		return key.JoinUnconfirmed(classroom, person, formKey, time.Now())
	}); err != nil {
		return err
	}
	c.awaitPlayground(call)
	address := key.StudentURL("", *call.member, time.Now().Add(class.StudentLinkLife))
	if address == "" {
		return errSeatNotReady
	}
	return c.enterBy(call, address)
}

// takeSeat makes the one whose id enrol returns the call's member.
func (c *Console) takeSeat(call *call, enrol func(*v1alpha1.QiskitClassroom) (string, error)) error {
	var id string
	err := inTurn(c.joining, call.classroom.UID, func() error {
		written, err := c.editAsAnyone(call, func(classroom *v1alpha1.QiskitClassroom) (err error) {
			id, err = enrol(classroom)
			return err
		})
		if err == nil {
			call.classroom = written
		}
		return err
	})
	if err == nil {
		err = c.admitMember(call, id)
	}
	if err == nil {
		call.actor = call.member.Address()
	}
	return err
}

func (c *Console) mailJoinTicket(call *call, person class.Person) error {
	if err := cmp.Or(class.CheckJoinDomain(call.classroom, person.Email), class.CheckSeat(call.classroom, time.Now())); err != nil {
		return err
	}
	return c.mailTicketNow(call, class.Ticket{Email: person.Email, Name: person.Name})
}

// confirmAddress gives a seat the address that OIDC has vouched for, or else mails the one that was typed.
func (c *Console) confirmAddress(call *call) error {
	page := labPath(call.classroom, call.member.ID)
	call.wayOut = link{page, "Back to your playground"}
	switch form := call.r.PostForm; {
	case !call.member.IsUnconfirmed():
		return call.redirect(page)
	case form.Has("sign-in"):
		return c.signInAndReturn(call, page)
	case form.Has("vouched"):
		return c.setConfirmed(call, call.visitor.vouched())
	default:
		return c.mailTicketNow(call, class.Ticket{Email: call.member.UnconfirmedEmail, Seat: call.member.ID})
	}
}

func (c *Console) setConfirmed(call *call, email string) error {
	if _, err := c.editAsAnyone(call, func(classroom *v1alpha1.QiskitClassroom) error {
		return class.Confirm(classroom, call.member.ID, email)
	}); err != nil {
		return err
	}
	call.actor = email
	return call.redirect(labPath(call.classroom, call.member.ID))
}
