//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
)

func TestALinkOpensLabAndTheBellNotebookDrawsItsCircuitAndHistogram(t *testing.T) {
	t.Parallel()
	n := newNamespace(t)
	n.CreatePlayground("lab", small)
	runBellNotebook(openBrowser(t, connect(n, "lab").link("/lab/tree/"+bellNotebook)))
}

func runBellNotebook(b *browser) {
	b.awaitNotebook(bellNotebook)
	b.choose("Run", "Run All Cells")
	b.await(kernelIsIdle + ` && [...document.querySelectorAll('.jp-OutputArea img')].filter(picture => {
		const box = picture.getBoundingClientRect();
		return picture.naturalWidth > 100 && box.top >= 0 && box.bottom <= innerHeight;
	}).length == 2`)
	b.screenshot("jupyterlab")
	assert.NotContains(b.t, inBrowser(b, chromedp.Evaluate[string]("document.body.innerText")), "Jupyter news", "Lab greets its user with a question")
}
