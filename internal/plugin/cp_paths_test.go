package plugin

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
)

func TestACopyIsNamedAsWithCpButNeverNestedInItself(t *testing.T) {
	for _, test := range []struct {
		line                          string
		isFolder, destinationIsFolder bool
		want                          string
	}{
		{"a.csv lab:b.csv", false, false, "."},
		{"a.csv lab:data", false, true, "a.csv"},
		{"a.csv lab:new/", false, false, "a.csv"},
		{"a.csv b.csv lab:new", false, false, "a.csv"},
		{"./a:b lab:", false, true, "a:b"},
		{"data lab:~", true, true, "data"},
		{"data/ lab:/home/jovyan/work", true, true, "data"},
		{"data lab:data", true, true, "."},
		{"data lab:data/", true, true, "data"},
		{"data/. lab:work", true, true, "."},
		{".. lab:work", true, true, "."},
		{"lab:work/results .", true, true, "results"},
		{"lab: copy", true, true, "."},
	} {
		sources, destination, err := parseCopy(strings.Fields(test.line))
		require.NoError(t, err, test.line)
		assert.Equal(t, test.want, sources[0].nameIn(destination, test.isFolder, test.destinationIsFolder), test.line)
	}
}

func TestACopyThatIsNotBetweenHereAndOneHomeIsRefused(t *testing.T) {
	for line, why := range map[string]string{
		"a b": "NAME:PATH", "lab:a other:b": "NAME:PATH", "lab:a other:b .": "NAME:PATH", "a lab:b .": "NAME:PATH",
		"a lab:/tmp": "outside the home", "a lab:x/../..": "outside the home", "a lab:/home/jovyan2": "outside the home", "lab:a -": "not a file",
	} {
		_, _, err := parseCopy(strings.Fields(line))
		assert.ErrorContains(t, err, why, line)
	}
}

func TestAFileSentWithANotebookKeepsItsPlaceBesideIt(t *testing.T) {
	inner, outer := filepath.Join("project", "data", "a.csv"), filepath.Join("shared", "b.py")
	assert.Equal(t, []home.Copy{{Local: inner, Remote: "work/data/a.csv"}, {Local: outer, Remote: "work/b.py"}},
		companions(filepath.Join("project", "n.ipynb"), []string{inner, outer}, "work"))
}
