//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// localFolder makes a folder of this machine, and returns its path.
func localFolder(t testing.TB, name string, files map[string]string) string {
	t.Helper()
	folder := filepath.Join(t.TempDir(), name)
	for file, content := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(folder, file)), 0o755))
		require.NoError(t, os.WriteFile(filepath.Join(folder, file), []byte(content), 0o644))
	}
	return folder
}

// createPhys makes the class phys from a spec in YAML.
func createPhys(n *harness.Namespace, spec string) {
	n.T.Helper()
	classroom := &v1alpha1.QiskitClassroom{ObjectMeta: n.Meta("phys")}
	require.NoError(n.T, yaml.UnmarshalStrict([]byte(spec), &classroom.Spec))
	n.Create(classroom)
}

// awaitStanding waits until check passes for a student of phys, and their assignment with this folder.
func awaitStanding(n *harness.Namespace, folder, id string, check func(*assert.CollectT, coursework.Standing)) (standing coursework.Standing) {
	n.T.Helper()
	classroom := harness.Get[v1alpha1.QiskitClassroom](n, "phys")
	n.Eventually(func(c *assert.CollectT) {
		all, err := coursework.AssignmentsOf(n.T.Context(), n.Client, classroom)
		require.NoError(c, err)
		require.NotNil(c, all.WithFolder(folder))
		record, err := coursework.FindRecord(n.T.Context(), n.Client, classroom.StudentRef(id))
		require.NoError(c, err)
		standing = coursework.StandingOf(all.WithFolder(folder), *classroom.Student(id), record)
		check(c, standing)
	})
	return standing
}

func hasMaterial(c *assert.CollectT, standing coursework.Standing) {
	assert.True(c, standing.HasMaterial(), "%+v", standing.Trouble())
}

func hasFeedback(c *assert.CollectT, standing coursework.Standing) {
	assert.True(c, standing.HasFeedback(), "%+v", standing.Trouble())
}
