// Package mail hands the console's messages to an SMTP server.
package mail

import (
	"context"
	"errors"
	"fmt"
	"net/mail"
	"strings"
	"time"

	"github.com/spf13/pflag"
	gomail "github.com/wneessen/go-mail"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

const (
	timeout = 20 * time.Second
	// implicitTLSPort is the one on which servers speak TLS from the start.
	implicitTLSPort = 465
)

// Server is where mail goes. Without a Host, none is sent.
type Server struct {
	Host, From         string
	Port               uint16
	Username, Password string
}

// BindFlags declares a flag for all but the credentials.
func (s *Server) BindFlags(flags *pflag.FlagSet) {
	flags.StringVar(&s.Host, "smtp-host", "", "the SMTP server (default: no mail is sent)")
	flags.Uint16Var(&s.Port, "smtp-port", 587, "its port; 465 means TLS from the start, and any other STARTTLS")
	flags.StringVar(&s.From, "smtp-from", "", "the sender, such as Physics 101 <lab@example.edu>")
}

// IsSet reports whether there is a server.
func (s Server) IsSet() bool { return s.Host != "" }

// Check says what is wrong with the settings.
func (s Server) Check() error {
	if _, err := mail.ParseAddress(s.From); s.IsSet() && err != nil {
		return fmt.Errorf("--smtp-from is %q; give the sender, such as Physics 101 <lab@example.edu>", s.From)
	}
	return nil
}

// Failure is why a message was not sent. It names no recipient, so it may be logged.
type Failure struct {
	Cause string
	// IsOfAddress is false if mail to anyone else would fail too. IsFinal is true if the address will not be taken later either.
	IsOfAddress, IsFinal bool
}

func (f *Failure) Error() string { return f.Cause }

// Send returns nil once the server has taken the message, which is plain text.
func (s Server) Send(ctx context.Context, to, subject, body string) *Failure {
	message := gomail.NewMsg()
	// The schema admits addresses such as a<b@example.org>, in which a mail library would find another.
	if parsed, valid := class.ParseEmail(to); !valid || parsed != class.FoldEmail(to) || errors.Join(message.From(s.From), message.To(to)) != nil {
		return &Failure{Cause: "Mail cannot be sent to an address of that form.", IsOfAddress: true, IsFinal: true}
	}
	message.Subject(subject)
	message.SetGenHeader("Auto-Submitted", "auto-generated")
	message.SetBodyString(gomail.TypeTextPlain, body)
	client, err := gomail.NewClient(s.Host, s.options()...)
	if err == nil {
		ctx, cancel := context.WithTimeout(ctx, timeout)
		defer cancel()
		err = client.DialAndSendWithContext(ctx, message)
	}
	if err == nil || message.IsDelivered() {
		return nil
	}
	return explain(err)
}

// options never let a password travel in the clear.
func (s Server) options() []gomail.Option {
	options := []gomail.Option{gomail.WithPort(int(s.Port)), gomail.WithTimeout(timeout), gomail.WithTLSPolicy(gomail.TLSOpportunistic)}
	if s.Port == implicitTLSPort {
		options = append(options, gomail.WithSSL())
	}
	if s.Username != "" {
		options = append(options, gomail.WithTLSPolicy(gomail.TLSMandatory), gomail.WithSMTPAuth(gomail.SMTPAuthAutoDiscover), gomail.WithUsername(s.Username), gomail.WithPassword(s.Password))
	}
	return options
}

// explain repeats only the code of what the server said once it knew the recipient.
func explain(err error) *Failure {
	refused, hadRecipient := errors.AsType[*gomail.SendError](err)
	switch {
	case !hadRecipient:
		return &Failure{Cause: fmt.Sprintf("The mail server cannot be used (%.300v).", err)}
	case refused.Reason == gomail.ErrSMTPRcptTo && refused.ErrorCode() > 0:
		// A server that relays for no one here says 5.7.x of every address, until its administrator changes that.
		isFinal := !refused.IsTemp() && !strings.HasPrefix(refused.EnhancedStatusCode(), "5.7.")
		return &Failure{Cause: fmt.Sprintf("The mail server does not take the address (%d).", refused.ErrorCode()), IsOfAddress: true, IsFinal: isFinal}
	default:
		return &Failure{Cause: fmt.Sprintf("The mail server did not take the message (%d, %s).", refused.ErrorCode(), refused.Reason)}
	}
}
