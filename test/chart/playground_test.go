package chart

import (
	"encoding/json"
	"maps"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

func TestWhichObjectsAreRendered(t *testing.T) {
	for _, test := range []struct {
		values string
		apis   []string
		extra  []string
	}{
		{`{image: i}`, nil, []string{"demo-token"}},
		{`{image: i, storage: {}}`, nil, []string{"demo-token", "demo-home"}},
		{`{image: i, pvc: mine, auth: {existingSecret: mine}}`, nil, nil},
		{`{image: i, auth: {disabled: true}}`, openShift, []string{"demo-route"}},
		{`{image: i, operator: {}}`, nil, nil},
		{`{image: i, operator: {}, expose: {host: h}, networkPolicy: {enabled: true}}`, nil, []string{"demo-ingress", "demo-network"}},
		{`{image: i, operator: {}, expose: {host: h}, networkPolicy: {enabled: true}}`, openShift, []string{"demo-route", "demo-network"}},
		{`{image: i, operator: {}, expose: {host: h, gateway: {name: g}}}`, []string{"gateway.networking.k8s.io/v1"}, []string{"demo-route"}},
	} {
		t.Run(test.values, func(t *testing.T) {
			names := slices.Collect(maps.Keys(render(t, test.values, test.apis...).objects))
			assert.ElementsMatch(t, append(test.extra, "demo-deployment", "demo-service", "demo-test"), names)
		})
	}
}

func TestBadValuesAreRefusedWithAdvice(t *testing.T) {
	for _, test := range []struct{ name, values, advice string }{
		{"demo", `{}`, "image is required"},
		{"demo", `{image: i, imgae: j}`, "imgae"},
		{"demo", `{image: i, storage: {sise: 1Gi}}`, "sise"},
		{"demo", `{image: i, pvc: mine, storage: {}}`, "either pvc"},
		{"demo", `{image: i, auth: {disabled: true, existingSecret: s}}`, "not both"},
		{"demo", `{image: i, resources: {limits: {memory: 2GB}}}`, "[KMGTPE]i"},
		{"demo", `{image: i, env: [{name: JUPYTER_TOKEN, value: x}]}`, "auth.existingSecret"},
		{"demo", `{image: i, expose: {host: "https://h"}}`, "/expose/host"},
		{"demo", `{image: i, expose: {tlsSecret: s}}`, "set expose.host too"},
		{"demo", `{image: i, expose: {host: h, gateway: {name: g}}}`, "no Gateway API"},
		{"demo", `{image: i, suspend: true}`, "would erase notebooks"},
		{"demo", `{image: i, storage: {}, idleTimeout: 1h}`, "idleTimeout needs the operator"},
		{"demo", `{image: i, storage: {}, backup: {}}`, "backup needs the operator"},
		{"demo", `{image: i, workers: {size: 0, max: 2}}`, "workers.max needs the operator"},
		{"demo", `{image: i, content: {repository: "https://git.example.edu/.."}}`, "/content/repository"},
		{"1234", `{image: i}`, "starts with a letter"},
		{"a.b", `{image: i}`, "letters, digits and hyphens"},
	} {
		t.Run(test.name+" "+test.values, func(t *testing.T) {
			_, err := tryRender(test.name, "lab", test.values)
			assert.ErrorContains(t, err, test.advice)
		})
	}
}

func TestThePodIsSafeByDefault(t *testing.T) {
	rendered := render(t, `{image: i}`)
	pod := rendered.pod()
	assert.Equal(t, new(false), pod.AutomountServiceAccountToken)
	assert.Equal(t, new(false), pod.EnableServiceLinks)
	assert.Equal(t, new(int64(1000)), pod.SecurityContext.RunAsUser)
	assert.Empty(t, pod.Containers[0].Command, "an image's entrypoint must run")
	assert.Equal(t, "demo-token", rendered.env()["JUPYTER_TOKEN"].ValueFrom.SecretKeyRef.Name)

	deployment := rendered.objects["demo-deployment"].(*appsv1.Deployment)
	assert.Equal(t, appsv1.RecreateDeploymentStrategyType, deployment.Spec.Strategy.Type)
	assert.Equal(t, map[string]string{"app": "qiskit", "playground": "demo"}, deployment.Spec.Selector.MatchLabels)
	assert.False(t, labels.SelectorFromSet(deployment.Spec.Selector.MatchLabels).Matches(labels.Set(rendered.objects["demo-test"].GetLabels())))
}

func TestOpenShiftChoosesTheUser(t *testing.T) {
	security := render(t, `{image: i}`, openShift...).pod().SecurityContext
	assert.Nil(t, security.RunAsUser)
	assert.Nil(t, security.RunAsGroup)
	assert.Nil(t, security.FSGroup)
	assert.Equal(t, new(true), security.RunAsNonRoot)
}

func TestAnEmptyStorageClassDiffersFromNone(t *testing.T) {
	class := func(values string) *string {
		return render(t, values).objects["demo-home"].(*corev1.PersistentVolumeClaim).Spec.StorageClassName
	}
	assert.Nil(t, class(`{image: i, storage: {}}`))
	assert.Equal(t, new(""), class(`{image: i, storage: {storageClassName: ""}}`))
}

func TestUsersTextStaysText(t *testing.T) {
	for _, text := range []string{"{{ .Values }}", "<no value>", "a\n---\nkind: Secret", `"}, {"name": "x`, "yes", "0123", "é #: 量子 🙂"} {
		quoted, err := json.Marshal(text)
		require.NoError(t, err)
		assert.Equal(t, text, render(t, `{image: i, env: [{name: TEXT, value: `+string(quoted)+`}]}`).env()["TEXT"].Value)
	}
}

func TestAUsersVariableReplacesOurs(t *testing.T) {
	rendered := render(t, `{image: i, env: [{name: OMP_NUM_THREADS, value: "7"}, {name: HOME, value: /home/jovyan/me}]}`)
	assert.Len(t, rendered.pod().Containers[0].Env, len(rendered.env()), "a variable is there twice")
	assert.Equal(t, "7", rendered.env()["OMP_NUM_THREADS"].Value)
	assert.Equal(t, "limits.cpu", rendered.env()["RAYON_NUM_THREADS"].ValueFrom.ResourceFieldRef.Resource)
}

func TestTheNotesSayHowToGetIn(t *testing.T) {
	for _, test := range []struct {
		values string
		apis   []string
		want   string
	}{
		{`{image: i}`, nil, "port-forward service/demo-service"},
		{`{image: i}`, nil, "get secret demo-token"},
		{`{image: i}`, nil, "last only as long as the pod"},
		{`{image: i}`, openShift, "get route demo-route"},
		{`{image: i, loadbalancer: true}`, nil, "get service demo-service"},
		{`{image: i, auth: {disabled: true}}`, nil, "authentication is off"},
	} {
		assert.Contains(t, render(t, test.values, test.apis...).notes, test.want)
	}
}

func TestOnlyTheNotebookIsGivenCredentials(t *testing.T) {
	rendered := render(t, `{image: i, ibmQuantum: {secretName: account}, content: {repository: "https://git.example.edu/a/course.git/"}}`)
	assert.Equal(t, "account", rendered.env()["QISKIT_IBM_TOKEN"].ValueFrom.SecretKeyRef.Name)

	sync := rendered.pod().InitContainers[0]
	assert.Contains(t, sync.Env, corev1.EnvVar{Name: "CONTENT_PATH", Value: "course"})
	others, err := json.Marshal([]any{sync, rendered.objects["demo-test"]})
	require.NoError(t, err)
	assert.NotContains(t, string(others), `"account"`)
}

func TestWorkersAreLikeTheNotebookButAreNotIt(t *testing.T) {
	const common = `image: i, ibmQuantum: {secretName: account}, env: [{name: QISKIT_IBM_URL, value: u}], nodeSelector: {a: b}`
	rendered := render(t, `{`+common+`, workers: {size: 3}}`)
	notebook, workers := rendered.pod(), rendered.objects["demo-workers"].(*appsv1.Deployment).Spec
	assert.Equal(t, render(t, `{`+common+`}`).pod(), notebook, "adding workers would restart the notebook")

	assert.Equal(t, new(int32(3)), workers.Replicas)
	assert.NotContains(t, workers.Template.Labels, "app")
	assert.Equal(t, notebook.SecurityContext, workers.Template.Spec.SecurityContext)
	assert.Equal(t, notebook.NodeSelector, workers.Template.Spec.NodeSelector)
	worker := workers.Template.Spec.Containers[0]
	assert.Equal(t, notebook.Containers[0].Resources, worker.Resources)
	assert.Contains(t, worker.Env, rendered.env()["OMP_NUM_THREADS"])
	for _, variable := range worker.Env {
		assert.NotContains(t, variable.Name, "IBM")
	}
}
