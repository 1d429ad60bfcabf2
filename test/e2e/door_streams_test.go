//go:build e2e && door

package e2e

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// enterNotebook makes a class of one, and returns that student's browser, in an empty notebook. config may name a file
// for configureJupyterFrom.
func (s *school) enterNotebook(config string) (*browser, *lab) {
	s.T.Helper()
	s.createClass("phys", v1alpha1.AccessConsole, "kim")
	s.start("phys-kim")
	if config != "" {
		s.configureJupyterFrom("phys-kim", config)
	}
	l := connect(s.Namespace, "phys-kim")
	require.NoError(s.T, l.SaveFile(bounded(s.T), "work.ipynb", []byte(`{"nbformat": 4, "nbformat_minor": 4, "cells": [],
		"metadata": {"kernelspec": {"name": "python3", "display_name": "Python 3"}}}`)))
	student := s.browse(s.studentLink("phys", "kim"))
	student.openPlayground()
	student.do(chromedp.Navigate(s.origin("phys-kim") + "/lab/tree/work.ipynb"))
	student.awaitNotebook("work.ipynb")
	return student, l
}

// awaitLong is await for what takes longer than patience.
func (b *browser) awaitLong(expression string, limit time.Duration) {
	b.t.Helper()
	_, err := chromedp.Run(b.ctx, chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(time.Second), chromedp.WithPollingTimeout(limit)))
	require.NoError(b.t, err, expression)
}

func (s *school) consolePods() []corev1.Pod {
	s.T.Helper()
	var pods corev1.PodList
	require.NoError(s.T, s.Client.List(s.T.Context(), &pods, client.InNamespace(s.Name), client.MatchingLabels{v1alpha1.LabelName: "qiskit-console"}))
	return pods.Items
}

func TestDoorLosesNoKernelAndNoLineWhenItsPodsAreReplaced(t *testing.T) {
	s := newSchool(t)
	student, l := s.enterNotebook("")
	student.typeCell(`import itertools, os, time; lines = sum(1 for n in itertools.takewhile(lambda _: not os.path.exists('enough'), itertools.count()) ` +
		`if not (print(n, flush=True) or time.sleep(0.05))); print('lines:', lines, end='.')`)
	student.runCell("9\n10")
	sockets := len(student.requests("/channels"))

	replace := func(how func(old []corev1.Pod)) {
		old := s.consolePods()
		how(old)
		for _, pod := range old {
			s.AwaitGone(pod.Name, &corev1.Pod{})
		}
		s.Eventually(func(c *assert.CollectT) {
			assert.Greater(c, len(student.requests("/channels")), sockets, "the kernel's websocket moved")
		})
		student.await(fmt.Sprintf("%s.length > %d", outputs, len(student.value(outputs))))
		sockets = len(student.requests("/channels"))
	}
	for round := range 2 {
		timed(t, "a rolling update ended", func() {
			replace(func([]corev1.Pod) {
				s.Patch("console", &appsv1.Deployment{}, fmt.Sprintf(`{spec: {template: {metadata: {annotations: {round: "%d"}}}}}`, round))
			})
		})
	}
	timed(t, "both pods were deleted at once, and replaced", func() {
		replace(func(old []corev1.Pod) {
			for _, pod := range old {
				s.Delete(pod.Name, &corev1.Pod{})
			}
		})
	})

	require.NoError(t, l.SaveFile(bounded(t), "enough", nil))
	student.await(outputs + `.endsWith('.') && ` + kernelIsIdle)
	numbers, total, _ := strings.Cut(student.value(outputs), "lines: ")
	lines, err := strconv.Atoi(strings.TrimSuffix(total, "."))
	require.NoError(t, err)
	arrived := strings.Fields(numbers)
	for n, line := range arrived {
		require.Equal(t, strconv.Itoa(n), line, "%d of %d lines arrived", len(arrived), lines)
	}
	assert.Len(t, arrived, lines)
	t.Logf("all %d lines arrived, over %d websockets", lines, sockets)

	student.assertNoDialog()
	student.typeCell("print('the same kernel', lines)")
	student.runCell(fmt.Sprint("the same kernel ", lines))
	assertUndisturbed(s.Namespace, "phys-kim", l.pod)

	// Stock Jupyter loses a line at only some of those reconnections, but at most of these.
	require.NoError(t, l.SaveFile(bounded(t), "reconnect.py", readFile(t, "testdata/door/reconnect.py")))
	assert.Regexp(t, `"lost": 0, "connections": \d\d`, l.run(`import subprocess; print(subprocess.getoutput("python ~/reconnect.py"))`))
}

