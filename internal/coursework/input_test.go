package coursework

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
)

func filesAt(paths ...string) (files []parcel.File) {
	for _, path := range paths {
		files = append(files, parcel.TextFile(path, path))
	}
	return files
}

func pathsOf(files []parcel.File) (paths []string) {
	for _, file := range files {
		paths = append(paths, file.Path)
	}
	return paths
}

func TestMaterialLosesOnlyTheFolderThatWasZipped(t *testing.T) {
	for name, test := range map[string]struct {
		given         Given
		typed, folder string
		path          string
	}{
		"a zip of a folder":      {Given{Files: filesAt("ps1/a"), Name: "Archive", isZip: true}, "", "ps1", "a"},
		"a zip of its files":     {Given{Files: filesAt("a"), Name: "ps1", isZip: true}, "", "ps1", "a"},
		"under another name":     {Given{Files: filesAt("draft/a"), Name: "draft", isZip: true}, " Übung 1/ ", "Übung 1", "a"},
		"nbgrader's release":     {Given{Files: filesAt("release/ps1/a"), Name: "x", isZip: true}, "", "ps1", "a"},
		"a folder of one folder": {Given{Files: filesAt("data/a"), Name: "ps1", isZip: false}, "", "ps1", "data/a"},
	} {
		files, folder, err := test.given.AsMaterial(test.typed)
		require.NoError(t, err, name)
		assert.Equal(t, test.folder, folder, name)
		assert.Equal(t, []string{test.path}, pathsOf(files), name)
	}
	for _, typed := range []string{"", "a/b", "..", ".jupyter", "what?", strings.Repeat("é", 51)} {
		_, _, err := Given{Files: filesAt("a", "b")}.AsMaterial(typed)
		assert.ErrorContains(t, err, "name", typed)
	}
}

func TestACorrectionOfASubfolderStaysInIt(t *testing.T) {
	for name, test := range map[string]struct {
		given Given
		path  string
	}{
		"its zip":                 {Given{Files: filesAt("data/x"), Name: "Archive", isZip: true}, "data/x"},
		"the folder itself":       {Given{Files: filesAt("x"), Name: "data", isFolder: true}, "data/x"},
		"a zip of the assignment": {Given{Files: filesAt("ps1/data/x"), Name: "ps1", isZip: true}, "data/x"},
		"a file of it":            {Given{Files: filesAt("x"), Name: "x"}, "data/x"},
		"a file of its name":      {Given{Files: filesAt("data.csv"), Name: "data"}, "data.csv"},
	} {
		files, err := test.given.asCorrection("ps1", filesAt("sheet", "data/x"))
		require.NoError(t, err, name)
		assert.Equal(t, []string{test.path}, pathsOf(files), name)
	}
	_, err := Given{Files: filesAt("x")}.asCorrection("ps1", filesAt("x", "data/x"))
	assert.ErrorContains(t, err, `several files named "x"`)
}

func TestEachFolderMakesANameOfItsOwn(t *testing.T) {
	names := map[string]bool{}
	for _, folder := range []string{"ps1", "PS1", "ps 1", "ps-1", "量子", "課題", strings.Repeat("a-", 50)} {
		name := New(phys(), folder).Name
		assert.Empty(t, validation.IsDNS1123Subdomain(name), name)
		names[name] = true
	}
	assert.Len(t, names, 7)
}

func TestAPathIsTakenAsJupyterLabOrATerminalGivesIt(t *testing.T) {
	for _, typed := range []string{"a b/c", " /a b/c/ ", "~/a b/c", "/home/jovyan/a b/c", "./a b//c"} {
		tidy, err := TidyPath(typed)
		require.NoError(t, err, typed)
		assert.Equal(t, "a b/c", tidy)
	}
	for _, typed := range []string{"", "/", "~", "/home/jovyan", "/home/jovyan/", "../x", "a/.."} {
		_, err := TidyPath(typed)
		assert.ErrorContains(t, err, "Name one file or folder", typed)
	}
}

func TestFeedbackGoesToItsOwnStudentAndNothingElseGoesAnywhere(t *testing.T) {
	for name, paths := range map[string][]string{
		"the folder's content": {"kim/ps1/f.html", "kim/ps2/other.html", "gone/ps1/f.html"},
		"by address":           {"feedback/KIM@example.edu/ps1/f.html", "feedback/gone/ps1/f.html"},
		"a whole course": {
			"c/feedback/kim/ps1/f.html", "c/feedback/gone/ps1/f.html", "c/source/ps1/solution", "c/autograded/kim/ps1/tests",
			"c/submitted/ada/ps1/feedback/kim/ps1/forged.html", "c/submitted/ada/ps2/feedback/kim/ps1/forged.html",
		},
	} {
		parts, strangers, err := splitFeedback(phys(), "ps1", filesAt(paths...))
		require.NoError(t, err, name)
		assert.Len(t, parts, 1, name)
		assert.Equal(t, []string{"f.html"}, pathsOf(parts["kim"]), name)
		assert.Equal(t, []string{"gone"}, strangers, name)
	}
	for cause, paths := range map[string][]string{
		"No file is in a folder feedback/STUDENT/ps1/": {"submitted/kim/ps1/a", "feedback/kim/ps2/a", "ps1"},
		`There are "lee"`:          {"feedback/lee/ps1/a"},
		"are for the same student": {"kim/ps1/a", "kim@example.edu/ps1/a"},
	} {
		_, _, err := splitFeedback(phys(), "ps1", filesAt(paths...))
		assert.ErrorContains(t, err, cause)
	}
}
