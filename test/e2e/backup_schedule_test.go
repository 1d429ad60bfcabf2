//go:build e2e && backup

package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/api/meta"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestBackupOnScheduleRecoversAndOutlastsThePod(t *testing.T) {
	t.Parallel()
	s := newStore(t)
	s.CreatePlayground("lab", spec(small, "storage: {}"))
	inHome(s.Namespace, "lab", "echo first >notes.txt")
	pod := awaitPod(s.Namespace, "lab", ready)

	s.PatchPlayground("lab", "{spec: {backup: {every: 1m, secretName: absent}}}")
	harness.Await(s.Namespace, "lab", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		condition := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionBackedUp)
		require.NotNil(c, condition)
		assert.Contains(c, condition.Message, `"absent"`)
	})
	s.PatchPlayground("lab", "{spec: {backup: {secretName: null}}}")
	s.AwaitCondition("lab", v1alpha1.ConditionBackedUp, v1alpha1.ReasonUpToDate)
	home := homeID(s.Namespace, "lab")
	assert.Equal(t, "first", s.restic(home, "dump", "latest", "/notes.txt"))
	assert.Equal(t, pod.UID, awaitPod(s.Namespace, "lab", ready).UID)

	inHome(s.Namespace, "lab", "echo second >notes.txt")
	s.PatchPlayground("lab", "{spec: {suspend: true}}")
	stopped := meta.FindStatusCondition(s.AwaitCondition("lab", v1alpha1.ConditionServing, v1alpha1.ReasonStopped).Status.Conditions, v1alpha1.ConditionServing)
	harness.Await(s.Namespace, "lab", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.True(c, stopped.LastTransitionTime.Before(playground.Status.LastBackup))
	})
	assert.Equal(t, "second", s.restic(home, "dump", "latest", "/notes.txt"))
}
