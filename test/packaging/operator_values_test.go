package packaging

import (
	"testing"

	"github.com/spf13/pflag"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator"
)

func operatorPod(t *testing.T, helm, values string) corev1.PodTemplateSpec {
	t.Helper()
	return typed[appsv1.Deployment](t, operatorChart(t, helm, "tools", values), "Deployment/tools/"+operatorDeployment).Spec.Template
}

func TestTheOperatorReadsTheChartsSettings(t *testing.T) {
	t.Parallel()
	for _, helm := range []string{"helm3", "helm4"} {
		container := operatorPod(t, helm, `{watchNamespaces: [physics, chemistry], maxWorkers: 0, maxTransfers: 12, passProxy: true, defaults: {
			requests: {cpu: 0.5, memory: 1073741824}, limits: {cpu: none, example.com/gpu: 1},
			storageSize: 10000000000, storageClass: fast, pullPolicy: Always}}`).Spec.Containers[0]
		env := map[string]string{}
		for _, variable := range container.Env {
			env[variable.Name] = variable.Value
		}
		var options operator.Options
		flags := pflag.NewFlagSet("", pflag.ContinueOnError)
		options.BindFlags(flags)
		require.NoError(t, flags.Parse(container.Args))
		require.NoError(t, options.Complete(flags, func(name string) string { return env[name] }))

		assert.Equal(t, []string{"physics", "chemistry"}, options.Namespaces)
		assert.Equal(t, notebookImage, options.Defaults.Image)
		for flag, want := range map[string]string{
			"default-requests": "cpu=500m,memory=1073741824", "default-limits": "example.com/gpu=1,memory=2Gi", "default-storage-size": "10G",
			"default-storage-class": "fast", "default-pull-policy": "Always", "max-workers": "0", "max-transfers": "12", "pass-proxy": "true",
		} {
			assert.Equal(t, want, flags.Lookup(flag).Value.String(), "%s by %s", flag, helm)
		}
	}
}

func TestOnlyStudentNamespacesBringTheRightToMakeAny(t *testing.T) {
	t.Parallel()
	const name = "qiskit-operator-student-namespaces"
	assert.NotContains(t, operatorChart(t, "helm3", "elsewhere", `{}`), "ClusterRole//"+name)
	objects := operatorChart(t, "helm3", "elsewhere", `studentNamespaces: [physics, "42"]`)
	assert.Equal(t, "elsewhere", typed[rbacv1.ClusterRoleBinding](t, objects, "ClusterRoleBinding//"+name).Subjects[0].Namespace)
	assert.Equal(t, []string{"create"}, typed[rbacv1.ClusterRole](t, objects, "ClusterRole//"+name).Rules[0].Verbs)
	assert.Contains(t, objects, "ClusterRole//qiskit-console-student-namespace")
	assert.Contains(t, operatorPod(t, "helm4", `studentNamespaces: [physics, "42"]`).Spec.Containers[0].Args, "--student-namespaces=physics,42")
}

func TestAProxyIsNeverUsedForTheAPIServer(t *testing.T) {
	t.Parallel()
	const proxy = `{name: HTTPS_PROXY, value: "http://proxy.example.edu:3128"}`
	for name, test := range map[string]struct{ given, want string }{
		"no proxy":      {`[{name: NO_PROXY, value: a}]`, `[{name: NO_PROXY, value: a}]`},
		"no exceptions": {`[` + proxy + `]`, `[` + proxy + `, {name: NO_PROXY, value: $(KUBERNETES_SERVICE_HOST)}]`},
		"lower case": {
			`[{name: no_proxy, value: a}, {name: https_proxy, value: b}]`,
			`[{name: GIVEN_no_proxy, value: a}, {name: https_proxy, value: b}, {name: NO_PROXY, value: "$(GIVEN_no_proxy),$(KUBERNETES_SERVICE_HOST)"}]`,
		},
		"exceptions from a ConfigMap": {
			`[` + proxy + `, {name: NO_PROXY, valueFrom: {configMapKeyRef: {name: proxy, key: direct}}}]`,
			`[` + proxy + `, {name: GIVEN_NO_PROXY, valueFrom: {configMapKeyRef: {name: proxy, key: direct}}}, {name: NO_PROXY, value: "$(GIVEN_NO_PROXY),$(KUBERNETES_SERVICE_HOST)"}]`,
		},
	} {
		var want []corev1.EnvVar
		require.NoError(t, yaml.Unmarshal([]byte(test.want), &want))
		container := operatorPod(t, "helm4", "passProxy: true\nenv: "+test.given).Spec.Containers[0]
		assert.Equal(t, want, container.Env[len(container.Env)-len(want):], name)
		assert.Contains(t, container.Args, "--pass-proxy")
	}
}

