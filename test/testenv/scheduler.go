package testenv

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ScriptedScheduler stands in for a Dask scheduler whose user has taken it over: it says whatever it is told to.
type ScriptedScheduler struct {
	// IP is a loopback address, to be given to a pod.
	IP     string
	answer atomic.Value
}

// StartScriptedScheduler listens with a Dask cluster's credentials, and demands them. It hangs until Say is called.
func StartScriptedScheduler(t testing.TB, credentials *corev1.Secret) *ScriptedScheduler {
	t.Helper()
	pair, err := tls.X509KeyPair(credentials.Data[corev1.TLSCertKey], credentials.Data[corev1.TLSPrivateKeyKey])
	require.NoError(t, err)
	config := &tls.Config{Certificates: []tls.Certificate{pair}, ClientAuth: tls.RequireAndVerifyClientCert, ClientCAs: x509.NewCertPool()}
	config.ClientCAs.AddCert(pair.Leaf)
	scheduler := &ScriptedScheduler{}
	scheduler.IP = serveOnLoopback(t, v1alpha1.SchedulerActivityPort, scheduler, func(server *httptest.Server) {
		server.TLS = config
		server.StartTLS()
	})
	return scheduler
}

// Say sets the answer to every later request. With an empty one they hang.
func (s *ScriptedScheduler) Say(answer string) { s.answer.Store(answer) }

// ServeHTTP implements http.Handler.
func (s *ScriptedScheduler) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if answer, _ := s.answer.Load().(string); answer == "" {
		Hang(r)
	} else {
		_, _ = io.WriteString(w, answer) // The operator may stop reading.
	}
}
