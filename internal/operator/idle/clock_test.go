package idle

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

func TestALessonHoldsAStopUntilItEnds(t *testing.T) {
	const timeout = 10 * time.Minute
	start := time.Date(2027, 1, 11, 9, 0, 0, 0, time.UTC)
	c := clock{lastActivity: start}
	assert.True(t, c.warn(timeout, start.Add(8*time.Minute)))
	c.lessonEnd = start.Add(2 * time.Hour)
	assert.False(t, c.warn(timeout, start.Add(time.Hour)))
	assert.Equal(t, c.lessonEnd, c.stopAt(timeout, start.Add(time.Hour)))
	assert.True(t, c.warn(timeout, c.lessonEnd.Add(-notice(timeout))), "the stop that follows is announced anew")
}

func TestWhenAPlaygroundIsStopped(t *testing.T) {
	const timeout = time.Hour
	start := time.Date(2027, 1, 11, 9, 0, 0, 0, time.UTC)
	for title, test := range map[string]struct {
		idleBefore time.Duration
		activity   func(elapsed time.Duration) jupyter.Activity
		want       time.Duration
	}{
		"never used": {0, func(time.Duration) jupyter.Activity { return jupyter.Activity{} }, timeout},
		"a silent cell of five hours": {0, func(elapsed time.Duration) jupyter.Activity {
			return jupyter.Activity{Busy: elapsed <= 5*time.Hour, Last: start}
		}, 5*time.Hour + timeout},
		"a terminal": {0, func(elapsed time.Duration) jupyter.Activity {
			return jupyter.Activity{Last: start.Add(min(elapsed, 2*time.Hour))}
		}, 2*time.Hour + timeout},
		"saving files": {0, func(elapsed time.Duration) jupyter.Activity {
			return jupyter.Activity{Changes: float64(min(elapsed/(30*time.Minute), 4))}
		}, 2*time.Hour + timeout},
		"a clock that ran a year ahead for a moment": {0, func(elapsed time.Duration) jupyter.Activity {
			if elapsed == 0 {
				return jupyter.Activity{Last: start.AddDate(1, 0, 0)}
			}
			return jupyter.Activity{}
		}, timeout},
		"long unused when it got its timeout": {24 * time.Hour, func(time.Duration) jupyter.Activity { return jupyter.Activity{} }, notice(timeout)},
	} {
		t.Run(title, func(t *testing.T) {
			c := clock{lastActivity: start.Add(-test.idleBefore)}
			var warnings []time.Duration
			elapsed := time.Duration(0)
			for ; elapsed < 24*time.Hour; elapsed += interval(timeout) {
				now := start.Add(elapsed)
				c.observe(test.activity(elapsed), now)
				if c.warn(timeout, now) {
					warnings = append(warnings, elapsed)
				}
				if !now.Before(c.stopAt(timeout, now)) {
					break
				}
			}
			assert.Equal(t, test.want, elapsed)
			if assert.Len(t, warnings, 1) {
				assert.GreaterOrEqual(t, elapsed-warnings[0], notice(timeout))
			}
		})
	}
}
