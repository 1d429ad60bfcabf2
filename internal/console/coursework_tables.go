package console

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

const showTrouble = "trouble"

var stateLabels = map[coursework.State]string{
	coursework.StateIn: "In", coursework.StateLate: "Late", coursework.StateUntouched: "Untouched", coursework.StateMissing: "Missing", coursework.StateOpen: "Not in yet",
}

// standingView is one student's part in an assignment, at one moment.
type standingView struct {
	coursework.Standing
	// Zone is the class's.
	Zone *time.Location
	now  time.Time
}

func (v standingView) Title() string { return cmp.Or(v.Name, v.Email) }

func (v standingView) Label() string { return stateLabels[v.State()] }

func (v standingView) IsPastDue() bool { return v.IsDue(v.now) }

// AwaitsCollection is true from when one is wanted until it has ended.
func (v standingView) AwaitsCollection() bool { return v.IsToBeCollected(v.now) }

// AwaitsMaterial is true while the home lacks the current version.
func (v standingView) AwaitsMaterial() bool {
	_, isWanted := v.Wish(coursework.ErrandMaterial, v.now)
	return isWanted
}

// DueField is the student's due time, for a form.
func (v standingView) DueField() string { return inField(&metav1.Time{Time: v.Due}, v.Zone) }

// assignmentView is an assignment with its counts.
type assignmentView struct {
	*v1alpha1.QiskitAssignment
	Counts     v1alpha1.AssignmentStatus
	IsReleased bool
}

// assignmentsView is the staff's page of a class's coursework.
type assignmentsView struct {
	Assignments []assignmentView
	// NoStore is why nothing can be handed out, or nil.
	NoStore *refusal
	Content contentView
}

// contentView counts the members by how far the last update of the git content has come for them.
type contentView struct {
	IsAsked                   bool
	Updated, Stopped, Waiting int
	Failed                    int
	// Trouble is that of the first who has failed.
	Trouble *coursework.Trouble
}

func (c *Console) showAssignments(call *call) error {
	all, assignmentsErr := c.assignments(call.ctx, call.classroom, true)
	records, recordsErr := coursework.RecordsOf(call.ctx, c.store, call.classroom)
	if err := cmp.Or(assignmentsErr, recordsErr); err != nil {
		call.wayOut = link{classPath(call.classroom), "Back to the class"}
		return err
	}
	view := assignmentsView{Content: countContent(call.classroom, records)}
	if _, err := c.openShelf(call); errors.Is(err, errNoShelf) {
		view.NoStore = errNoShelf
	}
	// The operator's counts will do here: counting anew would decode every record for every assignment.
	for _, assignment := range slices.Backward(all) {
		view.Assignments = append(view.Assignments, assignmentView{assignment, assignment.Status, coursework.IsReleased(assignment, time.Now())})
	}
	return call.render(http.StatusOK, "assignments", "Coursework", view)
}

func countContent(classroom *v1alpha1.QiskitClassroom, records coursework.Records) (view contentView) {
	wish := coursework.ContentWish(classroom)
	if view.IsAsked = wish != ""; !view.IsAsked {
		return view
	}
	for _, member := range class.Everyone(classroom) {
		switch progress, _ := coursework.ContentOf(records[member.ID]); { // The operator replaces one that is damaged.
		case progress.Done == wish && progress.At.IsZero():
			view.Stopped++
		case progress.Done == wish:
			view.Updated++
		case progress.Trouble != nil && progress.Trouble.Wish == wish:
			view.Failed, view.Trouble = view.Failed+1, cmp.Or(view.Trouble, progress.Trouble)
		default:
			view.Waiting++
		}
	}
	return view
}

// standingsView is the table of one assignment.
type standingsView struct {
	assignmentView
	paging
	Rows         []standingView
	Filters      []standingFilter
	Search, Show string
	// Uncollected counts those whose collection is wanted and has not ended, WithWork those whose work is in, and WithFeedback those who are to get some.
	Uncollected, WithWork, WithFeedback int
	ReleaseField, DueField              string
	HasOwnPlayground                    bool
}

type standingFilter struct {
	Key, Label string
	Count      int
}

// Query is the address of another view of the table.
func (v standingsView) Query(show string, page int) string {
	return "?" + url.Values{"q": {v.Search}, "show": {show}, "page": {strconv.Itoa(page)}}.Encode()
}

func (c *Console) showAssignment(call *call) error {
	records, err := coursework.RecordsOf(call.ctx, c.store, call.classroom)
	if err != nil {
		return err
	}
	assignment, query, zone, now := call.assignment, call.r.URL.Query(), class.ZoneOf(call.classroom), time.Now()
	standings := records.Standings(call.classroom, assignment)
	view := standingsView{
		assignmentView: assignmentView{assignment, coursework.Tally(standings), coursework.IsReleased(assignment, now)},
		Search:         query.Get("q"), Show: query.Get("show"), HasOwnPlayground: class.StaffPlaygroundID(call.classroom, call.identity.email) != "",
		ReleaseField: inField(assignment.Spec.ReleaseAt, zone), DueField: inField(assignment.Spec.DueAt, zone),
	}
	counts, words, sortKeys := map[string]int{}, parseSearch(view.Search), map[string]string{}
	for _, standing := range standings {
		row, keys := standingView{standing, zone, now}, []string{"", string(standing.State())}
		if standing.Trouble() != nil {
			keys = append(keys, showTrouble)
		}
		for _, key := range keys {
			counts[key]++
		}
		view.count(row)
		sortKeys[row.ID] = fold(row.Title() + " " + row.Email)
		if slices.Contains(keys, view.Show) && words.finds(call.classroom.StudentRef(row.ID), sortKeys[row.ID]) {
			view.Rows = append(view.Rows, row)
		}
	}
	view.Filters = []standingFilter{{"", "Students", counts[""]}}
	for _, state := range coursework.States {
		view.Filters = append(view.Filters, standingFilter{string(state), stateLabels[state], counts[string(state)]})
	}
	view.Filters = append(view.Filters, standingFilter{showTrouble, "Problems", counts[showTrouble]})
	slices.SortFunc(view.Rows, func(a, b standingView) int { return cmp.Compare(sortKeys[a.ID], sortKeys[b.ID]) })
	view.paging = newPaging(len(view.Rows), pageSize, query)
	view.Rows = view.Rows[view.First-1 : view.Last]
	return call.render(http.StatusOK, "assignment", assignment.Spec.Folder, view)
}

func (v *standingsView) count(row standingView) {
	if row.AwaitsCollection() {
		v.Uncollected++
	}
	if row.Work != nil {
		v.WithWork++
	}
	if row.FeedbackDigest() != "" {
		v.WithFeedback++
	}
}

// standingInPath is that of the call's member in the call's assignment.
func (c *Console) standingInPath(call *call) (standingView, error) {
	record, err := coursework.FindRecord(call.ctx, c.store, call.member.Ref())
	return standingView{coursework.StandingOf(call.assignment, call.member.Student, record), class.ZoneOf(call.classroom), time.Now()}, err
}

func (c *Console) showStanding(call *call) error {
	view, err := c.standingInPath(call)
	if err != nil {
		return err
	}
	return call.render(http.StatusOK, "standing", call.assignment.Spec.Folder, view)
}
