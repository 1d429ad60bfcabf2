package console

import (
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// routingDelay is how long an ingress controller is given to learn of a pod that
// has just become ready. Sooner than that, the student would land on its error page.
const routingDelay = 4 * time.Second

var errSuspended = &refusal{http.StatusForbidden, "This playground is suspended", "The files in it are safe. Only the class's staff can lift the suspension."}

// labView is a student's page, which has one button.
type labView struct {
	studentState
	// Action is where the button posts.
	Action string
	// Step counts the steps of opening that are done.
	Step int
	// Address opens JupyterLab, signed in. It is empty until that would work.
	Address string
}

func (c *call) labView(action string) labView {
	return labView{studentState: c.studentState(), Action: action}
}

func (c *Console) showLab(call *call) error {
	return call.render(http.StatusOK, "lab", call.classroom.Name, call.labView(labPath(call.classroom, call.student.ID)))
}

func (c *Console) wakeLab(call *call) error {
	if err := c.start(call); err != nil {
		return err
	}
	return call.redirect(labPath(call.classroom, call.student.ID) + "/opening")
}

// openLab shows progress, and then hands the student over. It is the only page that holds a Jupyter token.
func (c *Console) openLab(call *call) error {
	view := call.labView(labPath(call.classroom, call.student.ID))
	switch {
	case view.State == stateSuspended:
		return errSuspended
	case view.State == stateRunning:
		view.Step = 2
		if time.Since(call.playground.Readiness().LastTransitionTime.Time).Abs() < routingDelay {
			break
		}
		token, err := c.store.token(call.ctx, call.playground)
		if err != nil {
			return err
		}
		if view.Address = labAddress(call.playground, c.options.PlaygroundPort, token); view.Address != "" {
			call.leaveFor(view.Address)
		}
	case call.playground != nil && call.playground.Status.Phase == v1alpha1.PhaseStarting && call.playground.Readiness().Reason != v1alpha1.ReasonClaimPending:
		view.Step = 1
	}
	return call.render(http.StatusOK, "opening", "Opening your playground", view)
}

// Obstacle is the problem that keeps the student out, or nil.
func (v labView) Obstacle() *problem {
	if v.Problem != nil && (v.State == stateFailed || v.Problem.Reason == reasonNoAddress) {
		return v.Problem
	}
	return nil
}

// labAddress is empty if a browser cannot reach the playground.
func labAddress(playground *v1alpha1.QiskitPlayground, port uint16, token string) string {
	address, err := url.Parse(playground.PublicURL())
	if token = strings.TrimSpace(token); err != nil || token == "" || !isWebAddress(address) {
		return ""
	}
	if port != 0 {
		address.Host = net.JoinHostPort(address.Hostname(), strconv.Itoa(int(port)))
	}
	address.Path, address.RawQuery = "/lab", url.Values{"token": {token}}.Encode()
	return address.String()
}
