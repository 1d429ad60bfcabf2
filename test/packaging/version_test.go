package packaging

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	project "github.com/qiskit-playground/qiskit-playground-operator"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestOneVersionStandsEverywhere(t *testing.T) {
	version, csv := project.Version(), readCSV(t)
	assert.Equal(t, version, csv.Spec.Version)
	assert.Equal(t, "qiskit-operator.v"+version, csv.Metadata.Name)
	assert.Equal(t, "qiskit-operator:"+version, csv.Metadata.Annotations["containerImage"])

	dist := t.TempDir()
	_, err := harness.Output("make", "chart-package", "DIST="+dist)
	require.NoError(t, err)
	for _, path := range glob(t, "helm-charts/*/Chart.yaml") {
		chart := read[struct{ Name, AppVersion string }](t, path)
		assert.Equal(t, version, chart.AppVersion, chart.Name)
		assert.FileExists(t, filepath.Join(dist, chart.Name+"-"+version+".tgz"))
	}
}
