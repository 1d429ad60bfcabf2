//go:build e2e && backup

package e2e

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestBackupGoesOnWithoutTheOperator(t *testing.T) {
	s := newStoreWithLab(t)
	n := s.Namespace
	defer n.ForbidPodChanges()()
	inHome(n, "lab", holdJobs)
	running := createTransfer(n, snapshotOfLab)
	awaitCopying(n, running)

	var waiting string
	withoutOperator(t, func() {
		waiting = createTransfer(n, "{playground: lab, list: {}}")
		inHome(n, "lab", releaseJobs)
		n.Eventually(func(c *assert.CollectT) { assert.Empty(c, runningJobPods(c, n)) })
	})
	status := awaitTransfer(n, running, v1alpha1.ReasonCompleted)
	assert.Zero(t, status.Interruptions)
	s.assertWorkIn(status.Snapshot)
	assert.Equal(t, []v1alpha1.Snapshot{*status.Snapshot}, awaitTransfer(n, waiting, v1alpha1.ReasonCompleted).Snapshots, "it was taken once")
}

func TestBackupIsMadeAgainWhenItsJobIsKilledAndLeavesALock(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	defer n.ForbidPodChanges()()
	inHome(n, "lab", holdJobs)
	name := createTransfer(n, snapshotOfLab)
	killed := awaitCopying(n, name)

	// Frozen, restic cannot remove its lock when it is told to end.
	besideJob[any](n, killed, "freeze", jobProcesses+`print(json.dumps(os.kill(int(os.path.basename(processes['restic'])), signal.SIGSTOP)))`)
	home := homeID(n, "lab")
	require.NotEmpty(t, s.restic(home, "list", "locks", "--no-lock"))
	inHome(n, "lab", releaseJobs)
	n.Delete(killed.Name, &corev1.Pod{})

	// Thinning needs every other lock gone, or else the reason is NotThinned.
	status := awaitTransfer(n, name, v1alpha1.ReasonCompleted)
	assert.EqualValues(t, 1, status.Interruptions)
	s.assertWorkIn(status.Snapshot)
	assert.Empty(t, s.restic(home, "list", "locks", "--no-lock"))
	s.restic(home, "check", "--read-data")
}

func TestBackupGivesWayToAStart(t *testing.T) {
	t.Parallel()
	s := newStoreWithLab(t)
	n := s.Namespace
	inHome(n, "lab", holdJobs)
	stopped := awaitPod(n, "lab")
	n.PatchPlayground("lab", fmt.Sprintf("{metadata: {annotations: {%s: %s}}}", v1alpha1.AnnotationStopped, v1alpha1.StoppedIdle))
	n.AwaitGone(stopped.Name, &corev1.Pod{})
	allow := n.ForbidPodChanges()
	name := createTransfer(n, "{playground: lab, background: true, snapshot: {keep: {}}}")
	first := awaitCopying(n, name)
	allow()

	// A Job may stay if the notebook gets its node at once, so this one gets none at first.
	n.PatchPlayground("lab", fmt.Sprintf("{metadata: {annotations: {%s: null}}, spec: {nodeSelector: {pool: elsewhere}}}", v1alpha1.AnnotationStopped))
	n.AwaitGone(first.Name, &corev1.Pod{})
	harness.Await(n, name, func(c *assert.CollectT, transfer *v1alpha1.QiskitTransfer) {
		assert.Equal(c, v1alpha1.ReasonClaimBusy, transfer.Status.Reason, transfer.Status.Message)
	})
	n.PatchPlayground("lab", "{spec: {nodeSelector: null}}")
	n.AwaitReason("lab", v1alpha1.ReasonRunning)
	defer n.ForbidPodChanges()()
	awaitCopying(n, name)
	inHome(n, "lab", releaseJobs)
	status := awaitTransfer(n, name, v1alpha1.ReasonCompleted)
	assert.Zero(t, status.Interruptions, "a student's starts must not use up the attempts")
	s.assertWorkIn(status.Snapshot)
}
