//go:build e2e && backup

package e2e

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// A snapshot of a home with this sparse file takes over half an hour, and ends at once when the file is emptied. So a test decides how long a Job runs.
const holdJobs, releaseJobs = "truncate --size 4T hold", "truncate --size 0 hold"

const snapshotOfLab = "{playground: lab, snapshot: {keep: {}}}"

// newStoreWithLab is newStore with the running playground "lab", whose home has the file of saveWork.
func newStoreWithLab(t *testing.T, values ...string) builtInStore {
	t.Helper()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "storage: {}", "image: "+legacyImage))
	s := installStore(n, values...)
	inHome(n, "lab", fmt.Sprintf("printf %q >%s", workText, workFile))
	return s
}

// assertWorkIn has plain restic read the file of saveWork.
func (s builtInStore) assertWorkIn(snapshot *v1alpha1.Snapshot) {
	s.T.Helper()
	require.NotNil(s.T, snapshot)
	assert.Equal(s.T, strings.TrimSpace(workText), s.restic(snapshot.Home, "dump", "--no-lock", snapshot.ID, "/"+workFile))
}

// awaitCopying waits until a transfer reports that it has read something, and returns the namespace's one running pod of a transfer.
func awaitCopying(n *harness.Namespace, name string) *corev1.Pod {
	n.T.Helper()
	status := harness.Await(n, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		progress := transfer.Status.Progress
		assert.True(c, transfer.IsFinished() || progress != nil && progress.Bytes > 0, transfer.Status.Message)
	}).Status
	require.Equal(n.T, v1alpha1.ReasonCopying, status.Reason, status.Message)
	pods := runningJobPods(n.T, n)
	require.Len(n.T, pods, 1)
	return &pods[0]
}

func runningJobPods(c require.TestingT, n *harness.Namespace) []corev1.Pod {
	var pods corev1.PodList
	require.NoError(c, n.Client.List(n.T.Context(), &pods, client.InNamespace(n.Name),
		client.MatchingLabels{v1alpha1.LabelName: v1alpha1.TransferAppName}, client.MatchingFields{"status.phase": string(corev1.PodRunning)}))
	return pods.Items
}

// besideJob runs Python in a Job's pod, with its user, its network and its processes, and decodes the JSON that it printed.
func besideJob[T any](n *harness.Namespace, pod *corev1.Pod, name, program string) (printed T) {
	n.T.Helper()
	pod, job := harness.Get[corev1.Pod](n, pod.Name), pod.Spec.Containers[0]
	pod.Spec.EphemeralContainers = append(pod.Spec.EphemeralContainers, corev1.EphemeralContainer{
		TargetContainerName: job.Name,
		EphemeralContainerCommon: corev1.EphemeralContainerCommon{
			Name: name, Image: legacyImage, Command: []string{"python3", "-c", program}, SecurityContext: job.SecurityContext,
		},
	})
	require.NoError(n.T, n.Client.SubResource("ephemeralcontainers").Update(n.T.Context(), pod))
	harness.Await(n, pod.Name, func(c *assert.CollectT, pod *corev1.Pod) {
		require.Len(c, pod.Status.EphemeralContainerStatuses, len(pod.Spec.EphemeralContainers))
		for _, status := range pod.Status.EphemeralContainerStatuses {
			assert.NotNil(c, status.State.Terminated, status.State.String())
		}
	})
	output := runCommand(n.T, "kubectl", "logs", "--namespace", n.Name, pod.Name, "--container", name)
	require.NoError(n.T, json.Unmarshal([]byte(output), &printed), output)
	return printed
}

// jobProcesses is Python that puts the folders under /proc of a Job's programs in `processes`, by name.
const jobProcesses = `
import glob, json, os, signal
processes = {open(folder + '/comm').read().strip(): folder for folder in glob.glob('/proc/[0-9]*')}
`
