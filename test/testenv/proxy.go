package testenv

import (
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	"k8s.io/client-go/rest"
)

// Interceptor handles a request in the API server's place. It may pass it on to next.
type Interceptor func(w http.ResponseWriter, r *http.Request, next http.Handler)

// Proxy stands between an operator and the API server, to record its requests and to fail them.
type Proxy struct {
	// Config reaches the API server through the proxy.
	Config *rest.Config

	mu        sync.Mutex
	intercept Interceptor
	requests  []string
}

// NewProxy starts a proxy on loopback that acts with the rights in config.
func NewProxy(t testing.TB, config *rest.Config) *Proxy {
	t.Helper()
	target, err := url.Parse(config.Host)
	require.NoError(t, err)
	upstream := httputil.NewSingleHostReverseProxy(target)
	upstream.Transport, err = rest.TransportFor(config)
	require.NoError(t, err)
	upstream.ErrorLog = log.New(io.Discard, "", 0)

	p := &Proxy{}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		p.mu.Lock()
		intercept := p.intercept
		if !IsWatch(r) {
			p.requests = append(p.requests, r.Method+" "+r.URL.Path)
		}
		p.mu.Unlock()
		if intercept != nil {
			intercept(w, r, upstream)
		} else {
			upstream.ServeHTTP(w, r)
		}
	}))
	t.Cleanup(func() {
		server.CloseClientConnections()
		server.Close()
	})
	p.Config = &rest.Config{Host: server.URL, QPS: -1}
	return p
}

// Intercept sends requests to intercept from now on. Nil ends that.
func (p *Proxy) Intercept(intercept Interceptor) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.intercept = intercept
}

// Requests are the requests so far, as "METHOD /path", without the watches.
func (p *Proxy) Requests() []string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// IsWatch reports whether r opens a watch.
func IsWatch(r *http.Request) bool { return r.URL.Query().Get("watch") == "true" }

// Hang leaves a request unanswered until its sender gives up or dies.
func Hang(r *http.Request) {
	// The server notices a closed connection only once the body has been read.
	_, _ = io.Copy(io.Discard, r.Body)
	<-r.Context().Done()
}
