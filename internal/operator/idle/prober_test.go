package idle

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

func probe(t *testing.T, timeout time.Duration, handler http.HandlerFunc) (jupyter.Activity, error) {
	t.Helper()
	server := httptest.NewServer(handler)
	defer server.Close()
	address := server.Listener.Addr().(*net.TCPAddr)
	p := newProber(nil)
	p.port, p.http.Timeout = address.Port, timeout
	return p.activity(t.Context(), &v1alpha1.QiskitPlayground{}, &corev1.Pod{Status: corev1.PodStatus{PodIP: address.IP.String()}}, new("sesame"))
}

func TestAServerThatMisbehavesFailsTheProbeInOurOwnWords(t *testing.T) {
	for want, handler := range map[string]http.HandlerFunc{
		"the server answers with status 302": func(w http.ResponseWriter, r *http.Request) {
			assert.NotEqual(t, "/elsewhere", r.URL.Path, "the redirect was followed")
			http.Redirect(w, r, "/elsewhere", http.StatusFound)
		},
		"the server answers with status 500": func(w http.ResponseWriter, _ *http.Request) {
			http.Error(w, `{"message": "sesame"}`, http.StatusInternalServerError)
		},
		"the server's answer is too large":     func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, strings.Repeat(" ", 2*maxAnswer)) },
		"the server's answer is not Jupyter's": func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<html>") },
	} {
		_, err := probe(t, time.Minute, handler)
		require.Error(t, err, want)
		assert.Equal(t, want, describe(err))
	}

	_, err := probe(t, 50*time.Millisecond, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	assert.Contains(t, describe(err), "does not answer")
}

func TestOnlySuccessfulWritesByTheUserCountAsChanges(t *testing.T) {
	activity, err := probe(t, time.Minute, func(w http.ResponseWriter, r *http.Request) {
		assert.Equal(t, "1", r.URL.Query().Get("no_track_activity"))
		switch r.URL.Path {
		case "/api/kernels":
			fmt.Fprint(w, `[{"execution_state": "busy", "last_activity": "2027-01-11T09:00:00.5Z"}]`)
		case "/api/terminals":
			http.NotFound(w, r)
		default:
			for _, counter := range [][4]string{
				{"jupyter_server.services.contents.handlers.ContentsHandler", "PUT", "200", "3.0"},
				{"jupyter_server.services.contents.handlers.ContentsHandler", "PUT", "403", "10.0"},
				{"jupyter_server.services.contents.handlers.ContentsHandler", "GET", "200", "100.0"},
				{"jupyterlab_server.workspaces_handler.WorkspacesHandler", "PUT", "204", "1000.0"},
			} {
				fmt.Fprintf(w, "http_request_duration_seconds_count{handler=%q,method=%q,status_code=%q} %s\n", counter[0], counter[1], counter[2], counter[3])
			}
		}
	})
	require.NoError(t, err)
	assert.Equal(t, jupyter.Activity{Busy: true, Changes: 3, Last: time.Date(2027, 1, 11, 9, 0, 0, 5e8, time.UTC)}, activity)
}
