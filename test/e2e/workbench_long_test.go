//go:build e2e && workbench

package e2e

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestWorkbenchOutput(t *testing.T) {
	t.Parallel()
	shared := newNamespace(t)
	shared.CreatePlayground("lab", small)
	for name, code := range map[string]string{
		"line by line":    `while True: print("hello", flush=True)`,
		"with no newline": `while True: print(".", end="")`,
		"from a program":  `!yes`,
	} {
		t.Run("endless, "+name, func(t *testing.T) { checkFlood(connect(within(t, shared), "lab"), code) })
	}

	t.Run("within the allowance nothing is left out, and past it the end is shown", func(t *testing.T) {
		b := connect(within(t, shared), "lab").openNotebook("long.ipynb",
			`for i in range(10_000): print(i, flush=True)`, "for i in range(100_000): print(-i)\nprint('the result')")
		b.runCell("9999\n")
		var lines strings.Builder
		for i := range 10_000 {
			fmt.Fprintln(&lines, i)
		}
		assert.Equal(t, lines.String(), b.value(outputs))
		b.choose("Run", "Run All Cells")
		b.await(outputs + `.endsWith('-99999\nthe result\n')`)
		assert.Contains(t, b.value(outputs), "Output was left out here")
	})

	t.Run("an animation ends on its last frame", func(t *testing.T) {
		b := connect(within(t, shared), "lab").openNotebook("frames.ipynb",
			"from IPython.display import clear_output\nfor i in range(300): print('frame', i); clear_output(wait=True)")
		b.runCell("frame 299")
		assert.Equal(t, "frame 299\n", b.value(outputs))
	})

	t.Run("a client that is no browser gets everything", func(t *testing.T) {
		assert.Len(t, strings.Fields(connect(within(t, shared), "lab").run("for i in range(20_000): print(i, flush=True)")), 20_000)
	})
}

func TestWorkbenchServerConfiguration(t *testing.T) {
	t.Parallel()
	shared := newNamespace(t)
	shared.CreatePlayground("lab", spec(small, "storage: {}", "env: [{name: QISKIT_STUDENT_NAME, value: Kim}]"))
	for name, test := range map[string]struct{ file, text, cause string }{
		"another address":     {"jupyter_server_config.py", `c.ServerApp.base_url = "/mine/"`, "/api does not open"},
		"a student's token":   {"jupyter_lab_config.py", `c.IdentityProvider.token = "mine"`, "/lab does not open"},
		"a missing folder":    {"jupyter_config.py", `c.ServerApp.root_dir = "/nowhere"`, "/nowhere"},
		"an exit":             {"jupyter_server_config.py", `import os; os._exit(3)`, "it ends the server"},
		"a hang":              {"jupyter_server_config.py", `import time; time.sleep(1000)`, "hangs"},
		"JSON of a bad shape": {"jupyter_server_config.json", `[1]`, "Error"},
	} {
		t.Run(name, func(t *testing.T) {
			n := within(t, shared)
			connect(n, "lab").run(fmt.Sprintf(`import os; os.makedirs(".jupyter", exist_ok=True); open(".jupyter/%s", "w").write(%q)`, test.file, test.text))
			restartPod(n, "lab")
			l := connect(n, "lab")
			l.assertDemandsToken()
			assert.Zero(t, l.pod.Status.ContainerStatuses[0].RestartCount)
			told := l.run(`!cat .local/share/jupyter/notices-v1/*.txt; rm .local/share/jupyter/notices-v1/*.txt`)
			assert.Contains(t, told, "cannot open with ~/.jupyter/"+test.file)
			assert.Contains(t, told, test.cause)
		})
	}
}

func TestWorkbenchLeavesAUsersOwnPasswordAlone(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", spec(small, "storage: {}"))
	configureJupyter(n, "lab", "from jupyter_server.auth import passwd; c.IdentityProvider.token = ''; c.PasswordIdentityProvider.hashed_password = passwd('mine')")
	l := connect(n, "lab")
	assert.Equal(t, http.StatusForbidden, l.status(http.MethodGet, "/api/contents", l.token, ""))
}

// earlierTrash is version 1.0 of the trash's format, and of the notices', as a home may hold them.
const earlierTrash = `
import pathlib
for name, text in {
    "Trash/files/0a1b": "kept",
    "Trash/info/0a1b.trashinfo": "[Trash Info]\nPath=/home/jovyan/gone/%C3%9Cbung%20100%25.txt\nDeletionDate=2026-12-29T10:00:00\n",
    "Trash/files/no record.txt": "also kept",
    "jupyter/notices-v1/1798566467907169847.txt": "<b>An earlier notice</b>",
}.items():
    file = pathlib.Path(".local/share", name)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
`

