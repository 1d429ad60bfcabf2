package proxy

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"time"
)

// ReverseProxy can pass websockets too, but it holds over 100 KB for each, and cannot end one without losing output.

// handshakeTimeout allows for Jupyter's wait for a kernel that is starting.
const handshakeTimeout = 3 * time.Minute

// tunnel joins the browser's connection to the pod's, and returns while they go on.
func (d *Door) tunnel(x *exchange) {
	ctx, end := context.WithCancel(context.Background())
	open := &connection{key: x.key, isWebsocket: true, end: end}
	if x.lane = d.traffic.add(open); x.lane == nil {
		end()
		x.refuse(stateBusy)
		return
	}
	finish := func() {
		end()
		d.traffic.remove(open)
	}
	stopWatching := context.AfterFunc(x.r.Context(), end)
	pod, greeting := d.shakeHands(ctx, x)
	if pod == nil || !stopWatching() {
		finish()
		return
	}
	browser, _, err := http.NewResponseController(x.w).Hijack()
	if err != nil {
		finish()
		x.refuse(stateUnreachable)
		return
	}
	context.AfterFunc(ctx, func() { browser.Close() })
	ends := &websocketEnds{browser: browser, pod: pod}
	fromPod := x.lane.paced(ctx, io.MultiReader(bytes.NewReader(greeting), ends))
	go func() {
		defer finish()
		ends.join(ctx, d.traffic.draining, fromPod)
	}()
}

// shakeHands returns the connection to the pod, which closes when ctx ends, and the first bytes for the browser.
// If the pod does not agree to a websocket, it answers the browser and returns nil.
func (d *Door) shakeHands(ctx context.Context, x *exchange) (pod *net.TCPConn, greeting []byte) {
	dialled, err := podDialer.DialContext(ctx, "tcp", x.Address)
	if err != nil {
		x.refuse(stateAfter(err))
		return nil, nil
	}
	context.AfterFunc(ctx, func() { dialled.Close() })
	defer time.AfterFunc(handshakeTimeout, func() { dialled.Close() }).Stop()

	request, reader := d.podRequest(ctx, x), bufio.NewReader(io.LimitReader(dialled, maxPodHeaders))
	request.Header.Set("Connection", "Upgrade")
	var response *http.Response
	if err = request.Write(dialled); err == nil {
		response, err = http.ReadResponse(reader, request) //nolint:bodyclose // Closing it would wait for a body; the connection is closed instead.
	}
	switch {
	case err == nil && response.StatusCode >= http.StatusBadRequest:
		setOwnHeaders(x.w.Header())
		x.w.WriteHeader(response.StatusCode)
		return nil, nil
	case err != nil || response.StatusCode != http.StatusSwitchingProtocols:
		x.refuse(stateUnreachable)
		return nil, nil
	}
	early, _ := reader.Peek(reader.Buffered()) // What is buffered can always be had.
	pod, _ = dialled.(*net.TCPConn)
	return pod, append(switchingProtocols(response.Header), early...)
}

func switchingProtocols(fromPod http.Header) []byte {
	header := http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"}}
	for _, name := range []string{"Sec-Websocket-Accept", "Sec-Websocket-Protocol", "Sec-Websocket-Extensions"} {
		header[name] = fromPod[name]
	}
	head := bytes.NewBufferString("HTTP/1.1 101 Switching Protocols\r\n")
	_ = header.Write(head) // A buffer takes everything.
	return append(head.Bytes(), "\r\n"...)
}
