package chart

import (
	"maps"
	"slices"
	"strings"
	"testing"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestALongRouteGetsAValidAndStableSubdomain(t *testing.T) {
	subdomain := func(name, namespace, values string) string {
		rendered, err := tryRender(name, namespace, values, openShift...)
		require.NoError(t, err)
		return rendered.objects[name+"-route"].(*routev1.Route).Spec.Subdomain
	}
	name := strings.Repeat("n", 53)
	assert.Empty(t, subdomain(name, "abc", `{image: i}`), "63 characters fit")
	assert.Empty(t, subdomain(name, "abcd", `{image: i, expose: {host: kim.example.edu}}`))

	long := subdomain(name, "abcd", `{image: i}`)
	assert.Empty(t, validation.IsDNS1123Label(long))
	assert.Equal(t, long, subdomain(name, "abcd", `{image: other}`))
	assert.NotEqual(t, long, subdomain(name, "abce", `{image: i}`))
}

func TestAUsersAnnotationReplacesOurs(t *testing.T) {
	const key = "haproxy.router.openshift.io/timeout"
	assert.Equal(t, "1h", render(t, `{image: i}`, openShift...).objects["demo-route"].GetAnnotations()[key])
	assert.Equal(t, "5m", render(t, `{image: i, expose: {annotations: {`+key+`: 5m}}}`, openShift...).objects["demo-route"].GetAnnotations()[key])

	annotations := render(t, `{image: i, expose: {host: h, annotations: {a: "{{ b }}"}}}`).objects["demo-ingress"].GetAnnotations()
	assert.Equal(t, "{{ b }}", annotations["a"])
	assert.Equal(t, "0", annotations["nginx.ingress.kubernetes.io/proxy-body-size"])
}

func TestThePolicyKeepsLinkLocalAddressesOutOfReach(t *testing.T) {
	policy := render(t, `{image: i, networkPolicy: {enabled: true}}`).objects["demo-network"].(*networkingv1.NetworkPolicy)
	assert.Subset(t, policy.Spec.Egress[0].To[1].IPBlock.Except, []string{"169.254.0.0/16", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"})
}

func TestALoadBalancerThatIsNoPodIsLetInToJupyterOnly(t *testing.T) {
	policy := render(t, `{image: i, workers: {size: 1}, operator: {}, networkPolicy: {enabled: true, allowIngressFrom: [10.1.0.0/24]}}`).objects["demo-network"]
	rules := policy.(*networkingv1.NetworkPolicy).Spec.Ingress
	assert.JSONEq(t, `{"ports": [{"protocol": "TCP", "port": 8888}], "from": [{"ipBlock": {"cidr": "10.1.0.0/24"}}]}`, asJSON(t, rules[len(rules)-1]))
}

func TestAGatewaysListenerAndTimeoutCanBeChosen(t *testing.T) {
	route := func(gateway string) gatewayv1.HTTPRouteSpec {
		return render(t, `{image: i, expose: {host: h, gateway: `+gateway+`}}`, "gateway.networking.k8s.io/v1").objects["demo-route"].(*gatewayv1.HTTPRoute).Spec
	}
	assert.EqualValues(t, "1h", *route(`{name: g}`).Rules[0].Timeouts.Request)
	assert.EqualValues(t, "30m", *route(`{name: g, timeout: 30m}`).Rules[0].Timeouts.Request)
	assert.Nil(t, route(`{name: g, timeout: none}`).Rules[0].Timeouts)
	assert.EqualValues(t, "https", *route(`{name: g, sectionName: https}`).ParentRefs[0].SectionName)
}

const behindConsole = `host: h, console: {namespace: "123"}`

func TestBehindAConsoleThereIsNoOtherWayIn(t *testing.T) {
	for _, expose := range []string{`tlsSecret: tls`, `gateway: {name: g}`} {
		for _, apis := range [][]string{nil, openShift} {
			rendered := render(t, `{image: i, loadbalancer: true, expose: {`+behindConsole+`, `+expose+`}}`, apis...)
			assert.ElementsMatch(t, []string{"demo-deployment", "demo-service", "demo-token", "demo-network", "demo-test"}, slices.Collect(maps.Keys(rendered.objects)))
			assert.Equal(t, corev1.ServiceTypeClusterIP, rendered.objects["demo-service"].(*corev1.Service).Spec.Type)
			assert.Equal(t, render(t, `{image: i}`, apis...).pod(), rendered.pod())
			assert.Contains(t, rendered.notes, "console in the namespace 123")
		}
	}
	_, err := tryRender("demo", "lab", `{image: i, expose: {console: {namespace: n1}}}`)
	assert.ErrorContains(t, err, "set expose.host too")
}

func TestBehindAConsoleThePolicyAdmitsOnlyItAndTheOperator(t *testing.T) {
	for enabled, types := range map[string][]networkingv1.PolicyType{"true": {"Ingress", "Egress"}, "false": {"Ingress"}} {
		policy := render(t, `{image: i, loadbalancer: true, workers: {size: 1}, operator: {}, expose: {`+behindConsole+`},
			networkPolicy: {enabled: `+enabled+`, allowIngressFrom: [10.1.0.0/24]}}`, openShift...).objects["demo-network"].(*networkingv1.NetworkPolicy).Spec
		assert.Equal(t, types, policy.PolicyTypes)
		assert.Equal(t, enabled == "true", len(policy.Egress) > 0)
		assert.JSONEq(t, `[
			{"from": [{"podSelector": {"matchLabels": {"app.kubernetes.io/name": "qiskit-playground", "app.kubernetes.io/instance": "demo"}}}]},
			{"ports": [{"protocol": "TCP", "port": 8888}, {"protocol": "TCP", "port": 8788}],
			 "from": [{"namespaceSelector": {}, "podSelector": {"matchLabels": {"app.kubernetes.io/name": "qiskit-operator"}}}]},
			{"ports": [{"protocol": "TCP", "port": 8888}],
			 "from": [{"namespaceSelector": {"matchLabels": {"kubernetes.io/metadata.name": "123"}}, "podSelector": {"matchLabels": {"app.kubernetes.io/name": "qiskit-console"}}}]}
		]`, asJSON(t, policy.Ingress))
	}
}

func TestAStudentsNotebookMayLearnTheConsolesAddress(t *testing.T) {
	const name, student = "QISKIT_CONSOLE_URL", `image: i, operator: {studentSecret: phys-s1-student}`
	assert.NotContains(t, render(t, `{image: i}`).env(), name)
	assert.JSONEq(t, `{"secretKeyRef": {"name": "phys-s1-student", "key": "`+v1alpha1.ConsoleURLKey+`", "optional": true}}`, asJSON(t, render(t, `{`+student+`}`).env()[name].ValueFrom))
	own := render(t, `{`+student+`, env: [{name: `+name+`, value: mine}]}`).pod().Containers[0].Env
	assert.Equal(t, []corev1.EnvVar{{Name: name, Value: "mine"}}, slices.DeleteFunc(own, func(variable corev1.EnvVar) bool { return variable.Name != name }))
}
