//go:build bench

// Package bench measures what the operator and the front door cost, and prints Markdown tables.
// Run it on Linux with `make bench`; docs/performance.md gives the method.
//
// A count that misses its target fails the run. Times and memory are only reported, since they depend on the machine.
package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	// workers is the concurrency of every contender, and of the client that creates playgrounds.
	workers  = 8
	patience = 15 * time.Minute
)

var binaries string

func TestMain(m *testing.M) {
	var err error
	if binaries, err = os.MkdirTemp("", "qiskit-bench"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(binaries)
	m.Run()
	results.print(os.Stdout)
}

// build compiles a command at the versions in go.mod. `go tool` would compile
// the same source, but with flags of its own, and so all over again.
func build(t *testing.T, pkg string) string {
	t.Helper()
	path := filepath.Join(binaries, filepath.Base(pkg))
	_, err := harness.Output("go", "build", "-tags", "bench", "-o", path, pkg)
	require.NoError(t, err)
	return path
}

// scaled applies BENCH_PERCENT, for a quick run while tuning.
func scaled(t *testing.T, n int) int {
	t.Helper()
	text := os.Getenv("BENCH_PERCENT")
	if text == "" {
		return n
	}
	percent, err := strconv.Atoi(text)
	require.NoError(t, err, "BENCH_PERCENT must be a whole number")
	return max(1, n*percent/100)
}
