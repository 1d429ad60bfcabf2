package class

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// TicketLife is how long a one-time link works.
	TicketLife = 30 * time.Minute
	// MaxHourlyTickets is how many one address is sent for one class within an hour.
	MaxHourlyTickets = 3
	// samePress is how long the page from which a ticket was used may send it again, as a double click does.
	samePress = time.Minute
)

// The refusals of a ticket.
var (
	ErrTooManyTickets = errors.New("too many one-time links were mailed within an hour")
	ErrTicketSpent    = errors.New("the one-time link was used, or is too old")
)

// Ticket is a one-time link. Whoever has it has shown that they can read the mail of its address.
type Ticket struct {
	// Digest is that of its secret, which only the mail has.
	Digest string    `json:"digest"`
	At     time.Time `json:"at"`
	Email  string    `json:"email"`
	// Name is set if the ticket takes a seat, and Seat, a student's id, if it confirms the address of one. With neither it signs in.
	Name string `json:"name,omitempty"`
	Seat string `json:"seat,omitempty"`
	// UsedBy is the digest of the key of the form that used it.
	UsedBy string    `json:"usedBy,omitempty"`
	UsedAt time.Time `json:"usedAt,omitzero"`
}

func (t Ticket) isForJoining() bool { return t.Name != "" || t.Seat != "" }

func (t Ticket) isFresh(now time.Time) bool { return t.UsedBy == "" && now.Sub(t.At) < TicketLife }

var ticketsFormat = ListFormat[Ticket]{Field: "tickets", Version: 1}

// Tickets are those of one class. Every replica of the console shares them, and so the limits too.
type Tickets struct {
	Client    client.Client
	Classroom *v1alpha1.QiskitClassroom
}

func (t Tickets) ledger() Ledger[Ticket] {
	return Ledger[Ticket]{ListFormat: ticketsFormat, Classroom: t.Classroom, Name: t.Classroom.TicketsName()}
}

// ClassOfTicket is the class that a token names.
func ClassOfTicket(token string) types.NamespacedName {
	namespace, rest, _ := strings.Cut(token, ".")
	name, _, _ := strings.Cut(rest, ".")
	return types.NamespacedName{Namespace: namespace, Name: name}
}

func digestOf(secret string) string { return fmt.Sprintf("%.16x", sha256.Sum256([]byte(secret))) }

// Issue returns the token of a new ticket, or ErrTooManyTickets.
func (t Tickets) Issue(ctx context.Context, ticket Ticket, now time.Time) (string, error) {
	token := t.Classroom.Namespace + "." + t.Classroom.Name + "." + rand.Text()
	ticket.Digest, ticket.At = digestOf(token), now.UTC().Truncate(time.Second)
	return token, t.ledger().Update(ctx, t.Client, func(issued []Ticket) ([]Ticket, error) {
		issued = slices.DeleteFunc(issued, func(old Ticket) bool { return now.Sub(old.At) >= time.Hour })
		if !t.hasRoomFor(ticket, issued) {
			return nil, ErrTooManyTickets
		}
		return append(issued, ticket), nil
	})
}

// hasRoomFor counts tickets for joining apart. They go to any address, so they must not use up what signing in needs.
func (t Tickets) hasRoomFor(ticket Ticket, issued []Ticket) bool {
	var toAddress, ofKind int
	for _, other := range issued {
		if other.isForJoining() == ticket.isForJoining() {
			if ofKind++; FoldEmail(other.Email) == FoldEmail(ticket.Email) {
				toAddress++
			}
		}
	}
	size := len(ticketsFormat.Encode(issued))
	seats := SeatsTaken(t.Classroom) // Those who have one may confirm it after the link is closed.
	if join := t.Classroom.Spec.Join; join != nil {
		seats = max(seats, int(join.Seats))
	}
	if ticket.isForJoining() && (ofKind >= MaxHourlyTickets*seats || size > MaxLedgerBytes/2) {
		return false
	}
	return toAddress < MaxHourlyTickets && size < MaxLedgerBytes*2/3 // Using a ticket makes it longer.
}

// Withdraw takes back a ticket whose mail was not sent, so that it counts towards no limit.
func (t Tickets) Withdraw(ctx context.Context, token string) error {
	return t.ledger().Update(ctx, t.Client, func(issued []Ticket) ([]Ticket, error) { return slices.DeleteFunc(issued, hasToken(token)), nil })
}

func hasToken(token string) func(Ticket) bool {
	digest := digestOf(token)
	return func(ticket Ticket) bool { return ticket.Digest == digest }
}

// Find returns a ticket that the form with this key may use, or ErrTicketSpent.
func (t Tickets) Find(ctx context.Context, token, formKey string, now time.Time) (Ticket, error) {
	issued, err := t.ledger().Read(ctx, t.Client)
	if err != nil {
		return Ticket{}, err
	}
	ticket, err := usable(issued, token, formKey, now)
	return *ticket, err
}

// Use spends a ticket. Of several forms that try at once, all but one get ErrTicketSpent.
func (t Tickets) Use(ctx context.Context, token, formKey string, now time.Time) error {
	return t.ledger().Update(ctx, t.Client, func(issued []Ticket) ([]Ticket, error) {
		ticket, err := usable(issued, token, formKey, now)
		if ticket.UsedBy == "" {
			ticket.UsedBy, ticket.UsedAt = digestOf(formKey), now.UTC().Truncate(time.Second)
		}
		return issued, err
	})
}

func usable(issued []Ticket, token, formKey string, now time.Time) (*Ticket, error) {
	if i := slices.IndexFunc(issued, hasToken(token)); i >= 0 {
		if ticket := &issued[i]; ticket.isFresh(now) || ticket.UsedBy == digestOf(formKey) && now.Sub(ticket.UsedAt) < samePress {
			return ticket, nil
		}
	}
	return &Ticket{}, ErrTicketSpent
}
