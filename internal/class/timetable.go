package class

import (
	"slices"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// StartsPerSecond is the pace at which a lesson starts playgrounds.
	StartsPerSecond = 2
	// startAllowance is how long the last of them gets to become ready.
	startAllowance = 5 * time.Minute
)

// Meeting is a lesson on one day.
type Meeting struct {
	// Prepare is when its playgrounds begin to be started.
	Prepare, Start, End time.Time
}

// Lead is how long before a lesson the class's playgrounds begin to be started.
func Lead(classroom *v1alpha1.QiskitClassroom) time.Duration {
	return startAllowance + time.Duration(len(classroom.Spec.Students))*time.Second/StartsPerSecond
}

// Meetings are those that have not ended, for at least a week ahead and until the end of term, by their start.
// There are none in a time zone that does not exist, since each would be at the wrong hour.
func Meetings(classroom *v1alpha1.QiskitClassroom, now time.Time) (meetings []Meeting) {
	if len(classroom.Spec.Timetable) == 0 || HasEnded(classroom, now) {
		return nil
	}
	zone, err := LoadZone(classroom.Spec.TimeZone)
	if err != nil {
		return nil
	}
	year, month, today := now.In(zone).Date()
	for day := today - 1; day <= today+7; day++ { // Yesterday's may last past midnight.
		weekday := weekdayOf(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Weekday())
		for _, lesson := range classroom.Spec.Timetable {
			clock, err := time.Parse(clockLayout, lesson.At)
			start := time.Date(year, month, day, clock.Hour(), clock.Minute(), 0, 0, zone)
			meeting := Meeting{Prepare: start.Add(-Lead(classroom)), Start: start, End: start.Add(lesson.For.Duration)}
			if err == nil && slices.Contains(lesson.Days, weekday) && now.Before(meeting.End) && !HasEnded(classroom, start) {
				meetings = append(meetings, meeting)
			}
		}
	}
	slices.SortFunc(meetings, func(a, b Meeting) int { return a.Start.Compare(b.Start) })
	return meetings
}

// CurrentMeeting is the last to begin of those that are being prepared or are under way. It ends when all of them have.
func CurrentMeeting(classroom *v1alpha1.QiskitClassroom, now time.Time) (current Meeting, found bool) {
	for _, meeting := range Meetings(classroom, now) {
		if now.Before(meeting.Prepare) {
			break
		}
		if current.End.After(meeting.End) {
			meeting.End = current.End
		}
		current, found = meeting, true
	}
	return current, found
}

// IsCalledOff reports whether staff have stopped the class since the meeting's preparation began.
func (m Meeting) IsCalledOff(classroom *v1alpha1.QiskitClassroom) bool {
	at := classroom.Status.PowerObservedAt
	return PowerOf(classroom) == PowerStop && (!IsPowerObserved(classroom) || at != nil && !at.Time.Before(m.Prepare.Truncate(time.Second)))
}

// Mark is the value of v1alpha1.AnnotationLesson on a playground that the meeting has reached.
func (m Meeting) Mark() string { return m.Start.UTC().Format(time.RFC3339) }

// Awaits reports whether a meeting has yet to reach the student. It reaches each once, so that a stop which comes later holds.
func (m Member) Awaits(meeting Meeting) bool {
	if m.Playground == nil || m.IsSuspended() || m.IsBehindClass() {
		return false
	}
	return m.Playground.Annotations[v1alpha1.AnnotationLesson] < meeting.Mark()
}
