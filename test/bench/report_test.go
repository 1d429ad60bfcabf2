//go:build bench

package bench

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"
)

// results is printed when all the benchmarks have run.
var results report

type report struct {
	mu                     sync.Mutex
	runs, targets, missing [][]string
}

// run adds a row of costs for n playgrounds.
func (r *report) run(who string, n int, c cost) {
	r.add(&r.runs, who, fmt.Sprint(n), fmt.Sprintf("%.1f ms", c.cpuEach(n)), fmt.Sprintf("%.1f", c.requestsEach(n)),
		fmt.Sprintf("%.1f ms", c.serverCPU.Seconds()*1000/float64(n)), seconds(c.wall), fmt.Sprintf("%.0f MiB", c.peakMiB))
}

// target adds a row that compares a measurement with its goal.
func (r *report) target(what, goal string, met bool, format string, args ...any) {
	verdict := "**NOT MET**"
	if met {
		verdict = "met"
	}
	r.add(&r.targets, what, goal, fmt.Sprintf(format, args...), verdict)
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
	printTable(w, r.targets, "What", "Target", "Measured", "Result")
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

func seconds(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }
