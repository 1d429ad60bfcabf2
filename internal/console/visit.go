package console

import (
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

var errNoVisits = &refusal{http.StatusConflict, "This playground cannot be opened as staff", "That works only where students come in through the console. Ask your administrator to give the class access: Console."}

// visitStudent records the visit before anything else, since the door gives staff a pass only for one that is on record.
func (c *Console) visitStudent(call *call) error {
	if err := checkVisit(*call.member); err != nil {
		return err
	}
	if err := c.recordVisit(call, "the playground"); err != nil {
		return err
	}
	return c.wake(call, studentPath(call.classroom, call.member.ID), call.target())
}

// recordVisit tells both the student and the history, which also says what the visit is to.
func (c *Console) recordVisit(call *call, to string) error {
	err := call.member.RecordVisit(call.ctx, c.store.live, class.Visit{Email: call.identity.email, StaffID: c.staffID(call.identity.email), At: time.Now()})
	if err == nil {
		call.note(history.Visited, to)
	}
	return err
}

// isVisit reports whether staff are asking about a student, and not about a playground of their own.
func (c *call) isVisit() bool { return c.isStaff && c.member != nil && !c.member.IsStaff }

func (c *Console) openVisit(call *call) error {
	if err := checkVisit(*call.member); err != nil {
		return err
	}
	return c.showOpening(call, studentPath(call.classroom, call.member.ID)+"/visit", true)
}

func checkVisit(member class.Member) error {
	switch {
	case member.IsSuspended():
		return errSuspended
	case member.Playground == nil:
		return errNoPlayground
	case !isBehindDoor(member):
		return errNoVisits
	default:
		return nil
	}
}
