package idle

import (
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// clock works out, from successive probes of one pod, when it is due to stop.
type clock struct {
	lastActivity time.Time
	changes      float64
	// warnedAt is when the coming stop was announced. Activity takes that back.
	warnedAt time.Time
	// lessonEnd is that of the class's lesson which is being prepared or is under way, if any.
	lessonEnd time.Time
}

func (c *clock) dueAt(timeout time.Duration) time.Time {
	return latest(c.lastActivity.Add(timeout), c.lessonEnd)
}

// notice is how long before a stop it is announced.
func notice(timeout time.Duration) time.Duration { return min(timeout/3, 5*time.Minute) }

// interval is the time between probes.
func interval(timeout time.Duration) time.Duration { return min(timeout/6, time.Minute) }

// observe takes in a probe. Changes carry no time, so new ones count as made
// now: an error there can only delay a stop.
func (c *clock) observe(activity jupyter.Activity, now time.Time) {
	last := activity.Last
	if activity.Busy || activity.Changes != c.changes || last.After(now) {
		last = now
	}
	c.changes = activity.Changes
	if last.After(c.lastActivity) {
		c.lastActivity, c.warnedAt = last, time.Time{}
	}
}

// stopAt is never sooner than a full notice after the announcement.
func (c *clock) stopAt(timeout time.Duration, now time.Time) time.Time {
	warnedAt := c.warnedAt
	if warnedAt.IsZero() {
		warnedAt = now
	}
	return latest(c.dueAt(timeout), warnedAt.Add(notice(timeout)))
}

// warn reports whether the stop is to be announced now, and notes that it was.
func (c *clock) warn(timeout time.Duration, now time.Time) bool {
	// The next probe would be too late to give full notice.
	near := !now.Before(c.dueAt(timeout).Add(-notice(timeout) - interval(timeout)))
	if !near {
		c.warnedAt = time.Time{} // The timeout may have been raised.
	} else if c.warnedAt.IsZero() {
		c.warnedAt = now
		return true
	}
	return false
}

func latest(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
