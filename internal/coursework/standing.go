package coursework

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	// Grace is how long after the due time a file may have been saved, and the work still be on time. Jupyter saves by itself.
	Grace = time.Minute
	// MaxHandIns and MaxHandedBytes bound what one student stores for one assignment.
	MaxHandIns     = 100
	MaxHandedBytes = 1_000_000_000
)

// State is where a student's work stands.
type State string

// The states. Work is open until it has been handed in, or looked for.
const (
	StateOpen      State = "open"
	StateIn        State = "in"
	StateLate      State = "late"
	StateUntouched State = "untouched"
	StateMissing   State = "missing"
)

// States are all of them, in the order in which they are shown.
var States = []State{StateIn, StateLate, StateUntouched, StateMissing, StateOpen}

// Standing is one student's part in an assignment, with what follows from it.
type Standing struct {
	v1alpha1.Student
	Assignment *v1alpha1.QiskitAssignment
	Entry
	// Due is the student's own due time, or zero.
	Due time.Time
}

// NewStanding is for an entry that has been decoded.
func NewStanding(assignment *v1alpha1.QiskitAssignment, student v1alpha1.Student, entry Entry) Standing {
	return Standing{Student: student, Assignment: assignment, Entry: entry, Due: DueFor(assignment, student.ID)}
}

// StandingOf reads a record, which may be nil. One that is damaged is that student's trouble alone.
func StandingOf(assignment *v1alpha1.QiskitAssignment, student v1alpha1.Student, record *corev1.Secret) Standing {
	var entry Entry
	if err := decodeKey(record, entryPrefix+assignment.Name, &entry); err != nil {
		entry = Entry{Collection: Progress{Trouble: &Trouble{Reason: v1alpha1.ReasonRecordDamaged, Message: fmt.Sprintf("Their record cannot be read: %v.", err)}}}
	}
	return NewStanding(assignment, student, entry)
}

// Standings are in the roster's order.
func (r Records) Standings(classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment) []Standing {
	standings := make([]Standing, len(classroom.Spec.Students))
	for i, student := range classroom.Spec.Students {
		standings[i] = StandingOf(assignment, student, r[student.ID])
	}
	return standings
}

// State follows the due time, so that an extension which is granted afterwards makes late work count as in.
func (s Standing) State() State {
	switch {
	case s.Work == nil && s.Collection.At.IsZero():
		return StateOpen
	case s.Work == nil:
		return StateMissing
	case s.Work.Untouched:
		return StateUntouched
	case s.isLate(s.Work):
		return StateLate
	default:
		return StateIn
	}
}

// isLate goes by when a file was changed, so that no one is late for the time that the queue took.
func (s Standing) isLate(work *Work) bool {
	return !s.Due.IsZero() && !work.Untouched && work.ChangedAt != nil && work.ChangedAt.After(s.Due.Add(Grace))
}

// Delay is how long after the due time the work was collected. It is zero within Grace.
func (s Standing) Delay() time.Duration {
	if s.Work == nil || s.Work.IsHandIn || s.Due.IsZero() || s.Work.At.Sub(s.Due) <= Grace {
		return 0
	}
	return s.Work.At.Sub(s.Due)
}

// HasExtension reports whether the student has more time than the class.
func (s Standing) HasExtension() bool {
	return !s.Due.IsZero() && s.Due.After(s.Assignment.Spec.DueAt.Time)
}

// IsDue reports whether the student's time is up.
func (s Standing) IsDue(now time.Time) bool { return !s.Due.IsZero() && !now.Before(s.Due) }

// HasMaterial reports whether the home has got the current version.
func (s Standing) HasMaterial() bool {
	return s.Material.Done != "" && s.Material.Done == string(s.Assignment.Spec.Material)
}

// FeedbackDigest is empty if the staff have returned nothing to the student.
func (s Standing) FeedbackDigest() v1alpha1.Digest { return s.Assignment.Spec.Feedback[s.ID] }

// HasFeedback reports whether the home has got the current feedback.
func (s Standing) HasFeedback() bool {
	return s.Feedback.Done != "" && s.Feedback.Done == string(s.FeedbackDigest())
}

// Trouble is nil unless something has failed that is still to be done.
func (s Standing) Trouble() *Trouble {
	return cmp.Or(s.Collection.Trouble, s.Material.Trouble, s.Feedback.Trouble)
}

// CheckHandIn says why a hand-in that was asked for at a time does not count.
func (s Standing) CheckHandIn(askedAt time.Time) error {
	switch {
	case !IsReleased(s.Assignment, askedAt):
		return failure.New(v1alpha1.ReasonNotOffered, "The assignment has not been released.")
	case s.IsDue(askedAt):
		return failure.New(v1alpha1.ReasonPastDue, "The due time has passed, so nothing was handed in. The staff can grant an extension.")
	case s.HandIns >= MaxHandIns || s.HandedBytes >= MaxHandedBytes:
		return failure.New(v1alpha1.ReasonTooLarge, "An assignment takes %d hand-ins, or %d GB in all, and that has been reached. The last one stands, and the staff can collect the folder again.", MaxHandIns, MaxHandedBytes/1_000_000_000)
	default:
		return nil
	}
}

// Remark says in sentences what a marker should know of the work, beside its State. It may be empty.
func (s Standing) Remark() string {
	var remarks []string
	if delay := s.Delay(); delay > 0 {
		changes := "no file in it had been saved since"
		if s.isLate(s.Work) {
			changes = "with later changes in it"
		}
		remarks = append(remarks, fmt.Sprintf("The copy was made %s after it was due; %s.", span(delay), changes))
	} else if s.State() == StateLate {
		remarks = append(remarks, "A file was saved after it was due, while the hand-in was waiting to be copied.")
	}
	if s.Work == nil {
		remarks = append(remarks, s.Collection.Message)
	} else if s.Collection.At.After(s.Work.At) {
		remarks = append(remarks, "A later collection found no files, so this still counts.")
	}
	if s.Work != nil && s.Work.LeftOut != "" {
		remarks = append(remarks, s.Work.LeftOut)
	}
	return strings.TrimSpace(strings.Join(remarks, " "))
}

func span(length time.Duration) string {
	switch {
	case length < 2*time.Hour:
		return fmt.Sprintf("%.0f min", length.Minutes())
	case length < 48*time.Hour:
		return fmt.Sprintf("%.0f hours", length.Hours())
	default:
		return fmt.Sprintf("%.0f days", length.Hours()/24)
	}
}

// Tally counts standings as an assignment's status does. It has no conditions.
func Tally(standings []Standing) v1alpha1.AssignmentStatus {
	const maxProblems = 200
	status := v1alpha1.AssignmentStatus{Students: int32(len(standings))}
	counts := map[State]*int32{StateIn: &status.In, StateLate: &status.Late, StateUntouched: &status.Untouched, StateMissing: &status.Missing, StateOpen: new(int32)}
	for _, standing := range standings {
		*counts[standing.State()]++
		if standing.HasMaterial() {
			status.Delivered++
		}
		if standing.HasFeedback() {
			status.Returned++
		}
		if trouble := standing.Trouble(); trouble != nil && len(status.Problems) < maxProblems {
			status.Problems = append(status.Problems, v1alpha1.StudentProblem{ID: standing.ID, Reason: trouble.Reason, Message: trouble.Message})
		}
	}
	return status
}
