package chart

import (
	"maps"
	"slices"
	"strings"
	"testing"

	routev1 "github.com/openshift/api/route/v1"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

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
		"two replicas":   {exposedConsole + `, replicas: 2`, nil, []string{"lab Secret", "lab Ingress", "lab PodDisruptionBudget"}},
		"a user's own":   {`image: i, url: "https://h", domains: [d], session: {existingSecret: mine}`, openShift, nil},
		"two namespaces": {exposedConsole + `, namespaces: [lab, "123"]`, nil, []string{"lab Secret", "lab Ingress", "123 Role", "123 RoleBinding", "123 ConfigMap"}},
	} {
		t.Run(name, func(t *testing.T) {
			assert.ElementsMatch(t, slices.Concat(always, test.want), slices.Collect(maps.Keys(renderConsole(t, test.values, test.apis...))))
		})
	}
}

func TestTheConsoleRefusesBadValuesWithAdvice(t *testing.T) {
	for values, advice := range map[string]string{
		`url: "https://h"`: "set image",
		`image: i, url: "https://h", smtp: {host: h}`:                 "from",
		`image: i, url: "https://h", smtp: {host: "h:25", from: a@b}`: "host",
		`image: i`:                    "set expose.host",
		`image: i, expose: {host: h}`: "need HTTPS",
		`image: i, url: "https://h", expose: {tlsSecret: tls}`:                                              "set expose.host too",
		`image: i, expose: {host: h, gateway: {name: g}}`:                                                   "no Gateway API",
		`image: i, url: "https://h/console"`:                                                                "url",
		exposedConsole + `, replica: 2`:                                                                     "replica",
		exposedConsole + `, namespaces: ["a,b"]`:                                                            "namespaces",
		exposedConsole + `, oidc: {issuer: "https://i"}`:                                                    "clientID",
		exposedConsole + `, oidc: {clientSecret: "in plain sight"}`:                                         "clientSecret",
		exposedConsole + `, oidc: {trustEmail: true}`:                                                       "set oidc.issuer too",
		exposedConsole + `, trustedCA: {name: ca}`:                                                          "trustedCA",
		exposedConsole + `, env: [{name: QISKIT_SESSION_KEY, value: x}]`:                                    "set session.existingSecret instead",
		exposedConsole + `, env: [{name: QISKIT_OIDC_CLIENT_SECRET}]`:                                       "set oidc.existingSecret instead",
		exposedConsole + `, env: [{name: SSL_CERT_DIR, value: /x}]`:                                         "set trustedCA.configMapName instead",
		exposedConsole + `, env: [{name: A}, {name: A}]`:                                                    "A twice",
		exposedConsole + `, env: [{name: A, value: 1}]`:                                                     "want string",
		exposedConsole + `, env: [{name: A, value: a, valueFrom: {fieldRef: {fieldPath: f}}}]`:              "both value and valueFrom",
		`image: i, expose: {host: h, gateway: {name: g, timeout: 1d}}`:                                      "timeout",
		`image: i, domains: [d]`:                                                                            "or url if you expose its Service yourself",
		exposedConsole + `, domains: ["*.example.edu"]`:                                                     `give the domain alone, as "example.edu"`,
		exposedConsole + `, domains: [Example.edu]`:                                                         `in lower case, as "example.edu"`,
		exposedConsole + `, domains: ["a,b"]`:                                                               "not a DNS name",
		exposedConsole + `, domains: ["example.edu:443"]`:                                                   "no scheme, port or path",
		exposedConsole + `, domains: [""]`:                                                                  "not a DNS name",
		exposedConsole + `, domains: [d, d]`:                                                                "domains",
		exposedConsole + `, domains: [` + strings.Repeat("d.", 95) + `d]`:                                   "at most 189",
		`image: i, domains: [d], expose: {host: h, tlsSecret: t, annotations: {cert-manager.io/issuer: i}}`: "make a Certificate",
	} {
		_, err := testenv.RenderConsole("lab", "{"+values+"}")
		assert.ErrorContains(t, err, advice, values)
	}
}

