//go:build e2e

package e2e

import (
	"fmt"
	"path"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Expressions about JupyterLab's page.
const (
	labIsShown   = `document.querySelector('.jp-DirListing-item') && !document.querySelector('#jupyterlab-splash')`
	kernelIsIdle = `document.querySelector('.jp-NotebookPanel:not(.lm-mod-hidden) .jp-Notebook-ExecutionIndicator[data-status="idle"]')`
	outputs      = `[...document.querySelectorAll('.jp-OutputArea-output')].map(output => output.textContent).join('')`
)

// plainPage loads at once, and unlike an answer of the API has no policy that forbids a test's script to connect.
const plainPage = "/static/style/index.css"

// choose picks an item from one of Lab's menus.
func (b *browser) choose(menu, item string) {
	b.t.Helper()
	b.click(".lm-MenuBar-itemLabel", menu)
	b.click(".lm-Menu-itemLabel", item)
}

// awaitNotebook waits until Lab shows this notebook, with a kernel that is ready.
func (b *browser) awaitNotebook(file string) {
	b.t.Helper()
	b.arrive(fmt.Sprintf(`document.querySelector('#jp-main-dock-panel .lm-TabBar-tab.lm-mod-current')?.innerText.trim() == %q`, path.Base(file)))
	// The indicator says idle even before the notebook has a kernel.
	b.await(`document.querySelector('.jp-NotebookPanel:not(.lm-mod-hidden) .jp-NotebookPanel-toolbar')?.innerText.includes('ipykernel')`)
	b.await(kernelIsIdle + ` && !document.querySelector('#jupyterlab-splash')`)
}

// typeCell types one line of code into a new cell of the notebook that is shown.
func (b *browser) typeCell(code string) {
	b.t.Helper()
	b.click(`.jp-NotebookPanel:not(.lm-mod-hidden) [data-command="notebook:insert-cell-below"]`, "")
	b.await(`document.querySelector('.jp-CodeCell.jp-mod-active .cm-content')?.innerText.trim() == ''`)
	b.click(".jp-CodeCell.jp-mod-active .cm-content", "")
	b.await(`document.activeElement.matches('.cm-content')`)
	call(b, input.InsertText, input.InsertTextParams{Text: code})
	b.await(fmt.Sprintf(`document.activeElement.innerText.includes(%q)`, code))
}

// runCell runs the active cell, and waits until some output of the page holds printed.
func (b *browser) runCell(printed string) {
	b.t.Helper()
	b.choose("Run", "Run Selected Cell and Do not Advance")
	b.await(fmt.Sprintf("%s.includes(%q)", outputs, printed))
}

// runInTerminal opens a terminal, and types a command that must succeed.
func (b *browser) runInTerminal(command string) {
	b.t.Helper()
	b.choose("File", "New")
	b.click(".lm-Menu-itemLabel", "Terminal")
	b.await(`document.activeElement.matches('.xterm-helper-textarea')`)
	// The terminal's text is drawn on a canvas, but its title can be read.
	call(b, input.InsertText, input.InsertTextParams{Text: command + ` && printf '\e]0;done %s\a' $((6 * 7)) && read`})
	b.do(chromedp.KeyEvent(kb.Enter))
	b.await(`document.querySelector('#jp-main-dock-panel .lm-TabBar').innerText.includes('done 42')`)
}

// awaitOverlay waits until the front door's dialog covers Lab, for this reason.
func (b *browser) awaitOverlay(reason string) {
	b.t.Helper()
	b.await(fmt.Sprintf(`document.querySelector('#qiskit-door[open]')?.dataset.reason == %q`, reason))
	b.record("overlay " + reason)
}

// assertNoDialog checks that Lab itself complains of nothing, such as "Directory not found".
func (b *browser) assertNoDialog() {
	b.t.Helper()
	assert.Empty(b.t, b.value(`document.querySelector('.jp-Dialog')?.textContent ?? ''`))
}

// status requests a path of the tab's origin. It is 0 if the browser refuses.
func (b *browser) status(path string) int {
	b.t.Helper()
	return inBrowser(b, chromedp.Evaluate[int](fmt.Sprintf(`new Promise(resolve => {
		const request = new XMLHttpRequest();
		request.onloadend = () => resolve(request.status);
		request.open('GET', %q);
		request.send();
	})`, path), chromedp.EvalAwaitPromise))
}

// holdSocket opens a websocket to the tab's origin. Unlike Lab's own, it is never opened again.
func (b *browser) holdSocket() {
	b.t.Helper()
	b.value(`window.held = new WebSocket('/api/events/subscribe'), ''`)
	b.await(`held.readyState != WebSocket.CONNECTING`)
	require.Equal(b.t, "true", b.value(`String(held.readyState == WebSocket.OPEN)`))
}

func (b *browser) awaitSocketClosed() {
	b.t.Helper()
	b.await(`held.readyState == WebSocket.CLOSED`)
}
