package proxy

import (
	"io"
	"maps"
	"net/http"
	"net/http/httptrace"
	"net/textproto"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

func TestThePodGetsTheTokenAndNothingOfTheDoors(t *testing.T) {
	b, seen := newBuilding(t), make(chan *http.Request, 1)
	b.pod(kim, func(w http.ResponseWriter, r *http.Request) {
		seen <- r
		onSocket(untilClosed)(w, r)
	})
	b.get(kim, "/api/contents/a%2Fb?token=old&type=file", "Cookie", "_xsrf=x; __Host-qiskit-nonce=n; username-kim=u", "Authorization", "token guess",
		"X-Forwarded-For", "192.0.2.1", "X-Real-Ip", "192.0.2.1", "X-Scheme", "http", "Connection", "Authorization")
	request := <-seen
	assert.Equal(t, kim+"/api/contents/a%2Fb?type=file", request.Host+request.RequestURI)
	assert.Equal(t, http.Header{
		"Authorization": {"token secret"}, "Cookie": {"_xsrf=x"}, "X-Forwarded-Proto": {"https"}, "Accept-Encoding": {"gzip"}, "User-Agent": request.Header["User-Agent"],
	}, request.Header)

	socket, _, _ := b.dial(kim)
	request = <-seen
	assert.Equal(t, "v1.kernel", socket.Subprotocol())
	assert.Equal(t, []string{"/socket", "token secret", ""}, []string{request.RequestURI, request.Header.Get("Authorization"), request.Header.Get("Cookie")})
}

func TestAPodCannotReachBeyondItsOrigin(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, func(w http.ResponseWriter, r *http.Request) {
		maps.Copy(w.Header(), http.Header{
			"Clear-Site-Data": {`"cookies"`}, "X-Accel-Redirect": {"/internal"}, "Access-Control-Allow-Origin": {"*"}, "Service-Worker-Allowed": {"/"},
			"Cross-Origin-Resource-Policy": {"cross-origin"}, "Content-Security-Policy": {"frame-ancestors *"}, "Qiskit-Door": {"signed-out"}, "Cache-Control": {"public, max-age=999"},
			"Set-Cookie": {
				"_xsrf=x; Path=/", "wide=1; Domain=lab.test", "odd=1; dOmAiN = lab.test", "__Host-qiskit-pass=p; Path=/; Secure",
				"qiskit-session=s", "=__Host-qiskit-pass=p", "username-kim=u",
			},
		})
		if r.Header.Get("Upgrade") == "" {
			w.WriteHeader(http.StatusEarlyHints)
		}
		onSocket(untilClosed)(w, r)
	})
	request := b.request(http.MethodGet, kim, "/files/a.html", nil)
	got := b.send(request.WithContext(httptrace.WithClientTrace(t.Context(), &httptrace.ClientTrace{Got1xxResponse: func(int, textproto.MIMEHeader) error {
		t.Error("an interim answer got through")
		return nil
	}})))
	assert.Equal(t, http.Header{
		"Set-Cookie": {"_xsrf=x; Path=/", "odd=1"}, "Cache-Control": {"no-store"}, "Qiskit-Door": {"running"},
		"Content-Security-Policy": {"frame-ancestors *", "frame-ancestors 'self'"}, "Cross-Origin-Resource-Policy": {"same-origin"},
		"Cross-Origin-Opener-Policy": {"same-origin-allow-popups"}, "Origin-Agent-Cluster": {"?1"}, "Referrer-Policy": {"same-origin"},
		"Content-Length": {"2"}, "Content-Type": {"text/plain; charset=utf-8"}, "Date": got.header["Date"],
	}, got.header)

	_, _, header := b.dial(kim)
	assert.ElementsMatch(t, []string{"Connection", "Upgrade", "Sec-Websocket-Accept", "Sec-Websocket-Protocol"}, slices.Collect(maps.Keys(header)))
}

func TestAPodCannotTakeOverAConnectionUnasked(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(http.StatusSwitchingProtocols) })
	assert.Equal(t, http.StatusBadGateway, b.get(kim, "/").status)
	assert.Equal(t, http.StatusForbidden, b.get(kim, "/", "Connection", "Upgrade", "Upgrade", "h2c", "Origin", "https://"+kim).status)
}

