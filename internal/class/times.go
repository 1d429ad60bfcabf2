package class

import (
	"strings"
	"time"
	_ "time/tzdata" // The images, and Windows, have no zones of their own.
	"unicode"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// LoadZone takes a name of the IANA database. With an error it returns UTC.
func LoadZone(name string) (*time.Location, error) {
	zone, err := time.LoadLocation(name)
	// A machine's own database has more than zones, such as localtime.
	if err != nil || zone == time.Local || name != "" && !unicode.IsUpper(rune(name[0])) {
		return time.UTC, Refuse("%.70q is not the name of a time zone. Write it like Europe/Zurich or America/New_York.", name)
	}
	return zone, nil
}

// ZoneOf is the class's time zone, for showing times. One that does not exist gives UTC, which FormatTime then names.
func ZoneOf(classroom *v1alpha1.QiskitClassroom) *time.Location {
	zone, _ := LoadZone(classroom.Spec.TimeZone)
	return zone
}

// FormatTime writes a time as people of the class read it.
func FormatTime(moment time.Time, zone *time.Location) string {
	return moment.In(zone).Format("Mon 2 Jan 2006, 15:04 MST")
}

// ParseTime reads a day and a time on the class's clocks, or one of RFC 3339.
func ParseTime(text string, classroom *v1alpha1.QiskitClassroom) (time.Time, error) {
	text = strings.Replace(strings.Join(strings.Fields(text), " "), " ", "T", 1)
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04Z07:00"} {
		if moment, err := time.Parse(layout, text); err == nil {
			return moment.Truncate(time.Second), nil
		}
	}
	zone, err := LoadZone(classroom.Spec.TimeZone)
	if err != nil {
		return time.Time{}, Refuse("The class's time zone must be corrected first. %v", err)
	}
	for _, layout := range []string{"2006-01-02T15:04", "2006-01-02T15:04:05"} {
		if onClock, err := time.Parse(layout, text); err == nil {
			return inZone(onClock, zone)
		}
	}
	return time.Time{}, Refuse("%.40q is not a day with a time. Write it like 2027-03-05 17:00.", text)
}

// ParseEnd is ParseTime for the end of something, which must be to come. A day alone means the end of that day, and no text means never.
func ParseEnd(text string, classroom *v1alpha1.QiskitClassroom, now time.Time) (*metav1.Time, error) {
	if text = strings.TrimSpace(text); text == "" {
		return nil, nil
	} else if _, err := time.Parse(time.DateOnly, text); err == nil {
		text += " 23:59:59"
	}
	end, err := ParseTime(text, classroom)
	if err == nil && !end.After(now) {
		err = Refuse("%s has passed. Choose a later time.", FormatTime(end, ZoneOf(classroom)))
	}
	return &metav1.Time{Time: end}, err
}

// inZone refuses a reading that the zone's clocks skip, or show twice.
func inZone(onClock time.Time, zone *time.Location) (found time.Time, _ error) {
	reading := onClock.Format("2006-01-02 15:04")
	for _, near := range []time.Duration{-48 * time.Hour, 48 * time.Hour} {
		_, offset := onClock.Add(near).In(zone).Zone()
		moment := onClock.Add(-time.Duration(offset) * time.Second).In(zone)
		if _, actual := moment.Zone(); actual != offset {
			continue
		}
		if !found.IsZero() && !found.Equal(moment) {
			return time.Time{}, Refuse("%s comes twice in %s, since the clocks go back then. Choose another time.", reading, zone)
		}
		found = moment
	}
	if found.IsZero() {
		return found, Refuse("There is no %s in %s, since the clocks go forward then. Choose another time.", reading, zone)
	}
	return found, nil
}
