package upgrade

import (
	"context"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// The commands that the release's plugin was killed in.
const playgroundMove, studentMove = "move lab --to new/moved", "move phys-s1 --to jose/phys-s1"

// No pod really runs here, so this test ends where the copy begins again.
func TestAGoldenMoveThatWasKilledWhileCopyingResumes(t *testing.T) {
	forEachRelease(t, func(t *testing.T, g goldens) {
		c := g.revive(t, "playground-move-copying.yaml", "student-move-copying.yaml")
		for _, name := range []string{"old", "new", "teaching", "jose"} {
			c.namespace(name).ForbidPodChanges()
		}
		c.startOperator(current)
		c.awaitCurrentChart(c.namespace("old"), "lab")
		c.awaitCurrentChart(c.namespace("teaching"), "phys-s1")
		c.assertCopyResumes(c.namespace("old"), playgroundMove)
		c.assertCopyResumes(c.namespace("teaching"), studentMove)
	})
}

// assertCopyResumes checks that a move takes the half-filled claim for its own, where it would refuse any other.
func (c *cluster) assertCopyResumes(from *harness.Namespace, line string) {
	c.t.Helper()
	ctx, kill := context.WithCancel(c.t.Context())
	var said strings.Builder
	move := c.pluginCommand(ctx, current, from, line)
	move.Stderr = &said
	require.NoError(c.t, move.Start())
	defer func() {
		kill()
		_ = move.Wait() // It was killed.
		c.t.Logf("%s said:\n%s", line, &said)
	}()
	from.Eventually(func(t *assert.CollectT) {
		var jobs batchv1.JobList
		require.NoError(t, c.Client.List(ctx, &jobs, client.InNamespace(from.Name)))
		assert.NotEmpty(t, jobs.Items)
	})
}

func TestAGoldenMoveThatWasKilledWhileSwitchingIsFinished(t *testing.T) {
	forEachRelease(t, func(t *testing.T, g goldens) {
		c := g.revive(t, "playground-move-switching.yaml", "student-move-switching.yaml")
		old, moved, teaching, own := c.namespace("old"), c.namespace("new"), c.namespace("teaching"), c.namespace("jose")
		enrolment := harness.Get[v1alpha1.QiskitPlayground](own, "phys-s1").Annotations[v1alpha1.AnnotationEnrolment]
		c.startOperator(current)
		c.awaitCurrentChart(moved, "moved")
		c.awaitCurrentChart(own, "phys-s1")

		playground := c.finishMove(old, playgroundMove, moved, "moved")
		assert.EqualValues(t, "lab.example.edu", playground.Spec.Expose.Host)
		assert.NotContains(t, playground.Annotations, v1alpha1.AnnotationMovePending)
		assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](old, "lab-home").DeletionTimestamp)

		playground = c.finishMove(teaching, studentMove, own, "phys-s1")
		assert.Equal(t, enrolment, playground.Annotations[v1alpha1.AnnotationEnrolment])
		classroom := harness.Get[v1alpha1.QiskitClassroom](teaching, "phys")
		assert.Equal(t, []v1alpha1.Student{{ID: "s1", Name: "José Núñez", Email: "jose@example.edu", Namespace: own.Name}}, classroom.Spec.Students)
		assert.NotContains(t, classroom.Annotations, v1alpha1.AnnotationHeldForMovePrefix+"s1")
		assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](teaching, "phys-s1-home").DeletionTimestamp)
	})
}

// finishMove runs a move again, and returns its target once that runs on the copy, which no later move may overwrite.
func (c *cluster) finishMove(from *harness.Namespace, line string, to *harness.Namespace, name string) *v1alpha1.QiskitPlayground {
	c.t.Helper()
	copied := harness.Get[corev1.PersistentVolumeClaim](to, name+"-home")
	require.Contains(c.t, copied.Annotations, v1alpha1.AnnotationCopyOf)
	c.plugin(current, from, line)
	playground, home := to.AwaitReason(name, v1alpha1.ReasonRunning), harness.Get[corev1.PersistentVolumeClaim](to, copied.Name)
	assert.Equal(c.t, home.Name, playground.Status.ClaimName)
	assert.Equal(c.t, copied.UID, home.UID)
	assert.NotContains(c.t, home.Annotations, v1alpha1.AnnotationCopyOf)
	return playground
}
