package proxy

import (
	"context"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

const (
	consoleURL = "https://console.lab.test"
	kim, jose  = "kim.lab.test", "jose.lab.test"
)

// building is a door with pods behind it. The console's tests have the real Directory.
type building struct {
	t      *testing.T
	door   *Door
	server *httptest.Server
	pods   sync.Map
}

func newBuilding(t *testing.T) *building {
	t.Parallel()
	b := &building{t: t}
	b.door = New(t.Context(), Config{
		ConsoleURL: consoleURL, Domains: []string{"lab.test"}, Keys: session.Keys{Secret: "key", IsSecure: true}, Directory: b, Log: slog.New(slog.DiscardHandler),
	})
	b.server = httptest.NewUnstartedServer(b.door)
	b.server.Config.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelError)
	b.server.Start()
	t.Cleanup(b.server.Close)
	return b
}

func (b *building) Admit(_ context.Context, pass Pass) (Destination, error) {
	if address, found := b.pods.Load(pass.Host); found {
		return Destination{State: StateRunning, Address: address.(string), Token: "secret", Page: "/page"}, nil
	}
	return Destination{}, ErrSignedOut
}

func (b *building) Start(context.Context, Pass) error { return nil }

func (b *building) pod(host string, handler http.HandlerFunc) {
	server := httptest.NewServer(handler)
	b.t.Cleanup(server.Close)
	b.pods.Store(host, server.Listener.Addr().String())
}

func (b *building) cookie(pass Pass) string {
	recorder := httptest.NewRecorder()
	require.NoError(b.t, b.door.passes.Set(recorder, pass))
	pair, _, _ := strings.Cut(recorder.Header().Get("Set-Cookie"), ";")
	return pair
}

// request has a good pass, and these headers as names and values in turn.
func (b *building) request(method, host, target string, body io.Reader, headers ...string) *http.Request {
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.server.URL+target, body)
	require.NoError(b.t, err)
	request.Host = host
	request.Header.Set("Cookie", b.cookie(Pass{Host: host, SignIn: session.NewSignIn("link", "")}))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Add(headers[i], headers[i+1])
	}
	return request
}

type answer struct {
	status int
	header http.Header
	body   string
}

func (b *building) send(request *http.Request) answer {
	b.t.Helper()
	response, err := b.server.Client().Transport.RoundTrip(request)
	require.NoError(b.t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(b.t, err)
	return answer{response.StatusCode, response.Header, string(body)}
}

func (b *building) get(host, target string, headers ...string) answer {
	b.t.Helper()
	return b.send(b.request(http.MethodGet, host, target, nil, headers...))
}

// dial returns no socket unless the status is 101.
func (b *building) dial(host string) (*websocket.Conn, int, http.Header) {
	b.t.Helper()
	socket, response, err := websocket.Dial(b.t.Context(), b.server.URL+"/socket?token=old", &websocket.DialOptions{ //nolint:bodyclose // Dial closes it.
		Host: host, Subprotocols: []string{"v1.kernel"}, HTTPHeader: b.request(http.MethodGet, host, "/", nil, "Origin", "https://"+host).Header,
	})
	require.NotNil(b.t, response, err)
	if socket != nil {
		b.t.Cleanup(func() { _ = socket.CloseNow() })
	}
	return socket, response.StatusCode, response.Header
}

// onSocket is a pod that runs serve for each websocket, and answers "ok" to anything else.
func onSocket(serve func(*websocket.Conn)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") == "" {
			_, _ = io.WriteString(w, "ok")
		} else if socket, err := websocket.Accept(w, r, &websocket.AcceptOptions{Subprotocols: []string{"v1.kernel"}}); err == nil {
			serve(socket)
			_ = socket.CloseNow()
		}
	}
}

func untilClosed(socket *websocket.Conn) { <-socket.CloseRead(context.Background()).Done() }
