//go:build e2e

package e2e

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/cert"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// browseViaTraefik has a browser find the hosts of a domain at Traefik, and trust the certificate in the Secret "tls".
func browseViaTraefik(n *harness.Namespace, domain string) []chromedp.ExecAllocatorOption {
	n.T.Helper()
	chain, err := cert.ParseCertsPEM(harness.Get[corev1.Secret](n, "tls").Data[corev1.TLSCertKey])
	require.NoError(n.T, err)
	key := sha256.Sum256(chain[0].RawSubjectPublicKeyInfo)
	return []chromedp.ExecAllocatorOption{
		chromedp.Flag("host-resolver-rules", fmt.Sprintf("MAP *.%s:443 %s, %s", domain, traefikAddress(n.T, "443"), onlyLoopback)),
		chromedp.Flag("ignore-certificate-errors-spki-list", base64.StdEncoding.EncodeToString(key[:])),
	}
}

// arrive is await for an expression that may only become true on a later page.
func (b *browser) arrive(expression string) {
	b.t.Helper()
	require.EventuallyWithT(b.t, func(c *assert.CollectT) {
		ctx, cancel := context.WithTimeout(b.ctx, 30*time.Second)
		defer cancel()
		holds, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("document.readyState == 'complete' && Boolean("+expression+")"))
		require.NoError(c, err)
		assert.True(c, holds, expression)
	}, patience, 200*time.Millisecond)
}

// read waits for a page that shows text.
func (b *browser) read(text string) {
	b.t.Helper()
	b.arrive(fmt.Sprintf("document.body.innerText.includes(%q)", text))
	b.record(text)
	if os.Getenv("E2E_SCREENSHOTS") != "" && b.value("String(document.querySelector('.brand') != null)") == "true" {
		b.onAPhone()
	}
}

// press clicks a button or a link of the console, and waits for a page that shows outcome.
func (b *browser) press(label, outcome string) {
	b.t.Helper()
	b.click("button, a", label)
	b.read(outcome)
}

// visit goes to an address, and waits for a page that shows outcome.
func (b *browser) visit(address, outcome string) {
	b.t.Helper()
	b.do(chromedp.Navigate(address))
	b.read(outcome)
}

// revisit is visit for an outcome that may take a moment to reach both of the console's replicas.
func (b *browser) revisit(address, outcome string) {
	b.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(200 * time.Millisecond) {
		b.do(chromedp.Navigate(address))
		if strings.Contains(b.value("document.body.innerText"), outcome) {
			b.record(outcome)
			return
		}
	}
	require.Contains(b.t, b.value("document.body.innerText"), outcome)
}

// goBack and reload use those buttons of the browser, and wait for a page that shows outcome.
func (b *browser) goBack(outcome string) {
	b.t.Helper()
	b.value("window.isLeft = true, setTimeout(() => history.back()), ''")
	b.arrive("!window.isLeft")
	b.read(outcome)
}

func (b *browser) reload(outcome string) {
	b.t.Helper()
	b.do(chromedp.Reload())
	b.read(outcome)
}

func (b *browser) value(expression string) string {
	b.t.Helper()
	return inBrowser(b, chromedp.Evaluate[string](expression, chromedp.EvalAwaitPromise))
}

// onAPhone checks that the page fits a phone's width, and records it there, in the dark.
func (b *browser) onAPhone() {
	b.t.Helper()
	b.do(chromedp.EmulateViewport(390, 1200))
	assert.Equal(b.t, "true", b.value("String(document.documentElement.scrollWidth <= 390)"), "%s is too wide", b.value("location.pathname"))
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}}})
	b.record("phone " + b.value("document.title.split(' · ')[0].slice(0, 40)"))
	call(b, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{})
	b.do(chromedp.EmulateViewport(1200, 1650))
}

// activate clicks what a selector finds, also on a page that runs no script, and waits for a page that shows outcome.
func (b *browser) activate(selector, outcome string) {
	b.t.Helper()
	b.value(fmt.Sprintf("document.querySelector(%q).click(), ''", selector))
	b.read(outcome)
}

// fill sets a field, also one that takes no keys, such as that of a time.
func (b *browser) fill(id, value string) {
	b.t.Helper()
	b.value(fmt.Sprintf("document.getElementById(%q).value = %q", id, value))
}
