package console

import (
	"cmp"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// pageSize keeps a refresh as cheap for the browser in a class of 2,000 as in one of 100.
const pageSize = 100

// filter is a count above the table, which also narrows it.
type filter struct {
	Key, Label string
	Count      int
	keeps      func(studentState) bool
}

func newFilters() []filter {
	in := func(wanted state) func(studentState) bool {
		return func(s studentState) bool { return s.State == wanted }
	}
	return []filter{
		{Label: "Students", keeps: func(studentState) bool { return true }},
		{Key: "running", Label: "Running", keeps: in(stateRunning)},
		{Key: "starting", Label: "Starting", keeps: in(stateStarting)},
		{Key: "stopped", Label: "Stopped", keeps: in(stateStopped)},
		{Key: "suspended", Label: "Suspended", keeps: in(stateSuspended)},
		{Key: "problems", Label: "Problems", keeps: func(s studentState) bool { return s.Problem != nil }},
	}
}

// table is one page of the students who match a search and a filter.
type table struct {
	Search, Show string
	Filters      []filter
	Rows         []studentState
	// Matches counts the rows of all pages. First and Last number those of this one, from 1.
	Matches, First, Last int
	// Page is this page. Previous and Next are 0 where there is none.
	Page, Previous, Next int
	UpdatesWaiting       int
}

func (c *Console) showClass(call *call) error {
	studentStates, err := c.studentStates(call)
	if err != nil {
		return err
	}
	return call.render(http.StatusOK, "class", call.classroom.Name, newTable(studentStates, call.r.URL.Query()))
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
	words := strings.Fields(fold(t.Search))
	for i, s := range studentStates {
		for f := range t.Filters {
			if t.Filters[f].keeps(s) {
				t.Filters[f].Count++
			}
		}
		if s.UpdateWaits {
			t.UpdatesWaiting++
		}
		text := fold(s.Title() + " " + s.Email + " " + s.ID)
		if chosen.keeps(s) && !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
			matches = append(matches, match{text, &studentStates[i]})
		}
	}
	slices.SortFunc(matches, func(a, b match) int { return cmp.Compare(a.text, b.text) })

	wanted, _ := strconv.Atoi(query.Get("page"))
	t.Matches = len(matches)
	t.Page = max(1, min(wanted, (t.Matches+pageSize-1)/pageSize))
	t.Previous, t.First, t.Last = t.Page-1, (t.Page-1)*pageSize+1, min(t.Page*pageSize, t.Matches)
	if t.Last < t.Matches {
		t.Next = t.Page + 1
	}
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

// fold drops case and accents, so that "nunez" finds Núñez and sorts beside it.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
