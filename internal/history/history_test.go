package history

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

func TestVersion1OfTheEventsIsReadAndWritten(t *testing.T) {
	golden, err := os.ReadFile("testdata/events-v1.json")
	require.NoError(t, err)
	events, err := format.Decode(golden)
	require.NoError(t, err)
	assert.Equal(t, golden, format.Encode(events))
	assert.Equal(t, []string{"2027-03-05T09:00:00Z", "lecturer@example.edu", "console", "student-removed", "s1", "Kim Lee, kim@example.edu", ""}, Table(events)[1])
	assert.Equal(t, "Added a lesson", events[1].What())
	for who, want := range map[string]bool{"s1": true, "Kim@example.edu": true, "im@example.edu": false} {
		assert.Equal(t, want, events[0].Concerns(who), who)
	}
}

func TestEachChangeOfAClassIsAnEvent(t *testing.T) {
	const kim, jose = `{id: s1, name: Kim, email: kim@example.edu}`, `{id: s2, email: jose@example.edu}`
	parse := func(spec string) *v1alpha1.QiskitClassroom {
		classroom := &v1alpha1.QiskitClassroom{}
		require.NoError(t, yaml.UnmarshalStrict([]byte(spec), &classroom.Spec))
		return classroom
	}
	before := parse(`{students: [` + kim + `], assistants: [a@example.edu]}`)
	for spec, want := range map[string][]string{
		`students: [` + kim + `]`:  nil,
		`students: [` + jose + `]`: {"student-added s2 ", "student-removed s1 "},
		`students: [` + kim + `, {id: s2, email: j@x.invalid, joined: true}]`:                         {"student-joined s2 "},
		`students: [{id: s1, name: Kim, email: lee@example.edu}]`:                                     {"student-changed s1 was Kim, kim@example.edu"},
		`students: [{id: s9, name: Kim, email: kim@example.edu}]`:                                     {"home-chosen s9 had the id s1"},
		`students: [{id: s1, name: Kim, email: kim@example.edu, suspend: true, profile: large}]`:      {"suspended s1 ", "profile-chosen s1 large"},
		`students: [` + kim + `], join: {seats: 3}, timetable: [{days: [Tue], at: "10:00", for: 2h}]`: {"lesson-added  Tue 10:00 to 12:00", "join-opened  seats: 3"},
	} {
		var got []string
		for _, event := range Changes(before, parse(`{assistants: [a@example.edu], `+spec+`}`)) {
			got = append(got, fmt.Sprintf("%s %s %s", event.Action, event.Student, event.Detail))
		}
		assert.Equal(t, want, got, spec)
	}
}

func TestAFullOutboxSaysThatItHasDroppedEvents(t *testing.T) {
	events := make([]Event, 5000)
	for i := range events {
		events[i] = Event{ID: fmt.Sprint(i), Action: Start, Detail: strings.Repeat("x", maxDetail)}
	}
	kept := fitted(events)
	assert.LessOrEqual(t, len(format.Encode(kept)), class.MaxLedgerBytes)
	assert.Equal(t, Dropped, kept[0].Action)
	assert.Equal(t, "4999", kept[len(kept)-1].ID)
}
