package console

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
)

const (
	// enrolmentWait is how long a press waits for a playground that is yet to be made.
	enrolmentWait = 15 * time.Second
	// optionalWait is how long the API server gets for something that a person can get in without.
	optionalWait = 3 * time.Second
)

// labView is the page of a playground's owner, from which they open it or its backups.
type labView struct {
	studentState
	// Action is where the button posts.
	Action string
	// Visits are by staff, newest first. CanBeVisited is true if more may come.
	Visits       []class.Visit
	CanBeVisited bool
	// Assignments are those that are released, if they could be read.
	Assignments []standingView
	// NewLink is the link of someone who has only just joined, and so has it nowhere else.
	NewLink string
	// Confirming is set for a signed-in owner whose address is not confirmed.
	Confirming *confirmingView
}

// confirmingView has the ways in which an address can be confirmed. The fields are those of joinView.
type confirmingView struct {
	Provider, Vouched string
	CanMail           bool
}

// newcomerTime is how long after joining a student's page shows their link. Later, a passer-by could take it from an open tab.
const newcomerTime = time.Hour

func (c *Console) addNewcomerParts(call *call, view *labView) {
	member := call.member
	if !member.IsUnconfirmed() || !call.identity.owns(*member) {
		return
	}
	view.Confirming = &confirmingView{Provider: c.providerName(), Vouched: call.visitor.vouched(), CanMail: c.options.Mail.IsSet()}
	if member.Playground != nil && time.Since(member.Playground.CreationTimestamp.Time) < newcomerTime {
		view.NewLink = c.options.URL + class.LinkPath + call.identity.signIn.Link
	}
}

// target is where on the playground's host the visitor wants to be.
func (c *call) target() string { return proxy.LocalTarget(c.r.URL.Query().Get("to")) }

// withTarget hands a target on to another of the console's pages.
func withTarget(path, target string) string {
	if target == proxy.LocalTarget("") {
		return path
	}
	return path + "?" + url.Values{"to": {target}}.Encode()
}

func (c *Console) showLab(call *call) error {
	return c.renderLab(call, withTarget(labPath(call.classroom, call.member.ID), call.target()))
}

func (c *Console) renderLab(call *call, action string) error {
	view := labView{studentState: c.stateOf(call.ctx, *call.member), Action: action}
	c.addNewcomerParts(call, &view)
	if !call.member.IsStaff {
		ctx, cancel := context.WithTimeout(call.ctx, optionalWait)
		defer cancel()
		var err error
		if view.Visits, err = call.member.Visits(ctx, c.store.live); err != nil {
			c.options.Log.Error("Could not read a student's visits", "error", err) // That is no reason to keep the student out.
		}
		view.CanBeVisited = err == nil && (isBehindDoor(*call.member) || view.LastBackup() != nil)
		if view.Assignments, err = c.ownStandings(ctx, *call.member); err != nil && !errors.Is(err, errNoCoursework) {
			c.options.Log.Error("Could not read a student's assignments", "error", err)
		}
	}
	return call.render(http.StatusOK, "lab", call.classroom.Name, view)
}

func (c *Console) wakeLab(call *call) error {
	return c.wake(call, labPath(call.classroom, call.member.ID), call.target())
}

// wake starts the playground of the call, and leads to the progress below page.
// It leads its owner to another of their pages instead if they ask for that, or to their backups if the term has left them nothing else.
func (c *Console) wake(call *call, page, target string) error {
	for _, other := range []string{"backups", "assignments", "board"} {
		if !call.isVisit() && call.r.PostForm.Has(other) {
			return call.redirect(page + "/" + other)
		}
	}
	if !call.isVisit() && isPastTerm(*call.member) {
		return call.redirect(page + "/backups")
	}
	if call.member.Playground == nil && call.member.IsToldToStop() && !call.member.IsSuspended() {
		c.awaitPlayground(call)
	}
	// A playground that is yet to be made is waited for on the next page.
	if err := c.start(call.ctx, *call.member); err != nil && !errors.Is(err, class.ErrNoPlayground) {
		return err
	}
	return call.redirect(withTarget(page+"/opening", target))
}

// start does not keep anyone from a running pod while the API server is down.
func (c *Console) start(ctx context.Context, member class.Member) error {
	if !isBehindDoor(member) || !c.servesDomainOf(member.Classroom) || member.IsToldToStop() {
		return c.act(ctx, member, class.Member.Start)
	}
	if destination, err := c.destination(ctx, member); err != nil || destination.State != proxy.StateRunning {
		return c.act(ctx, member, class.Member.Start)
	}
	return nil
}

// awaitPlayground keeps a press from being lost on a playground that will be made stopped. If
// that takes too long, the next page says that it is stopped, and has the button again.
func (c *Console) awaitPlayground(call *call) {
	_ = wait.PollUntilContextTimeout(call.ctx, 20*time.Millisecond, enrolmentWait, true, func(context.Context) (bool, error) {
		err := c.admitMember(call, call.member.ID)
		return call.member.Playground != nil, err
	})
}

// openOwnPlayground gives a member of staff a playground, if they have none, and starts it.
func (c *Console) openOwnPlayground(call *call) error {
	if hasEnded(call.classroom) && class.StaffPlaygroundID(call.classroom, call.identity.email) == "" {
		return errEndedForStaff
	}
	var id string
	written, err := c.editedClass(call, func(classroom *v1alpha1.QiskitClassroom) (err error) {
		id, err = class.AddStaffPlayground(classroom, call.identity.email)
		return err
	})
	if err != nil {
		return err
	}
	call.classroom = written
	if err := c.admitMember(call, id); err != nil {
		return err
	}
	return c.wakeLab(call)
}

// stopOwnPlayground is for staff, whose playgrounds Stop all leaves alone.
func (c *Console) stopOwnPlayground(call *call) error {
	member, err := c.ownPlayground(call)
	if err == nil && member != nil {
		err = c.act(call.ctx, *member, class.Member.Stop)
	}
	return call.back("stopping-own", err)
}

// ownPlayground is nil for a member of staff who has not asked for one.
func (c *Console) ownPlayground(call *call) (*class.Member, error) {
	id := class.StaffPlaygroundID(call.classroom, call.identity.email)
	if id == "" {
		return nil, nil
	}
	member, err := class.FindMember(call.ctx, c.store, call.classroom, id)
	return &member, err
}
