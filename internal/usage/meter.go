// Package usage counts what playgrounds use, and sums that up for people.
package usage

import (
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Period is how often the count of a running playground is brought up to date. It is the most that an operator's absence can lose.
const Period = time.Hour

// Sighting is what the operator sees of a playground now.
type Sighting struct {
	// Reserved is nil if the notebook's pod does not run. Since is when that pod started.
	Reserved *v1alpha1.Reservation
	Since    time.Time
	// WasWatching is false if the reservation in status may have ended, unseen, at any time since it was last counted.
	WasWatching bool
}

// Count returns before itself unless something has changed, or a Period has passed. The zone is asked for only then.
func Count(before *v1alpha1.Usage, seen Sighting, now time.Time, zone func() *time.Location) *v1alpha1.Usage {
	now = now.Truncate(time.Second) // As the API stores it.
	var counted v1alpha1.Usage
	if before != nil {
		counted = *before
	}
	was, is := counted.Reserved, seen.Reserved
	isSamePod := was != nil && is != nil && was.Pod == is.Pod
	if was == nil && is == nil || isSamePod && was.CPU.Equal(is.CPU) && was.Memory.Equal(is.Memory) && now.Sub(counted.CountedUntil.Time) < Period {
		return before
	}
	if was != nil && (isSamePod || seen.WasWatching) {
		counted = extended(counted, now, zone())
	}
	if counted.Reserved = is; is != nil && seen.Since.After(counted.CountedUntil.Time) {
		counted.CountedUntil = metav1.NewTime(seen.Since)
	}
	return &counted
}

// extended adds the reservation from CountedUntil on, to the totals and to each day that it spans.
func extended(usage v1alpha1.Usage, until time.Time, zone *time.Location) v1alpha1.Usage {
	usage.Days = slices.Clone(usage.Days)
	for from := usage.CountedUntil.In(zone); from.Before(until); from = usage.CountedUntil.In(zone) {
		to := nextDay(from)
		if until.Before(to) {
			to = until
		}
		hours, day := to.Sub(from).Hours(), from.Format(time.DateOnly)
		used := v1alpha1.UsedHours{
			RunningHours:   v1alpha1.HoursOf(hours),
			CPUHours:       v1alpha1.HoursOf(hours * usage.Reserved.CPU.AsApproximateFloat64()),
			MemoryGiBHours: v1alpha1.HoursOf(hours * usage.Reserved.Memory.AsApproximateFloat64() / (1 << 30)),
		}
		// A change of the class's time zone can bring a day back, which then goes with the one after it.
		if len(usage.Days) == 0 || usage.Days[len(usage.Days)-1].Day < day {
			usage.Days = append(usage.Days, v1alpha1.DayUsage{Day: day})
		}
		Add(&usage.Days[len(usage.Days)-1].UsedHours, used)
		Add(&usage.UsedHours, used)
		usage.CountedUntil = metav1.NewTime(to)
	}
	usage.Days = usage.Days[max(0, len(usage.Days)-v1alpha1.MaxUsageDays):]
	return usage
}

// nextDay is the first moment of the next day, also where the clocks skip midnight.
func nextDay(moment time.Time) time.Time {
	next := time.Date(moment.Year(), moment.Month(), moment.Day()+1, 0, 0, 0, 0, moment.Location())
	if next.Day() == moment.Day() {
		return next.Add(time.Hour)
	}
	return next
}

// Add adds each measure to its sum.
func Add(sum *v1alpha1.UsedHours, used v1alpha1.UsedHours) {
	sum.RunningHours += used.RunningHours
	sum.CPUHours += used.CPUHours
	sum.MemoryGiBHours += used.MemoryGiBHours
}

// Of is a playground's usage as of now. Beyond what is counted, it includes a Period at most, since the operator may be down.
// The playground may be nil.
func Of(playground *v1alpha1.QiskitPlayground, now time.Time, zone *time.Location) v1alpha1.Usage {
	if playground == nil || playground.Status.Usage == nil {
		return v1alpha1.Usage{}
	}
	counted := *playground.Status.Usage
	if counted.Reserved == nil {
		return counted
	}
	return extended(counted, counted.CountedUntil.Add(min(now.Sub(counted.CountedUntil.Time), Period)), zone)
}
