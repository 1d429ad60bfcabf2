package proxy

import (
	"context"
	"io"
	"net"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	tunnelBufferSize = 8 << 10
	// quietTime is how long a pod must have had nothing to send before it is taken to have no backlog.
	quietTime = 20 * time.Millisecond
	// backlogTimeout is how long a drain waits for that.
	backlogTimeout = 15 * time.Second
	// lastWordsTimeout is how long a pod's last output may take to reach the browser, once the pod hears no more.
	lastWordsTimeout = 5 * time.Second
)

// websocketEnds are the two connections of a websocket.
type websocketEnds struct {
	browser net.Conn
	pod     *net.TCPConn
	// reads counts the beginnings and ends of reads from the pod, so it is odd during one.
	reads atomic.Uint32
}

// Read reads from the pod.
func (e *websocketEnds) Read(buffer []byte) (int, error) {
	e.reads.Add(1)
	defer e.reads.Add(1)
	return e.pod.Read(buffer)
}

// join copies both ways until both sides have ended, or ctx has. fromPod reads from e.
//
// When this replica drains, the pod is told first. Jupyter then keeps a kernel's further output for the
// browser's next connection, while what it has sent already still gets through on this one.
func (e *websocketEnds) join(ctx, draining context.Context, fromPod io.Reader) {
	_ = e.browser.SetDeadline(time.Time{}) // If it is closed, the copies find out.
	defer context.AfterFunc(draining, func() {
		e.awaitQuiet(ctx)
		e.hangUp()
	})()
	browserEnded := make(chan struct{})
	go func() {
		defer close(browserEnded)
		copyPlainly(e.pod, e.browser)
		e.hangUp()
		// Closing a connection that has unread bytes resets it, and drops what is still on its way to the browser.
		copyPlainly(io.Discard, e.browser)
	}()
	copyPlainly(e.browser, fromPod)
	if browser, ok := e.browser.(*net.TCPConn); ok {
		_ = browser.CloseWrite()
	}
	e.hangUp()
	<-browserEnded
}

// awaitQuiet waits until the pod has no backlog, which Jupyter would drop on seeing the end of the connection.
func (e *websocketEnds) awaitQuiet(ctx context.Context) {
	var before uint32
	_ = wait.PollUntilContextTimeout(ctx, quietTime, backlogTimeout, true, func(context.Context) (bool, error) { // The drain goes on either way.
		now := e.reads.Load()
		isQuiet := now == before && now%2 == 1
		before = now
		return isQuiet, nil
	})
}

// hangUp tells the pod that no more will come, and bounds what is left. Its errors are about connections that have ended already.
func (e *websocketEnds) hangUp() {
	deadline := time.Now().Add(lastWordsTimeout)
	_, _, _ = e.pod.CloseWrite(), e.pod.SetDeadline(deadline), e.browser.SetDeadline(deadline)
}

// copyPlainly hides the connections' own ways to copy, which hold a pipe or a larger buffer while they wait.
func copyPlainly(to io.Writer, from io.Reader) {
	_, _ = io.CopyBuffer(struct{ io.Writer }{to}, struct{ io.Reader }{from}, make([]byte, tunnelBufferSize)) // Any error is the end.
}