func TestWorkbenchFiles(t *testing.T) {
	t.Parallel()
	shared := newNamespace(t)
	require.NoError(t, cluster.Create(t.Context(), newClaim(shared, "data")))
	shared.CreatePlayground("lab", spec(small, "storage: {}", "mounts: [{path: /home/jovyan/shared, pvc: data, writable: true}]"))
	connect(shared, "lab").run(earlierTrash)
	restartPod(shared, "lab")
	step := func(name string, check func(*testing.T, *lab, *browser)) {
		t.Run(name, func(t *testing.T) {
			l := connect(within(t, shared), "lab")
			b := openBrowser(t, l.link(fmt.Sprintf("/lab/workspaces/w%d", tabCount.Add(1))))
			b.arrive(labIsShown)
			check(t, l, b)
		})
	}

	step("an earlier trash and notice open, and the trash can be emptied", func(t *testing.T, l *lab, b *browser) {
		b.read("<b>An earlier notice</b>")
		b.click("#qiskit-notices button", "Dismiss")
		b.restoreFromTrash("gone/Übung 100%.txt", "gone/Übung 100%.txt")
		assert.Equal(t, "kept", l.run(`print(open("gone/Übung 100%.txt").read())`))
		b.choose("File", "Restore from Trash…")
		b.read("no record.txt")
		b.click(".jp-Dialog button", "Empty the trash")
		b.click(".jp-Dialog button", "Erase")
		b.arrive(`!document.querySelector('.jp-Dialog')`)
		shared.Eventually(func(c *assert.CollectT) { assert.Equal(c, "0", l.run(countTrash)) })
	})

	step("a file on another volume is erased only after a second question", func(t *testing.T, l *lab, b *browser) {
		require.NoError(t, l.SaveFile(bounded(t), "shared/set.csv", []byte("1,2")))
		b.click(".jp-DirListing-itemText", "shared", chromedp.ClickCount(2))
		b.moveToTrash("set.csv")
		b.read("on another volume")
		b.click(".jp-Dialog button", "Cancel")
		b.moveToTrash("set.csv")
		assert.Equal(t, http.StatusOK, l.status(http.MethodGet, "/api/contents/shared/set.csv", l.token, ""))
		b.click(".jp-Dialog button", "Erase")
		b.await("!" + listed("set.csv"))
	})

	t.Run("an open notebook takes its unsaved edits into the trash, whose list fits a phone", func(t *testing.T) {
		l := connect(within(t, shared), "lab")
		b := l.openNotebook("draft.ipynb", "1")
		b.typeCell("not_saved_yet")
		b.moveToTrash("draft.ipynb")
		b.await("!" + listed("draft.ipynb"))
		b.do(chromedp.EmulateViewport(390, 780))
		b.choose("File", "Restore from Trash…")
		b.read("draft.ipynb")
		b.await(`(box => box.left >= 0 && box.right <= 390)(document.querySelector('.jp-Dialog-content').getBoundingClientRect())`)
		b.record("trash on a phone")
		b.click(".qiskit-trash button", "Restore")
		b.read("Restored draft.ipynb")
		assert.Contains(t, l.run("!cat draft.ipynb"), "not_saved_yet")
	})

	step("extracting a zip again overwrites nothing", func(_ *testing.T, l *lab, b *browser) {
		l.run(`import zipfile` + "\n" + `with zipfile.ZipFile("task.zip", "w") as z: z.writestr("../work.txt", "the blank")`)
		b.chooseFor("task.zip", "Extract Archive")
		b.await(listed(workFile))
		l.saveWork()
		b.chooseFor("task.zip", "Extract Archive")
		b.read("Nothing was extracted, since 'work.txt' is already there")
		l.assertWorkKept()
	})

	step("the git panel shows a notebook's changes", func(_ *testing.T, l *lab, b *browser) {
		l.run(`!git init -q project && cd project && cp ../` + bellNotebook + ` a.ipynb && git add . && ` +
			`git -c user.name=A -c user.email=a@example.org commit -qm first && sed -i 's/circuit.h(0)/circuit.x(0)/' a.ipynb`)
		b.click(".jp-DirListing-itemText", "project", chromedp.ClickCount(2))
		b.await(listed("a.ipynb"))
		b.click(`.lm-TabBar-tab[data-id="jp-git-sessions"]`, "")
		b.await(`document.querySelector('#jp-git-sessions [title="Diff this file"]')`)
		b.value(`document.querySelector('#jp-git-sessions [title="Diff this file"]').click(), ''`)
		b.await(`['circuit.h(0)', 'circuit.x(0)'].every(line => document.querySelector('.nbdime-root')?.textContent.includes(line))`)
		b.await(`getComputedStyle(document.querySelector('.jp-Diff-unchanged')).display == 'none'`)
		b.record("git")
	})
}
