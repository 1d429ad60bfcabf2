//go:build e2e

package e2e

import (
	"cmp"
	"context"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const onlyLoopback = "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"

// browser is a tab of a real Chromium with an empty profile.
type browser struct {
	t     testing.TB
	ctx   context.Context
	close func()
	// traffic is that of all the profile's tabs.
	traffic *traffic
}

// These keep the names of screenshots apart.
var tabCount, pictureCount atomic.Int32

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
	return openTab(t, allocator, &traffic{}, link)
}

// newTab follows a link in another tab of the same profile.
func (b *browser) newTab(link string) *browser {
	b.t.Helper()
	return openTab(b.t, b.ctx, b.traffic, link)
}

func openTab(t testing.TB, parent context.Context, traffic *traffic, link string) *browser {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(parent)
	b := &browser{t: t, ctx: ctx, close: closeTab, traffic: traffic}
	t.Cleanup(closeTab)
	// The first action starts the browser, which would end with that action's time-out.
	require.NoError(t, chromedp.Do(ctx, chromedp.EmulateViewport(1200, 1650)))
	// Otherwise Chromium would copy every upload to the test.
	call(b, network.Enable, network.EnableParams{MaxPostDataSize: new(int64(1))})
	require.NoError(t, chromedp.Listen(ctx, func(event any) {
		traffic.note(b, event)
		if dialog, ok := event.(*page.EventJavascriptDialogOpening); ok && dialog.Type == page.DialogTypeBeforeunload {
			go func() {
				_, _ = chromedp.Call(ctx, page.HandleJavaScriptDialog, page.HandleJavaScriptDialogParams{Accept: true})
			}()
		}
	}))
	name := fmt.Sprintf("failed-%s-%d", strings.ReplaceAll(t.Name(), "/", "-"), tabCount.Add(1))
	t.Cleanup(func() {
		if t.Failed() && ctx.Err() == nil {
			b.screenshot(name)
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
func (b *browser) click(selector, text string, options ...chromedp.MouseOption) {
	b.t.Helper()
	element := fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.innerText.trim() == %q && e.checkVisibility())", selector, text)
	b.await(element)
	// The first of its boxes, since a link may run over two lines.
	box := inBrowser(b, chromedp.Evaluate[map[string]float64]("(e => (e.scrollIntoView({block: 'nearest'}), e.getClientRects()[0].toJSON()))("+element+")"))
	x, y := box["x"]+box["width"]/2, box["y"]+box["height"]/2
	b.do(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y, options...))
}

// screenshot writes artifacts/NAME.png.
func (b *browser) screenshot(name string) {
	b.t.Helper()
	b.savePicture(harness.Path("artifacts"), name)
	b.t.Logf("see artifacts/%s.png", name)
}

var notInFileNames = regexp.MustCompile(`[^a-z0-9]+`)

// record leaves a screenshot in the folder E2E_SCREENSHOTS, if that is set.
func (b *browser) record(caption string) {
	b.t.Helper()
	if folder := os.Getenv("E2E_SCREENSHOTS"); folder != "" {
		b.savePicture(filepath.Join(folder, b.t.Name()), fmt.Sprintf("%03d-%s", pictureCount.Add(1), notInFileNames.ReplaceAllString(strings.ToLower(caption), "-")))
	}
}

func (b *browser) savePicture(folder, name string) {
	b.t.Helper()
	picture := inBrowser(b, chromedp.CaptureScreenshot())
	require.NoError(b.t, os.MkdirAll(folder, 0o755))
	require.NoError(b.t, os.WriteFile(filepath.Join(folder, name+".png"), picture, 0o644))
}

// call sends a command of the DevTools protocol to the tab.
func call[P, R any](b *browser, command cdp.Command[P, R], params P) R {
	b.t.Helper()
	return inBrowser(b, func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

func inBrowser[T any](b *browser, action chromedp.Action[T]) T {
	b.t.Helper()
	ctx, cancel := context.WithTimeout(b.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, action)
	require.NoError(b.t, err)
	return value
}
