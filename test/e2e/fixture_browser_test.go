//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const onlyLoopback = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

// browser is a tab of a real Chromium with an empty profile.
type browser struct {
	t   testing.TB
	ctx context.Context
}

// openBrowser follows a link. The browser can reach nothing but 127.0.0.1, and leaves a screenshot if the test fails.
func openBrowser(t testing.TB, link string, options ...chromedp.ExecAllocatorOption) *browser {
	t.Helper()
	program, err := exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium"))
	require.NoError(t, err, "install Chromium, or name a browser in CHROMIUM")
	allocator, stop := chromedp.NewExecAllocator(context.Background(), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(program),
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
		chromedp.Flag("host-resolver-rules", onlyLoopback),
	}, options)...)
	t.Cleanup(stop)
	ctx, closeTab := chromedp.NewContext(allocator)
	t.Cleanup(closeTab)
	// The first action starts the browser, which would end with that action's time-out.
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(1200, 1650)))

	b := &browser{t: t, ctx: ctx}
	t.Cleanup(func() {
		if t.Failed() {
			b.screenshot("failed-" + strings.ReplaceAll(t.Name(), "/", "-"))
		}
	})
	b.do(chromedp.Navigate(link))
	return b
}

// link opens a path of JupyterLab, as the link that a user is given does.
func (l *lab) link(path string) string { return l.url + path + "?token=" + url.QueryEscape(l.token) }

func (b *browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	inBrowser(b, chromedp.Steps(steps...))
}

// await waits until a JavaScript expression is true.
func (b *browser) await(expression string) {
	b.t.Helper()
	inBrowser(b, chromedp.Poll[bool]("Boolean("+expression+")", chromedp.WithPollingInterval(200*time.Millisecond), chromedp.WithPollingTimeout(patience)))
}

// click waits for a visible element that has this selector and text, and points and clicks at it with the mouse.
// chromedp.Click will not do: it waits for ever for the items of Lab's menus.
func (b *browser) click(selector, text string) {
	b.t.Helper()
	element := fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.innerText.trim() == %q && e.checkVisibility())", selector, text)
	b.await(element)
	box := inBrowser(b, chromedp.Evaluate[map[string]float64](element+".getBoundingClientRect().toJSON()"))
	x, y := box["x"]+box["width"]/2, box["y"]+box["height"]/2
	b.do(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y))
}

// screenshot writes artifacts/NAME.png.
func (b *browser) screenshot(name string) {
	b.t.Helper()
	picture := inBrowser(b, chromedp.CaptureScreenshot())
	require.NoError(b.t, os.MkdirAll(harness.Path("artifacts"), 0o755))
	require.NoError(b.t, os.WriteFile(harness.Path("artifacts", name+".png"), picture, 0o644))
	b.t.Logf("see artifacts/%s.png", name)
}

func inBrowser[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err)
	return value
}
