package testenv

import (
	"fmt"
	"net"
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
	for last := 1; last < 255; last++ {
		jupyter := &HangingJupyter{IP: fmt.Sprint("127.0.0.", last)}
		if listener, err := net.Listen("tcp", fmt.Sprint(jupyter.IP, ":", v1alpha1.NotebookPort)); err == nil {
			server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: jupyter}}
			server.Start()
			t.Cleanup(func() {
				_ = listener.Close() // Or a new request could keep Close waiting.
				server.CloseClientConnections()
				server.Close()
			})
			return jupyter
		}
	}
	t.Fatal("port 8888 is in use on every loopback address; stop the Jupyter server that listens on all of them")
	return nil
}

// ServeHTTP implements http.Handler.
func (j *HangingJupyter) ServeHTTP(_ http.ResponseWriter, r *http.Request) {
	j.waiting.Add(1)
	defer j.waiting.Add(-1)
	Hang(r)
}

// Waiting is the number of requests whose senders have not given up yet.
func (j *HangingJupyter) Waiting() int { return int(j.waiting.Load()) }
