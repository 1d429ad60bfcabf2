//go:build bench

package bench

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

const (
	floodPath       = "/flood"
	floodSockets    = 4
	hangingRequests = 200
)

// dd makes and takes the floods. It stands for other machines, so it runs outside this process and yields the cores.
func dd(args ...string) *exec.Cmd {
	return exec.Command("nice", append([]string{"-n", "19", "dd"}, args...)...)
}

// blockingFile is a connection as dd can use it.
func blockingFile(connection net.Conn) (*os.File, error) {
	file, err := connection.(*net.TCPConn).File()
	if err != nil {
		return nil, err
	}
	return file, syscall.SetNonblock(int(file.Fd()), false)
}

// serveFlood switches protocols, and then writes pieces of the size that the query names for as long as it can.
func serveFlood(w http.ResponseWriter, r *http.Request) {
	connection, _, err := http.NewResponseController(w).Hijack()
	if err != nil {
		return
	}
	defer connection.Close()
	_, _ = io.WriteString(connection, "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n")
	if socket, err := blockingFile(connection); err == nil {
		defer socket.Close()
		source := dd("if=/dev/zero", "bs="+r.URL.RawQuery)
		source.Stdout = socket
		_ = source.Run() // It fails when the door hangs up. The client checks that something came.
	}
}

// measureNeighbours times one student's traffic before and while another's pod floods and a third's hangs.
func measureNeighbours(t *testing.T, ns *harness.Namespace, door *proxy, students []student) {
	const neighbour, flooder, hanger = 0, 1, 2
	socket := door.openSockets(t, students, 1)[neighbour]
	jupyter := testenv.StartHangingJupyter(t)
	require.NoError(t, ns.Client.Status().Patch(t.Context(), &corev1.Pod{ObjectMeta: ns.Meta(students[hanger].playground + "-pod")},
		client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {"podIP": %q, "podIPs": null}}`, jupyter.IP))))
	measure := func() (request, trip time.Duration) {
		return typicalTime(t, func() error { return door.poll(t, students, neighbour) }), typicalTime(t, func() error { return roundTrip(t, socket) })
	}
	for _, size := range []int{64 << 10, 16} {
		calmRequest, calmTrip := measure()
		ctx, leave := context.WithCancel(t.Context())
		var hanging sync.WaitGroup
		for range hangingRequests {
			hanging.Go(func() { door.hang(ctx, t, students, hanger) })
		}
		require.Eventually(t, func() bool { return jupyter.Waiting() > 0 }, time.Minute, 10*time.Millisecond)
		start := time.Now()
		var floods []func() float64
		for range floodSockets {
			floods = append(floods, door.openFlood(t, students, flooder, size))
		}
		request, trip := measure()
		var flooded float64
		for _, end := range floods {
			flooded += end()
		}
		leave()
		hanging.Wait()
		require.Positive(t, flooded)
		results.target(fmt.Sprintf("A neighbour's request and round trip, while one pod hangs and one floods in pieces of %d bytes", size),
			"at most 1 ms more", max(request-calmRequest, trip-calmTrip) <= time.Millisecond, "%.2f and %.2f times (%s and %s), beside %.0f MiB/s",
			request.Seconds()/calmRequest.Seconds(), trip.Seconds()/calmTrip.Seconds(), microseconds(request), microseconds(trip),
			flooded/(1<<20)/time.Since(start).Seconds())
	}
}

// typicalTime is the median time that do takes, over two seconds.
func typicalTime(t *testing.T, do func() error) time.Duration {
	var times []time.Duration
	// Back to back, most would fall into the pauses of a flood.
	for end := time.Now().Add(2 * time.Second); time.Now().Before(end); time.Sleep(time.Millisecond) {
		start := time.Now()
		require.NoError(t, do())
		times = append(times, time.Since(start))
	}
	return median(times)
}

// hang makes a request as student i that their pod never answers.
func (p *proxy) hang(ctx context.Context, t *testing.T, students []student, i int) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, "https://"+students[i].host+"/api/sessions", nil)
	if err == nil {
		_, err = fetch(p.browsers[i], request)
	}
	assert.ErrorIs(t, err, context.Canceled)
}

// openFlood takes in a flood as student i. Ending it gives the number of bytes that came.
func (p *proxy) openFlood(t *testing.T, students []student, i, size int) (end func() float64) {
	origin := "https://" + students[i].host
	request, err := http.NewRequest(http.MethodGet, origin+floodPath+"?"+strconv.Itoa(size), nil)
	require.NoError(t, err)
	request.Header = http.Header{"Connection": {"Upgrade"}, "Upgrade": {"websocket"}, "Origin": {origin}}
	for _, cookie := range p.browsers[i].Jar.Cookies(request.URL) {
		request.AddCookie(cookie)
	}
	connection, err := net.Dial("tcp", p.address)
	require.NoError(t, err)
	defer connection.Close()
	require.NoError(t, request.Write(connection))
	status, err := bufio.NewReader(connection).ReadString('\n')
	require.NoError(t, err)
	require.Contains(t, status, " 101 ")

	socket, err := blockingFile(connection)
	require.NoError(t, err)
	defer socket.Close()
	sink := dd("of=/dev/null", "bs=65536")
	sink.Stdin = socket
	require.NoError(t, sink.Start())
	kill := sync.OnceFunc(func() {
		_ = sink.Process.Kill()
		_ = sink.Wait() // It reports the kill.
	})
	t.Cleanup(kill)
	return func() (bytes float64) {
		defer kill()
		// What it has written is what came. What it has read includes its own libraries.
		var read float64
		_, err := fmt.Sscanf(subject{pid: sink.Process.Pid}.read(t, "io"), "rchar: %f\nwchar: %f", &read, &bytes)
		require.NoError(t, err)
		return bytes
	}
}
