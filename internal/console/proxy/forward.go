package proxy

import (
	"context"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"strconv"
	"strings"
	"sync"
	"time"
)

const (
	// maxPodHeaders is the most bytes that the head of a pod's answer may have.
	maxPodHeaders = 64 << 10
	// maxPodConnections is several times what a browser would open. Further requests wait for one.
	maxPodConnections = 32
)

var podDialer = &net.Dialer{Timeout: 5 * time.Second}

type exchangeKey struct{}

func exchangeOf(r *http.Request) *exchange {
	x, _ := r.Context().Value(exchangeKey{}).(*exchange)
	return x
}

func (d *Door) newProxy() *httputil.ReverseProxy {
	return &httputil.ReverseProxy{
		Transport: &http.Transport{
			DialContext: podDialer.DialContext, DisableCompression: true, MaxResponseHeaderBytes: maxPodHeaders,
			MaxConnsPerHost: maxPodConnections, MaxIdleConnsPerHost: maxPodConnections / 4, IdleConnTimeout: 30 * time.Second,
		},
		Rewrite:        func(r *httputil.ProxyRequest) { d.prepareRequest(exchangeOf(r.In), r.Out) },
		ModifyResponse: prepareResponse,
		ErrorHandler:   func(_ http.ResponseWriter, r *http.Request, err error) { d.explain(exchangeOf(r), stateAfter(err)) },
		BufferPool:     &bufferPool{},
		ErrorLog:       log.New(io.Discard, "", 0), // It would let a pod fill the log, with text of its own choice.
	}
}

// forward streams a request to the pod, and its answer back, for as long as both take.
func (d *Door) forward(x *exchange) {
	ctx, cancel := context.WithCancel(context.WithValue(x.r.Context(), exchangeKey{}, x))
	defer cancel()
	x.setDeadlines(time.Time{})
	// Cancelling alone would not end a browser's stalled upload or download.
	open := &connection{key: x.key, end: func() {
		cancel()
		x.setDeadlines(time.Now())
	}}
	if x.lane = d.traffic.add(open); x.lane == nil {
		d.explain(x, stateBusy)
		return
	}
	defer d.traffic.remove(open)
	d.proxy.ServeHTTP(finalWriter{x.w}, x.r.WithContext(ctx))
}

func (x *exchange) setDeadlines(deadline time.Time) {
	controller := http.NewResponseController(x.w)
	_, _ = controller.SetReadDeadline(deadline), controller.SetWriteDeadline(deadline) // They fail only where there are none.
}

// stateAfter tells a pod that does not listen, and so has seen nothing, from one that broke off.
func stateAfter(err error) State {
	if failed, ok := errors.AsType[*net.OpError](err); ok && failed.Op == "dial" {
		return StateStarting
	}
	return stateUnreachable
}

func prepareResponse(response *http.Response) error {
	if response.StatusCode == http.StatusSwitchingProtocols {
		return errors.New("the pod switched protocols unasked")
	}
	x := exchangeOf(response.Request)
	cleanResponse(x.r.URL.Path, response)
	response.Trailer = nil
	body := x.lane.paced(response.Request.Context(), response.Body)
	if getsScript(x.r) && response.StatusCode == http.StatusOK && strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
		body = io.MultiReader(body, strings.NewReader(scriptTag))
		if response.ContentLength >= 0 {
			response.Header.Set("Content-Length", strconv.FormatInt(response.ContentLength+int64(len(scriptTag)), 10))
		}
	}
	response.Body = struct {
		io.Reader
		io.Closer
	}{body, response.Body}
	return nil
}

// scriptTag goes at the very end of JupyterLab's page. It runs first all the same, since Lab's own scripts are deferred.
const scriptTag = `<link rel="stylesheet" href="` + stylePath + `"><script src="` + scriptPath + `"></script>`

func getsScript(r *http.Request) bool { return isNavigation(r) && isAppPage(r.URL.Path) }

// finalWriter drops interim answers, whose headers ReverseProxy passes on without showing them to ModifyResponse.
type finalWriter struct{ http.ResponseWriter }

func (w finalWriter) WriteHeader(status int) {
	if status >= http.StatusOK {
		w.ResponseWriter.WriteHeader(status)
	}
}

// Unwrap lets ReverseProxy flush.
func (w finalWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

const copyBufferSize = 32 << 10

type bufferPool struct{ pool sync.Pool }

func (p *bufferPool) Get() []byte {
	if buffer, ok := p.pool.Get().(*[copyBufferSize]byte); ok {
		return buffer[:]
	}
	return make([]byte, copyBufferSize)
}

func (p *bufferPool) Put(buffer []byte) { p.pool.Put((*[copyBufferSize]byte)(buffer)) }