func TestDoorKeepsASilentCellAndASlowUploadOpen(t *testing.T) {
	const silence, pause = 370 * time.Second, 130 * time.Second
	s := newSchool(t)
	student, l := s.enterNotebook("streams_config.py")
	student.typeCell(fmt.Sprintf("import time; print('before'.upper()); time.sleep(%g); print('after'.upper())", silence.Seconds()))
	student.runCell("BEFORE")
	student.holdSocket()
	sockets := student.requests("/channels")
	student.value(fmt.Sprintf(`fetch('/sink', {method: 'PUT', duplex: 'half', body: new ReadableStream({start(body) {
		body.enqueue(new TextEncoder().encode('slow '));
		setTimeout(() => { body.enqueue(new TextEncoder().encode('upload')); body.close() }, %d);
	}})}).then(answer => answer.text()).catch(String).then(text => window.digest = text), ''`, pause.Milliseconds()))

	student.awaitLong(outputs+".includes('AFTER')", silence+patience)
	assert.Equal(t, sockets, student.requests("/channels"), "Lab had to connect again")
	assert.Equal(t, "true", student.value("String(held.readyState == WebSocket.OPEN)"))
	assert.Equal(t, fmt.Sprintf("%x", sha256.Sum256([]byte("slow upload"))), student.value("String(window.digest)"))
	s.assertNoTokenIn(student, l.token)
}

func TestDoorPassesAGigabyteInConstantMemory(t *testing.T) {
	const size, limit = 1 << 30, 15 * time.Minute
	s := newSchool(t)
	file, digest := filepath.Join(t.TempDir(), "large.bin"), sha256.New()
	out, err := os.Create(file)
	require.NoError(t, err)
	_, err = io.CopyN(io.MultiWriter(out, digest), rand.NewChaCha8([32]byte{}), size)
	require.NoError(t, errors.Join(err, out.Close()))
	want := fmt.Sprintf("%x", digest.Sum(nil))
	student, l := s.enterNotebook("streams_config.py")
	before := s.consolePeakMemory()

	timed(t, "Lab had uploaded 1 GiB", func() {
		call(student, page.SetInterceptFileChooserDialog, page.SetInterceptFileChooserDialogParams{Enabled: true})
		chooser := inBrowser(student, chromedp.WaitEvent(page.FileChooserOpened, nil, chromedp.Click(chromedp.CSS(`[data-jp-item-name="uploader"] jp-button`))))
		call(student, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{file}, BackendNodeID: chooser.BackendNodeID})
		student.click(".jp-Dialog button", "Upload")
		const uploading = `document.querySelector('#jp-main-statusbar').innerText.includes('Uploading')`
		student.await(uploading)
		student.awaitLong("!"+uploading, limit)
	})
	student.assertNoDialog()
	assert.Equal(t, want, l.run(`import hashlib; print(hashlib.file_digest(open('large.bin', 'rb'), 'sha256').hexdigest())`))

	student.value(`document.body.append(Object.assign(document.createElement('input'), {id: 'large', type: 'file'})), ''`)
	student.do(chromedp.SetUploadFiles(chromedp.CSS("#large"), []string{file}))
	transfer := func(what, promise string) (result string) {
		timed(t, what, func() {
			student.value(`window.result = '', ` + promise + `.catch(String).then(text => result = String(text) || 'nothing'), ''`)
			student.awaitLong("result", limit)
			result = student.value("result")
		})
		return result
	}
	assert.Equal(t, want, transfer("one request had carried 1 GiB", `fetch('/sink', {method: 'PUT', body: large.files[0]}).then(answer => answer.text())`))
	assert.Equal(t, strconv.Itoa(size), transfer("one answer had carried 1 GiB", `fetch('/files/large.bin', {cache: 'no-store'}).then(async answer => {
		let bytes = 0;
		for await (const chunk of answer.body) bytes += chunk.length;
		return bytes;
	})`))

	after := s.consolePeakMemory()
	require.Len(t, after, 2)
	for pid, peak := range after {
		t.Logf("a replica's peak RSS went from %d to %d MiB", before[pid]>>10, peak>>10)
		require.Contains(t, before, pid, "the replica restarted")
		assert.Less(t, peak-before[pid], 32<<10, "KiB of growth")
	}
}

// consolePeakMemory has VmHWM, in KiB, by process. The local node's processes are this machine's.
func (s *school) consolePeakMemory() map[string]int {
	s.T.Helper()
	processes, err := filepath.Glob("/proc/[0-9]*")
	require.NoError(s.T, err)
	peaks := map[string]int{}
	for _, process := range processes {
		// Any other process may end meanwhile.
		if command, _ := os.ReadFile(process + "/cmdline"); strings.HasPrefix(string(command), "/qiskit-console\x00--url="+s.console+"\x00") {
			_, status, _ := strings.Cut(string(readFile(s.T, process+"/status")), "VmHWM:")
			peaks[process], err = strconv.Atoi(strings.Fields(status)[0])
			require.NoError(s.T, err)
		}
	}
	return peaks
}
