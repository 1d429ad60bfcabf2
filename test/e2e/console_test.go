//go:build e2e

package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	hostileName = "<script>x</script> {{ .Values }}"
	classRoster = "Name,Email\n" + hostileName + ",kim@example.edu\n=1+1,ada@example.edu\nJosé Núñez,jose@example.edu\n"
)

// The class phys is behind the front door. The class chem has an Ingress for its student, on the same domain.
func TestAClassFromItsRosterToAStudentsRemoval(t *testing.T) {
	s := newSchool(t)
	n := s.Namespace
	s.createClass("phys", v1alpha1.AccessConsole)
	s.createClass("chem", v1alpha1.AccessDirect, "kim")

	staff := s.browse(s.staffLink("phys", lecturer))
	staff.press("Open the class", "No students yet")
	classPage := staff.value("location.href")
	file := filepath.Join(t.TempDir(), "roster.csv")
	require.NoError(t, os.WriteFile(file, []byte(classRoster), 0o600))
	staff.press("Upload a roster", "Choose a file")
	staff.do(chromedp.SetUploadFiles(chromedp.CSS("#file"), []string{file}))
	staff.press("Preview", "Add 3 students")
	staff.press("Apply changes", "The roster was applied")
	staff.goBack("Add 3 students")
	staff.reload("Add 3 students")
	staff.press("Apply changes", "nothing more was changed")
	staff.arrive(`document.querySelectorAll('tbody button').length == 3`)
	s.assertUnused("phys")
	staff.press("Stop all", "Stop every playground?")
	staff.press("Stop all", "You asked for every playground to stop")
	staff.press(hostileName, "Personal link")
	studentPage := staff.value("location.href")
	assertAFailedFormSurvives(staff)
	studentLink := replaceLink(staff, studentPage)
	name := "phys-" + filepath.Base(studentPage)
	n.AwaitReason(name, v1alpha1.ReasonStopped)

	// The table is to change under a search, with the focus on a row and the page scrolled.
	const place = `[document.querySelector('[name=q]').value, document.activeElement.closest('tr')?.id, scrollY > 0].join()`
	staff.do(chromedp.Navigate(classPage), chromedp.EmulateViewport(1200, 300), chromedp.SendKeys(chromedp.CSS("#search input"), "kim@"))
	staff.arrive(`document.querySelectorAll('tbody tr').length == 1`)
	staff.do(chromedp.Focus(chromedp.CSS("tbody button")))

	student := s.browse(studentLink)
	student.read("Welcome, " + hostileName)
	timed(t, "the student was in JupyterLab", func() {
		student.openPlayground()
	})
	origin := s.origin(name)
	assert.Equal(t, origin, student.value("location.origin"))
	staff.arrive(`document.querySelector('tbody .state').innerText == 'Running'`)
	assert.Equal(t, "kim@,student-"+filepath.Base(studentPage)+",true", staff.value(place))
	staff.do(chromedp.EmulateViewport(1200, 2000))

	student.do(chromedp.Navigate(origin + "/lab/tree/" + bellNotebook))
	runBellNotebook(student)
	l := connect(n, name)
	assert.Contains(t, l.run(`import subprocess; print(subprocess.getoutput("git var GIT_AUTHOR_IDENT"))`), "x/script {{ .Values }} <kim@example.edu>", "git itself drops angle brackets")
	assert.Equal(t, hostileName, l.run(`import os; print(os.environ["GIT_AUTHOR_NAME"])`))
	welcome, err := l.ReadFile(bounded(t), "WELCOME.md")
	require.NoError(t, err)
	assert.Contains(t, string(welcome), `# Welcome, \<script\>x\<\/script\> \{\{ \.Values \}\}`)
	student.choose("File", "Save Notebook")
	assertCircuitSaved := func(c *assert.CollectT) {
		notebook, err := l.ReadFile(t.Context(), bellNotebook)
		require.NoError(c, err)
		assert.Contains(c, string(notebook), "image/png")
	}
	n.Eventually(assertCircuitSaved)

	assertASiblingHostCannotAct(staff, s.awaitDirect("chem-kim"), studentPage)
	assertOneBrowserHoldsSeveralLinks(s, staff, studentLink, origin, studentPage)

	staff.do(chromedp.Navigate(studentPage), chromedp.SetValue(chromedp.CSS("#name"), "Kim Lee"))
	staff.press("Save", "Saved.")
	harness.Await(n, name+"-student", func(c *assert.CollectT, secret *corev1.Secret) {
		assert.Equal(c, "Kim Lee", string(secret.Data[v1alpha1.StudentNameKey]))
	})
	student.do(chromedp.Navigate(studentLink))
	student.read("Welcome, Kim Lee")
	student.press("Open my playground", "01-bell-state.ipynb")
	n.Eventually(assertCircuitSaved)
	assertUndisturbed(n, name, l.pod)

	assertAnOpenTabOutlivesAStop(s, student, name)
	assertSigningOutOfTheConsoleEndsBoth(s, student, studentLink, origin)
	assertSigningOutOfLabEndsBoth(s, student, origin)
	assertABookmarkWakes(s, student, studentLink, name)
	l = connect(n, name)

	n.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {template: {resources: {requests: {cpu: 2}, limits: {cpu: 1}}}}}`)
	staff.read("The cluster refused the class's settings")
	student.do(chromedp.Navigate(studentLink))
	student.click("button", "Open my playground")
	student.awaitNotebook(bellNotebook)
	staff.press("Suspend", "You asked to suspend")
	student.awaitOverlay("suspended")
	student.reload("suspended")
	staff.arrive(`document.querySelector('.state').innerText == 'Suspended'`)
	var pod corev1.Pod
	err = n.Client.Get(t.Context(), n.Key(l.pod.Name), &pod)
	assert.True(t, apierrors.IsNotFound(err) || hasEnded(&pod), "the page says Suspended, but the pod is %s (%v)", pod.Status.Phase, err)

	staff.press("Remove from the class", "Their files stay")
	staff.press("Remove student", "The student was removed")
	n.AwaitGone(name, &v1alpha1.QiskitPlayground{})
	student.do(chromedp.Navigate(studentLink))
	student.read("This link does not work")
	assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](n, name+"-home").DeletionTimestamp)

	assertAllLinksCanBeReplaced(s, staff, classPage)
	s.assertNoTokenIn(student, l.token)
}

// assertAFailedFormSurvives begins on a student's page.
func assertAFailedFormSurvives(staff *browser) {
	const advice = "Write one e-mail address"
	staff.do(chromedp.SetValue(chromedp.CSS("#email"), "tim@example"))
	staff.press("Save", advice)
	staff.reload(advice)
	staff.press("Choose a home", "A new, empty home")
	staff.goBack(advice)
	assert.Equal(staff.t, "tim@example", staff.value("document.getElementById('email').value"))
}

// replaceLink returns the new link, which a reload and going back must leave as it is.
func replaceLink(staff *browser, studentPage string) string {
	const shown = "document.getElementById('link').value"
	staff.do(chromedp.Navigate(studentPage))
	staff.press("Replace link", "Replace this student's link?")
	staff.press("Replace link", "This is the new link")
	link := staff.value(shown)
	staff.reload("This is the new link")
	assert.Equal(staff.t, link, staff.value(shown))
	staff.goBack("Replace this student's link?")
	return link
}

// assertASiblingHostCannotAct runs scripts on a playground's origin in a browser that is signed in as staff.
func assertASiblingHostCannotAct(staff *browser, origin, studentPage string) {
	staff.do(chromedp.Navigate(origin + "/login"))
	assert.Equal(staff.t, "blocked", staff.value(fmt.Sprintf(`fetch(%q, {credentials: 'include'}).then(() => 'read', () => 'blocked')`, studentPage)))
	staff.value(fmt.Sprintf(`
		for (const name of ['__Host-qiskit-session', 'qiskit-session'])
			document.cookie = name + '=planted; Secure; Path=/; Domain=' + location.hostname.replace(/^[^.]*\./, '');
		document.body.innerHTML = '<form method=post action="%s/remove"><button>Win a prize</button></form>'`, studentPage))
	staff.press("Win a prize", "That request was not accepted")
	staff.do(chromedp.Navigate(studentPage))
	staff.read("Personal link")
}
