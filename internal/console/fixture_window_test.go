package console

import (
	"context"
	"io"
	"net"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/oauth2-proxy/mockoidc"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// window is a browser that reaches every host through the ingress, and sends the headers that Chromium would.
type window struct {
	*campus
	client *http.Client
	// addresses are all that it has asked for.
	addresses []string
}

func (c *campus) newWindow() *window {
	jar, err := cookiejar.New(nil)
	require.NoError(c.t, err)
	transport := &http.Transport{DialTLSContext: func(ctx context.Context, network, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, network, c.ingress.Listener.Addr().String())
	}}
	c.t.Cleanup(transport.CloseIdleConnections)
	w := &window{campus: c, client: &http.Client{Jar: jar, Transport: transport, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}}
	c.t.Cleanup(func() { assert.NotContains(c.t, strings.Join(w.addresses, " "), "token-of") })
	return w
}

// arrival is where a window has come to rest.
type arrival struct {
	answer
	address string
}

func (w *window) send(method, address string, header http.Header, body string) answer {
	w.t.Helper()
	w.addresses = append(w.addresses, address)
	request, err := http.NewRequestWithContext(w.t.Context(), method, address, strings.NewReader(body))
	require.NoError(w.t, err)
	request.Header = header
	response, err := w.client.Do(request)
	require.NoError(w.t, err)
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	require.NoError(w.t, err)
	return answer{status: response.StatusCode, header: response.Header, body: string(content)}
}

// navigate follows redirects and refreshes. site is the first request's Sec-Fetch-Site.
func (w *window) navigate(method, address, site string, fields url.Values) arrival {
	w.t.Helper()
	for range 20 {
		header := http.Header{"Sec-Fetch-Site": {site}, "Sec-Fetch-Dest": {"document"}, "Content-Type": {"application/x-www-form-urlencoded"}}
		got := w.send(method, address, header, fields.Encode())
		next, isRefresh := strings.CutPrefix(got.header.Get("Refresh"), "0; url=")
		if !isRefresh {
			next = got.header.Get("Location")
		}
		if next == "" {
			return arrival{got, address}
		}
		from, _ := url.Parse(address)
		to, err := from.Parse(next)
		require.NoError(w.t, err)
		if isRefresh || site == "same-origin" && to.Host != from.Host {
			site = "same-site"
		}
		if method == http.MethodPost {
			w.settle()
		}
		method, address, fields = http.MethodGet, to.String(), nil
	}
	require.Fail(w.t, "too many redirects", "%q", w.addresses)
	return arrival{}
}

// open is a bookmark, or an address that is typed.
func (w *window) open(address string) arrival {
	w.t.Helper()
	return w.navigate(http.MethodGet, address, "none", nil)
}

// press submits one of the console's forms.
func (w *window) press(path string) arrival {
	w.t.Helper()
	return w.navigate(http.MethodPost, consoleURL+path, "same-origin", nil)
}

// fetch is a request by a script of the origin from.
func (w *window) fetch(from, method, address string) answer {
	w.t.Helper()
	site := map[bool]string{true: "same-origin", false: "same-site"}[strings.HasPrefix(address, from+"/")]
	return w.send(method, address, http.Header{"Sec-Fetch-Site": {site}, "Sec-Fetch-Dest": {"empty"}, "Origin": {from}}, "")
}

// poll is what an open tab of a playground keeps asking.
func (w *window) poll(playground string) answer {
	w.t.Helper()
	return w.fetch(origin(playground), http.MethodGet, origin(playground)+"/api/kernels")
}

// socket is a websocket that a script of the origin from opens. It is nil unless status is 101.
func (w *window) socket(from, playground string) (socket *websocket.Conn, status int) {
	w.t.Helper()
	socket, response, err := websocket.Dial(w.t.Context(), origin(playground)+"/api/kernels/k/channels", //nolint:bodyclose // Dial closes it.
		&websocket.DialOptions{HTTPClient: w.client, HTTPHeader: http.Header{"Origin": {from}}})
	require.NotNil(w.t, response, err)
	if socket != nil {
		w.t.Cleanup(func() { _ = socket.CloseNow() })
		requireEcho(w.t, socket)
	}
	return socket, response.StatusCode
}

// socketOnEachReplica opens a playground's own websockets.
func (w *window) socketOnEachReplica(playground string) (sockets []*websocket.Conn) {
	w.t.Helper()
	for range w.replicas {
		socket, status := w.socket(origin(playground), playground)
		require.Equal(w.t, http.StatusSwitchingProtocols, status)
		sockets = append(sockets, socket)
	}
	return sockets
}

func requireEcho(t testing.TB, socket *websocket.Conn) {
	t.Helper()
	require.NoError(t, socket.Write(t.Context(), websocket.MessageText, []byte("ping")))
	_, echo, err := socket.Read(t.Context())
	require.NoError(t, err)
	require.Equal(t, "ping", string(echo))
}

func awaitClosed(t testing.TB, sockets []*websocket.Conn) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	for _, socket := range sockets {
		_, _, err := socket.Read(ctx)
		require.Error(t, err)
		require.NoError(t, ctx.Err(), "the websocket stayed open")
	}
}

func (w *window) signIn(provider *mockoidc.MockOIDC, email string) arrival {
	w.t.Helper()
	b := &browser{w: w.world, jar: w.client.Jar.(*cookiejar.Jar)}
	return w.open(consoleURL + b.authorize(provider, verified(email), nil))
}

// enter follows a link in a new window.
func (c *campus) enter(link string) *window {
	c.t.Helper()
	w := c.newWindow()
	require.Equal(c.t, http.StatusOK, w.press(link).status)
	return w
}

func (c *campus) lecturer() *window { return c.enter(c.staffLink("phys", lecturer)) }

// copy has the cookies that w has now for the console and for these playgrounds, as a thief would.
func (w *window) copy(playgrounds ...string) *window {
	twin := w.newWindow()
	for _, name := range append(playgrounds, "console") {
		address, _ := url.Parse(origin(name))
		twin.client.Jar.SetCookies(address, w.client.Jar.Cookies(address))
	}
	return twin
}
