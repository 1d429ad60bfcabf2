package class

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func lessonOn(t *testing.T, days, at string, length time.Duration) v1alpha1.Lesson {
	t.Helper()
	lesson, err := ParseLesson(strings.Split(days, ","), at, length)
	require.NoError(t, err)
	return lesson
}

func TestALessonKeepsItsTimeOnTheClock(t *testing.T) {
	for title, test := range map[string]struct{ zone, day, at, now, want string }{
		"the week before the clocks go forward": {"Europe/Zurich", "Tue", "10:00", "2027-03-22T00:00:00Z", "2027-03-23T09:00:00Z"},
		"across that change":                    {"Europe/Zurich", "Tue", "10:00", "2027-03-24T00:00:00Z", "2027-03-30T08:00:00Z"},
		"on the day of that change":             {"Europe/Zurich", "Sun", "10:00", "2027-03-28T00:00:00Z", "2027-03-28T08:00:00Z"},
		"across the change back":                {"America/New_York", "Mon", "09:00", "2027-11-02T00:00:00Z", "2027-11-08T14:00:00Z"},
		"where UTC has another weekday":         {"Pacific/Auckland", "Mon", "08:00", "2027-01-09T00:00:00Z", "2027-01-10T19:00:00Z"},
	} {
		classroom := inZurich(lessonOn(t, test.day, test.at, 2*time.Hour))
		classroom.Spec.TimeZone = test.zone
		next := Meetings(classroom, moment(t, test.now))[0]
		assert.Equal(t, test.want, next.Mark(), title)
		assert.Equal(t, 2*time.Hour, next.End.Sub(next.Start), title)
	}
}

func TestEveryWeekOfAYearHasEachLessonOnce(t *testing.T) {
	for zone, at := range map[string]string{"Europe/Zurich": "02:30", "America/New_York": "01:30", "America/Santiago": "00:00", "Australia/Lord_Howe": "02:15"} {
		classroom, marks := inZurich(lessonOn(t, "Sun", at, time.Hour)), map[string]bool{}
		classroom.Spec.TimeZone = zone
		first := moment(t, "2027-01-06T00:00:00Z")
		for now := first; now.Before(first.AddDate(0, 0, 52*7)); now = now.Add(time.Hour) {
			if meeting, isOn := CurrentMeeting(classroom, now); isOn {
				marks[meeting.Mark()] = true
			}
		}
		assert.Len(t, marks, 52, zone)
	}
}

func TestWhenALessonIsOn(t *testing.T) {
	classroom := inZurich(lessonOn(t, "Tue", "23:00", 2*time.Hour), lessonOn(t, "Tue", "23:15", 15*time.Minute))
	classroom.Spec.Students = make([]v1alpha1.Student, 600)
	for now, want := range map[string]string{
		"2027-01-12T21:49:59Z": "", "2027-01-12T21:50:00Z": "2027-01-12T22:00:00Z", "2027-01-12T22:20:00Z": "2027-01-12T22:15:00Z",
		"2027-01-12T23:59:59Z": "2027-01-12T22:00:00Z", "2027-01-13T00:00:00Z": "",
	} {
		meeting, isOn := CurrentMeeting(classroom, moment(t, now))
		if assert.Equal(t, want != "", isOn, now) && isOn {
			assert.Equal(t, want, meeting.Mark(), now)
			assert.Equal(t, moment(t, "2027-01-13T00:00:00Z"), meeting.End.UTC(), now)
		}
	}
	during := moment(t, "2027-01-12T21:55:00Z")
	classroom.Spec.EndsAt = &metav1.Time{Time: moment(t, "2027-01-12T22:00:00Z")}
	assert.Empty(t, Meetings(classroom, during), "after the end of term")
	classroom.Spec.EndsAt, classroom.Spec.TimeZone = nil, "Mars/Olympus"
	assert.Empty(t, Meetings(classroom, during), "in a zone that does not exist")
}

func TestStopAllCallsOffOnlyTheLessonThatIsOn(t *testing.T) {
	classroom := inZurich(lessonOn(t, "Tue", "10:00", time.Hour))
	classroom.Annotations = map[string]string{v1alpha1.AnnotationPower: "stop 1"}
	meeting := Meetings(classroom, moment(t, "2027-01-12T00:00:00Z"))[0]
	assert.True(t, meeting.IsCalledOff(classroom), "before the operator has seen it")
	for at, want := range map[string]bool{"2027-01-05T10:00:00Z": false, "2027-01-12T08:54:59Z": false, "2027-01-12T08:55:00Z": true} {
		classroom.Status = v1alpha1.ClassroomStatus{ObservedPower: "stop 1", PowerObservedAt: &metav1.Time{Time: moment(t, at)}}
		assert.Equal(t, want, meeting.IsCalledOff(classroom), at)
	}
}

func TestALessonIsReadAsPeopleTypeIt(t *testing.T) {
	assert.Equal(t, "Tue, Thu 09:00 to 10:30", DescribeLesson(lessonOn(t, "thursday, TUE,Tues", " 9:00", 90*time.Minute)))
	length, err := LengthBetween("23:00", "0:30")
	require.NoError(t, err)
	assert.Equal(t, 90*time.Minute, length)
	for cause, typed := range map[string][2]string{"not a day": {"Tu", "10:00"}, "not a time": {"Tue", "2pm"}, "24 hours": {"Tue", "24:00"}} {
		_, err := ParseLesson([]string{typed[0]}, typed[1], time.Hour)
		assert.ErrorContains(t, err, cause)
	}
}
