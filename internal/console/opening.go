package console

import (
	"context"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
)

const (
	// routingDelay is how long an ingress controller is given to learn of a Direct playground's pod that has just
	// become ready. Sooner than that, the student would land on its error page.
	routingDelay = 4 * time.Second
	// A page that asks with "Prefer: wait=1" is answered as soon as the pod is seen to answer, or after longPoll.
	longPoll      = time.Second
	probeInterval = 50 * time.Millisecond
	// answerDelay is how long a pod that is reported as running may fail to answer before the page says so.
	answerDelay = 20 * time.Second
)

// openingView shows a playground's progress.
type openingView struct {
	studentState
	// Action is where the button posts that starts it.
	Action  string
	IsVisit bool
	// Step counts the steps of opening that are done.
	Step int
	// Address opens JupyterLab, signed in. It is empty until that would work.
	Address string
	// Obstacle is the problem that keeps the visitor out, or nil.
	Obstacle *problem
	// IsLongPolled is true if the page may ask again at once.
	IsLongPolled bool
}

// IsStopped is true if only a press will start it.
func (v openingView) IsStopped() bool {
	return v.State == class.StateStopped || v.State == class.StateStopping
}

func (c *Console) openLab(call *call) error {
	return c.showOpening(call, labPath(call.classroom, call.member.ID), false)
}

// showOpening shows progress, and then hands the visitor over.
func (c *Console) showOpening(call *call, action string, isVisit bool) (err error) {
	view := openingView{studentState: c.stateOf(call.ctx, *call.member), Action: withTarget(action, call.target()), IsVisit: isVisit}
	switch {
	case isPastTerm(view.Member):
		return call.redirect(labPath(call.classroom, call.member.ID))
	case view.IsSuspended():
		return errSuspended
	case view.IsStoppedForMove() && view.State != class.StateRunning:
		view.Obstacle = view.Problem
	case view.IsStopped():
	case isBehindDoor(view.Member):
		c.awaitDoor(call, &view)
	default:
		err = c.awaitIngress(call, &view)
	}
	if err != nil {
		return err
	}
	if view.Address != "" {
		view.Step, view.Obstacle = 2, nil
		call.leaveFor(view.Address)
	} else if view.Obstacle == nil && (view.State == class.StateFailed || view.State == class.StateUnknown) {
		view.Obstacle = view.Problem
	}
	if view.Step == 0 && hasFiles(view.studentState) {
		view.Step = 1
	}
	return call.render(http.StatusOK, "opening", "Opening JupyterLab", view)
}

func hasFiles(s studentState) bool {
	return s.State == class.StateRunning ||
		s.Playground != nil && s.Playground.Status.Phase == v1alpha1.PhaseStarting && s.Playground.Readiness().Reason != v1alpha1.ReasonClaimPending && !s.WaitsForRoom()
}

// awaitDoor asks the pod itself, which the door reaches with no ingress controller or Service in between.
func (c *Console) awaitDoor(call *call, view *openingView) {
	if view.Obstacle = c.doorProblem(call.ctx, view.Member); view.Obstacle != nil {
		return
	}
	view.IsLongPolled = true
	host, giveUp := hostOf(view.Member), time.Now()
	if call.r.Header.Get("Prefer") == "wait=1" {
		giveUp = giveUp.Add(longPoll)
	}
	_ = wait.PollUntilContextCancel(call.ctx, probeInterval, true, func(ctx context.Context) (bool, error) { // After an error, the page asks again.
		destination, err := c.destination(ctx, view.Member)
		if err == nil && c.door.Answers(ctx, host, destination) {
			view.Address = c.door.SignInURL(proxy.Knock{Host: host, Target: call.target(), AsStaff: view.IsVisit})
		}
		return view.Address != "" || time.Now().After(giveUp), nil
	})
	if view.State == class.StateRunning && time.Since(servingSince(view.Playground)) > answerDelay {
		view.Obstacle = explain(reasonNoAnswer, "")
	}
}

// awaitIngress makes this the only page that holds a Jupyter token.
func (c *Console) awaitIngress(call *call, view *openingView) error {
	if view.State != class.StateRunning {
		return nil
	}
	view.Step = 2
	if view.Playground.PublicURL() == "" {
		view.Obstacle = explain(reasonNoAddress, "")
	}
	if time.Since(servingSince(view.Playground)).Abs() < routingDelay {
		return nil
	}
	token, err := tokenOf(call.ctx, c.store.live, view.Playground)
	view.Address = labAddress(view.Playground, c.options.PlaygroundPort, call.target(), token)
	return err
}

// servingSince goes by Ready in a status that an operator before 0.2.0 wrote.
func servingSince(playground *v1alpha1.QiskitPlayground) time.Time {
	if serving := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionServing); serving != nil {
		return serving.LastTransitionTime.Time
	}
	return playground.Readiness().LastTransitionTime.Time
}

// labAddress is empty if a browser cannot reach the playground. Any page can have chosen
// the target, so the token goes only with one that does no more than show JupyterLab.
func labAddress(playground *v1alpha1.QiskitPlayground, port uint16, target, token string) string {
	address, err := url.Parse(playground.PublicURL())
	if err != nil || token == "" || !isWebAddress(address) {
		return ""
	}
	if port != 0 {
		address.Host = net.JoinHostPort(address.Hostname(), strconv.Itoa(int(port)))
	}
	address.Path, address.RawQuery = proxy.AppPage(target), url.Values{"token": {token}}.Encode()
	return address.String()
}
