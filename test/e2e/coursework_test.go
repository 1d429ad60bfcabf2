//go:build e2e

package e2e

import (
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
)

// The long scenarios are in the other files named coursework_*, for `make e2e-coursework`.
func TestAnAssignmentGoesOutAndComesBackWithNoRestart(t *testing.T) {
	t.Parallel()
	p := newPlugin(t, installPlugin(t))
	n := p.Namespace
	createPhys(n, "{template: {"+small+", image: "+legacyImage+"}, students: [{id: kim, email: kim@example.edu}]}")
	installStore(n)
	awaitPod(n, "phys-kim", ready)
	allow := n.ForbidPodChanges()
	defer allow()

	p.run("class", "handout", "phys", localFolder(t, "ps1", map[string]string{"Übung 1.txt": "question"}))
	awaitStanding(n, "ps1", "kim", hasMaterial)
	assert.Equal(t, "question", inHome(n, "phys-kim", "cat 'ps1/Übung 1.txt'; printf answer >'ps1/Übung 1.txt'"))

	saved := filepath.Join(t.TempDir(), "ps1.zip")
	assert.Regexp(t, `kim@example.edu +yes +in `, p.run("class", "collect", "phys", "ps1", saved, "--now"))
	assert.Equal(t, "answer", outputOf(t, "python3", "-c", "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read('submitted/kim/ps1/Übung 1.txt').decode())", saved))

	p.run("class", "return", "phys", "ps1", localFolder(t, "feedback", map[string]string{"kim/ps1/marks.txt": "good"}))
	awaitStanding(n, "ps1", "kim", hasFeedback)
	assert.Equal(t, "good", inHome(n, "phys-kim", "cat ps1-feedback/marks.txt"))
}
