package console

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/mail"
)

// maxSignInsWanted lets a whole lecture hall ask at once.
const maxSignInsWanted = 1000

var (
	errNoMail       = &refusal{http.StatusConflict, "This console sends no mail", "Its administrator can give it a mail server."}
	errTooManyMails = &refusal{http.StatusTooManyRequests, "That is too many mails for one hour", "So no other was sent. Use the last one that you got, look in your junk folder, or try again later."}
	errMailBusy     = &refusal{http.StatusServiceUnavailable, "Too many people are asking for links", "Nothing was sent. Try again in a minute."}
)

func (c *Console) withMail(handle func(*call) error) func(*call) error {
	return func(call *call) error {
		if !c.options.Mail.IsSet() {
			return errNoMail
		}
		return handle(call)
	}
}

// askForSignIn looks at no class. So neither its answer nor the time that it takes tells who is enrolled.
func (c *Console) askForSignIn(call *call) error {
	email, valid := class.ParseEmail(call.r.PostFormValue("email"))
	if !valid {
		return c.showSignIn(call, http.StatusUnprocessableEntity, signInView{typedForm: typedForm{posted: call.r.PostForm, Mistake: sentence(class.ErrInvalidEmail)}})
	}
	select {
	case c.signInWanted <- email:
		return call.render(http.StatusOK, "mailed", "Check your mail", mailedView{Email: email})
	default:
		return errMailBusy
	}
}

type mailedView struct {
	Email string
	// IsSent is false where the page must not say whether anything was.
	IsSent bool
}

func (c *Console) keepMailingSignIns(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case email := <-c.signInWanted:
			c.mailSignIns(ctx, email)
		}
	}
}

// mailSignIns sends one mail for each class that has the address.
func (c *Console) mailSignIns(ctx context.Context, email string) {
	classes, _ := c.store.classes(ctx) // A cache that has been filled always answers.
	for i := range classes {
		classroom := &classes[i]
		if !class.HasStaff(classroom, email) && !class.HasAssistant(classroom, email) && class.WithEmail(classroom, email) == nil {
			continue
		}
		log := c.options.Log.With("class", client.ObjectKeyFromObject(classroom).String())
		if err := c.mailTicket(ctx, classroom, class.Ticket{Email: email}); errors.Is(err, class.ErrTooManyTickets) {
			log.Info("Held back a one-time link", "why", err)
		} else if err != nil {
			log.Error("Could not mail a one-time link", "error", err)
		}
	}
}

// mailTicketNow says what became of the mail. That tells nothing, since one for joining goes to any address.
func (c *Console) mailTicketNow(call *call, ticket class.Ticket) error {
	if !c.options.Mail.IsSet() {
		return errNoMail
	}
	err := c.mailTicket(call.ctx, call.classroom, ticket)
	if failed, isOfMail := errors.AsType[*mail.Failure](err); isOfMail && failed.IsFinal {
		return class.Refuse("%s Check it for typing mistakes.", failed.Cause)
	} else if isOfMail {
		c.options.Log.Error("Could not mail a one-time link", "error", err)
		return &refusal{http.StatusServiceUnavailable, "The mail could not be sent", "Try again in a moment. If this lasts, tell your teacher."}
	} else if err != nil {
		return err
	}
	return call.render(http.StatusOK, "mailed", "Check your mail", mailedView{Email: ticket.Email, IsSent: true})
}

// mailTicket sends no text that a stranger has typed.
func (c *Console) mailTicket(ctx context.Context, classroom *v1alpha1.QiskitClassroom, ticket class.Ticket) error {
	tickets := c.ticketsOf(classroom)
	token, err := tickets.Issue(ctx, ticket, time.Now())
	if err != nil {
		return err
	}
	subject, purpose := "Sign in to "+classroom.Name, "to sign in to"
	if ticket.Name != "" {
		subject, purpose = "Join "+classroom.Name, "to join"
	} else if ticket.Seat != "" {
		subject, purpose = "Confirm your address for "+classroom.Name, "in the browser in which you joined, to confirm your address for"
	}
	body := fmt.Sprintf("Open this link %s the class %s:\n\n%s\n\nIt works once, for %.0f minutes. If you did not ask for it, you need do nothing.\n",
		purpose, classroom.Name, c.options.URL+class.TicketPath+token, class.TicketLife.Minutes())
	if failed := c.options.Mail.Send(ctx, ticket.Email, subject, body); failed != nil {
		return errors.Join(failed, tickets.Withdraw(context.WithoutCancel(ctx), token))
	}
	return nil
}
