//go:build e2e

package e2e

import (
	"context"
	"io"
	"net"
	"net/http"
	"strconv"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/portforward"
	"k8s.io/client-go/transport/spdy"
)

// forward opens a port of 127.0.0.1 to a pod's port until the test ends, and returns its URL.
//
// Each connection has a tunnel of its own. client-go's PortForwarder shares one, and closes it for good when any
// connection is reset, which browsers and websockets do all the time.
func forward(t testing.TB, pod *corev1.Pod, port int) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	var tunnels sync.WaitGroup
	var report sync.Once
	ctx, stop := context.WithCancel(context.Background())
	t.Cleanup(func() {
		stop()
		listener.Close()
		tunnels.Wait()
	})
	tunnels.Go(func() {
		for {
			local, err := listener.Accept()
			if err != nil {
				return
			}
			tunnels.Go(func() {
				defer local.Close()
				if err := tunnel(ctx, local, pod, port); err != nil {
					// Once, since a browser keeps trying a pod that has gone.
					report.Do(func() { t.Logf("port-forward to %s: %v", pod.Name, err) })
				}
			})
		}
	})
	return "http://" + listener.Addr().String()
}

// tunnel copies both ways until either side, or ctx, is done.
func tunnel(ctx context.Context, local net.Conn, pod *corev1.Pod, port int) error {
	transport, upgrader, err := spdy.RoundTripperFor(restConfig)
	if err != nil {
		return err
	}
	address := clientset.CoreV1().RESTClient().Post().Namespace(pod.Namespace).Resource("pods").Name(pod.Name).SubResource("portforward").URL()
	connection, _, err := spdy.NewDialer(upgrader, &http.Client{Transport: transport}, http.MethodPost, address).Dial(portforward.PortForwardProtocolV1Name)
	if err != nil {
		return err
	}
	defer connection.Close()

	// The kubelet waits for both streams.
	var remote io.ReadWriter
	for _, kind := range []string{corev1.StreamTypeError, corev1.StreamTypeData} {
		headers := http.Header{}
		headers.Set(corev1.StreamType, kind)
		headers.Set(corev1.PortHeader, strconv.Itoa(port))
		headers.Set(corev1.PortForwardRequestIDHeader, "0")
		if remote, err = connection.CreateStream(headers); err != nil {
			return err
		}
	}
	ctx, done := context.WithCancel(ctx)
	defer done()
	pipe := func(to io.Writer, from io.Reader) {
		_, _ = io.Copy(to, from) // The client sees a failure as a closed connection.
		done()
	}
	go pipe(local, remote)
	go pipe(remote, local)
	<-ctx.Done()
	return nil
}
