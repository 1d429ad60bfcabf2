package console

import (
	"errors"
	"net/http"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

var (
	errSpentTicket  = &refusal{http.StatusUnauthorized, "This link has been used, or is too old", "Such a link works once, for half an hour. You can ask for another where you asked for this one."}
	errOtherBrowser = &refusal{http.StatusForbidden, "Open this link where you joined", "It confirms your address only in a browser in which that playground's page is open. If you have not joined this class, someone else typed your address, and you need do nothing."}
)

type ticketView struct {
	class.Ticket
	Button string
}

// ticketInPath spends nothing. One that confirms an address counts only for whoever holds its seat: otherwise
// anyone could type someone's address, and have that person's click tie it to a playground that is not theirs.
func (c *Console) ticketInPath(call *call) (class.Ticket, error) {
	token := call.r.PathValue("token")
	classroom, err := c.store.classroom(call.ctx, class.ClassOfTicket(token))
	if apierrors.IsNotFound(err) {
		return class.Ticket{}, errSpentTicket
	} else if err != nil {
		return class.Ticket{}, err
	}
	ticket, err := c.ticketsOf(classroom).Find(call.ctx, token, call.r.PostForm.Get("key"), time.Now())
	if err != nil {
		return ticket, err
	}
	if call.classroom = classroom; ticket.Seat == "" {
		return ticket, nil
	}
	member, err := class.FindMember(call.ctx, c.store, classroom, ticket.Seat)
	if errors.Is(err, class.ErrNotEnrolled) || err == nil && call.admitAs(func(who identity) bool { return who.owns(member) }) != nil {
		return ticket, errOtherBrowser
	}
	call.member = &member
	return ticket, err
}

func (c *Console) ticketsOf(classroom *v1alpha1.QiskitClassroom) class.Tickets {
	return class.Tickets{Client: c.store.live, Classroom: classroom}
}

// showTicket only asks, since mail scanners fetch links.
func (c *Console) showTicket(call *call) error {
	ticket, err := c.ticketInPath(call)
	if err != nil {
		return err
	}
	view := ticketView{ticket, "Sign in"}
	if ticket.Seat != "" {
		view.Button = "Confirm my address"
	} else if ticket.Name != "" {
		view.Button = "Join the class"
	}
	return call.render(http.StatusOK, "ticket", call.classroom.Name, view)
}

func (c *Console) useTicket(call *call) error {
	formKey := call.r.PostFormValue("key")
	if len(formKey) < minFormKey {
		return errBadForm
	}
	ticket, err := c.ticketInPath(call)
	if err != nil {
		return err
	}
	spend := func() error {
		return c.ticketsOf(call.classroom).Use(call.ctx, call.r.PathValue("token"), formKey, time.Now())
	}
	if ticket.Seat != "" {
		if err := spend(); err != nil {
			return err
		}
		return c.setConfirmed(call, ticket.Email)
	}
	address, err := c.linkFor(call, ticket)
	if err == nil {
		err = spend() // This comes last, so that a playground which is not ready costs no one their ticket.
	}
	if err != nil {
		return err
	}
	return c.enterBy(call, address)
}

// linkFor makes a link that lasts one sign-in, for the highest role that the ticket's address has now.
func (c *Console) linkFor(call *call, ticket class.Ticket) (string, error) {
	key, err := class.LoadLinkKey(call.ctx, c.store, call.classroom)
	expires := time.Now().Add(session.Lifetime)
	switch students := class.WithEmail(call.classroom, ticket.Email); {
	case err != nil:
	case ticket.Name != "":
		err = c.takeSeat(call, func(classroom *v1alpha1.QiskitClassroom) (string, error) {
			return class.JoinConfirmed(classroom, class.Person{Name: ticket.Name, Email: ticket.Email}, time.Now())
		})
	case class.HasStaff(call.classroom, ticket.Email):
		return key.StaffURL("", ticket.Email, expires), nil
	case class.HasAssistant(call.classroom, ticket.Email):
		return key.AssistantURL("", ticket.Email, expires), nil
	case len(students) == 0:
		err = errDeadLink
	default:
		err = c.admitMember(call, students[0].ID)
	}
	if err != nil {
		return "", err
	}
	c.awaitPlayground(call)
	if address := key.StudentURL("", *call.member, expires); address != "" {
		return address, nil
	}
	return "", &refusal{http.StatusServiceUnavailable, "Your playground is not set up yet", "Open the link in your mail again in a moment. If this lasts, tell your teacher."}
}