func TestTheOperatorsPodCanBePlacedAndLabelled(t *testing.T) {
	t.Parallel()
	const text = "{{ fail }}: \"a\"\n- b"
	pod := operatorPod(t, "helm4", `{podLabels: {cost-centre: "4711"}, podAnnotations: {note: "{{ fail }}: \"a\"\n- b"},
		priorityClassName: platform, nodeSelector: {pool: "true"}, tolerations: [{key: platform, tolerationSeconds: 1000000}],
		affinity: {podAntiAffinity: {}}, imagePullSecrets: [{name: registry}], resources: {limits: {memory: 1Gi}}}`)
	assert.Equal(t, map[string]string{"app.kubernetes.io/name": "qiskit-operator", "control-plane": "controller-manager", "cost-centre": "4711"}, pod.Labels)
	assert.Equal(t, map[string]string{"note": text}, pod.Annotations)
	assert.Equal(t, "platform", pod.Spec.PriorityClassName)
	assert.Equal(t, map[string]string{"pool": "true"}, pod.Spec.NodeSelector)
	assert.Equal(t, []corev1.Toleration{{Key: "platform", TolerationSeconds: new(int64(1000000))}}, pod.Spec.Tolerations)
	assert.Equal(t, &corev1.Affinity{PodAntiAffinity: &corev1.PodAntiAffinity{}}, pod.Spec.Affinity)
	assert.Equal(t, []corev1.LocalObjectReference{{Name: "registry"}}, pod.Spec.ImagePullSecrets)
	assert.Equal(t, "1Gi", pod.Spec.Containers[0].Resources.Limits.Memory().String())
}

func TestTheOperatorsChartNamesABadValue(t *testing.T) {
	t.Parallel()
	for values, want := range map[string]string{
		`image: ""`:         "set image",
		`notebookImage: ""`: "set notebookImage",
		`{watchNamespaces: [a], studentNamespaces: [a]}`: "serves all namespaces",
		`watchNamespace: [physics]`:                      "watchNamespace",
		`watchNamespaces: ["physics,chemistry"]`:         "watchNamespaces",
		`defaults: {storageSize: 5GB}`:                   "storageSize",
		`defaults: {storageSize: 0Gi}`:                   "storageSize",
		`defaults: {limits: {"cpu=1,memory": 1Gi}}`:      "cpu=1,memory",
		`maxWorkers: -1`:                                 "maxWorkers",
		`maxTransfers: 0`:                                "maxTransfers",
		`env: [{name: RELATED_IMAGE_TRANSFER}]`:          "set image instead",
		`env: [{name: WATCH_NAMESPACE, value: a}]`:       "set watchNamespaces instead",
		`env: [{name: TZ, value: a}, {name: TZ}]`:        "env sets TZ twice",
		`podLabels: {app.kubernetes.io/name: other}`:     "podLabels may not set app.kubernetes.io/name",
	} {
		_, err := tryOperatorChart(t, "helm4", "tools", values)
		assert.ErrorContains(t, err, want, values)
	}
}
