package proxy

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"time"
)

const copyBufferSize = 32 << 10

// forward streams a request to the pod, and its answer back, for as long as both take. It does without ReverseProxy,
// which copies every header only for the door to sift them again, and lets interim answers and trailers past unsifted.
func (d *Door) forward(x *exchange) {
	ctx, cancel := context.WithCancel(x.r.Context())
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
	response, err := d.transport.RoundTrip(d.podRequest(ctx, x))
	if err != nil {
		d.explain(x, stateAfter(err))
		return
	}
	defer response.Body.Close()
	if response.StatusCode < http.StatusOK {
		d.explain(x, stateUnreachable) // The pod has switched protocols unasked.
	} else if x.relay(ctx, response) != nil {
		panic(http.ErrAbortHandler) // That tells the browser that the answer is incomplete.
	}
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

var copyBuffers = sync.Pool{New: func() any { return new([copyBufferSize]byte) }}

func (x *exchange) relay(ctx context.Context, response *http.Response) error {
	header, body := x.w.Header(), x.lane.paced(ctx, response.Body)
	passHeaders(header, x.r.URL.Path, response)
	if getsScript(x.r) && response.StatusCode == http.StatusOK && strings.HasPrefix(header.Get("Content-Type"), "text/html") {
		body = io.MultiReader(body, strings.NewReader(scriptTag))
		header.Del("Content-Length")
	}
	x.w.WriteHeader(response.StatusCode)
	var browser io.Writer = struct{ io.Writer }{x.w} // Its own way to copy would send the head by itself.
	if response.ContentLength < 0 {
		browser = flushingWriter{x.w}
		_, _ = browser.Write(nil) // The head goes at once. If that fails, so does the copy.
	}
	buffer, _ := copyBuffers.Get().(*[copyBufferSize]byte)
	defer copyBuffers.Put(buffer)
	_, err := io.CopyBuffer(browser, body, buffer[:])
	return err
}

// flushingWriter is for an answer of unknown length, which may be a stream of events.
type flushingWriter struct{ w http.ResponseWriter }

func (f flushingWriter) Write(data []byte) (int, error) {
	count, err := f.w.Write(data)
	return count, errors.Join(err, http.NewResponseController(f.w).Flush())
}

// scriptTag goes at the very end of JupyterLab's page. It runs first all the same, since Lab's own scripts are deferred.
const scriptTag = `<link rel="stylesheet" href="` + stylePath + `"><script src="` + scriptPath + `"></script>`

func getsScript(r *http.Request) bool { return isNavigation(r) && isAppPage(r.URL.Path) }
