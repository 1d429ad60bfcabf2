package console

import (
	"cmp"
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// studentState is a student as pages show them, with their state worked out once and their problem put into words.
type studentState struct {
	class.Member
	State class.State
	// Problem may be set in any state.
	Problem *problem
}

func newStudentState(member class.Member) studentState {
	state := member.State()
	if isPastTerm(member) {
		state = stateAfterTerm(state)
	}
	return studentState{Member: member, State: state, Problem: studentProblem(member, state)}
}

// stateOf adds what only this console's front door knows.
func (c *Console) stateOf(ctx context.Context, member class.Member) studentState {
	state := newStudentState(member)
	if state.Problem == nil {
		state.Problem = c.doorProblem(ctx, member)
	}
	return state
}

// IsBehindDoor is true if the console decides who gets into JupyterLab.
func (s studentState) IsBehindDoor() bool { return isBehindDoor(s.Member) }

// CanVisit is true if staff can open the playground.
func (s studentState) CanVisit() bool { return checkVisit(s.Member) == nil }

// Title is what to call the student.
func (s studentState) Title() string { return cmp.Or(s.Name, s.Email) }

// CanStart, CanStop and CanRestart say which buttons to offer.
func (s studentState) CanStart() bool {
	return s.Playground != nil && !s.IsSuspended() && (s.State == class.StateStopped || s.State == class.StateStopping)
}

func (s studentState) CanStop() bool {
	return s.Playground != nil && !s.IsSuspended() && !s.IsToldToStop()
}

func (s studentState) CanRestart() bool { return s.CanStop() && !s.FilesAtRisk() }

// UpdateWaits is true if a restart would bring a change of the template into effect.
func (s studentState) UpdateWaits() bool {
	return s.State == class.StateRunning && s.Playground.PendingUpdate().Reason == v1alpha1.ReasonAwaitingRestart
}

// LastBackup is nil if none is on record.
func (s studentState) LastBackup() *metav1.Time {
	if s.Playground == nil {
		return nil
	}
	return s.Playground.Status.LastBackup
}

// Seen says how long ago the playground was used. It is empty if that is unknown.
func (s studentState) Seen() string {
	if s.Playground == nil || s.Playground.Status.LastActivity == nil {
		return ""
	}
	switch age := time.Since(s.Playground.Status.LastActivity.Time); {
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
