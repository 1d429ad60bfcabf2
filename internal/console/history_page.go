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
	HasStore     bool
	// Trouble is why events may be missing.
	Trouble string
}

// readHistory leaves out what an earlier class of the same name has stored.
func (c *Console) readHistory(ctx context.Context, call *call, words search, most int) (events []history.Event, hasStore bool, _ error) {
	opened, openErr := c.openBucket(ctx, call.classroom)
	if hasStore = !errors.Is(openErr, errNoStore); !hasStore {
		openErr = nil
	}
	events, err := c.historyOf(call.classroom).Read(ctx, opened, history.Query{Most: most, Keeps: func(event history.Event) bool {
		return !event.At.Before(call.classroom.CreationTimestamp.Time) && (len(words) == 0 || words.finds(call.classroom.StudentRef(event.Student), fold(event.Text())))
	}})
	return events, hasStore, errors.Join(openErr, err)
}

func (c *Console) showHistory(call *call) error {
	ctx, cancel := context.WithTimeout(call.ctx, historyWait)
	defer cancel()
	view := historyView{Search: strings.TrimSpace(call.r.URL.Query().Get("q"))}
	wanted, _ := strconv.ParseUint(call.r.URL.Query().Get("page"), 10, 16)
	events, hasStore, err := c.readHistory(ctx, call, parseSearch(view.Search), max(1, int(wanted))*eventsPerPage+1)
	if view.HasStore = hasStore; err != nil {
		view.Trouble = err.Error()
	}
	page := newPaging(len(events), eventsPerPage, call.r.URL.Query())
	query := func(page int) string {
		if page == 0 {
			return ""
		}
		return "?" + url.Values{"q": {view.Search}, "page": {strconv.Itoa(page)}}.Encode()
	}
	view.Events, view.Newer, view.Older = events[page.First-1:page.Last], query(page.Previous), query(page.Next)
	return call.render(http.StatusOK, "history", "History", view)
}

// exportHistory gives all of it or nothing, since a file cannot say that it is incomplete.
func (c *Console) exportHistory(call *call) error {
	events, _, err := c.readHistory(call.ctx, call, nil, 0)
	if err != nil {
		call.wayOut = link{classPath(call.classroom) + "/history", "Back to the history"}
		return &refusal{http.StatusServiceUnavailable, "The history cannot be read whole just now", "So nothing was exported. Try again later." + forAdministrator + err.Error()}
	}
	return call.attachCSV("history", history.Table(events))
}
