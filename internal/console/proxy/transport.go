package proxy

import (
	"bufio"
	"context"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

const (
	// maxPodHeaders is the most bytes that the head of a pod's answer may have.
	maxPodHeaders = 64 << 10
	// maxPodConnections is several times what a browser would open. Further requests wait for one.
	maxPodConnections = 32
	// maxInlineConnections is how many of those are for plain GETs alone.
	maxInlineConnections = 8
	podIdleTimeout       = 30 * time.Second
)

var podDialer = &net.Dialer{Timeout: 5 * time.Second}

// podTransport sends a plain GET, which nearly every request is, and reads its answer on the caller's goroutine.
// http.Transport hands each to two others, which takes the door past its target for CPU. It gets all other requests.
type podTransport struct {
	general *http.Transport

	mutex sync.Mutex
	pods  map[string]*podPool
}

// podPool counts the inline connections to one address, and holds those that are idle, the newest last.
type podPool struct {
	open int
	idle []*podConnection
}

func newPodTransport() *podTransport {
	return &podTransport{pods: map[string]*podPool{}, general: &http.Transport{
		DialContext: podDialer.DialContext, DisableCompression: true, MaxResponseHeaderBytes: maxPodHeaders,
		MaxConnsPerHost: maxPodConnections - maxInlineConnections, MaxIdleConnsPerHost: maxPodConnections / 4, IdleConnTimeout: podIdleTimeout,
	}}
}

// RoundTrip implements http.RoundTripper.
func (t *podTransport) RoundTrip(r *http.Request) (*http.Response, error) {
	for r.Method == http.MethodGet && r.ContentLength == 0 {
		c := t.take(r.URL.Host)
		if c == nil {
			break
		}
		wasIdle := c.conn != nil
		response, err := c.roundTrip(r)
		if err == nil {
			return response, nil
		}
		c.release(false)
		if r.Context().Err() != nil {
			return nil, r.Context().Err()
		}
		// Nothing watches an idle connection, so this is how one is found to have been closed.
		if !wasIdle || c.budget.N < maxPodHeaders {
			return nil, err
		}
	}
	return t.general.RoundTrip(r)
}

// take returns an idle connection, or one that is yet to be dialled, or nil if the address has its fill.
func (t *podTransport) take(address string) *podConnection {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	pool := t.pods[address]
	if pool == nil {
		pool = &podPool{}
		t.pods[address] = pool
	}
	if last := len(pool.idle) - 1; last >= 0 {
		c := pool.idle[last]
		pool.idle = slices.Delete(pool.idle, last, last+1)
		return c
	}
	if pool.open == maxInlineConnections {
		return nil
	}
	pool.open++
	return &podConnection{transport: t, pool: pool}
}

// closeIdle closes the connections that have been idle since before a time.
func (t *podTransport) closeIdle(before time.Time) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	for address, pool := range t.pods {
		for len(pool.idle) > 0 && pool.idle[0].idleSince.Before(before) {
			pool.idle[0].conn.Close()
			pool.idle = slices.Delete(pool.idle, 0, 1)
			pool.open--
		}
		if pool.open == 0 {
			delete(t.pods, address)
		}
	}
}

// podConnection carries one request at a time.
type podConnection struct {
	transport *podTransport
	pool      *podPool
	conn      net.Conn
	// budget lies between conn and reader, and bounds the head of each answer.
	budget io.LimitedReader
	reader *bufio.Reader
	writer *bufio.Writer
	// detach stops the end of the request's context from closing conn. It returns false if that is too late.
	detach    func() bool
	idleSince time.Time
}

func (c *podConnection) roundTrip(r *http.Request) (*http.Response, error) {
	if c.conn == nil {
		conn, err := podDialer.DialContext(r.Context(), "tcp", r.URL.Host)
		if err != nil {
			return nil, err
		}
		c.conn, c.budget.R, c.reader, c.writer = conn, conn, bufio.NewReader(&c.budget), bufio.NewWriter(conn)
	}
	c.detach, c.budget.N = context.AfterFunc(r.Context(), func() { c.conn.Close() }), maxPodHeaders
	if err := errors.Join(r.Write(c.writer), c.writer.Flush()); err != nil {
		return nil, err
	}
	for {
		response, err := http.ReadResponse(c.reader, r)
		if err != nil {
			return nil, err
		}
		// Interim answers are skipped, and share the budget of the final one.
		if isFinal := response.StatusCode >= http.StatusOK; isFinal || response.StatusCode == http.StatusSwitchingProtocols {
			c.budget.N = math.MaxInt64
			response.Body = &podBody{from: response.Body, connection: c, isKeptAlive: isFinal && !response.Close}
			return response, nil
		}
	}
}

// release keeps the connection for another request if it is clean, and otherwise closes it.
func (c *podConnection) release(isClean bool) {
	isKept := c.conn != nil && c.detach() && isClean && c.reader.Buffered() == 0
	if c.conn != nil && !isKept {
		c.conn.Close()
	}
	c.transport.mutex.Lock()
	defer c.transport.mutex.Unlock()
	if isKept {
		c.idleSince, c.pool.idle = time.Now(), append(c.pool.idle, c)
	} else {
		c.pool.open--
	}
}

// podBody releases its connection when it is closed. It never closes the body that it reads, which would wait for the rest.
type podBody struct {
	from                 io.Reader
	connection           *podConnection
	isKeptAlive, isWhole bool
}

func (b *podBody) Read(buffer []byte) (int, error) {
	count, err := b.from.Read(buffer)
	b.isWhole = errors.Is(err, io.EOF)
	return count, err
}

func (b *podBody) Close() error {
	if c := b.connection; c != nil {
		b.connection, b.from = nil, http.NoBody
		c.release(b.isKeptAlive && b.isWhole)
	}
	return nil
}
