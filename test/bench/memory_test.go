//go:build bench

package bench

import (
	"fmt"
	"testing"
)

// memoryLimitMiB is that of the operator's Deployment.
const memoryLimitMiB = 384

// withinLimit reports the peak of an operator that holds this load.
func withinLimit(load string, peakMiB float64, format string, args ...any) {
	results.target("Peak RSS with "+load, fmt.Sprintf("under the Deployment's limit, %d MiB", memoryLimitMiB), peakMiB < memoryLimitMiB, format, args...)
}

// measureMemory takes the peak so far, with the students' pods running, and that of a new process which has gone over them all.
func (c *contender) measureMemory(t *testing.T, students int, where string) {
	t.Helper()
	running, before := c.peakMiB(t), c.account.requests(t).actions
	c.restart(t)
	c.awaitActions(t, before+students)
	restarted := c.peakMiB(t)
	withinLimit(fmt.Sprint(students, " students", where), max(running, restarted), "%.0f MiB with their pods running, %.0f MiB after a restart", running, restarted)
}
