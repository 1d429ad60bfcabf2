package class

import (
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// State is what a student's playground is observed to be doing.
type State string

// The states of a student. Stopping and Suspending last until the pod is seen to be gone.
const (
	StateRunning    State = "Running"
	StateStarting   State = "Starting"
	StateStopping   State = "Stopping"
	StateStopped    State = "Stopped"
	StateSuspending State = "Suspending"
	StateSuspended  State = "Suspended"
	StateFailed     State = "Failed"
	// StateUnknown is that of a student in a namespace where the caller sees no playground.
	StateUnknown State = "Unknown"
)

// IsSuspended reports whether the student is to be kept out, whether or not their pod has ended yet.
func (m Member) IsSuspended() bool { return m.Suspend || m.Classroom.Spec.Template.Suspend }

// State is Running whenever the student can get in, even if they have a Problem too.
func (m Member) State() State {
	if m.Playground == nil {
		return m.stateWithoutPlayground()
	}
	playground, serving := m.Playground, servingReason(m.Playground)
	suspensionSeen := playground.Spec.Suspend && playground.Status.ObservedGeneration == playground.Generation
	switch {
	case m.IsSuspended() && suspensionSeen && (serving == v1alpha1.ReasonStopped || serving == v1alpha1.ReasonAccessCutOff):
		return StateSuspended
	case m.IsSuspended():
		return StateSuspending
	case m.IsToldToStop() && serving == v1alpha1.ReasonStopped:
		return StateStopped
	case m.IsToldToStop() && playground.PendingUpdate().Reason != v1alpha1.ReasonClaimDeleted:
		return StateStopping
	case serving == v1alpha1.ReasonRunning && playground.Readiness().Reason != v1alpha1.ReasonRouteRejected:
		return StateRunning
	case failure(playground) != nil:
		return StateFailed
	default:
		return StateStarting
	}
}

func (m Member) stateWithoutPlayground() State {
	hasProblem := m.Problem() != nil
	switch {
	case m.Classroom.Status.Namespaces[m.ID] != "" && (m.IsSuspended() || !hasProblem):
		return StateUnknown
	case m.IsSuspended():
		return StateSuspended
	case hasProblem:
		return StateFailed
	case m.IsToldToStop():
		return StateStopped
	default:
		return StateStarting
	}
}

// servingReason goes by Ready in a status that an operator before 0.2.0 wrote.
func servingReason(playground *v1alpha1.QiskitPlayground) string {
	if serving := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionServing); serving != nil {
		return serving.Reason
	}
	if reason := playground.Readiness().Reason; reason != v1alpha1.ReasonSuspended {
		return reason
	}
	return v1alpha1.ReasonStopped
}

// enrolmentReasons are the problems that only a classroom's status can tell.
var enrolmentReasons = []string{
	v1alpha1.ReasonNamespaceNotFound, v1alpha1.ReasonNamespaceNotWatched, v1alpha1.ReasonNamespaceRefuses, v1alpha1.ReasonMoveRequired,
	v1alpha1.ReasonNameInUse, v1alpha1.ReasonIDReused, v1alpha1.ReasonRelabelRequired, v1alpha1.ReasonEnrolmentFailed,
}

// Problem is what the classroom's status says of the student, or nil. What that
// copies from the playground is read at the source, which is fresher and has no limit on the number of students.
func (m Member) Problem() *v1alpha1.StudentProblem {
	for i := range m.Classroom.Status.Problems {
		if reported := &m.Classroom.Status.Problems[i]; reported.ID == m.ID && (m.Playground == nil || slices.Contains(enrolmentReasons, reported.Reason)) {
			return reported
		}
	}
	return PlaygroundProblem(m.Playground)
}

// PlaygroundProblem is the worst that a student's playground reports, or nil.
func PlaygroundProblem(playground *v1alpha1.QiskitPlayground) *v1alpha1.StudentProblem {
	if playground == nil {
		return nil
	}
	worst := failure(playground)
	if degraded := playground.Degradation(); degraded.Status == metav1.ConditionTrue && (worst == nil || degraded.Reason == v1alpha1.ReasonClaimDeleted) {
		worst = &degraded
	}
	if worst == nil {
		return nil
	}
	return &v1alpha1.StudentProblem{ID: v1alpha1.StudentOf(playground).ID, Reason: worst.Reason, Message: worst.Message}
}

// failure is the Ready condition of a playground whose current spec has failed, or nil.
func failure(playground *v1alpha1.QiskitPlayground) *metav1.Condition {
	if ready := playground.Readiness(); playground.Status.Phase == v1alpha1.PhaseFailed && ready.Reason != v1alpha1.ReasonStarting {
		return &ready
	}
	return nil
}
