package console

import (
	"cmp"
	"fmt"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// state is a playground's state as people are told it.
type state string

const (
	stateRunning   state = "Running"
	stateStarting  state = "Starting"
	stateStopped   state = "Stopped"
	stateSuspended state = "Suspended"
	stateFailed    state = "Failed"
)

// studentState is how one student stands.
type studentState struct {
	v1alpha1.Student
	State state
	// Problem may be set in any state.
	Problem *problem
	// UpdateWaits is true if a restart would bring a change of the template into effect.
	UpdateWaits  bool
	LastActivity time.Time
	playground   *v1alpha1.QiskitPlayground
}

// Title is what to call the student.
func (s studentState) Title() string { return cmp.Or(s.Name, s.Email) }

// CanStart and CanStop say which button to offer.
func (s studentState) CanStart() bool { return s.playground != nil && s.State == stateStopped }

func (s studentState) CanStop() bool {
	return s.playground != nil && s.State != stateStopped && s.State != stateSuspended
}

// Seen says how long ago the playground was used. It is empty if that is unknown.
func (s studentState) Seen() string {
	switch age := time.Since(s.LastActivity); {
	case s.LastActivity.IsZero():
		return ""
	case age < 2*time.Minute:
		return "Just now"
	case age < 2*time.Hour:
		return fmt.Sprintf("%d minutes ago", age/time.Minute)
	case age < 48*time.Hour:
		return fmt.Sprintf("%d hours ago", age/time.Hour)
	default:
		return fmt.Sprintf("%d days ago", age/(24*time.Hour))
	}
}

// studentStateOf goes by what was asked for before what was observed, since a
// playground's status lags behind its annotations and behind the roster.
func studentStateOf(classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student, playground *v1alpha1.QiskitPlayground) studentState {
	s := studentState{Student: student, State: stateStarting, playground: playground}
	for _, reported := range classroom.Status.Problems {
		// The playground's own status is fresher than the class's copy of it.
		if reported.ID == student.ID && (playground == nil || enrolmentProblems[reported.Reason] != "") {
			s.Problem = explain(reported.Reason, reported.Message)
		}
	}
	switch {
	case student.Suspend || classroom.Spec.Template.Suspend:
		s.State = stateSuspended
	case playground != nil:
		s.observe(playground)
	case s.Problem != nil:
		s.State = stateFailed
	case student.Namespace != "" && classroom.Status.ObservedGeneration == classroom.Generation:
		s.Problem = explain(reasonNotServed, "The console sees no playground in the namespace "+student.Namespace+". Add that to its chart's namespaces.")
	}
	if playground != nil && playground.Status.LastActivity != nil {
		s.LastActivity = playground.Status.LastActivity.Time
	}
	return s
}

func (s *studentState) observe(playground *v1alpha1.QiskitPlayground) {
	_, stopped := playground.Annotations[v1alpha1.AnnotationStopped]
	switch ready := playground.Readiness(); {
	case stopped:
		s.State = stateStopped
	case ready.Reason == v1alpha1.ReasonRunning:
		s.State = stateRunning
		if playground.PublicURL() == "" {
			s.Problem = cmp.Or(s.Problem, explain(reasonNoAddress, "Set spec.domain on the classroom."))
		}
	case playground.Status.Phase == v1alpha1.PhaseFailed && ready.Reason != v1alpha1.ReasonStarting:
		s.State, s.Problem = stateFailed, explain(ready.Reason, ready.Message)
	}
	if s.State != stateRunning {
		return
	}
	for _, condition := range playground.Status.Conditions {
		if condition.Reason == v1alpha1.ReasonDisabledByUser || condition.Reason == v1alpha1.ReasonContentNotSynced {
			s.Problem = cmp.Or(s.Problem, explain(condition.Reason, condition.Message))
		}
	}
	s.UpdateWaits = playground.PendingUpdate().Reason == v1alpha1.ReasonAwaitingRestart
}

func (c *call) studentState() studentState {
	return studentStateOf(c.classroom, *c.student, c.playground)
}

// studentStates returns how each student of the call's class stands, in the roster's order.
func (c *Console) studentStates(call *call) ([]studentState, error) {
	playgrounds, err := c.store.playgrounds(call.ctx, call.classroom)
	studentStates := make([]studentState, len(playgrounds))
	for i, student := range call.classroom.Spec.Students {
		studentStates[i] = studentStateOf(call.classroom, student, playgrounds[i])
	}
	return studentStates, err
}
