//go:build e2e && workbench

package e2e

import (
	"encoding/json"
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// The steps share one pod, and the first must find its home new.
func TestWorkbenchServesAStudentsDay(t *testing.T) {
	t.Parallel()
	shared := newNamespace(t)
	shared.CreatePlayground("lab", spec(small, "storage: {}", "env: [{name: TZ, value: Europe/Berlin}]"))
	step := func(name string, check func(*lab)) {
		t.Run(name, func(t *testing.T) { check(connect(within(t, shared), "lab")) })
	}
	step("a first visit on a phone leads to the first notebook", checkWelcome)
	step("deleted work comes back, and a folder downloads as a zip", checkFiles)
	step("every export works", checkExports)
	step("an endless print leaves the tab usable", func(l *lab) { checkFlood(l, `while True: print("hello")`) })
	step("the clock is Berlin's, and a terminal has its tools", checkTerminal)
	t.Run("broken settings are set aside", func(t *testing.T) { checkBrokenSettings(within(t, shared)) })
}

func checkWelcome(l *lab) {
	b := openBrowser(l.t, "about:blank")
	b.do(chromedp.EmulateViewport(390, 780), chromedp.Navigate(l.link("/lab")))
	b.arrive(`document.querySelector('.jp-MarkdownViewer h1')?.innerText.includes('Welcome') && !document.querySelector('#jupyterlab-splash')`)
	b.record("welcome on a phone")
	b.click(".jp-MarkdownViewer a", "Open your first notebook: a Bell state")
	b.await(`document.querySelector('.jp-CodeCell .cm-editor')?.offsetWidth > 250 && document.documentElement.scrollWidth <= 390`)
	b.record("notebook on a phone")
}

// makeFolder has what a zip can stumble over: a dangling link, a link to itself, a pipe and a file from 1970.
const makeFolder = `
import os, pathlib
os.makedirs("week 1/data")
pathlib.Path("week 1/data/Übung.txt").write_text("old")
os.utime("week 1/data/Übung.txt", (0, 0))
os.symlink("nowhere", "week 1/dangling")
os.symlink(".", "week 1/loop")
os.mkfifo("week 1/pipe")
`

func checkFiles(l *lab) {
	l.saveWork()
	l.run(makeFolder)
	b := openBrowser(l.t, l.link("/lab/workspaces/files"))
	b.arrive(labIsShown)

	b.moveToTrash(workFile)
	// The message soon goes, while the list of notifications keeps it. Until then, it covers the list's own button.
	b.click(".jp-Notification-Status-Text", "1")
	b.read("Moved work.txt to the trash.")
	assert.Equal(l.t, http.StatusNotFound, l.status(http.MethodGet, "/api/contents/"+workFile, l.token, ""))
	b.await(`document.querySelector('.jp-Notification-Center .jp-toast-button')?.innerText == 'Undo'`)
	b.value(`document.querySelector('.jp-Notification-Center .jp-toast-button').dispatchEvent(new MouseEvent('click', {bubbles: true})), ''`)
	b.await(listed(workFile))
	l.assertWorkKept()

	b.moveToTrash("week 1")
	b.await("!" + listed("week 1"))
	l.run(`import os; os.mkdir("week 1")`)
	b.reload("week 1")
	b.arrive(labIsShown)
	b.restoreFromTrash("week 1", "week 1-restored")
	assert.Equal(l.t, map[string]string{"week 1-restored/data/Übung.txt": "old"}, b.downloadFolder("week 1-restored"))
}

func checkExports(l *lab) {
	const name = "report.ipynb"
	require.NoError(l.t, l.SaveFile(bounded(l.t), name, readFile(l.t, harness.Path("test", "e2e", "testdata", name))))
	b := openBrowser(l.t, l.link("/lab/workspaces/export/tree/"+name))
	b.awaitNotebook(name)
	pdf := string(b.download("report.pdf", func() {
		b.choose("File", "Save and Export Notebook As")
		b.click(".lm-Menu-itemLabel", "PDF")
	}))
	assert.Regexp(l.t, `^%PDF-`, pdf[:8])
	assert.Regexp(l.t, `/BaseFont ?/\w+\+NewCMMath`, pdf, "no formula is typeset")
	assert.Regexp(l.t, `/Subtype ?/Image`, pdf, "the plot is missing")

	var formats map[string]any
	require.NoError(l.t, json.Unmarshal([]byte(b.value(`fetch('/api/nbconvert').then(answer => answer.text())`)), &formats))
	require.Contains(l.t, formats, "latex")
	delete(formats, "custom") // It needs a template, so Lab does not offer it.
	for format := range formats {
		assert.Equal(l.t, http.StatusOK, l.status(http.MethodGet, "/nbconvert/"+format+"/"+name, l.token, ""), format)
	}
}

// checkFlood runs a cell that never ends, stops it, and goes on working.
func checkFlood(l *lab, code string) {
	// The alarm ends a kernel that a failed test would leave running beside the others.
	b := l.openNotebook("flood.ipynb", "import signal; signal.alarm(300)\n"+code, "print(6 * 7000)")
	b.choose("Run", "Run Selected Cell")
	b.await(outputs + `.split('Output was left out here').length > 3`)
	b.choose("Kernel", "Interrupt Kernel")
	b.await(kernelIsIdle)
	assert.Less(l.t, inBrowser(b, chromedp.Evaluate[int](outputs+".length")), 1_000_000)
	b.runCell("42000")
}

func checkTerminal(l *lab) {
	assert.Equal(l.t, "1970-01-01 01:00:00", l.run(`import datetime; print(datetime.datetime.fromtimestamp(0))`))
	b := openBrowser(l.t, l.link("/lab/workspaces/terminal"))
	b.arrive(labIsShown)
	b.runInTerminal(`[ $(date -d @0 +%Z) = CET ] && nano -V && less -V && curl -V && ssh -V && zip -qr e.zip examples && unzip -tq e.zip`)
}

const breakSettings = `
import pathlib
folder = pathlib.Path(".jupyter")
(folder / "jupyter_server_config.py").write_text('c.FileContentsManager.checkpoints_class = "nosuch.X"')
(folder / "jupyter_lab_config.py").write_text('c.ServerApp.terminals_enabled = False')
`

const cutSettingsShort = `
import pathlib
file = pathlib.Path(".jupyter/lab/user-settings/@jupyterlab/apputils-extension/themes.jupyterlab-settings")
file.parent.mkdir(parents=True, exist_ok=True)
file.write_text('{"theme": "Jupy')
`

func checkBrokenSettings(n *harness.Namespace) {
	connect(n, "lab").run(breakSettings)
	restartPod(n, "lab")
	l := connect(n, "lab")
	assert.Zero(n.T, l.pod.Status.ContainerStatuses[0].RestartCount)
	assert.Equal(n.T, http.StatusNotFound, l.status(http.MethodGet, "/api/terminals", l.token, ""), "the sound file was not used")
	l.run(cutSettingsShort)

	b := openBrowser(n.T, l.link("/lab/workspaces/settings"))
	b.arrive(labIsShown)
	b.read("cannot open with ~/.jupyter/jupyter_server_config.py")
	b.read("set aside, as themes.jupyterlab-settings.set-aside-")
	assert.Contains(n.T, l.run(`!cat .jupyter/jupyter_server_config.py.set-aside-*`), "nosuch.X")

	b.click("#qiskit-notices button", "Dismiss")
	b.await(`document.querySelector('#qiskit-notices').children.length == 1`)
	b.reload("themes.jupyterlab-settings")
	assert.NotContains(n.T, b.value(`document.body.innerText`), "jupyter_server_config.py")
}
