//go:build e2e

package e2e

import (
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
)

// traffic records every address that a browser's tabs request or show.
type traffic struct {
	mu      sync.Mutex
	entries []trafficEntry
}

type trafficEntry struct {
	tab     *browser
	address string
	// socket is the id of a websocket, until that closes.
	socket network.RequestID
}

func (t *traffic) note(tab *browser, event any) {
	t.mu.Lock()
	defer t.mu.Unlock()
	switch event := event.(type) {
	case *network.EventRequestWillBeSent:
		if !strings.HasPrefix(event.Request.URL, "data:") {
			t.entries = append(t.entries, trafficEntry{tab: tab, address: event.Request.URL + event.Request.URLFragment})
		}
	case *page.EventNavigatedWithinDocument:
		t.entries = append(t.entries, trafficEntry{tab: tab, address: event.URL})
	case *network.EventWebSocketCreated:
		t.entries = append(t.entries, trafficEntry{tab: tab, address: event.URL, socket: event.RequestID})
	case *network.EventWebSocketClosed:
		if i := slices.IndexFunc(t.entries, func(entry trafficEntry) bool { return entry.tab == tab && entry.socket == event.RequestID }); i >= 0 {
			t.entries[i].socket = ""
		}
	}
}

// addresses returns those of the entries that match, oldest first.
func (t *traffic) addresses(match func(trafficEntry) bool) (addresses []string) {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, entry := range t.entries {
		if match(entry) {
			addresses = append(addresses, entry.address)
		}
	}
	return addresses
}

// requests are the addresses that this tab has asked for and that hold text.
func (b *browser) requests(text string) []string {
	return b.traffic.addresses(func(entry trafficEntry) bool { return entry.tab == b && strings.Contains(entry.address, text) })
}
