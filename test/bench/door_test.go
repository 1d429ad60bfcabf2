//go:build bench

package bench

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	// doorStudents is a large class. With 10 websockets each, no playground comes near the door's limits.
	doorStudents = 200
	doorTurns    = 9
)

// TestDoor puts the same load on the console and on JupyterHub's proxy, in turns, in front of the same upstream.
func TestDoor(t *testing.T) {
	server, upstream := testenv.StartFor(t), startUpstream(t)
	operator := ours(t, server, build(t, "./cmd/qiskit-operator"))
	ns := operator.ns
	students := enrol(t, ns, "class", image, max(3, scaled(t, doorStudents)))
	door, hub := startConsole(t, server, ns, len(students)), startHubProxy(t, upstream, students)

	inParallel(t, len(students), func(i int) error { return press(t, door.browsers[i], students[i]) })
	for _, s := range students {
		ns.AwaitReason(s.playground, v1alpha1.ReasonStarting)
	}
	startPods(t, ns, "class-s", len(students), upstream)
	for i, s := range students {
		ns.AwaitReason(s.playground, v1alpha1.ReasonRunning)
		followHandOver(t, door.browsers[i], ns.Name, s)
	}
	operator.awaitIdle(t)
	// Its probes of the pods, and the API server's answers to it, would share the cores with the proxies.
	operator.process.Kill()

	compareRequests(t, door, hub, students)
	compareWebsockets(t, door, hub, students)
	measureNeighbours(t, ns, door, students)
}

// press opens a student's link and presses its button.
func press(t *testing.T, browser *http.Client, s student) error {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, s.link, nil)
	if err != nil {
		return err
	}
	request.Header.Set("Origin", consoleURL)
	_, err = fetch(browser, request)
	return err
}

var handOverLink = regexp.MustCompile(`href="([^"]+)" data-follow`)

// followHandOver goes from the opening page into the playground, which leaves the browser with the host's cookie.
func followHandOver(t *testing.T, browser *http.Client, namespace string, s student) {
	t.Helper()
	navigate := func(c *assert.CollectT, address string) []byte {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, address, nil)
		require.NoError(c, err)
		request.Header = http.Header{"Accept": {"text/html"}, "Sec-Fetch-Mode": {"navigate"}, "Sec-Fetch-Dest": {"document"}, "Sec-Fetch-Site": {"same-site"}}
		page, err := fetch(browser, request)
		require.NoError(c, err)
		return page
	}
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		link := handOverLink.FindSubmatch(navigate(c, fmt.Sprintf("%s/lab/%s/%s/opening", consoleURL, namespace, strings.Replace(s.playground, "-", "/", 1))))
		require.NotNil(c, link, "the opening page has no link yet")
		assert.Equal(c, string(upstreamAnswer), string(navigate(c, html.UnescapeString(string(link[1])))))
	}, time.Minute, 100*time.Millisecond)
}

// labHeaders are what Chromium sends with a request of Lab's, apart from cookies.
func labHeaders(s student) http.Header {
	return http.Header{
		"Accept": {"*/*"}, "Accept-Encoding": {"gzip, deflate, br, zstd"}, "Accept-Language": {"en-GB,en;q=0.9"},
		"Content-Type": {"application/json"}, "Referer": {"https://" + s.host + "/lab"},
		"Sec-Fetch-Dest": {"empty"}, "Sec-Fetch-Mode": {"cors"}, "Sec-Fetch-Site": {"same-origin"},
		"User-Agent": {"Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36"},
	}
}

func compareRequests(t *testing.T, door, hub *proxy, students []student) {
	n := 50 * len(students)
	// Both get the same requests, the door's cookies included.
	hub.shareCookies(door)
	load := func(p *proxy) time.Duration {
		before := p.cpu(t)
		inParallel(t, n, func(i int) error { return p.poll(t, students, i%len(students)) })
		return (p.cpu(t) - before) / time.Duration(n)
	}
	// Node.js compiles its hot code during these turns.
	load(hub)
	load(hub)
	before := door.account.requests(t).all
	load(door)
	var ours, theirs []time.Duration
	var ratios []float64
	for turn := range doorTurns {
		theirs, ours = append(theirs, load(hub)), append(ours, load(door))
		ratios = append(ratios, ours[turn].Seconds()/theirs[turn].Seconds())
	}
	asked := door.account.requests(t).all - before
	t.Logf("CPU for each request: the door %v; the hub's proxy %v", ours, theirs)

	results.count(t, "API requests for proxied requests", "none", asked == 0, "%d for %d", asked, (1+doorTurns)*n)
	ratio := median(ratios)
	results.target("The door's CPU for each request, against JupyterHub's proxy", "at most 0.5 times", ratio <= 0.5,
		"%.2f times (%s against %s)", ratio, microseconds(median(ours)), microseconds(median(theirs)))
	compareMemory(t, "after those requests", door, hub)
}

