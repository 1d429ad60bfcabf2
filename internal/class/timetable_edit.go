package class

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	clockLayout = "15:04"
	maxLesson   = 12 * time.Hour
)

// Week has the days in the order in which they are shown.
var Week = []time.Weekday{time.Monday, time.Tuesday, time.Wednesday, time.Thursday, time.Friday, time.Saturday, time.Sunday}

func weekdayOf(day time.Weekday) v1alpha1.Weekday { return v1alpha1.Weekday(day.String()[:3]) }

// ParseLesson takes days by their English names, or the first three or more letters of those, and a time in 24 hours.
func ParseLesson(days []string, at string, length time.Duration) (v1alpha1.Lesson, error) {
	lesson, named := v1alpha1.Lesson{For: metav1.Duration{Duration: length}}, map[time.Weekday]bool{}
	for _, typed := range days {
		typed = strings.TrimSpace(typed)
		i := slices.IndexFunc(Week, func(day time.Weekday) bool {
			return len(typed) >= 3 && strings.HasPrefix(strings.ToLower(day.String()), strings.ToLower(typed))
		})
		if i < 0 {
			return lesson, Refuse("%.20q is not a day of the week. Write it like Tue or Tuesday.", typed)
		}
		named[Week[i]] = true
	}
	for _, day := range Week {
		if named[day] {
			lesson.Days = append(lesson.Days, weekdayOf(day))
		}
	}
	clock, err := time.Parse(clockLayout, strings.TrimSpace(at))
	switch lesson.At = clock.Format(clockLayout); {
	case len(lesson.Days) == 0:
		return lesson, Refuse("Choose at least one day for the lesson.")
	case err != nil:
		return lesson, Refuse("%.20q is not a time of day. Write it in 24 hours, like 09:00 or 14:15.", at)
	case length < time.Minute || length > maxLesson:
		return lesson, Refuse("A lesson lasts from a minute to 12 hours. Check that it ends after it begins.")
	default:
		return lesson, nil
	}
}

// LengthBetween is how long a lesson lasts from one time of day to another, which may be past midnight.
func LengthBetween(from, to string) (time.Duration, error) {
	start, startErr := time.Parse(clockLayout, strings.TrimSpace(from))
	end, endErr := time.Parse(clockLayout, strings.TrimSpace(to))
	if startErr != nil || endErr != nil {
		return 0, Refuse("Write when the lesson begins and ends in 24 hours, like 09:00 and 14:15.")
	}
	return (end.Sub(start) + 24*time.Hour) % (24 * time.Hour), nil
}

// DescribeLesson gives a text such as "Tue, Thu 10:00 to 12:00".
func DescribeLesson(lesson v1alpha1.Lesson) string {
	days := make([]string, len(lesson.Days))
	for i, day := range lesson.Days {
		days[i] = string(day)
	}
	start, _ := time.Parse(clockLayout, lesson.At) // The schema admits nothing else.
	return fmt.Sprintf("%s %s to %s", strings.Join(days, ", "), start.Format(clockLayout), start.Add(lesson.For.Duration).Format(clockLayout))
}

// AddLesson does nothing if the timetable has that lesson already.
func AddLesson(classroom *v1alpha1.QiskitClassroom, lesson v1alpha1.Lesson) error {
	switch timetable := classroom.Spec.Timetable; {
	case slices.ContainsFunc(timetable, func(other v1alpha1.Lesson) bool { return reflect.DeepEqual(other, lesson) }):
	case len(timetable) >= v1alpha1.MaxLessons:
		return Refuse("A timetable has at most %d lessons. Give one lesson several days, or remove one.", v1alpha1.MaxLessons)
	default:
		classroom.Spec.Timetable = slices.Concat(timetable, []v1alpha1.Lesson{lesson})
	}
	return nil
}

// RemoveLesson goes by DescribeLesson, and not by position, so that a second press removes no other.
func RemoveLesson(classroom *v1alpha1.QiskitClassroom, description string) {
	classroom.Spec.Timetable = slices.DeleteFunc(classroom.Spec.Timetable, func(lesson v1alpha1.Lesson) bool { return DescribeLesson(lesson) == description })
}

// RemoveDays takes the days of a lesson from those that begin when it does, and reports whether any had one.
func RemoveDays(classroom *v1alpha1.QiskitClassroom, dropped v1alpha1.Lesson) (found bool) {
	var kept []v1alpha1.Lesson
	for _, lesson := range classroom.Spec.Timetable {
		if start, _ := time.Parse(clockLayout, lesson.At); start.Format(clockLayout) == dropped.At {
			days := len(lesson.Days)
			lesson.Days = slices.DeleteFunc(lesson.Days, func(day v1alpha1.Weekday) bool { return slices.Contains(dropped.Days, day) })
			found = found || len(lesson.Days) < days
		}
		if len(lesson.Days) > 0 {
			kept = append(kept, lesson)
		}
	}
	classroom.Spec.Timetable = kept
	return found
}

// SetTimeZone takes a name of the IANA database.
func SetTimeZone(classroom *v1alpha1.QiskitClassroom, typed string) error {
	zone, err := LoadZone(Tidy(typed))
	if err == nil {
		classroom.Spec.TimeZone = zone.String()
	}
	return err
}
