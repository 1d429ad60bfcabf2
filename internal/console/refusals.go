package console

import (
	"errors"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
)

// refusal is an error that is fit to show to the visitor.
type refusal struct {
	status      int
	Title, Text string
}

// forAdministrator, in a refusal's Text, begins the part that staff are to pass on.
const forAdministrator = " For your administrator: "

// Parts lets a page set that apart. The second is missing if there is none.
func (r *refusal) Parts() []string { return strings.SplitN(r.Text, forAdministrator, 2) }

func (r *refusal) Error() string { return r.Title }

var (
	errNoPage   = &refusal{http.StatusNotFound, "There is no such page", "Check the address, or go back to the start."}
	errForged   = &refusal{http.StatusForbidden, "That request was not accepted", "It did not come from a page of this console, so nothing was changed."}
	errTooLarge = &refusal{http.StatusRequestEntityTooLarge, "That is too large", "A roster can have at most 10 MB. Keep only the names and e-mail addresses, and try again."}
	errBadForm  = &refusal{http.StatusBadRequest, "That form could not be read", "Go back, reload the page and try again."}
	errInternal = &refusal{http.StatusInternalServerError, "Something went wrong", "The cluster did not confirm what the console asked. Try again in a moment. If it keeps happening, tell your administrator."}
)

// The class package's refusals, in the console's words.
var (
	errNoStudent    = &refusal{http.StatusNotFound, "No student of the class has this page", "They may have been removed, or given another home, which gives them a new page. The class's table has everyone who is enrolled."}
	errSuspended    = &refusal{http.StatusForbidden, "Access to this playground is suspended", "The files in it are kept. Staff can lift one student's suspension, and only an administrator that of a whole class."}
	errNoPlayground = &refusal{http.StatusConflict, "This student has no playground yet", "It usually takes a few seconds. If it takes longer, the class's table says why."}
	errNoSuchHome   = &refusal{http.StatusConflict, "That home is not free", "Someone has changed the class since you opened that page, so nothing was changed. Open the student's page, and choose again."}
	errBusy         = &refusal{http.StatusServiceUnavailable, "The class keeps changing", "Others changed it each time that the console tried, so nothing was changed. Go back and try again."}
)

// asRefusal returns nil for an error that the visitor can do nothing about.
func asRefusal(err error) *refusal {
	if limit, exceeded := errors.AsType[*class.LimitError](err); exceeded {
		return &refusal{http.StatusUnprocessableEntity, "Nothing was changed", sentence(limit)}
	}
	if refused, ok := errors.AsType[*class.Refusal](err); ok {
		return &refusal{http.StatusUnprocessableEntity, "Nothing was changed", refused.Text}
	}
	for cause, refused := range map[error]*refusal{
		class.ErrNotEnrolled: errNoStudent, class.ErrSuspended: errSuspended, class.ErrNoPlayground: errNoPlayground,
		class.ErrNoSuchHome: errNoSuchHome, class.ErrTicketSpent: errSpentTicket, class.ErrTooManyTickets: errTooManyMails, class.ErrBusy: errBusy,
		class.ErrTooManyWaiting: errTooManyWaiting, class.ErrTooManyLately: errTooManyLately, class.ErrNoTransfers: errNoTransfers,
		snapshots.ErrBusy: errReadersBusy, snapshots.ErrDownloading: errDownloading,
	} {
		if errors.Is(err, cause) {
			return refused
		}
	}
	refused, _ := errors.AsType[*refusal](err)
	return refused
}

func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
