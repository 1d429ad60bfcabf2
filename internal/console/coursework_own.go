package console

import (
	"cmp"
	"context"
	"math"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

var errNoRequest = &refusal{http.StatusNotFound, "That request is no longer on record", "A request is forgotten some time after it has ended. The list of assignments has your receipts."}

// ownStandings are a student's part in the assignments that are released: those still to come by their due times, and then the rest, newest first.
func (c *Console) ownStandings(ctx context.Context, member class.Member) (views []standingView, _ error) {
	if member.Playground == nil {
		return nil, nil
	}
	all, assignmentsErr := c.assignments(ctx, member.Classroom, false)
	record, recordErr := coursework.FindRecord(ctx, c.store, member.Ref())
	zone, now := class.ZoneOf(member.Classroom), time.Now()
	for _, assignment := range slices.Backward(all) {
		if coursework.IsReleased(assignment, now) {
			views = append(views, standingView{coursework.StandingOf(assignment, member.Student, record), zone, now})
		}
	}
	wait := func(view standingView) time.Duration {
		if view.Due.IsZero() || view.IsPastDue() {
			return math.MaxInt64
		}
		return view.Due.Sub(now)
	}
	slices.SortStableFunc(views, func(a, b standingView) int { return cmp.Compare(wait(a), wait(b)) })
	return views, cmp.Or(assignmentsErr, recordErr)
}

// ownAssignment is one of those on a student's page.
type ownAssignment struct {
	standingView
	// LastHandIn is the student's last press of the button, while that has not ended or if it has failed. It may be nil.
	LastHandIn *requestView
}

func (c *Console) showOwnAssignments(call *call) error {
	if call.member.IsStaff {
		return call.redirect(classPath(call.classroom) + "/assignments")
	}
	call.wayOut = link{call.memberPath(), "Back to your playground"}
	standings, err := c.ownStandings(call.ctx, *call.member)
	if err != nil {
		return err
	}
	requested, err := call.member.Requested(call.ctx, c.store.live)
	if err != nil {
		return err
	}
	view := make([]ownAssignment, len(standings))
	for i, standing := range standings {
		view[i].standingView = standing
		last := slices.IndexFunc(requested, func(transfer v1alpha1.QiskitTransfer) bool {
			return string(class.RequestOf(&transfer).Send.Assignment) == standing.Assignment.Name
		})
		if last >= 0 && requested[last].Status.Phase != v1alpha1.TransferSucceeded {
			view[i].LastHandIn = &requestView{transferView: newTransferView(&requested[last])}
		}
	}
	return call.render(http.StatusOK, "own-assignments", "Assignments", view)
}

func (c *Console) handIn(call *call) error {
	standing, err := c.standingInPath(call)
	if err == nil {
		err = standing.CheckHandIn(time.Now())
	}
	if err != nil {
		return err
	}
	return c.requestOwn(call, class.Request{Purpose: class.PurposeHandIn, Send: v1alpha1.SendAction{Assignment: v1alpha1.DNSName(call.assignment.Name)}})
}

func (c *Console) fetchFreshCopy(call *call) error {
	return c.requestOwn(call, class.Request{Purpose: class.PurposeFreshCopy, Receive: v1alpha1.ReceiveAction{Part: v1alpha1.PartFreshCopy, Assignment: v1alpha1.DNSName(call.assignment.Name)}})
}

// requestOwn leads to the progress of a transfer of the visitor's own home.
func (c *Console) requestOwn(call *call, request class.Request) error {
	if hasEnded(call.classroom) {
		return errEnded
	}
	if hasVolume, err := call.member.HasVolume(call.ctx, c.store); err != nil || !hasVolume {
		return cmp.Or(err, error(&refusal{http.StatusConflict, "Your playground has no files yet", "Open it once, and try again."}))
	}
	name, err := c.askFor(call, *call.member, request)
	if err != nil {
		return err
	}
	return call.redirect(requestPath(*call.member, name))
}

func requestPath(member class.Member, name string) string {
	return labPath(member.Classroom, member.ID) + "/requests/" + name
}

// requestView follows a transfer of coursework that its owner has asked for.
type requestView struct {
	transferView
	// Open is where a button posts to see the files in JupyterLab. It may be empty.
	Open string
	// IsLate is true of a hand-in that has a file which was saved after the due time.
	IsLate bool
}

// Failure is nil unless the transfer has failed.
func (v requestView) Failure() *problem {
	if v.Status.Phase != v1alpha1.TransferFailed {
		return nil
	}
	return explainCoursework(v.Status.Reason, v.Status.Message)
}

// IsOfBoard is false for a request that is about an assignment.
func (v requestView) IsOfBoard() bool {
	return v.Purpose == class.PurposePost || v.Purpose == class.PurposeCopyPost
}

func (c *Console) showRequest(call *call) error {
	transfer, err := c.requestInPath(call, false)
	if transfer == nil {
		return cmp.Or(err, error(errNoRequest))
	}
	view := requestView{transferView: newTransferView(transfer)}
	if folder := transfer.Status.Folder; folder != "" && !call.member.IsSuspended() {
		view.Open = withTarget(call.memberPath(), (&url.URL{Path: "/lab/tree/" + folder}).EscapedPath())
	}
	if name := cmp.Or(view.Send.Assignment, view.Gather.Assignment); name != "" && view.IsFinished() {
		all, err := c.assignments(call.ctx, call.classroom, false)
		if err != nil {
			return err
		}
		if call.assignment = all.Named(string(name)); call.assignment != nil && transfer.Status.Parcel != nil {
			view.IsLate = coursework.NewStanding(call.assignment, call.member.Student, coursework.Entry{Work: &coursework.Work{Parcel: *transfer.Status.Parcel}}).State() == coursework.StateLate
		}
	}
	return call.render(http.StatusOK, "request", "Coursework", view)
}
