//go:build e2e && backup

package e2e

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestBackupConsoleBringsAStudentsFilesBack(t *testing.T) {
	const name = "Übung [1]*.html"
	s, store := newSchoolWithStore(t)
	s.createClass("phys", v1alpha1.AccessConsole, "kim")
	page := s.console + "/lab/" + s.Name + "/phys/kim"
	student := s.browse(s.studentLink("phys", "kim"))
	s.PatchPlayground("phys-kim", "metadata: {annotations: {"+v1alpha1.AnnotationStopped+": null}}")
	s.AwaitReason("phys-kim", v1alpha1.ReasonRunning)
	l := connect(s.Namespace, "phys-kim")
	l.run(`import os; os.mkdir('week 1'); open('week 1/` + name + `', 'w').write('<h1>mine</h1>'); os.symlink('/etc/passwd', 'week 1/link'); open(b'week 1/caf\xe9', 'w')`)

	student.press("Backups and downloads", "There is no backup of the present files yet")
	student.press("Back up now", "The backup is made")
	student.onAPhone()
	l.run(`import shutil; shutil.rmtree('week 1')`)
	student.press("Look inside", "Get everything back")
	student.press("week 1/", name)
	student.onAPhone()
	saved := student.download("Übung*.html", func() { student.activate(`[aria-label="Download `+name+`"]`, name) })
	assert.Equal(t, "<h1>mine</h1>", string(saved))

	call(student, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	student.activate(`[aria-label="Get back `+name+`"]`, "The files are back")
	call(student, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: false})
	student.reload("The files are back")
	student.onAPhone()
	folder := student.value("document.getElementById('folder').innerText")
	assert.Equal(t, "<h1>mine</h1>", strings.TrimSpace(l.run(`print(open('`+folder+`/week 1/`+name+`').read())`)))
	student.click("button", "Open in JupyterLab")
	student.arrive(labIsShown)
	student.read(name)

	// The claim is lost, and staff bring everything back from the one before.
	s.stopAsIdle("phys-kim")
	lost := homeID(s.Namespace, "phys-kim")
	s.Delete("phys-kim-home", &corev1.PersistentVolumeClaim{})
	harness.Await(s.Namespace, "phys-kim-home", func(c *assert.CollectT, claim *corev1.PersistentVolumeClaim) {
		assert.NotEqual(c, lost, v1alpha1.HomeIDOf(claim))
	})
	staff := s.browse(s.staffLink("phys", lecturer))
	staff.press("Open the class", "Upload a roster")
	staff.press("kim@example.edu", "Personal link")
	staff.press("Open backups", "Backups of an earlier disk")
	staff.onAPhone()
	staff.activate(".earlier a", "This is a backup of an earlier disk")
	staff.press("Get everything back", "The files are back")
	folder = staff.value("document.getElementById('folder').innerText")

	student.visit(page, lecturer)
	student.press("Backups and downloads", "Recent requests")
	whole := student.downloadZip("phys-kim-*.zip", func() { student.press("Download all files", "The download is ready") })
	student.onAPhone()
	assert.Equal(t, "<h1>mine</h1>", whole[folder+"/week 1/"+name])

	store.stop()
	student.press("Back to the backups", "does not answer")
	student.onAPhone()
}

func TestBackupConsoleLeavesOnlyDownloadsAfterTheTerm(t *testing.T) {
	s, _ := newSchoolWithStore(t)
	s.createClass("phys", v1alpha1.AccessConsole, "kim")
	student := s.browse(s.studentLink("phys", "kim"))
	student.openPlayground()
	s.AwaitReason("phys-kim", v1alpha1.ReasonRunning)
	connect(s.Namespace, "phys-kim").run(`open('thesis.txt', 'w').write('mine')`)

	s.Patch("phys", &v1alpha1.QiskitClassroom{}, fmt.Sprintf("spec: {endsAt: %q}", time.Now().UTC().Format(time.RFC3339)))
	student.read("The term has ended")
	backups := student.value("[...document.querySelectorAll('#qiskit-door a')].find(a => a.checkVisibility()).href")
	student.visit(s.origin("phys-kim")+"/lab", "so your playground no longer opens")
	student.onAPhone()
	student.visit(backups, "You can still download your files")
	student.onAPhone()
	whole := student.downloadZip("phys-kim-*.zip", func() { student.click("button", "Download all files") })
	assert.Equal(t, "mine", whole["thesis.txt"])

	staff := s.browse(s.staffLink("phys", lecturer))
	staff.press("Open the class", "Playgrounds no longer start")
	staff.onAPhone()
	staff.press("Archived homes", "Nothing is archived")
	pluginIn(s.Namespace, installPlugin(t)).run("class", "archive", "phys")
	staff.reload("kim@example.edu")
	staff.onAPhone()
	assert.Equal(t, "mine", staff.downloadZip("phys-kim@example.edu-*.zip", func() { staff.click("button", "Download") })["thesis.txt"])
}
