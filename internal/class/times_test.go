package class

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func inZurich(lessons ...v1alpha1.Lesson) *v1alpha1.QiskitClassroom {
	return &v1alpha1.QiskitClassroom{Spec: v1alpha1.ClassroomSpec{TimeZone: "Europe/Zurich", Timetable: lessons}}
}

func moment(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func TestATimeIsReadOnTheClassesClocks(t *testing.T) {
	for typed, want := range map[string]string{
		"2027-03-05 17:00": "2027-03-05T16:00:00Z", " 2027-07-05T17:00:30 ": "2027-07-05T15:00:30Z", "2027-03-05 9:00": "2027-03-05T08:00:00Z",
		"2027-03-28 03:00": "2027-03-28T01:00:00Z", "2027-10-31 02:30+01:00": "2027-10-31T01:30:00Z",
	} {
		moment, err := ParseTime(typed, inZurich())
		require.NoError(t, err, typed)
		assert.Equal(t, want, moment.UTC().Format(time.RFC3339))
	}
	for typed, cause := range map[string]string{"2027-03-28 02:30": "clocks go forward", "2027-10-31 02:30": "comes twice", "2027-03-05": "not a day with a time", "05/03/2027 17:00": "Write it like"} {
		_, err := ParseTime(typed, inZurich())
		require.ErrorContains(t, err, cause, typed)
	}
	for _, name := range []string{"Local", "localtime", "Europe/Zürich", "../etc/passwd"} {
		_, err := LoadZone(name)
		assert.ErrorContains(t, err, "not the name of a time zone", name)
	}
}

func TestAnEndIsAWholeDayAndStillToCome(t *testing.T) {
	now := moment(t, "2027-03-05T12:00:00Z")
	end, err := ParseEnd(" 2027-03-05 ", inZurich(), now)
	require.NoError(t, err)
	assert.Equal(t, moment(t, "2027-03-05T22:59:59Z"), end.UTC())
	end, err = ParseEnd("", inZurich(), now)
	require.NoError(t, err)
	assert.Nil(t, end)
	_, err = ParseEnd("2027-03-04", inZurich(), now)
	assert.ErrorContains(t, err, "has passed")
}
