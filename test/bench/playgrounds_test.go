//go:build bench

package bench

import (
	"crypto/rand"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// TestPlaygrounds runs the contenders in turn against one API server.
func TestPlaygrounds(t *testing.T) {
	few, many := scaled(t, 100), scaled(t, 1000)
	operator, floor := build(t, "./cmd/qiskit-operator"), build(t, "./test/bench/floor")
	server := testenv.StartFor(t)
	// The API server's first requests of each kind are slow, which would count against whoever came first.
	warmUp := ours(t, server, operator)
	warmUp.install(t, "p", few/5+1)
	warmUp.process.Kill()

	defer countRefusedAttempts(t, server, operator)()

	small := ours(t, server, operator)
	atFew := small.measureInstalls(t, few)
	small.process.Kill()
	results.run("This operator", few, atFew)
	results.count(t, "API requests for each new playground", "at most 20", atFew.requestsEach(few) <= 20, "%.1f", atFew.requestsEach(few))

	t.Run("library", func(t *testing.T) {
		contender := library(t, server, build(t, "github.com/operator-framework/helm-operator-plugins"))
		stock := contender.measureInstalls(t, few)
		contender.process.Kill()
		results.run("The library's binary", few, stock)
		ratio := stock.cpuEach(few) / atFew.cpuEach(few)
		results.target("CPU for each new playground, against the library's binary", "at least 15 times less", ratio >= 15, "%.1f times less", ratio)
		results.run("Floor", few, measureFloor(t, server, floor, few))
	})

	t.Run("many", func(t *testing.T) {
		// The floor's run is short, so it is taken on both sides, in case the machine's speed drifts.
		before := measureFloor(t, server, floor, many)
		large := ours(t, server, operator)
		atMany := large.measureInstalls(t, many)
		after := measureFloor(t, server, floor, many)
		results.run("This operator", many, atMany)
		results.run("Floor, before it", many, before)
		results.run("Floor, after it", many, after)
		ratio := atMany.wall.Seconds() / ((before.wall + after.wall).Seconds() / 2)
		results.target(fmt.Sprintf("Time until %d are installed, against the floor", many), "at most 4 times", ratio <= 4, "%.2f times", ratio)
		results.scaling(t, "playgrounds", few, many, atFew, atMany)

		measurePodStarts(t, large, many)
		measureRest(t, large)
		running := large.peakMiB(t)
		measureRestart(t, large, many)
		restarted := large.peakMiB(t)
		results.target(fmt.Sprintf("Peak RSS at %d", many), "at most 150 MiB", max(running, restarted) <= 150,
			"%.0f MiB with their pods running, %.0f MiB after a restart", running, restarted)
		measureHangingServers(t, large, many)
	})

	t.Run("secrets", func(t *testing.T) { measureUnrelatedSecrets(t, small) })
}

func measurePodStarts(t *testing.T, c *contender, n int) {
	before := c.account.requests(t)
	startPods(t, c.ns, "p", n, "")
	c.ns.AwaitReason(fmt.Sprint("p", n-1), v1alpha1.ReasonRunning)
	c.awaitIdle(t)
	after := c.account.requests(t)
	actions := after.actions - before.actions
	results.count(t, fmt.Sprintf("Helm actions while %d pods start", n), "none", actions == 0,
		"%d; %.1f requests for each pod", actions, float64(after.all-before.all)/float64(n))
}

func measureRest(t *testing.T, c *contender) {
	const rest = 10 * time.Second
	before := c.account.requests(t).all
	time.Sleep(rest)
	requests := c.account.requests(t).all - before
	results.count(t, "Requests for settled playgrounds, between resyncs", "none", requests == 0, "%d in %s", requests, rest)
}

// measureRestart creates one playground as the process starts, and another once it is busy with the resync.
func measureRestart(t *testing.T, c *contender, n int) {
	before := c.account.requests(t).actions
	c.restart(t)
	atOnce, meanwhile := c.install(t, "at-once", 1), c.install(t, "meanwhile", 1)
	ahead := max(0, n-(c.account.requests(t).actions-before))
	results.target(fmt.Sprintf("A new playground after a restart with %d in place", n), "within 2 s, ahead of the resync",
		max(atOnce, meanwhile) <= 2*time.Second && ahead > 0,
		"%s from the process's start, %s during the resync; ahead of %d", seconds(atOnce), seconds(meanwhile), ahead)
	c.awaitActions(t, before+n)
	c.awaitIdle(t)
}

// measureUnrelatedSecrets puts them in the playgrounds' own namespace.
func measureUnrelatedSecrets(t *testing.T, c *contender) {
	peakAfterRestart := func(probe string) float64 {
		c.restart(t)
		c.install(t, probe, 1)
		c.awaitIdle(t)
		return c.peakMiB(t)
	}
	n := scaled(t, 2000)
	before := peakAfterRestart("before")
	inParallel(t, n, func(i int) error {
		data := make([]byte, 50_000)
		rand.Read(data)
		return c.ns.Client.Create(t.Context(), &corev1.Secret{ObjectMeta: c.ns.Meta(fmt.Sprint("unrelated-", i)), Data: map[string][]byte{"data": data}})
	})
	rise := peakAfterRestart("after") - before
	results.target(fmt.Sprintf("Rise in peak RSS from %d unrelated Secrets of 50 KB", n), "under 10 MiB", rise < 10, "%+.1f MiB", rise)
}
