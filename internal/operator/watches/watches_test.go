package watches

import (
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	project "github.com/qiskit-playground/qiskit-playground-operator"
)

const entry = `group: qiskit.ibm.com, version: v1alpha1, kind: QiskitPlayground, chart: helm-charts/qiskit-playground`

func load(t *testing.T, text string) (Watch, error) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "watches.yaml")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o600))
	return File(path)
}

func TestTheEmbeddedChartIsWholeAndHasTheProjectsVersion(t *testing.T) {
	watch, err := Embedded()
	require.NoError(t, err)
	assert.Equal(t, project.Version(), watch.Chart.Metadata.Version)
	assert.Equal(t, project.Version(), watch.Chart.Metadata.AppVersion)
	var names []string
	for _, template := range watch.Chart.Templates {
		names = append(names, template.Name)
	}
	assert.Contains(t, names, "templates/_helpers.tpl")
}

func TestEachKeyIsHonoured(t *testing.T) {
	watch, err := load(t, `[{`+entry+`, watchDependentResources: false, reconcilePeriod: 1h, maxConcurrentReconciles: 2, selector: {matchLabels: {a: b}}}]`)
	require.NoError(t, err)
	assert.False(t, watch.RepairDrift)
	assert.Equal(t, time.Hour, watch.ResyncPeriod)
	assert.Equal(t, 2, watch.Workers)
	assert.Equal(t, "a=b", watch.Selector.String())
}

func TestWhatCannotBeHonouredIsRefused(t *testing.T) {
	for text, want := range map[string]string{
		``:                                     "exactly one entry",
		`[{` + entry + `}, {` + entry + `}]`:   "exactly one entry",
		`[{group: a, version: v1, kind: Foo}]`: "exactly one entry",

		`[{` + entry + `, watchDependents: true}]`:            "watchDependents",
		`[{` + entry + `, overrideValues: {image: i}}]`:       "--default-",
		`[{` + entry + `, maxConcurrentReconciles: 0}]`:       "at least 1",
		`[{` + entry + `, reconcilePeriod: -1s}]`:             "negative",
		`[{` + entry + `, selector: {matchLabels: {"": a}}}]`: "selector",
		`[{` + entry + `-missing}]`:                           "qiskit-playground-missing",
	} {
		_, err := load(t, text)
		assert.ErrorContains(t, err, want, text)
	}
}
