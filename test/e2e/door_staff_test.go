//go:build e2e && door

package e2e

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// signInAsStaff returns a browser on the class's page.
func (s *school) signInAsStaff(name, email string) *browser {
	s.T.Helper()
	staff := s.browse(s.staffLink(name, email))
	staff.press("Open the class", "Upload a roster")
	return staff
}

// openMyPlayground begins on the class's page, and returns the playground's name.
func (s *school) openMyPlayground(staff *browser, name, email string) string {
	s.T.Helper()
	staff.click("button, a", "My playground")
	staff.arrive(labIsShown)
	playground := name + "-" + class.StaffPlaygroundID(s.classroom(name), email)
	require.Equal(s.T, s.origin(playground), staff.value("location.origin"))
	return playground
}

// openAsStaff returns a new tab with the student's Lab.
func (s *school) openAsStaff(staff *browser, name, id string) *browser {
	s.T.Helper()
	tab := staff.newTab(s.console + "/classes/" + s.Name + "/" + name + "/students/" + id)
	tab.read("Open as staff")
	tab.click("button, a", "Open as staff")
	tab.arrive(labIsShown)
	require.Equal(s.T, s.origin(name+"-"+id), tab.value("location.origin"))
	return tab
}

func TestDoorGivesStaffAPlaygroundAndRecordsTheirVisits(t *testing.T) {
	s := newSchool(t)
	s.createClass("phys", v1alpha1.AccessConsole, "kim")
	student := s.browse(s.studentLink("phys", "kim"))
	student.openPlayground()
	student.do(chromedp.Navigate(s.origin("phys-kim") + "/lab/tree/" + bellNotebook))
	student.awaitNotebook(bellNotebook)
	l := connect(s.Namespace, "phys-kim")
	layout := func() string {
		return l.run(`import glob; print(*(open(file).read() for file in glob.glob('.jupyter/lab/workspaces/default-*')))`)
	}
	for deadline := time.Now().Add(patience); !strings.Contains(layout(), `"notebook:`+bellNotebook); time.Sleep(200 * time.Millisecond) {
		require.True(t, time.Now().Before(deadline), "Lab did not save its layout")
	}
	labPage := s.console + "/lab/" + s.Name + "/phys/kim"
	student.visit(labPage, "Open my playground")
	assert.NotContains(t, student.value("document.body.innerText"), tutor)
	before := layout()

	staff := s.signInAsStaff("phys", tutor)
	classPage := staff.value("location.href")
	own := s.openMyPlayground(staff, "phys", tutor)
	staff.record("my playground")
	staff.runInTerminal("touch mine")
	assert.Len(t, s.classroom("phys").Spec.Students, 1)

	visit := s.openAsStaff(staff, "phys", "kim")
	visit.do(chromedp.Navigate(s.origin("phys-kim") + "/lab/tree/" + groverNotebook))
	visit.awaitNotebook(groverNotebook)
	visit.typeCell("import os; print(os.environ['GIT_AUTHOR_EMAIL'], os.path.exists('../mine'))")
	visit.runCell("kim@example.edu False")
	visit.record("open as staff")
	// Lab saves its layout a moment after each change.
	saves := len(visit.requests("/api/workspaces/"))
	visit.choose("File", "New Launcher")
	s.Eventually(func(c *assert.CollectT) { assert.Greater(c, len(visit.requests("/api/workspaces/")), saves) })
	visit.visit(classPage, "1 student")
	assert.Equal(t, tutor, visit.value(`document.querySelector('.who').innerText`))
	assert.Equal(t, "1", visit.value(`String(document.querySelectorAll('tbody tr').length)`), "a staff playground is no student")
	assert.Equal(t, http.StatusOK, staff.status("/api/contents/mine"), "their own playground is still open")
	assert.Equal(t, before, layout())

	student.revisit(labPage, tutor)
	assert.NotEmpty(t, student.value(`document.querySelector('time')?.dateTime ?? ''`), "the page says when")
	student.openPlayground()
	student.awaitNotebook(bellNotebook)
	assert.NotContains(t, student.value(`document.querySelector('#jp-main-dock-panel .lm-TabBar').innerText`), "grover")
	s.assertNoTokenIn(staff, l.token, s.Token(own+"-token"))

	// Leaving the staff ends a visit that is under way.
	visit = s.openAsStaff(staff, "phys", "kim")
	visit.holdSocket()
	s.Patch("phys", &v1alpha1.QiskitClassroom{}, "{spec: {staff: ["+lecturer+"]}}")
	visit.awaitSocketClosed()
	visit.awaitOverlay("signed-out")
	visit.read("Your visit has ended")
	assert.NotEqual(t, http.StatusOK, visit.status("/api/contents"))
	assert.Equal(t, http.StatusOK, student.status("/api/contents"))
}
