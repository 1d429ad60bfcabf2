package integration

import (
	"math"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// newerChart is our chart with another version and another pod template.
func newerChart(t *testing.T) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "chart")
	require.NoError(t, os.CopyFS(dir, os.DirFS(harness.Path("helm-charts", "qiskit-playground"))))
	for file, change := range map[string][2]string{
		"Chart.yaml":                {"\nversion: ", "\nversion: 9"},
		"templates/deployment.yaml": {"- --no-browser", "- --no-browser\n            - --newer"},
	} {
		data, err := os.ReadFile(filepath.Join(dir, file))
		require.NoError(t, err)
		require.Contains(t, string(data), change[0])
		require.NoError(t, os.WriteFile(filepath.Join(dir, file), []byte(strings.Replace(string(data), change[0], change[1], 1)), 0o600))
	}
	return dir
}

func TestANewOperatorWaitsForTheNextStart(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	w.start(testenv.Operator{Env: []string{"RELATED_IMAGE_NOTEBOOK=notebook:1"}})
	starts := map[string]func(name string){
		"restarted": func(name string) { w.PatchPlayground(name, `{metadata: {annotations: {qiskit.ibm.com/restart: now}}}`) },
		"edited":    func(name string) { w.PatchPlayground(name, `{spec: {env: [{name: A, value: b}]}}`) },
		"evicted":   func(name string) { w.Delete(name+"-pod", &corev1.Pod{}) },
	}
	templates := map[string]corev1.PodTemplateSpec{}
	for name := range starts {
		w.launch(name, `{storage: {}}`)
		templates[name] = w.deployment(name).Spec.Template
	}

	w.start(testenv.Operator{
		Env:  []string{"RELATED_IMAGE_NOTEBOOK=notebook:2"},
		Args: []string{"--default-limits=memory=3Gi", watchesFlag(t, "chart: "+newerChart(t))},
	})
	for name, start := range starts {
		playground := w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		assert.Equal(t, "notebook:1", playground.Status.Image)
		assert.Equal(t, v1alpha1.ReasonRunning, playground.Readiness().Reason)
		w.PatchPlayground(name, `{spec: {loadbalancer: true}}`)
		w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		assert.Equal(t, templates[name], w.deployment(name).Spec.Template, name)

		start(name)
		w.awaitImage(name, "notebook:2")
		assert.Contains(t, notebook(w.deployment(name)).Args, "--newer")
		w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonUpToDate)
	}
}

func TestAPodWithoutAClaimIsReplacedOnlyWithConsent(t *testing.T) {
	w := running(t)
	for name, provoke := range map[string]func(name string){
		"restart": func(name string) { w.PatchPlayground(name, `{metadata: {annotations: {qiskit.ibm.com/restart: now}}}`) },
		"token":   func(name string) { w.Delete(name+"-token", &corev1.Secret{}) },
	} {
		w.launch(name, `{image: notebook:1}`)
		before := w.deployment(name)
		provoke(name)
		held := w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonFilesWouldBeLost)
		assert.Contains(t, message(held, v1alpha1.ConditionUpdatePending), v1alpha1.AnnotationDiscardFiles)
		assert.Equal(t, before.Spec, w.deployment(name).Spec)

		w.PatchPlayground(name, `{metadata: {annotations: {qiskit.ibm.com/discard-files: "true"}}}`)
		harness.Await(w.Namespace, before.Name, func(c *assert.CollectT, d *appsv1.Deployment) {
			assert.NotEqual(c, before.Spec.Template, d.Spec.Template)
		})
	}
}

func TestAPodThatStartedAfterAnEditOrARestartIsNotReplacedForIt(t *testing.T) {
	w := running(t)
	for name, request := range map[string]string{"edit": `{spec: {image: notebook:2}}`, "restart": annotation(v1alpha1.AnnotationRestart, "now")} {
		w.launch(name, withStorage)
		template := w.deployment(name).Spec.Template
		w.PatchPlayground(name, stopIt)
		w.awaitServing(name, v1alpha1.ReasonStopping)
		w.endPod(name)

		w.refuse(http.MethodPost, "/secrets") // Helm cannot record a revision.
		w.PatchPlayground(name, request)
		w.awaitDegraded(name, v1alpha1.ReasonReleaseFailed)
		w.PatchPlayground(name, startIt)
		w.awaitReplicas(name+"-deployment", 1)
		testenv.StartPod(w.Namespace, name)
		w.awaitServing(name, v1alpha1.ReasonRunning)

		w.proxy.Intercept(nil)
		w.restart()
		w.AwaitCondition(name, v1alpha1.ConditionUpdatePending, v1alpha1.ReasonAwaitingRestart)
		assert.Equal(t, template, w.deployment(name).Spec.Template, name)
	}

	// Taken back and made again, the edit is one of the pod that runs.
	w.PatchPlayground("edit", `{spec: {image: notebook:1}}`)
	w.AwaitCondition("edit", v1alpha1.ConditionUpdatePending, v1alpha1.ReasonUpToDate)
	w.PatchPlayground("edit", `{spec: {image: notebook:2}}`)
	w.awaitImage("edit", "notebook:2")
}

func TestAStartWaitsOutABlipButNotAnOutage(t *testing.T) {
	w := running(t)
	for name, tc := range map[string]struct {
		failures int32
		image    string
	}{"blip": {2, "notebook:2"}, "outage": {math.MaxInt32, "notebook:1"}} {
		w.proxy.Intercept(nil)
		w.CreatePlayground(name, `{image: notebook:1, storage: {}, suspend: true}`)
		w.awaitServing(name, v1alpha1.ReasonStopped)
		w.awaitDeployed(name)

		var attempts atomic.Int32
		w.proxy.Intercept(func(rw http.ResponseWriter, r *http.Request, next http.Handler) {
			// Helm cannot record a revision.
			if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/secrets") && attempts.Add(1) <= tc.failures {
				http.Error(rw, "down", http.StatusServiceUnavailable)
				return
			}
			next.ServeHTTP(rw, r)
		})
		w.PatchPlayground(name, `{spec: {image: notebook:2, suspend: false}}`)
		assert.Equal(t, tc.image, notebook(w.awaitReplicas(name+"-deployment", 1)).Image, name)
		assert.Greater(t, attempts.Load(), int32(2), name)
	}
}

func TestStatusNamesNoClaimThatThePodDoesNotHave(t *testing.T) {
	w := running(t)
	w.launch("demo", `{image: notebook:1}`)
	w.PatchPlayground("demo", `{spec: {storage: {}, resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}`)
	assert.Empty(t, w.AwaitReason("demo", v1alpha1.ReasonReleaseFailed).Status.ClaimName)
}
