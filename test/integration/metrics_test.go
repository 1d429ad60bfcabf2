package integration

import (
	"crypto/tls"
	"crypto/x509"
	"io"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authenticationv1 "k8s.io/api/authentication/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/client-go/util/cert"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// metered is a world whose operator serves metrics with a certificate that the test trusts.
type metered struct {
	*world
	client      *http.Client
	url, reader string
}

func runningWithMetrics(t *testing.T) *metered {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	require.NoError(t, listener.Close())
	certificate, key, err := cert.GenerateSelfSignedCertKey("127.0.0.1", nil, nil)
	require.NoError(t, err)
	dir, roots := t.TempDir(), x509.NewCertPool()
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.crt"), certificate, 0o600))
	require.NoError(t, os.WriteFile(filepath.Join(dir, "tls.key"), key, 0o600))
	roots.AppendCertsFromPEM(certificate)

	m := &metered{
		world:  running(t, "--metrics-bind-address="+listener.Addr().String(), "--metrics-cert-dir="+dir),
		client: &http.Client{Transport: &http.Transport{TLSClientConfig: &tls.Config{RootCAs: roots}}},
		url:    "https://" + listener.Addr().String() + "/metrics",
	}
	role := readShipped[rbacv1.ClusterRole](t, "rbac/metrics_reader.yaml")
	role.Name = m.Name + "-reader"
	m.Create(role, &rbacv1.ClusterRoleBinding{
		ObjectMeta: role.ObjectMeta,
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: role.Name},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: m.Name, Name: "reader"}},
	})
	m.reader = m.accountToken("reader")
	m.awaitSamples(samples{`qiskit_playgrounds{phase="Running", reason="Running"}`: 0})
	return m
}

func readShipped[T any](t *testing.T, path string) *T {
	t.Helper()
	data, err := os.ReadFile(harness.Path("config", path))
	require.NoError(t, err)
	shipped := new(T)
	require.NoError(t, yaml.Unmarshal(data, shipped))
	return shipped
}

func (m *metered) accountToken(name string) string {
	m.t.Helper()
	account, request := &corev1.ServiceAccount{ObjectMeta: m.Meta(name)}, &authenticationv1.TokenRequest{}
	m.Create(account)
	require.NoError(m.t, m.Client.SubResource("token").Create(m.t.Context(), account, request))
	return request.Status.Token
}

func (m *metered) scrape(t require.TestingT, token string) (status int, body string) {
	request, err := http.NewRequest(http.MethodGet, m.url, nil)
	require.NoError(t, err)
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := m.client.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	data, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	return response.StatusCode, string(data)
}

// samples are values by series, as harness.Samples names them.
type samples = map[string]float64

// awaitSamples waits until a scrape has these samples, and returns all that it has.
func (m *metered) awaitSamples(want samples) (all samples) {
	m.t.Helper()
	m.Eventually(func(c *assert.CollectT) {
		status, body := m.scrape(c, m.reader)
		require.Equal(c, http.StatusOK, status)
		all = harness.Samples(c, body)
		assert.Subset(c, all, want)
	})
	return all
}

func TestOnlyAReaderGetsTheMetrics(t *testing.T) {
	m := runningWithMetrics(t)
	for name, test := range map[string]struct {
		token string
		want  int
	}{
		"no token":                  {"", http.StatusUnauthorized},
		"a made-up token":           {"made-up", http.StatusInternalServerError},
		"a token without the right": {m.accountToken("other"), http.StatusForbidden},
		"a reader":                  {m.reader, http.StatusOK},
	} {
		status, body := m.scrape(t, test.token)
		assert.Equal(t, test.want, status, name)
		assert.Equal(t, test.want == http.StatusOK, strings.Contains(body, "qiskit_"), name)
	}

	for _, failing := range []string{"tokenreviews", "subjectaccessreviews"} {
		m.proxy.Intercept(func(w http.ResponseWriter, r *http.Request, next http.Handler) {
			if strings.HasSuffix(r.URL.Path, failing) {
				w.WriteHeader(http.StatusForbidden)
				return
			}
			next.ServeHTTP(w, r)
		})
		// The filter remembers its verdict on an account that it has seen.
		status, body := m.scrape(t, m.accountToken(failing))
		assert.Equal(t, http.StatusInternalServerError, status, "while %s fail", failing)
		assert.NotContains(t, body, "qiskit_")
	}
	assert.NotContains(t, m.operator.Log(), m.reader)
}

