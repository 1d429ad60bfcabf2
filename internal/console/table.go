package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// pageSize keeps a refresh as cheap for the browser in a class of 2,000 as in one of 100.
const pageSize = 100

// filter is a count above the table, which also narrows it.
type filter struct {
	Key, Label string
	Count      int
	// IsNotice is true for one that a notice leads to, in place of a count of its own.
	IsNotice bool
	keeps    func(studentState) bool
}

func newFilters() []filter {
	in := func(states ...class.State) func(studentState) bool {
		return func(s studentState) bool { return slices.Contains(states, s.State) }
	}
	return []filter{
		{Label: "Students", keeps: func(studentState) bool { return true }},
		{Key: "running", Label: "Running", keeps: in(class.StateRunning)},
		{Key: "starting", Label: "Starting", keeps: in(class.StateStarting)},
		{Key: "stopping", Label: "Stopping", keeps: in(class.StateStopping, class.StateSuspending)},
		{Key: "stopped", Label: "Stopped", keeps: in(class.StateStopped)},
		{Key: "suspended", Label: "Suspended", keeps: in(class.StateSuspended)},
		{Key: "problems", Label: "Problems", keeps: func(s studentState) bool { return s.Problem != nil }},
		{Key: "backups", IsNotice: true, keeps: func(s studentState) bool { return class.BackupFailure(s.Playground) != nil }},
	}
}

// table is one page of the students who match a search and a filter.
type table struct {
	Search, Show string
	Filters      []filter
	Rows         []studentState
	paging
	UpdatesWaiting int
}

// classView is the class's page.
type classView struct {
	table
	Problem *problem
	// PendingPower is a start or stop of the class that the operator has not acted on.
	PendingPower class.Power
	// Own is the visitor's own playground, or nil.
	Own *studentState
}

func (c *Console) showClass(call *call) error {
	members, err := class.Members(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	studentStates := make([]studentState, len(members))
	for i, member := range members {
		studentStates[i] = c.stateOf(call.ctx, member)
	}
	view := classView{table: newTable(studentStates, call.r.URL.Query()), Problem: classProblem(call.classroom)}
	if !class.IsPowerObserved(call.classroom) {
		view.PendingPower = class.PowerOf(call.classroom)
	}
	if own, err := c.ownPlayground(call); err != nil {
		return err
	} else if own != nil && !call.isAssistant {
		view.Own = new(c.stateOf(call.ctx, *own))
	}
	return call.render(http.StatusOK, "class", call.classroom.Name, view)
}

func newTable(studentStates []studentState, query url.Values) table {
	t := table{Search: query.Get("q"), Filters: newFilters()}
	chosen := t.Filters[max(0, slices.IndexFunc(t.Filters, func(f filter) bool { return f.Key == query.Get("show") }))]
	t.Show = chosen.Key

	type match struct {
		text string
		*studentState
	}
	var matches []match
	words := parseSearch(t.Search)
	for i, s := range studentStates {
		for f := range t.Filters {
			if t.Filters[f].keeps(s) {
				t.Filters[f].Count++
			}
		}
		if s.UpdateWaits() {
			t.UpdatesWaiting++
		}
		text := fold(s.Title() + " " + s.Address())
		if chosen.keeps(s) && words.finds(studentStates[i].Ref(), text) {
			matches = append(matches, match{text, &studentStates[i]})
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Or(cmp.Compare(a.text, b.text), cmp.Compare(a.ID, b.ID)) })

	t.paging = newPaging(len(matches), pageSize, query)
	for _, match := range matches[t.First-1 : t.Last] {
		t.Rows = append(t.Rows, *match.studentState)
	}
	return t
}

// Query leads to a page of this search under a filter.
func (t table) Query(show string, page int) string {
	query := url.Values{"q": {t.Search}, "show": {show}, "page": {strconv.Itoa(page)}}
	for key, values := range query {
		if values[0] == "" || key == "page" && page == 1 {
			delete(query, key)
		}
	}
	return "?" + query.Encode()
}
