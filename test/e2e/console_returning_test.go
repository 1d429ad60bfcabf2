//go:build e2e

package e2e

// These are scenes of TestAClassFromItsRosterToAStudentsRemoval, which lends them its pods and browsers.

import (
	"fmt"
	"net/http"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	signInPage     = "Sign in to your class"
	groverNotebook = "examples/02-grover-search.ipynb"
)

// assertOneBrowserHoldsSeveralLinks has staff follow the links of students of two classes. It ends on studentPage.
func assertOneBrowserHoldsSeveralLinks(s *school, staff *browser, studentLink, origin, studentPage string) {
	first := staff.newTab(studentLink)
	first.openPlayground()
	second := staff.newTab(s.studentLink("chem", "kim"))
	second.openPlayground()
	assert.Equal(s.T, s.origin("chem-kim"), second.value("location.origin"))

	assert.Equal(s.T, origin, first.value("location.origin"))
	assert.Equal(s.T, http.StatusOK, first.status("/api/contents"))
	second.visit(s.console, "Your classes")
	assert.Equal(s.T, "3", second.value(`String(document.querySelectorAll('.class-links a').length)`), "one as staff, and two playgrounds")
	staff.visit(studentPage, "Personal link")
	first.close()
	second.close()
}

// assertAnOpenTabOutlivesAStop begins and ends in the Bell notebook.
func assertAnOpenTabOutlivesAStop(s *school, student *browser, name string) {
	const unsaved = "print('unsaved', 6 * 7)"
	student.awaitNotebook(bellNotebook)
	student.typeCell(unsaved)
	s.stopAsIdle(name)
	student.awaitOverlay("stopped")
	student.do(chromedp.KeyEvent(" \r")) // Someone who is still typing must not press a button.

	// A slow machine only lowers the count. Without the front door, such a tab makes 19 requests a second.
	const watched = 5 * time.Second
	before, since := len(student.requests("")), time.Now()
	time.Sleep(watched)
	rate := float64(len(student.requests(""))-before) / time.Since(since).Seconds()
	s.T.Logf("the forgotten tab made %.1f requests a second", rate)
	assert.LessOrEqual(s.T, rate, 2.0, student.requests("")[before:])
	assert.True(s.T, harness.Get[v1alpha1.QiskitPlayground](s.Namespace, name).WantsStop(), "the forgotten tab woke it")
	student.assertNoDialog()

	student.click("#qiskit-door button", "Start it again")
	student.awaitOverlay("starting")
	student.await(`!document.querySelector('#qiskit-door[open]')`)
	l := connect(s.Namespace, name)
	student.assertNoDialog()
	student.runCell("unsaved 42")
	student.choose("File", "Save Notebook")
	s.Eventually(func(c *assert.CollectT) {
		notebook, err := l.ReadFile(s.T.Context(), bellNotebook)
		require.NoError(c, err)
		assert.Contains(c, string(notebook), unsaved)
	})
	student.assertNoDialog()
	student.record("after the start")
}

// assertSigningOutOfTheConsoleEndsBoth begins and ends in the Bell notebook.
func assertSigningOutOfTheConsoleEndsBoth(s *school, student *browser, link, origin string) {
	student.holdSocket()
	other := student.newTab(s.console)
	other.press("Sign out", signInPage)
	student.awaitSocketClosed()
	student.awaitOverlay("signed-out")
	assert.NotEqual(s.T, http.StatusOK, student.status("/api/contents"))
	other.goBack("You are not signed in")

	// The bookmark names a notebook that Lab would not have opened by itself.
	student.visit(origin+"/lab/tree/"+groverNotebook, signInPage)
	student.visit(link, "Open my playground")
	student.click("button", "Open my playground")
	student.awaitNotebook(groverNotebook)
	other.close()
}

// assertSigningOutOfLabEndsBoth begins in Lab, and ends signed out.
func assertSigningOutOfLabEndsBoth(s *school, student *browser, origin string) {
	other := student.newTab(origin + plainPage)
	other.holdSocket()
	student.choose("File", "Log Out")
	student.read(signInPage)
	other.awaitSocketClosed()
	student.goBack(signInPage)
	student.visit(origin+"/lab", signInPage)
	student.visit(s.console, signInPage)
	other.close()
}

// assertABookmarkWakes begins signed out, and ends in the Bell notebook.
func assertABookmarkWakes(s *school, student *browser, link, name string) {
	student.visit(link, "Open my playground")
	student.click("button", "Open my playground")
	student.arrive(labIsShown)
	student.do(chromedp.Navigate("about:blank"))
	s.stopAsIdle(name)

	student.visit(s.origin(name)+"/lab/tree/"+bellNotebook, "Open my playground")
	student.click("button", "Open my playground")
	student.awaitNotebook(bellNotebook)
}

// assertAllLinksCanBeReplaced takes the tutor off the staff, with the link of a student in their pocket.
func assertAllLinksCanBeReplaced(s *school, staff *browser, classPage string) {
	id := s.classroom("phys").Spec.Students[0].ID
	exported, tutorLink := s.studentLink("phys", id), s.staffLink("phys", tutor)
	s.Patch("phys", &v1alpha1.QiskitClassroom{}, fmt.Sprintf("{spec: {staff: [%s]}}", lecturer))
	former := staff.newTab(exported)
	former.read("Open my playground")

	staff.visit(classPage, "Replace all links")
	staff.press("Replace all links", "Replace every student's link?")
	staff.click("button", "Replace all links")
	former.revisit(exported, "This link does not work")
	former.revisit(tutorLink, "This link does not work")
	former.revisit(s.studentLink("phys", id), "Open my playground")
	former.close()
}
