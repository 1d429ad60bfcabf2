//go:build e2e

package e2e

import (
	"net/http"
	"net/http/cookiejar"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestPlugin(t *testing.T) {
	t.Parallel()
	bin := installPlugin(t)
	for name, test := range map[string]func(*testing.T, string){
		"a day with Qiskit":    pluginDay,
		"without a claim":      pluginWithoutAClaim,
		"an interrupted move":  pluginInterruptedMove,
		"a claim out of reach": pluginClaimOutOfReach,
		"an isolated transfer": pluginIsolatedTransfer,
		"a deleted claim":      pluginDeletedClaim,
		"a course's clone":     pluginCourseClone,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, bin)
		})
	}
}

func pluginDay(t *testing.T, bin string) {
	p := newPlugin(t, bin)
	assert.Contains(t, p.run("create", "lab"), "is running")
	assert.Regexp(t, `lab +Running +lab-home`, p.run("list"))
	assert.Contains(t, p.run("logs", "lab"), "Jupyter Server")

	bell := filepath.Join(t.TempDir(), "bell.ipynb")
	require.NoError(t, os.WriteFile(bell, readFile(t, harness.Path("image", "examples", "01-bell-state.ipynb")), 0o644))
	p.run("run", "lab", bell)
	assert.Contains(t, string(readFile(t, bell)), `"image/png"`)
	where := filepath.Join(t.TempDir(), "where.ipynb")
	require.NoError(t, os.WriteFile(where, []byte(`{"nbformat": 4, "nbformat_minor": 4, "metadata": {}, "cells": [
		{"cell_type": "code", "metadata": {}, "source": "import os; print(os.getcwd())"}]}`), 0o644))
	assert.Equal(t, "/home/jovyan/examples", p.run("run", "lab", where, "--workdir", "/home/jovyan/examples/"))
	p.fails(`finding the folder "exampels"`, "run", "lab", where, "--workdir", "exampels")
	pluginPicksUpARun(p, "lab")
	const starter = "examples/01-bell-state.ipynb"
	require.NoError(t, connect(p.Namespace, "lab").SaveFile(bounded(t), starter, readFile(t, bell)))

	backup := filepath.Join(t.TempDir(), "lab.tar.gz")
	p.run("delete", "lab")
	assert.Regexp(t, `lab +lab-home +- +- +\d+Gi`, p.run("list", "--kept"))
	p.run("backup", "lab", backup)
	assert.Contains(t, p.run("delete", "lab", "--purge", "--yes"), "Erased")
	p.AwaitGone("lab-home", &corev1.PersistentVolumeClaim{})

	// The new home has starters and Jupyter's state of its own, and the backup has an edited starter.
	p.run("create", "lab")
	connect(p.Namespace, "lab").run("1")
	p.run("restore", "lab", backup)
	restored, err := connect(p.Namespace, "lab").ReadFile(bounded(t), starter)
	require.NoError(t, err)
	assert.Equal(t, readFile(t, bell), restored)
}

// pluginPicksUpARun closes the terminal of a run that has files beside it.
func pluginPicksUpARun(p *packagedPlugin, name string) {
	t := p.T
	path := writeNotebook(t, "import helper; print('waiting')\n"+awaitFile("go"), "open('answer.txt', 'w').write(helper.ANSWER); print('done')")
	helper := filepath.Join(filepath.Dir(path), "helper.py")
	require.NoError(t, os.WriteFile(helper, []byte("ANSWER = '42'"), 0o644))
	printed, end := p.runUntil("waiting", "run", name, path, "--with", helper)
	assertStatus(t, 130, end(syscall.SIGHUP))
	id := runID(t, printed)
	assert.Regexp(t, id+` +Running +1/2`, p.run("runs", name))

	p.run("cp", helper, name+":go")
	assert.Equal(t, "waiting\ndone", p.run("run", name, path, "--attach", id, "--fetch", "answer.txt"))
	assert.Equal(t, []string{"waiting\n", "done\n"}, printedIn(t, readFile(t, path)))
	assert.Equal(t, "42", string(readFile(t, filepath.Join(filepath.Dir(path), "answer.txt"))))
	stdout, _, err := p.try("exec", name, "--", "sh", "-c", "cat answer.txt; exit 7")
	assert.Equal(t, "42", stdout)
	assertStatus(t, 7, err)
}