func TestMetricsFollowThePlaygrounds(t *testing.T) {
	m := runningWithMetrics(t)
	const conflicts = `qiskit_release_failures_total{reason="ReleaseConflict"}`
	m.awaitSamples(samples{conflicts: 0})
	m.launch("kims-lab", withStorage)
	m.install("second", withStorage)
	m.install("third", withStorage)
	m.Create(&corev1.Service{ObjectMeta: m.Meta("taken-service"), Spec: corev1.ServiceSpec{Ports: []corev1.ServicePort{{Port: 80}}}})
	m.CreatePlayground("taken", withStorage)
	m.AwaitReason("taken", v1alpha1.ReasonReleaseConflict)

	all := m.awaitSamples(samples{
		`qiskit_playgrounds{phase="Running", reason="Running"}`:        1,
		`qiskit_playgrounds{phase="Starting", reason="Starting"}`:      2,
		`qiskit_playgrounds{phase="Failed", reason="ReleaseConflict"}`: 1,
		`qiskit_playground_time_to_ready_seconds_count`:                1,
	})
	assert.Positive(t, all[conflicts])
	_, body := m.scrape(t, m.reader)
	assert.NotContains(t, body, "kims-lab")
	assert.NotContains(t, body, m.Name)

	m.remove("taken")
	m.Eventually(func(c *assert.CollectT) {
		_, body := m.scrape(c, m.reader)
		assert.NotContains(c, body, `qiskit_playgrounds{phase="Failed"`)
	})
}

// shippedQueries are the PromQL expressions of the alerts and of the dashboard.
func shippedQueries(t *testing.T) (queries []string) {
	t.Helper()
	type query struct{ Expr string }
	alerts := readShipped[struct {
		Spec struct{ Groups []struct{ Rules []query } }
	}](t, "monitoring/alerts.yaml")
	dashboard := readShipped[struct{ Panels []struct{ Targets []query } }](t, "monitoring/dashboard.json")
	require.NotEmpty(t, alerts.Spec.Groups)
	require.NotEmpty(t, dashboard.Panels)
	var all []query
	for _, group := range alerts.Spec.Groups {
		all = append(all, group.Rules...)
	}
	for _, panel := range dashboard.Panels {
		all = append(all, panel.Targets...)
	}
	for _, query := range all {
		queries = append(queries, query.Expr)
	}
	return queries
}

func TestEveryMetricInTheAlertsAndTheDashboardExists(t *testing.T) {
	m := runningWithMetrics(t)
	m.launch("lab", withStorage)
	exported := map[string]bool{}
	for series := range m.awaitSamples(nil) {
		name, _, _ := strings.Cut(series, "{")
		exported[name] = true
	}

	// What is left of a query without its labels, ranges, functions, operators and numbers is its metrics.
	notMetrics := regexp.MustCompile(`\{.*?\}|\[.*?\]|\w+ by \(.*?\)|\w+\(|\b(or|and|unless)\b|\b[\d.]+\b`)
	for _, query := range shippedQueries(t) {
		names := regexp.MustCompile(`\w+`).FindAllString(notMetrics.ReplaceAllString(query, " "), -1)
		assert.NotEmpty(t, names, query)
		for _, name := range names {
			assert.True(t, exported[name], "no metric %s, which is in: %s", name, query)
		}
	}
}
