package chart

import (
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const exposedConsole = `image: i, expose: {host: lab.example.edu, tlsSecret: tls}`

// renderConsole returns the objects by "NAMESPACE KIND".
func renderConsole(t *testing.T, values string, apis ...string) map[string]client.Object {
	t.Helper()
	objects, err := testenv.RenderConsole("lab", "{"+values+"}", apis...)
	require.NoError(t, err)
	byKind := map[string]client.Object{}
	for _, object := range objects {
		byKind[object.GetNamespace()+" "+object.GetObjectKind().GroupVersionKind().Kind] = object
	}
	require.Len(t, byKind, len(objects))
	return byKind
}

func TestWhichOfTheConsolesObjectsAreRendered(t *testing.T) {
	always := []string{"lab ServiceAccount", "lab Deployment", "lab Service", "lab Role", "lab RoleBinding", "lab ConfigMap"}
	for name, test := range map[string]struct {
		values     string
		apis, want []string
	}{
		"an Ingress":     {exposedConsole, nil, []string{"lab Secret", "lab Ingress"}},
		"a Route":        {`image: i, expose: {host: h}`, openShift, []string{"lab Secret", "lab Route"}},
		"an HTTPRoute":   {`image: i, expose: {host: h, gateway: {name: g}}`, []string{"gateway.networking.k8s.io/v1"}, []string{"lab Secret", "lab HTTPRoute"}},
		"a user's own":   {`image: i, url: "https://h", session: {existingSecret: mine}`, openShift, nil},
		"two namespaces": {exposedConsole + `, namespaces: [lab, "123"]`, nil, []string{"lab Secret", "lab Ingress", "123 Role", "123 RoleBinding", "123 ConfigMap"}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.ElementsMatch(t, slices.Concat(always, test.want), slices.Collect(maps.Keys(renderConsole(t, test.values, test.apis...))))
		})
	}
}

func TestTheConsoleRefusesBadValuesWithAdvice(t *testing.T) {
	for values, advice := range map[string]string{
		`url: "https://h"`:            "set image",
		`image: i`:                    "set expose.host",
		`image: i, expose: {host: h}`: "need HTTPS",
		`image: i, url: "https://h", expose: {tlsSecret: tls}`:      "set expose.host too",
		`image: i, expose: {host: h, gateway: {name: g}}`:           "no Gateway API",
		`image: i, url: "https://h/console"`:                        "url",
		exposedConsole + `, replica: 2`:                             "replica",
		exposedConsole + `, namespaces: ["a,b"]`:                    "namespaces",
		exposedConsole + `, oidc: {issuer: "https://i"}`:            "clientID",
		exposedConsole + `, oidc: {clientSecret: "in plain sight"}`: "clientSecret",
	} {
		_, err := testenv.RenderConsole("lab", "{"+values+"}")
		assert.ErrorContains(t, err, advice, values)
	}
}

func TestTheConsoleHasRightsOnlyWhereItServesAndWritesOnlyOurResources(t *testing.T) {
	objects := renderConsole(t, exposedConsole+`, namespaces: [physics]`)
	assert.NotContains(t, objects, "lab Role")
	for _, rule := range objects["physics Role"].(*rbacv1.Role).Rules {
		allowed := []string{"get", "list", "watch"}
		if slices.Equal(rule.APIGroups, []string{"qiskit.ibm.com"}) {
			allowed = append(allowed, "patch")
		}
		assert.Subset(t, allowed, rule.Verbs, rule.Resources)
	}
	address := objects["physics ConfigMap"].(*corev1.ConfigMap)
	assert.Equal(t, "qiskit-console", address.Labels["app.kubernetes.io/name"])
	assert.Equal(t, map[string]string{"url": "https://lab.example.edu"}, address.Data)
}

func TestTheConsolesSettingsReachItsPod(t *testing.T) {
	pod := renderConsole(t, exposedConsole+`, playgroundPort: 44300, nodeSelector: {pool: web},
  oidc: {issuer: "https://login.example.edu", clientID: "42", existingSecret: oidc, name: "Uni: {{ x }}", caConfigMap: ca}`,
	)["lab Deployment"].(*appsv1.Deployment).Spec.Template.Spec
	assert.ElementsMatch(t, []string{
		"--url=https://lab.example.edu", "--namespaces=lab", "--playground-port=44300",
		"--oidc-issuer=https://login.example.edu", "--oidc-client-id=42", "--oidc-name=Uni: {{ x }}",
	}, pod.Containers[0].Args)
	assert.Equal(t, "oidc", pod.Containers[0].Env[1].ValueFrom.SecretKeyRef.Name)
	assert.Equal(t, "ca", pod.Volumes[0].ConfigMap.Name)
	assert.Equal(t, map[string]string{"pool": "web"}, pod.NodeSelector)
	assert.Nil(t, pod.SecurityContext.RunAsUser, "OpenShift chooses the user")
}
