//go:build fault

package fault

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// supervisor restarts the operator as a kubelet would. The operator may exit
// by itself only while it starts, when it cannot discover the cluster's APIs.
type supervisor struct {
	t        *testing.T
	proxy    *testenv.Proxy
	operator testenv.Operator
	process  *testenv.Process
	// earlier is how many requests came before this process.
	earlier int
}

func (s *supervisor) keepRunning() {
	if s.process == nil || s.process.Exited() {
		s.earlier = len(s.proxy.Requests())
		s.process = s.operator.Start(s.t)
	}
}

// awaitWork waits for a process's first pass, which asks for the cluster's
// version. There always is one, since some users never delete their playground.
func (s *supervisor) awaitWork() {
	s.t.Helper()
	require.Eventually(s.t, func() bool {
		s.keepRunning()
		return slices.ContainsFunc(s.proxy.Requests()[s.earlier:], func(request string) bool {
			return strings.Contains(request, "/version")
		})
	}, patience, 10*time.Millisecond, "the operator did not start")
}

// killWithin kills the process unless a fault does so first. It reports false if the process ended by itself.
func (s *supervisor) killWithin(limit time.Duration) bool {
	for deadline := time.Now().Add(limit); !s.process.Exited() && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	s.process.Kill()
	return s.process.WasKilled()
}
