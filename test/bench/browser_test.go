//go:build bench

package bench

import (
	"context"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/require"
)

// megabits is the speed at which the browser downloads. On loopback the size of a download would cost nothing.
const megabits = 50

// openBrowser starts a Chromium with an empty profile. Cancelling the context ends it.
func openBrowser(t *testing.T, options ...chromedp.ExecAllocatorOption) (context.Context, context.CancelFunc) {
	t.Helper()
	allocator, stop := chromedp.NewExecAllocator(t.Context(), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true),
	}, options)...)
	browser, _ := chromedp.NewContext(allocator)
	require.NoError(t, chromedp.Do(browser))
	return browser, stop
}

// tab records its traffic from its first POST on, which is the press of a button.
type tab struct {
	t     *testing.T
	ctx   context.Context
	close context.CancelFunc

	mu      sync.Mutex
	pressed time.Time
	// reached is when it first asked each host for a page.
	reached map[string]time.Time
	bytes   float64
}

func openTab(t *testing.T, browser context.Context) *tab {
	t.Helper()
	b := &tab{t: t, reached: map[string]time.Time{}}
	b.ctx, b.close = chromedp.NewContext(browser)
	require.NoError(t, chromedp.Do(b.ctx, chromedp.EmulateViewport(1200, 900)))
	require.NoError(t, chromedp.Listen(b.ctx, b.record))
	_, err := chromedp.Call(b.ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
		MatchedNetworkConditions: []*network.Conditions{{DownloadThroughput: megabits * 1e6 / 8, UploadThroughput: -1}},
	})
	require.NoError(t, err)
	return b
}

func (b *tab) record(event any) {
	b.mu.Lock()
	defer b.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		at := time.UnixMicro(int64(event.WallTime * 1e6))
		if b.pressed.IsZero() && event.Request.Method == http.MethodPost {
			b.pressed = at
		}
		address, err := url.Parse(event.Request.URL)
		if err == nil && !b.pressed.IsZero() && event.Type == network.ResourceTypeDocument && b.reached[address.Host].IsZero() {
			b.reached[address.Host] = at
		}
	case *network.EventLoadingFinished:
		if !b.pressed.IsZero() {
			b.bytes += event.EncodedDataLength
		}
	}
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	require.NoError(b.t, chromedp.Do(b.ctx, steps...))
}

// await waits until a JavaScript expression is true, on this page or a later one.
func (b *tab) await(expression string) {
	b.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(50 * time.Millisecond) {
		// An error means that the page is being replaced.
		if holds, err := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")")); err == nil && holds {
			return
		}
		if time.Now().After(deadline) {
			page, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.href + ': ' + document.body.innerText"))
			b.t.Fatalf("%s never held, at %s", expression, page)
		}
	}
}

// click waits for a visible element that has this selector and text, and clicks it with the mouse, as Lab's menus need.
func (b *tab) click(selector, text string) {
	b.t.Helper()
	element := fmt.Sprintf("[...document.querySelectorAll(%q)].find(e => e.innerText.trim() == %q && e.checkVisibility())", selector, text)
	b.await(element)
	box, err := chromedp.Run(b.ctx, chromedp.Evaluate[map[string]float64](element+".getBoundingClientRect().toJSON()"))
	require.NoError(b.t, err)
	x, y := box["x"]+box["width"]/2, box["y"]+box["height"]/2
	b.do(chromedp.MouseEvent("mouseMoved", x, y), chromedp.MouseClickXY(x, y))
}
