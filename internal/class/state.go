package class

import (
	"time"

	"k8s.io/apimachinery/pkg/api/meta"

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
	// StateUnknown is that of a student who may have a playground that the caller does not see.
	StateUnknown State = "Unknown"
)

// IsSuspended reports whether the student is to be kept out, whether or not their pod has ended yet.
func (m Member) IsSuspended() bool {
	return m.IsSuspendedOnPurpose() || HasEnded(m.Classroom, time.Now())
}

// IsSuspendedOnPurpose leaves out the end of term, after which a student may still download their files.
func (m Member) IsSuspendedOnPurpose() bool { return m.Suspend || m.Classroom.Spec.Template.Suspend }

// State is Running whenever the student can get in, even if they have a Problem too.
func (m Member) State() State {
	if m.Playground == nil {
		return m.stateWithoutPlayground()
	}
	playground, serving := m.Playground, servingReason(m.Playground)
	isObserved := playground.Status.ObservedGeneration == playground.Generation || m.AwaitsFirstVisit()
	switch {
	case m.IsSuspended() && playground.Spec.Suspend && isObserved && (serving == v1alpha1.ReasonStopped || serving == v1alpha1.ReasonAccessCutOff):
		return StateSuspended
	case m.IsSuspended():
		return StateSuspending
	case m.IsToldToStop() && serving == v1alpha1.ReasonStopped:
		return StateStopped
	case m.IsToldToStop() && playground.PendingUpdate().Reason != v1alpha1.ReasonClaimDeleted:
		return StateStopping
	case serving == v1alpha1.ReasonRunning && playground.Readiness().Reason != v1alpha1.ReasonRouteRejected:
		return StateRunning
	case failure(playground) != nil, serving == v1alpha1.ReasonAccessCutOff && !playground.Spec.Suspend && isObserved:
		return StateFailed
	default:
		return StateStarting
	}
}

// AwaitsOperator reports whether the student is Starting or Stopping by request alone: status still tells of the state before.
func (m Member) AwaitsOperator() bool {
	if m.Playground == nil {
		return false
	}
	switch state, serving := m.State(), servingReason(m.Playground); state {
	case StateStarting:
		return serving == v1alpha1.ReasonStopped
	case StateStopping, StateSuspending:
		return serving == v1alpha1.ReasonRunning
	default:
		return false
	}
}

// WaitsForRoom is true while the cluster may still be adding a node for the student, which is no problem yet.
func (m Member) WaitsForRoom() bool {
	return m.Playground != nil && m.Playground.Readiness().Reason == v1alpha1.ReasonUnschedulable && m.State() == StateStarting
}

func (m Member) stateWithoutPlayground() State {
	switch problem := m.Problem(); {
	case m.Classroom.Status.Namespaces[m.ID] != "" && (m.IsSuspended() || problem == nil):
		return StateUnknown
	case m.IsSuspended() && problem != nil && problem.Reason == v1alpha1.ReasonRelabelRequired:
		return StateUnknown // The restored playground may run, and the class cannot reach it yet.
	case m.IsSuspended():
		return StateSuspended
	case problem != nil:
		return StateFailed
	case m.IsToldToStop():
		return StateStopped
	default:
		return StateStarting
	}
}

// servingReason goes by Ready in a status that an operator before 0.2.0 wrote. A playground that was made stopped
// has no pod, even before it has a status.
func servingReason(playground *v1alpha1.QiskitPlayground) string {
	if serving := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionServing); serving != nil {
		return serving.Reason
	}
	if playground.Annotations[v1alpha1.AnnotationStopped] == v1alpha1.StoppedNew {
		return v1alpha1.ReasonStopped
	}
	if reason := playground.Readiness().Reason; reason != v1alpha1.ReasonSuspended {
		return reason
	}
	return v1alpha1.ReasonStopped
}
