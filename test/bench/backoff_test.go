//go:build bench

package bench

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// countRefusedAttempts has another operator process retry an update that is
// always refused. That is nearly all waiting, so other benchmarks can run until
// the returned function is called, which waits out the period and reports.
func countRefusedAttempts(t *testing.T, server *testenv.Server, binary string) (finish func()) {
	period := time.Duration(scaled(t, 120)) * time.Second
	ns, proxy := harness.NewNamespace(t, server.Client), testenv.NewProxy(t, server.OperatorConfig)
	testenv.Operator{Binary: binary, Config: proxy.Config, Namespace: ns.Name}.Start(t)
	ns.CreatePlayground("refused", "{image: "+image+", storage: {}}")
	ns.AwaitReason("refused", v1alpha1.ReasonStarting)

	var attempts atomic.Int32
	end := time.Now().Add(period)
	proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
		if r.Method != http.MethodPatch || !strings.HasSuffix(r.URL.Path, "/refused-service") {
			next.ServeHTTP(w, r)
			return
		}
		if time.Now().Before(end) {
			attempts.Add(1)
		}
		http.Error(w, "denied by policy", http.StatusForbidden)
	})
	ns.PatchPlayground("refused", "{spec: {loadbalancer: true}}")
	return func() {
		time.Sleep(time.Until(end))
		n := attempts.Load()
		results.count(t, "Attempts at an update that is always refused", "at most 10 in 2 minutes", n > 0 && n <= 10, "%d in %.0f s", n, period.Seconds())
	}
}
