package integration

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

func TestUsageSurvivesARestartOfTheOperator(t *testing.T) {
	w := running(t)
	w.install("lab", `{image: notebook:1, storage: {}, resources: {limits: {cpu: 2, memory: 4Gi}}}`)
	assert.Contains(t, w.plugin("usage -o csv"), "namespace,playground,class,running_hours,cpu_hours,memory_gib_hours\n"+w.Name+",lab,,0.000,0.000,0.000\n")

	w.operator.Kill()
	testenv.StartPod(w.Namespace, "lab")
	pod := harness.Get[corev1.Pod](w.Namespace, "lab-pod")
	pod.Status.StartTime = &metav1.Time{Time: time.Now().Add(-3 * time.Hour)}
	require.NoError(t, w.Client.Status().Update(t.Context(), pod))
	counted := func(stillRuns bool) {
		t.Helper()
		harness.Await(w.Namespace, "lab", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
			used := playground.Status.Usage
			require.NotNil(c, used)
			assert.Equal(c, stillRuns, used.Reserved != nil)
			assert.InDelta(c, 3.05, used.RunningHours.Float(), 0.05)
			assert.InDelta(c, 2*used.RunningHours.Float(), used.CPUHours.Float(), 0.001)
			assert.InDelta(c, 4*used.RunningHours.Float(), used.MemoryGiBHours.Float(), 0.001)
		})
	}
	w.restart()
	counted(true)
	w.restart()
	w.PatchPlayground("lab", stopIt)
	w.Delete("lab-pod", &corev1.Pod{})
	counted(false)
	assert.Regexp(t, w.Name+`,lab,,3\.0\d\d,6\.[01]\d\d,12\.\d+\n`, w.plugin("usage -o csv"))
	assert.Regexp(t, `lab +- +\d{4}-\d\d-\d\d `, w.plugin("usage --by-day"))
	assert.Contains(t, w.plugin("usage -o json"), `"running_hours": "3.0`)
}