const failingNotebook = `{"nbformat": 4, "nbformat_minor": 4, "metadata": {"kernelspec": {"name": "my-laptop", "language": "python"}}, "cells": [
	{"cell_type": "code", "metadata": {}, "source": "open('work.txt', 'w').write('a week of work\\n'); print(6 * 7)"},
	{"cell_type": "code", "metadata": {}, "source": "1 / 0"}]}`

func pluginWithoutAClaim(t *testing.T, bin string) {
	p := newPlugin(t, bin)
	p.CreatePlayground("lab", spec(small, "image: "+legacyImage))
	p.fails("ImagePullFailed", "create", "broken", "--no-storage", "--image", "localhost/NOT-A-NAME")

	path := filepath.Join(t.TempDir(), "failing.ipynb")
	require.NoError(t, os.WriteFile(path, []byte(failingNotebook), 0o644))
	p.fails("Traceback (most recent call last)", "run", "lab", path)
	assert.Regexp(t, `(?s)"42\\n".*"ename": "ZeroDivisionError"`, string(readFile(t, path)))

	require.NoError(t, os.WriteFile(path, []byte(strings.Replace(failingNotebook, "1 / 0", "import time; time.sleep(3600)", 1)), 0o644))
	p.fails("took longer than the --cell-timeout", "run", "lab", path, "--cell-timeout", "5s")

	backup := filepath.Join(t.TempDir(), "lab.tar.gz")
	p.python("lab", "import os; os.close(os.open('sealed', os.O_CREAT, 0))")
	p.fails("sealed", "backup", "lab", backup)
	assert.NoFileExists(t, backup)
	p.run("backup", "lab", backup, "--skip-unreadable")
	p.fails("erases its files", "restart", "lab")
	printed, end := p.runUntil("Forwarding", "open", "lab")
	link := regexp.MustCompile(`http://127\.0\.0\.1:\d+/lab\?token=\w+`).FindString(printed)
	assertSignsIn(t, link, true)

	old := awaitPod(p.Namespace, "lab")
	p.run("restart", "lab", "--discard-files")
	assert.NotEqual(t, old.UID, awaitPod(p.Namespace, "lab").UID)
	assertSignsIn(t, link, true)
	token := p.run("token", "lab", "--rotate", "--discard-files")
	assertSignsIn(t, link, false)
	require.NoError(t, end(syscall.SIGINT))
	assert.False(t, harness.Get[v1alpha1.QiskitPlayground](p.Namespace, "lab").DiscardsFiles())
	assert.Equal(t, token, p.run("token", "lab"))

	p.run("stop", "lab", "--discard-files")
	dir := t.TempDir()
	p.browser = filepath.Join(dir, "my browser")
	require.NoError(t, os.WriteFile(p.browser, []byte("#!/bin/sh\nprintf %s \"$1\" >\"$0.link\"\n"), 0o755))
	printed, end = p.runUntil("Forwarding", "open", "lab")
	assert.NotContains(t, printed, token)
	assertSignsIn(t, string(readFile(t, p.browser+".link")), true)
	require.NoError(t, end(syscall.SIGINT))

	p.run("restore", "lab", backup)
	connect(p.Namespace, "lab").assertWorkKept()
	p.run("delete", "lab", "--discard-files")
}

// assertSignsIn follows a link as a browser would, and checks whether it ends in Lab or at the login page.
func assertSignsIn(t *testing.T, link string, want bool) {
	t.Helper()
	cookies, err := cookiejar.New(nil)
	require.NoError(t, err)
	response, err := (&http.Client{Jar: cookies, Timeout: patience}).Get(link)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, http.StatusOK, response.StatusCode)
	assert.Equal(t, map[bool]string{true: "/lab", false: "/login"}[want], response.Request.URL.Path)
}