func (p *proxy) shareCookies(with *proxy) {
	for i, browser := range p.browsers {
		browser.Jar = with.browsers[i].Jar
	}
}

// poll makes one request as student i, and checks that the upstream answered it.
func (p *proxy) poll(t *testing.T, students []student, i int) error {
	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, "https://"+students[i].host+"/api/sessions?1798553364809", nil)
	if err != nil {
		return err
	}
	request.Header = labHeaders(students[i])
	body, err := fetch(p.browsers[i], request)
	if err == nil && !bytes.Equal(body, upstreamAnswer) {
		err = fmt.Errorf("the answer is not the upstream's: %.200s", body)
	}
	return err
}

func compareWebsockets(t *testing.T, door, hub *proxy, students []student) {
	n := 10 * len(students)
	doorSockets, hubSockets := door.openSockets(t, students, n), hub.openSockets(t, students, n)
	var ours, theirs []time.Duration
	timeTrips := func(sockets []*websocket.Conn) (times []time.Duration) {
		for _, socket := range sockets {
			start := time.Now()
			require.NoError(t, roundTrip(t, socket))
			times = append(times, time.Since(start))
		}
		return times
	}
	for range doorTurns {
		theirs, ours = append(theirs, timeTrips(hubSockets)...), append(ours, timeTrips(doorSockets)...)
	}
	ratio := median(ours).Seconds() / median(theirs).Seconds()
	results.target("A websocket's round trip through the door, against JupyterHub's proxy", "no slower", ratio <= 1,
		"%.2f times (%s against %s)", ratio, microseconds(median(ours)), microseconds(median(theirs)))
	compareMemory(t, fmt.Sprintf("with %d open websockets", n), door, hub)
	results.target(fmt.Sprintf("The console's peak RSS with %d open websockets", n), "under 200 MiB", door.peakMiB(t) < 200, "%.0f MiB", door.peakMiB(t))
}

// openSockets opens n websockets, which have each carried a message and last as long as the test.
func (p *proxy) openSockets(t *testing.T, students []student, n int) []*websocket.Conn {
	sockets := make([]*websocket.Conn, n)
	inParallel(t, n, func(i int) (err error) {
		s := students[i%len(students)]
		//nolint:bodyclose // Dial closes it.
		sockets[i], _, err = websocket.Dial(t.Context(), fmt.Sprintf("wss://%s/api/kernels/%d/channels", s.host, i), &websocket.DialOptions{
			HTTPClient: p.browsers[i%len(students)], HTTPHeader: http.Header{"Origin": {"https://" + s.host}},
		})
		if err != nil {
			return err
		}
		t.Cleanup(func() { _ = sockets[i].CloseNow() })
		return roundTrip(t, sockets[i])
	})
	return sockets
}

// roundTrip sends about as much as a request to run a cell, and waits for its echo.
func roundTrip(t *testing.T, socket *websocket.Conn) error {
	if err := socket.Write(t.Context(), websocket.MessageBinary, upstreamAnswer); err != nil {
		return err
	}
	_, echo, err := socket.Read(t.Context())
	if err == nil && !bytes.Equal(echo, upstreamAnswer) {
		err = errors.New("the echo differs from the message")
	}
	return err
}

func compareMemory(t *testing.T, when string, door, hub *proxy) {
	ours, theirs := door.peakMiB(t), hub.peakMiB(t)
	results.target("The console's peak RSS "+when+", against JupyterHub's proxy", "less", ours < theirs, "%.2f times (%.0f MiB against %.0f MiB)", ours/theirs, ours, theirs)
}
