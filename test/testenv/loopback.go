package testenv

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
)

// serveOnLoopback serves at the first loopback address where the port is free, until the test ends, and returns that address.
func serveOnLoopback(t testing.TB, port int, handler http.Handler, start func(*httptest.Server)) string {
	t.Helper()
	for last := 1; last < 255; last++ {
		ip := fmt.Sprint("127.0.0.", last)
		if listener, err := net.Listen("tcp", fmt.Sprint(ip, ":", port)); err == nil {
			server := &httptest.Server{Listener: listener, Config: &http.Server{Handler: handler}}
			start(server)
			t.Cleanup(func() {
				_ = listener.Close() // Or a new request could keep Close waiting.
				server.CloseClientConnections()
				server.Close()
			})
			return ip
		}
	}
	t.Fatalf("port %d is in use on every loopback address; stop the server that listens on all of them", port)
	return ""
}
