//go:build bench

package bench

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"time"
)

// results is printed when all the benchmarks have run.
var results report

type report struct {
	mu                                       sync.Mutex
	runs, arrivals, counts, targets, missing [][]string
}

// run adds a row of costs for n playgrounds.
func (r *report) run(who string, n int, c cost) {
	r.add(&r.runs, who, fmt.Sprint(n), fmt.Sprintf("%.1f ms", c.cpuEach(n)), fmt.Sprintf("%.1f", c.requestsEach(n)),
		fmt.Sprintf("%.1f ms", c.serverCPU.Seconds()*1000/float64(n)), seconds(c.wall), fmt.Sprintf("%.0f MiB", c.peakMiB))
}

// arrival adds a row of the times from a press.
func (r *report) arrival(who string, a arrival) {
	r.add(&r.arrivals, who, seconds(a.answered), seconds(a.handedOver), seconds(a.notebookReady), seconds(a.firstResult), fmt.Sprintf("%.2f MB", a.megabytes))
}

// count adds a row for a figure that does not depend on the machine's speed, and fails the benchmark if it misses its goal.
func (r *report) count(t *testing.T, what, goal string, met bool, format string, args ...any) {
	t.Helper()
	measured := fmt.Sprintf(format, args...)
	r.add(&r.counts, what, goal, measured, verdict(met))
	if !met {
		t.Errorf("%s: the target is %s, and the count is %s", what, goal, measured)
	}
}

// target adds a row for a time or an amount of memory. These vary between runs, so a miss fails nothing.
func (r *report) target(what, goal string, met bool, format string, args ...any) {
	r.add(&r.targets, what, goal, fmt.Sprintf(format, args...), verdict(met))
}

// scaling adds the rows that compare the cost for each of many with that for each of few.
func (r *report) scaling(t *testing.T, of string, few, many int, atFew, atMany cost) {
	t.Helper()
	what := fmt.Sprintf("for each of %d %s, against %d", many, of, few)
	cpu, requests := atMany.cpuEach(many)/atFew.cpuEach(few), atMany.requestsEach(many)/atFew.requestsEach(few)
	r.target("CPU "+what, "at most 1.3 times", cpu <= 1.3, "%.2f times", cpu)
	r.count(t, "Requests "+what, "at most 1.3 times", requests <= 1.3, "%.2f times", requests)
}

func verdict(met bool) string {
	if met {
		return "met"
	}
	return "**NOT MET**"
}

// notRun adds a line below the tables, where it cannot be overlooked.
func (r *report) notRun(what, why string) { r.add(&r.missing, what, why) }

func (r *report) add(table *[][]string, cells ...string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	*table = append(*table, cells)
}

func (r *report) print(w io.Writer) {
	printTable(w, r.runs, "Run", "Playgrounds", "CPU for each", "Requests for each", "API server's CPU for each", "Wall time", "Peak RSS")
	printTable(w, r.arrivals, "From the press", "The pod answers", "Hand-over", "Notebook and kernel ready", "First cell's result", "Downloaded")
	printTable(w, r.counts, "Count", "Target", "Measured", "Result")
	printTable(w, r.targets, "Time or memory", "Target", "Measured", "Result")
	for _, line := range r.missing {
		fmt.Fprintf(w, "\n!!! NOT RUN: %s\n", strings.Join(line, ": "))
	}
}

func printTable(w io.Writer, rows [][]string, header ...string) {
	if len(rows) == 0 {
		return
	}
	fmt.Fprintf(w, "\n| %s |\n|%s\n", strings.Join(header, " | "), strings.Repeat("---|", len(header)))
	for _, row := range rows {
		fmt.Fprintf(w, "| %s |\n", strings.Join(row, " | "))
	}
}

func microseconds(d time.Duration) string { return fmt.Sprintf("%d µs", d.Microseconds()) }

func seconds(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }
