//go:build bench

package bench

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"
)

// cost is what one process spent on a job.
type cost struct {
	cpu, serverCPU, wall time.Duration
	requests             int
	peakMiB              float64
}

func (c cost) cpuEach(n int) float64      { return c.cpu.Seconds() * 1000 / float64(n) }
func (c cost) requestsEach(n int) float64 { return float64(c.requests) / float64(n) }

// subject is a process whose requests are counted.
type subject struct {
	pid     int
	account *account
}

// measure times job, and counts what the subject spends until it is idle again.
func (s subject) measure(t *testing.T, job func()) cost {
	t.Helper()
	s.awaitIdle(t)
	cpu, before, start := s.cpu(t), s.account.requests(t), time.Now()
	job()
	wall := time.Since(start)
	s.awaitIdle(t)
	after := s.account.requests(t)
	return cost{cpu: s.cpu(t) - cpu, serverCPU: after.serverCPU - before.serverCPU, wall: wall, requests: after.all - before.all, peakMiB: s.peakMiB(t)}
}

// awaitIdle waits for a second in which the process uses at most one clock tick.
func (s subject) awaitIdle(t *testing.T) {
	t.Helper()
	for deadline := time.Now().Add(patience); ; {
		before := s.cpu(t)
		time.Sleep(time.Second)
		if s.cpu(t)-before <= clockTick {
			return
		}
		require.True(t, time.Now().Before(deadline), "the process never became idle")
	}
}

// awaitActions waits until the subject's account has run this many Helm actions in all.
func (s subject) awaitActions(t *testing.T, total int) {
	t.Helper()
	require.EventuallyWithT(t, func(check *assert.CollectT) {
		assert.GreaterOrEqual(check, s.account.requests(check).actions, total)
	}, patience, 2*time.Second)
}

// clockTick is the unit of times in /proc, on every architecture that Go supports.
const clockTick = 10 * time.Millisecond

// cpu is the user and system time of all the process's threads.
func (s subject) cpu(t *testing.T) time.Duration {
	t.Helper()
	_, afterName, _ := strings.Cut(s.read(t, "stat"), ") ")
	var user, system int
	_, err := fmt.Sscan(strings.Join(strings.Fields(afterName)[11:], " "), &user, &system)
	require.NoError(t, err)
	return time.Duration(user+system) * clockTick
}

// peakMiB is the most resident memory that the process has had, its own code included.
func (s subject) peakMiB(t *testing.T) float64 {
	t.Helper()
	_, rest, _ := strings.Cut(s.read(t, "status"), "VmHWM:")
	var kib float64
	_, err := fmt.Sscan(rest, &kib)
	require.NoError(t, err, "the process has ended")
	return kib / 1024
}

func (s subject) read(t *testing.T, file string) string {
	t.Helper()
	data, err := os.ReadFile(fmt.Sprintf("/proc/%d/%s", s.pid, file))
	require.NoError(t, err)
	return string(data)
}

// inParallel calls do for 0 to n-1, on as many workers as the contenders have.
func inParallel(t *testing.T, n int, do func(i int) error) {
	t.Helper()
	var group errgroup.Group
	group.SetLimit(workers)
	for i := range n {
		group.Go(func() error { return do(i) })
	}
	require.NoError(t, group.Wait())
}

func median[T cmp.Ordered](values []T) T {
	return slices.Sorted(slices.Values(values))[len(values)/2]
}
