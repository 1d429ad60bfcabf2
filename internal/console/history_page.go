package console

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

const (
	eventsPerPage = 100
	// historyWait lets the page say that the store does not answer before the browser gives up.
	historyWait = 20 * time.Second
)

// historyView is one page of the events that match a search.
type historyView struct {
	Events []history.Event
	Search string
	// Newer and Older are the queries of the pages beside this one, if there are any.
	Newer, Older string
	// HasEarlier is true if events were left out for being older than the classroom.
	HasStore, HasEarlier bool
	// Trouble is why events may be missing.
	Trouble string
}

// readHistory leaves out what is older than the classroom, since an earlier class of its name may have had other staff.
func (c *Console) readHistory(ctx context.Context, call *call, words search, most int) (view historyView, err error) {
	opened, openErr := c.openBucket(ctx, call.classroom)
	if view.HasStore = !errors.Is(openErr, errNoStore); !view.HasStore {
		openErr = nil
	}
	view.Events, err = c.historyOf(call.classroom).Read(ctx, opened, history.Query{Most: most, Keeps: func(event history.Event) bool {
		if event.At.Before(call.classroom.CreationTimestamp.Time) {
			view.HasEarlier = true
			return false
		}
		return len(words) == 0 || words.finds(call.classroom.StudentRef(event.Student), fold(event.Text()))
	}})
	return view, errors.Join(openErr, err)
}

func (c *Console) showHistory(call *call) error {
	ctx, cancel := context.WithTimeout(call.ctx, historyWait)
	defer cancel()
	typed := strings.TrimSpace(call.r.URL.Query().Get("q"))
	wanted, _ := strconv.ParseUint(call.r.URL.Query().Get("page"), 10, 16)
	view, err := c.readHistory(ctx, call, parseSearch(typed), max(1, int(wanted))*eventsPerPage+1)
	if view.Search = typed; err != nil {
		view.Trouble = err.Error()
	}
	page := newPaging(len(view.Events), eventsPerPage, call.r.URL.Query())
	query := func(page int) string {
		if page == 0 {
			return ""
		}
		return "?" + url.Values{"q": {view.Search}, "page": {strconv.Itoa(page)}}.Encode()
	}
	view.Events, view.Newer, view.Older = view.Events[page.First-1:page.Last], query(page.Previous), query(page.Next)
	return call.render(http.StatusOK, "history", "History", view)
}

// exportHistory gives all of it or nothing, since a file cannot say that it is incomplete.
func (c *Console) exportHistory(call *call) error {
	all, err := c.readHistory(call.ctx, call, nil, 0)
	if err != nil {
		call.wayOut = link{classPath(call.classroom) + "/history", "Back to the history"}
		return &refusal{http.StatusServiceUnavailable, "The history cannot be read whole just now", "So nothing was exported. Try again later." + forAdministrator + err.Error()}
	}
	return call.attachCSV("history", history.Table(all.Events))
}
