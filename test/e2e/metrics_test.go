//go:build e2e

package e2e

import (
	"crypto/tls"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestTheShippedScraperReadsTheMetricsService(t *testing.T) {
	needsLocalNode(t, "reaching a Service")
	t.Parallel()
	n := &harness.Namespace{T: t, Client: cluster, Name: operatorNamespace, Patience: patience}

	// The cluster has no Prometheus Operator, so that one's kinds are left out.
	var manifests []string
	for manifest := range strings.SplitSeq(runCommand(t, "kubectl", "kustomize", "config/monitoring"), "\n---\n") {
		if !strings.HasPrefix(manifest, "apiVersion: monitoring.coreos.com/") {
			manifests = append(manifests, manifest)
		}
	}
	file := filepath.Join(t.TempDir(), "monitoring.yaml")
	require.NoError(t, os.WriteFile(file, []byte(strings.Join(manifests, "\n---\n")), 0o600))
	runCommand(t, "kubectl", "apply", "--filename", file)
	t.Cleanup(func() { runCommand(t, "kubectl", "delete", "--ignore-not-found", "--filename", file) })
	token := harness.Await(n, "qiskit-operator-scraper", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.NotEmpty(c, secret.Data[corev1.ServiceAccountTokenKey])
	}).Data[corev1.ServiceAccountTokenKey]

	assertMetricsOpenOnlyTo(n, string(token))
}

// assertMetricsOpenOnlyTo scrapes the metrics Service in the namespace, without a token and with a reader's.
func assertMetricsOpenOnlyTo(n *harness.Namespace, token string) {
	n.T.Helper()
	port := runCommand(n.T, "hack/cluster.sh", "forward", n.Name, operatorDeployment+"-metrics-service", "8443")
	// The certificate is self-signed, and a connection to an operator that is being replaced can hang.
	transport := &http.Transport{TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, DisableKeepAlives: true, TLSHandshakeTimeout: 3 * time.Second}
	ctx := bounded(n.T)
	for token, want := range map[string]string{"": "Unauthorized", token: "qiskit_playgrounds{"} {
		n.Eventually(func(c *assert.CollectT) {
			request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://127.0.0.1:"+port+"/metrics", nil)
			require.NoError(c, err)
			request.Header.Set("Authorization", "Bearer "+token)
			response, err := transport.RoundTrip(request)
			require.NoError(c, err)
			defer response.Body.Close()
			body, err := io.ReadAll(response.Body)
			require.NoError(c, err)
			assert.Contains(c, string(body), want)
		})
	}
}
