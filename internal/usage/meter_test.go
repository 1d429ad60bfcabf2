package usage

import (
	"cmp"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// meter stores each count as the API would.
type meter struct {
	t      *testing.T
	zone   *time.Location
	stored *v1alpha1.Usage
}

func at(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func running(t *testing.T, pod types.UID, since, cpu string) Sighting {
	return Sighting{Reserved: &v1alpha1.Reservation{Pod: pod, CPU: resource.MustParse(cpu), Memory: resource.MustParse("512Mi")}, Since: at(t, since), WasWatching: true}
}

func (m *meter) see(now string, seen Sighting) {
	encoded, err := json.Marshal(Count(m.stored, seen, at(m.t, now), func() *time.Location { return cmp.Or(m.zone, time.UTC) }))
	require.NoError(m.t, err)
	m.stored = nil
	require.NoError(m.t, json.Unmarshal(encoded, &m.stored))
}

func (m *meter) totals() string {
	return fmt.Sprint(m.stored.RunningHours, m.stored.CPUHours, m.stored.MemoryGiBHours)
}

func TestHoursAreCountedAtWhatWasReservedThen(t *testing.T) {
	m := &meter{t: t}
	m.see("2027-03-05T09:00:00Z", Sighting{})
	assert.Nil(t, m.stored)
	m.see("2027-03-05T10:00:05Z", running(t, "a", "2027-03-05T10:00:00Z", "250m"))
	m.see("2027-03-05T10:59:00Z", running(t, "a", "2027-03-05T10:00:00Z", "250m"))
	assert.Equal(t, "0 0 0", m.totals(), "a settled playground costs one write an hour")
	m.see("2027-03-05T11:00:00Z", running(t, "a", "2027-03-05T10:00:00Z", "250m"))
	m.see("2027-03-05T11:30:00Z", running(t, "a", "2027-03-05T10:00:00Z", "2"))
	m.see("2027-03-05T12:00:00Z", Sighting{WasWatching: true})
	m.see("2027-03-05T18:00:00Z", Sighting{WasWatching: true})
	assert.Equal(t, "2 1.375 1", m.totals())
}

func TestAnAbsentOperatorCountsOnlyWhatItCanKnow(t *testing.T) {
	unwatched := func(seen Sighting) Sighting {
		seen.WasWatching = false
		return seen
	}
	for want, after := range map[string]Sighting{
		"6 6 3":   unwatched(running(t, "a", "2027-03-05T10:00:00Z", "1")),
		"1 1 0.5": unwatched(running(t, "b", "2027-03-05T15:00:00Z", "1")),
		"0 0 0":   {},
	} {
		m := &meter{t: t}
		m.see("2027-03-05T10:00:00Z", running(t, "a", "2027-03-05T10:00:00Z", "1"))
		m.see("2027-03-05T16:00:00Z", after)
		m.see("2027-03-05T16:00:00Z", Sighting{WasWatching: true})
		assert.Equal(t, want, m.totals())
	}
}

func TestDaysAreThoseOfTheClassesClocks(t *testing.T) {
	for name, since := range map[string]string{"Europe/Zurich": "2027-03-27T21:00:00Z", "America/Santiago": "2027-09-05T02:00:00Z"} {
		zone, err := class.LoadZone(name)
		require.NoError(t, err)
		m := &meter{t: t, zone: zone}
		m.see(since, running(t, "a", since, "1"))
		m.see(at(t, since).Add(26*time.Hour).Format(time.RFC3339), Sighting{WasWatching: true})
		var hours []string
		for _, day := range m.stored.Days {
			hours = append(hours, day.RunningHours.String())
		}
		assert.Equal(t, []string{"2", "23", "1"}, hours, name)
	}
}

func TestTotalsOutlastTheDaysThatAreKept(t *testing.T) {
	m := &meter{t: t}
	m.see("2027-01-01T00:00:00Z", running(t, "a", "2027-01-01T00:00:00Z", "1"))
	m.see("2028-01-01T00:00:00Z", Sighting{WasWatching: true})
	assert.Equal(t, "8760 8760 4380", m.totals())
	assert.Len(t, m.stored.Days, v1alpha1.MaxUsageDays)
}

func TestAReaderAddsAnHourAtMost(t *testing.T) {
	m := &meter{t: t}
	m.see("2027-03-05T10:00:00Z", running(t, "a", "2027-03-05T10:00:00Z", "1"))
	playground := &v1alpha1.QiskitPlayground{Status: v1alpha1.PlaygroundStatus{Usage: m.stored}}
	for now, want := range map[string]string{"2027-03-05T09:00:00Z": "0", "2027-03-05T10:15:00Z": "0.25", "2027-04-05T10:00:00Z": "1"} {
		assert.Equal(t, want, Of(playground, at(t, now), time.UTC).RunningHours.String())
	}
	assert.Equal(t, "0 0 0", m.totals())
}
