//go:build bench

package bench

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	flowcontrolv1 "k8s.io/api/flowcontrol/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/rest"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// account is a user whose requests the API server counts. It keeps a counter
// for each FlowSchema anyway, so unlike a proxy or an audit log this slows nothing.
type account struct {
	name    string
	config  *rest.Config
	metrics rest.Interface
}

// tally is a number of requests, including watches and discovery.
type tally struct {
	all int
	// actions are the lists of Secrets. Every Helm action starts with one, to find its release.
	actions int
	// serverCPU is the API server's own, for everyone's requests.
	serverCPU time.Duration
}

// newAccount makes an administrator, since the library's binary needs more rights than our role has.
func newAccount(t *testing.T, server *testenv.Server, name string) *account {
	t.Helper()
	config, err := server.AddUser(name)
	require.NoError(t, err)
	require.NoError(t, server.Client.Create(t.Context(), &rbacv1.ClusterRoleBinding{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		RoleRef:    rbacv1.RoleRef{Kind: "ClusterRole", Name: "cluster-admin"},
		Subjects:   []rbacv1.Subject{{Kind: rbacv1.UserKind, Name: name}},
	}))
	require.NoError(t, server.Client.Create(t.Context(), flowSchema(name+"-actions", name, "list", "secrets", 500)))
	require.NoError(t, server.Client.Create(t.Context(), flowSchema(name+"-other", name, "*", "*", 501)))
	a := &account{name: name, config: config, metrics: discovery.NewDiscoveryClientForConfigOrDie(server.Config).RESTClient()}

	require.EventuallyWithT(t, func(c *assert.CollectT) {
		_, err := discovery.NewDiscoveryClientForConfigOrDie(config).ServerVersion()
		require.NoError(c, err)
		assert.Positive(c, a.requests(c).all)
	}, time.Minute, 100*time.Millisecond, "the API server does not count requests")
	return a
}

func flowSchema(name, user, verb, resource string, precedence int32) *flowcontrolv1.FlowSchema {
	all := []string{"*"}
	rule := flowcontrolv1.PolicyRulesWithSubjects{
		Subjects:      []flowcontrolv1.Subject{{Kind: flowcontrolv1.SubjectKindUser, User: &flowcontrolv1.UserSubject{Name: user}}},
		ResourceRules: []flowcontrolv1.ResourcePolicyRule{{Verbs: []string{verb}, APIGroups: all, Resources: []string{resource}, Namespaces: all, ClusterScope: true}},
	}
	if resource == "*" {
		rule.NonResourceRules = []flowcontrolv1.NonResourcePolicyRule{{Verbs: all, NonResourceURLs: all}}
	}
	return &flowcontrolv1.FlowSchema{ObjectMeta: metav1.ObjectMeta{Name: name}, Spec: flowcontrolv1.FlowSchemaSpec{
		// The level that a service account gets.
		PriorityLevelConfiguration: flowcontrolv1.PriorityLevelConfigurationReference{Name: "workload-low"},
		MatchingPrecedence:         precedence,
		Rules:                      []flowcontrolv1.PolicyRulesWithSubjects{rule},
	}}
}

// requests are the account's requests so far. Asking is costly, so keep it out of timed code.
func (a *account) requests(t require.TestingT) tally {
	page, err := a.metrics.Get().AbsPath("/metrics").DoRaw(context.Background())
	require.NoError(t, err)
	samples := harness.Samples(t, string(page))
	count := func(schema string) int {
		return int(samples[fmt.Sprintf(`apiserver_flowcontrol_dispatched_requests_total{flow_schema=%q, priority_level="workload-low"}`, a.name+schema)])
	}
	return tally{
		all: count("-actions") + count("-other"), actions: count("-actions"),
		serverCPU: time.Duration(samples["process_cpu_seconds_total"] * float64(time.Second)),
	}
}
