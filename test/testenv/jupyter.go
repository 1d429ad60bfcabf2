package testenv

import (
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// HangingJupyter takes requests on Jupyter's port, and answers none.
type HangingJupyter struct {
	// IP is a loopback address, to be given to a pod.
	IP      string
	waiting atomic.Int32
}

// StartHangingJupyter listens at the first loopback address where the port is free.
func StartHangingJupyter(t testing.TB) *HangingJupyter {
	t.Helper()
	jupyter := &HangingJupyter{}
	jupyter.IP = serveOnLoopback(t, v1alpha1.NotebookPort, jupyter, (*httptest.Server).Start)
	return jupyter
}

// ServeHTTP implements http.Handler.
func (j *HangingJupyter) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	j.waiting.Add(1)
	defer j.waiting.Add(-1)
	Hang(r)
}

// Waiting is the number of requests whose senders have not given up yet.
func (j *HangingJupyter) Waiting() int { return int(j.waiting.Load()) }