func TestTheConsoleHasRightsOnlyWhereItServesAndWritesOnlyOurResourcesAndVisits(t *testing.T) {
	objects := renderConsole(t, exposedConsole+`, namespaces: [physics]`)
	assert.NotContains(t, objects, "lab Role")
	for _, rule := range objects["physics Role"].(*rbacv1.Role).Rules {
		allowed := []string{"get", "list", "watch"}
		switch {
		case slices.Equal(rule.Resources, []string{"qiskittransfers"}):
			allowed = append(allowed, "create")
		case slices.Equal(rule.Resources, []string{"qiskitassignments"}):
			allowed = append(allowed, "create", "patch", "delete")
		case slices.Equal(rule.APIGroups, []string{"qiskit.ibm.com"}):
			allowed = append(allowed, "patch")
		case slices.Equal(rule.Resources, []string{"configmaps"}):
			allowed = append(allowed, "create", "update")
		}
		assert.Subset(t, allowed, rule.Verbs, rule.Resources)
	}
	address := objects["physics ConfigMap"].(*corev1.ConfigMap)
	assert.Equal(t, "qiskit-console", address.Labels["app.kubernetes.io/name"])
	assert.Equal(t, map[string]string{"url": "https://lab.example.edu", "namespace": "lab", "serviceAccount": "console"}, address.Data)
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

func TestAMailServerReachesTheConsoleAndThoseWhoLookForIt(t *testing.T) {
	const smtp = `smtp: {host: smtp.example.edu, port: 465, from: "Lab $(HOME) <lab@example.edu>", existingSecret: mail}`
	container := renderConsoles[*appsv1.Deployment](t, exposedConsole+", "+smtp)["console"].Spec.Template.Spec.Containers[0]
	assert.Subset(t, container.Args, []string{"--smtp-host=smtp.example.edu", "--smtp-port=465", "--smtp-from=Lab $$(HOME) <lab@example.edu>"})
	assert.Equal(t, "QISKIT_SMTP_PASSWORD", container.Env[2].Name)
	assert.Equal(t, "mail", container.Env[2].ValueFrom.SecretKeyRef.Name)
	assert.Equal(t, "true", renderConsoles[*corev1.ConfigMap](t, exposedConsole+", "+smtp)["console.lab"].Data["mail"])
}

func consolePod(t *testing.T, values string) corev1.PodSpec {
	t.Helper()
	return renderConsole(t, exposedConsole+", "+values)["lab Deployment"].(*appsv1.Deployment).Spec.Template.Spec
}

const consoleProvider = `issuer: "https://login.example.edu", clientID: "42", existingSecret: oidc`

func TestTheConsoleGetsVariablesAndTrustInAddresses(t *testing.T) {
	container := consolePod(t, `oidc: {`+consoleProvider+`, trustEmail: true},
  env: [{name: NO_PROXY, value: "a: {{ b }}"}, {name: HTTPS_PROXY, valueFrom: {secretKeyRef: {name: proxy, key: url}}}]`).Containers[0]
	assert.Contains(t, container.Args, "--oidc-trust-email")
	assert.Subset(t, container.Env, []corev1.EnvVar{
		{Name: "NO_PROXY", Value: "a: {{ b }}"},
		{Name: "HTTPS_PROXY", ValueFrom: &corev1.EnvVarSource{SecretKeyRef: &corev1.SecretKeySelector{LocalObjectReference: corev1.LocalObjectReference{Name: "proxy"}, Key: "url"}}},
	})
}

func TestTheConsoleTrustsEachConfigMapOfCertificates(t *testing.T) {
	for values, want := range map[string][]string{
		// With null, a key is absent, as it is after helm upgrade --reuse-values from a chart without it.
		`trustedCA: null, env: null`:                                                            nil,
		`trustedCA: {configMapName: "123"}`:                                                     {"123"},
		`oidc: {` + consoleProvider + `, caConfigMap: idp}`:                                     {"idp"},
		`oidc: {` + consoleProvider + `, caConfigMap: idp}, trustedCA: {configMapName: campus}`: {"idp", "campus"},
	} {
		pod := consolePod(t, values)
		mounted := map[string]string{}
		for i, mount := range pod.Containers[0].VolumeMounts {
			require.Equal(t, pod.Volumes[i].Name, mount.Name)
			if source := pod.Volumes[i].ConfigMap; source != nil {
				mounted[mount.MountPath] = source.Name
			}
		}
		var trusted []string
		for _, variable := range pod.Containers[0].Env {
			if variable.Name == "SSL_CERT_DIR" {
				for dir := range strings.SplitSeq(variable.Value, ":") {
					trusted = append(trusted, mounted[dir])
				}
			}
		}
		assert.Equal(t, want, trusted, values)
	}
}

func TestTheConsolesHTTPRouteTakesAListenerAndATimeout(t *testing.T) {
	lasting := func(duration gatewayv1.Duration) *gatewayv1.HTTPRouteTimeouts {
		return &gatewayv1.HTTPRouteTimeouts{Request: &duration}
	}
	for gateway, want := range map[string]struct {
		section  *gatewayv1.SectionName
		timeouts *gatewayv1.HTTPRouteTimeouts
	}{
		`name: g`:                 {nil, lasting("5m")},
		`name: g, timeout: 1h30m`: {nil, lasting("1h30m")},
		`name: g, sectionName: https, timeout: none`: {new(gatewayv1.SectionName("https")), nil},
	} {
		route := renderConsole(t, `image: i, expose: {host: h, gateway: {`+gateway+`}}`, "gateway.networking.k8s.io/v1")["lab HTTPRoute"].(*gatewayv1.HTTPRoute)
		assert.Equal(t, []gatewayv1.ParentReference{{Name: "g", SectionName: want.section}}, route.Spec.ParentRefs, gateway)
		assert.Equal(t, want.timeouts, route.Spec.Rules[0].Timeouts, gateway)
	}
}

func TestTheRouterMayReadOnlyTheConsolesCertificate(t *testing.T) {
	objects := renderConsole(t, exposedConsole+`, namespaces: [physics]`, openShift...)
	assert.Equal(t, &routev1.LocalObjectReference{Name: "tls"}, objects["lab Route"].(*routev1.Route).Spec.TLS.ExternalCertificate)
	role, binding := objects["lab Role"].(*rbacv1.Role), objects["lab RoleBinding"].(*rbacv1.RoleBinding)
	assert.Equal(t, []rbacv1.PolicyRule{{APIGroups: []string{""}, Resources: []string{"secrets"}, ResourceNames: []string{"tls"}, Verbs: []string{"get", "list", "watch"}}}, role.Rules)
	assert.Equal(t, role.Name, binding.RoleRef.Name)
	assert.Equal(t, []rbacv1.Subject{{Kind: "ServiceAccount", Name: "router", Namespace: "openshift-ingress"}}, binding.Subjects)
}

// renderConsoles returns the objects of one type, by name.
func renderConsoles[T client.Object](t *testing.T, values string, apis ...string) map[string]T {
	t.Helper()
	objects, err := testenv.RenderConsole("lab", "{"+values+"}", apis...)
	require.NoError(t, err)
	byName := map[string]T{}
	for _, object := range objects {
		if typed, ok := object.(T); ok {
			byName[object.GetName()] = typed
		}
	}
	return byName
}

const twoDomains = `, domains: [lab.example.edu, "42"]`

func TestDomainsReachTheConsoleAndThoseWhoLookForIt(t *testing.T) {
	values := exposedConsole + twoDomains + `, namespaces: [physics]`
	assert.Equal(t, map[string]string{"url": "https://lab.example.edu", "namespace": "lab", "serviceAccount": "console", "domains": "lab.example.edu,42"},
		renderConsoles[*corev1.ConfigMap](t, values)["console.lab"].Data)
	assert.Equal(t, []string{"--url=https://lab.example.edu", "--namespaces=physics", "--domains=lab.example.edu,42"},
		renderConsoles[*appsv1.Deployment](t, values)["console"].Spec.Template.Spec.Containers[0].Args)
}

func TestEachDomainHasAWildcardIngressThatYieldsToOtherHosts(t *testing.T) {
	const priority = "traefik.ingress.kubernetes.io/router.priority"
	ingresses := renderConsoles[*networkingv1.Ingress](t, `image: i, expose: {host: h, tlsSecret: tls, ingressClassName: nginx,
  annotations: {nginx.org/proxy-read-timeout: 2h, `+priority+`: "500"}}`+twoDomains)
	require.Len(t, ingresses, 3)
	for _, domain := range []string{"lab.example.edu", "42"} {
		ingress := ingresses["console."+domain]
		require.NotNil(t, ingress, domain)
		assert.Equal(t, "*."+domain, ingress.Spec.Rules[0].Host)
		assert.Equal(t, ingresses["console"].Spec.Rules[0].HTTP, ingress.Spec.Rules[0].HTTP)
		assert.Equal(t, []networkingv1.IngressTLS{{Hosts: []string{"*." + domain}, SecretName: "tls"}}, ingress.Spec.TLS)
		assert.Equal(t, new("nginx"), ingress.Spec.IngressClassName)
		assert.Subset(t, ingress.Annotations, map[string]string{
			priority: "1",
			"traefik.ingress.kubernetes.io/router.tls":            "true",
			"nginx.ingress.kubernetes.io/proxy-body-size":         "0",
			"nginx.ingress.kubernetes.io/proxy-request-buffering": "off",
			"nginx.ingress.kubernetes.io/proxy-read-timeout":      "3600",
			"nginx.org/client-max-body-size":                      "0",
			"nginx.org/websocket-services":                        "console",
			"nginx.org/proxy-read-timeout":                        "2h",
		})
	}
	assert.Equal(t, "256m", ingresses["console"].Annotations["nginx.org/client-max-body-size"], "the console's own host keeps its limit")

	plain := renderConsoles[*networkingv1.Ingress](t, `image: i, url: "http://h", expose: {host: h}, domains: [d]`)["console.d"]
	assert.Empty(t, plain.Spec.TLS)
	assert.NotContains(t, plain.Annotations, "traefik.ingress.kubernetes.io/router.tls")
}

func TestEachDomainHasAWildcardHTTPRoute(t *testing.T) {
	for gateway, want := range map[string]*gatewayv1.HTTPRouteTimeouts{
		`name: g, sectionName: https`: {Request: new(gatewayv1.Duration("1h"))},
		`name: g, timeout: 8h`:        {Request: new(gatewayv1.Duration("8h"))},
		`name: g, timeout: none`:      nil,
	} {
		routes := renderConsoles[*gatewayv1.HTTPRoute](t, `image: i, expose: {host: h, gateway: {`+gateway+`}}`+twoDomains, "gateway.networking.k8s.io/v1")
		require.Len(t, routes, 3)
		own, wildcard := routes["console"].Spec, routes["console.42"].Spec
		assert.Equal(t, []gatewayv1.Hostname{"*.42"}, wildcard.Hostnames)
		assert.Equal(t, own.ParentRefs, wildcard.ParentRefs, gateway)
		assert.Equal(t, own.Rules[0].BackendRefs, wildcard.Rules[0].BackendRefs)
		assert.Equal(t, want, wildcard.Rules[0].Timeouts, gateway)
	}
}

func TestTheConsoleKeepsRoutesOnlyOnOpenShiftAndForDomains(t *testing.T) {
	const exposed = `image: i, expose: {host: h, tlsSecret: tls, annotations: {note: "a,b=$(C)"}}`
	for name, test := range map[string]struct {
		values     string
		apis, want []string
	}{
		"OpenShift": {exposed + twoDomains, openShift, []string{
			"--route-namespace=lab", "--route-service=console", "--route-owner=console-hosts", "--route-certificate=tls", "--route-annotation=note=a,b=$$(C)",
		}},
		"no domains":   {exposed, openShift, nil},
		"no Routes":    {exposed + twoDomains, nil, nil},
		"a user's own": {`image: i, url: "https://h"` + twoDomains, openShift, nil},
	} {
		t.Run(name, func(t *testing.T) {
			var flags []string
			for _, arg := range renderConsoles[*appsv1.Deployment](t, test.values, test.apis...)["console"].Spec.Template.Spec.Containers[0].Args {
				if strings.HasPrefix(arg, "--route-") {
					flags = append(flags, arg)
				}
			}
			assert.Equal(t, test.want, flags)
			_, mayKeep := renderConsoles[*rbacv1.Role](t, test.values, test.apis...)["console-hosts"]
			assert.Equal(t, test.want != nil, mayKeep)
			assert.LessOrEqual(t, len(renderConsoles[*routev1.Route](t, test.values, test.apis...)), 1, "no wildcard Route")
		})
	}
}

func TestReplicasOfTheConsoleAreSpreadAndLeaveOneAtATime(t *testing.T) {
	objects := renderConsole(t, exposedConsole+`, replicas: 2`)
	deployment, budget := objects["lab Deployment"].(*appsv1.Deployment).Spec, objects["lab PodDisruptionBudget"].(*policyv1.PodDisruptionBudget).Spec
	assert.Equal(t, "0", deployment.Strategy.RollingUpdate.MaxUnavailable.String())
	assert.Equal(t, "1", budget.MaxUnavailable.String())
	assert.Equal(t, deployment.Selector, budget.Selector)
	pod := deployment.Template.Spec
	require.Len(t, pod.TopologySpreadConstraints, 1)
	assert.Equal(t, deployment.Selector, pod.TopologySpreadConstraints[0].LabelSelector)
	assert.Equal(t, corev1.ScheduleAnyway, pod.TopologySpreadConstraints[0].WhenUnsatisfiable, "one node is enough")
	const drainSeconds = 25
	assert.Greater(t, *pod.TerminationGracePeriodSeconds, pod.Containers[0].Lifecycle.PreStop.Sleep.Seconds+drainSeconds)
}
