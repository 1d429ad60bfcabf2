package console

import (
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var (
	errEnded         = &refusal{http.StatusForbidden, "The term has ended", "Playgrounds no longer start, and nothing in them can be changed. You can still download your files."}
	errEndedForStaff = &refusal{http.StatusConflict, "The term has ended", "Playgrounds no longer start, so nothing was changed. Only your administrator can move the end of term."}
)

func hasEnded(classroom *v1alpha1.QiskitClassroom) bool { return class.HasEnded(classroom, time.Now()) }

// isPastTerm reports whether the end of term is all that keeps a member out, so that they may still download their files.
func isPastTerm(member class.Member) bool {
	return hasEnded(member.Classroom) && !member.IsSuspendedOnPurpose()
}

// duringTerm refuses a route of staff that would start a playground after the end of term.
func duringTerm(handle func(*call) error) func(*call) error {
	return func(call *call) error {
		if hasEnded(call.classroom) {
			return errEndedForStaff
		}
		return handle(call)
	}
}

// stateAfterTerm words the suspension that ends a term as a stop, since staff can lift no such suspension.
func stateAfterTerm(state class.State) class.State {
	switch state {
	case class.StateSuspending:
		return class.StateStopping
	case class.StateSuspended:
		return class.StateStopped
	default:
		return state
	}
}