func TestOnlyLabsOwnAssetsAreCachedAndOnlyByTheBrowser(t *testing.T) {
	for path, want := range map[string]string{
		"/static/lab/main.js":       "private, max-age=31536000, immutable",
		"/lab/extensions/a/b.js":    "private, max-age=31536000, immutable",
		"/lab":                      "no-store",
		"/files/static/a.txt":       "no-store",
		"/static/../api/contents/a": "no-store",
	} {
		assert.Equal(t, want, cachePolicy(path, "public, max-age=31536000, s-maxage=5, immutable"), path)
	}
}

func TestOnlyLabsPagesGetTheScript(t *testing.T) {
	const page = "<html></html>"
	b := newBuilding(t)
	b.pod(kim, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, page) })
	for path, want := range map[string]string{"/lab": page + scriptTag, "/lab/tree/a.html": page + scriptTag, "/notebooks/a.ipynb": page + scriptTag, "/files/a.html": page} {
		assert.Equal(t, want, b.get(kim, path, "Sec-Fetch-Dest", "document").body, path)
	}
	assert.Equal(t, page, b.get(kim, "/lab", "Sec-Fetch-Dest", "empty").body)
	assert.Contains(t, b.get(jose, scriptPath).header.Get("Content-Type"), "javascript")
}

func TestOtherOriginsAreRefusedAlsoWithoutFetchMetadata(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, onSocket(untilClosed))
	for name, test := range map[string]struct {
		headers []string
		want    int
	}{
		"its own page":                {[]string{"Referer", "https://" + kim + "/lab"}, http.StatusOK},
		"a sibling's script":          {[]string{"Origin", "https://" + jose}, http.StatusForbidden},
		"a sibling's image":           {[]string{"Referer", "https://" + jose + "/"}, http.StatusForbidden},
		"a script posing as a window": {[]string{"Origin", "https://" + jose, "Accept", "text/html"}, http.StatusForbidden},
		"a sibling's link":            {[]string{"Referer", "https://" + jose + "/", "Accept", "text/html"}, http.StatusOK},
		"its own service worker":      {[]string{"Sec-Fetch-Site", "same-origin", "Service-Worker", "script"}, http.StatusForbidden},
		"a websocket from nowhere":    {[]string{"Connection", "Upgrade", "Upgrade", "websocket"}, http.StatusForbidden},
	} {
		assert.Equal(t, test.want, b.get(kim, "/lab", test.headers...).status, name)
	}
}

func TestAPassExpires(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, onSocket(untilClosed))
	past := time.Now().Unix() - 1
	for name, pass := range map[string]Pass{
		"with its sign-in": {Host: kim, SignIn: session.SignIn{Expires: past}},
		"with its visit":   {Host: kim, SignIn: session.NewSignIn("link", ""), VisitEnds: past},
	} {
		request := b.request(http.MethodGet, kim, "/lab", nil)
		request.Header.Set("Cookie", b.cookie(pass))
		assert.Equal(t, http.StatusUnauthorized, b.send(request).status, name)
	}
}

func TestATargetStaysOnItsHost(t *testing.T) {
	for address, want := range map[string]string{
		"https://kim.lab.test:8443/lab/tree/a%20b.ipynb?token=t&x=1#cell": "/lab/tree/a%20b.ipynb?x=1",
		"/files/a%2Fb":                       "/files/a%2Fb",
		"https://kim.lab.test//evil.test":    "/lab",
		"///evil.test":                       "/lab",
		`/\evil.test`:                        "/%5Cevil.test",
		"/\t/evil.test":                      "/lab",
		"javascript:alert(1)":                "/lab",
		"":                                   "/lab",
		"/" + strings.Repeat("a", maxTarget): "/lab",
	} {
		assert.Equal(t, want, LocalTarget(address), address)
	}
}

func TestTheLongestTargetFitsInATicket(t *testing.T) {
	b := newBuilding(t)
	pass := Pass{Host: strings.Repeat("h", 253), Playground: strings.Repeat("u", 36), SignIn: session.NewSignIn("", strings.Repeat("e", 254)), VisitEnds: 1 << 32}
	target := LocalTarget("/" + strings.Repeat("&", maxTarget-1))
	require.Len(t, target, maxTarget)
	_, err := b.door.TicketURL(Knock{Target: target, Nonce: b.door.digest("n")}, pass)
	assert.NoError(t, err)
}
