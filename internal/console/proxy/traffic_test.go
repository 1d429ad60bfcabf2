package proxy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/coder/websocket"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func (b *building) awaitOpen(count int) {
	b.t.Helper()
	require.Eventually(b.t, func() bool { return len(b.door.traffic.connections()) == count }, time.Minute, 5*time.Millisecond)
}

func TestAPodThatHangsUsesUpOnlyItsOwnShare(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
	b.pod(jose, onSocket(untilClosed))
	ctx, leave := context.WithCancel(t.Context())
	var waiting sync.WaitGroup
	for range maxRequests {
		request := b.request(http.MethodGet, kim, "/", nil).WithContext(ctx)
		waiting.Go(func() {
			_, err := b.server.Client().Do(request) //nolint:bodyclose // There is no answer.
			assert.ErrorIs(t, err, context.Canceled)
		})
	}
	b.awaitOpen(maxRequests)
	assert.Equal(t, string(stateBusy), b.get(kim, "/").header.Get(stateHeader))
	assert.Equal(t, "ok", b.get(jose, "/").body)
	leave()
	waiting.Wait()
	b.awaitOpen(0)
}

func TestAPlaygroundHasALimitOfWebsockets(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, onSocket(untilClosed))
	b.pod(jose, onSocket(untilClosed))
	var last *websocket.Conn
	for range maxWebsockets {
		last, _, _ = b.dial(kim)
		require.NotNil(t, last)
	}
	_, status, _ := b.dial(kim)
	assert.Equal(t, http.StatusTooManyRequests, status)
	_, status, _ = b.dial(jose)
	assert.Equal(t, http.StatusSwitchingProtocols, status)
	assert.Equal(t, "ok", b.get(kim, "/").body)

	require.NoError(t, last.CloseNow())
	b.awaitOpen(maxWebsockets)
	_, status, _ = b.dial(kim)
	assert.Equal(t, http.StatusSwitchingProtocols, status)
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

// The clock is synctest's, so this does not depend on the machine.
func TestAPodThatFloodsWaitsAndNoOtherDoes(t *testing.T) {
	for name, flood := range map[string]io.Reader{
		"many bytes":    io.LimitReader(endless{}, 2*bytesPerSecond),
		"tiny messages": iotest.OneByteReader(io.LimitReader(endless{}, 2*bytesPerSecond/minRead)),
	} {
		synctest.Test(t, func(t *testing.T) {
			traffic := newTraffic()
			took := func(host string, from io.Reader) time.Duration {
				start := time.Now()
				_, err := io.Copy(io.Discard, traffic.add(&connection{key: admissionKey{host: host}}).paced(t.Context(), from))
				require.NoError(t, err)
				return time.Since(start)
			}
			assert.Greater(t, took(kim, flood), time.Second, name)
			assert.Zero(t, took(jose, io.LimitReader(endless{}, 1<<20)), name)
		})
	}
}

func TestBodiesAreStreamedBeyondTheServersDeadlines(t *testing.T) {
	b := newBuilding(t)
	received, more := make(chan struct{}), make(chan struct{})
	b.pod(kim, func(w http.ResponseWriter, r *http.Request) {
		first := make([]byte, copyBufferSize)
		_, _ = io.ReadFull(r.Body, first)
		close(received)
		rest, _ := io.Copy(io.Discard, r.Body)
		_, _ = io.WriteString(w, strconv.FormatInt(rest, 10))
		_ = http.NewResponseController(w).Flush()
		<-more
	})
	// These have passed before the door sees the request.
	b.server.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		controller := http.NewResponseController(w)
		assert.NoError(t, errors.Join(controller.SetReadDeadline(time.Now()), controller.SetWriteDeadline(time.Now())))
		b.door.ServeHTTP(w, r)
	})
	body, upload := io.Pipe()
	go func() {
		_, _ = upload.Write(make([]byte, 2*copyBufferSize))
		<-received
		_, _ = io.Copy(upload, strings.NewReader("end"))
		upload.Close()
	}()
	response, err := b.server.Client().Do(b.request(http.MethodPut, kim, "/api/contents/big", body))
	require.NoError(t, err)
	defer response.Body.Close()
	defer close(more)
	want := strconv.Itoa(copyBufferSize + len("end"))
	got := make([]byte, len(want))
	_, err = io.ReadFull(response.Body, got)
	require.NoError(t, err)
	assert.Equal(t, want, string(got))
}

func TestADownloadEndsWithItsPass(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, func(w http.ResponseWriter, r *http.Request) {
		_ = http.NewResponseController(w).Flush()
		<-r.Context().Done()
	})
	response, err := b.server.Client().Do(b.request(http.MethodGet, kim, "/files/big", nil))
	require.NoError(t, err)
	defer response.Body.Close()
	b.pods.Delete(kim)
	b.door.Changed()
	_, err = io.ReadAll(response.Body)
	assert.ErrorIs(t, err, io.ErrUnexpectedEOF)
}

func TestAStalledUploadEndsWithItsPass(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) })
	browser, err := net.Dial("tcp", b.server.Listener.Addr().String())
	require.NoError(t, err)
	defer browser.Close()
	_, err = fmt.Fprintf(browser, "PUT /a HTTP/1.1\r\nHost: %s\r\nCookie: %s\r\nContent-Length: 9\r\n\r\n", kim, b.request(http.MethodPut, kim, "/", nil).Header.Get("Cookie"))
	require.NoError(t, err)
	b.awaitOpen(1)
	b.pods.Delete(kim)
	b.door.Changed()
	b.awaitOpen(0)
}

func TestADrainDeliversAllThatThePodHasSentToABrowserThatTalksOn(t *testing.T) {
	const messages = 1000
	b, padding, sent, toldToEnd := newBuilding(t), strings.Repeat(" ", 100), make(chan struct{}), make(chan struct{})
	b.pod(kim, onSocket(func(socket *websocket.Conn) {
		for i := range messages {
			_ = socket.Write(context.Background(), websocket.MessageText, []byte(strconv.Itoa(i)+padding)) // The reader would miss it.
		}
		close(sent)
		_, _ = io.Copy(io.Discard, websocket.NetConn(context.Background(), socket, websocket.MessageText))
		close(toldToEnd)
	}))
	socket, _, _ := b.dial(kim)
	<-sent
	drained := make(chan error)
	go func() { drained <- b.door.Drain(t.Context()) }()
	<-toldToEnd
	for i := range messages {
		require.NoError(t, socket.Write(t.Context(), websocket.MessageText, []byte("pong")), "after %d messages", i)
		_, message, err := socket.Read(t.Context())
		require.NoError(t, err, "after %d messages", i)
		require.Equal(t, strconv.Itoa(i)+padding, string(message))
	}
	_, _, err := socket.Read(t.Context())
	require.Error(t, err)
	_ = socket.CloseNow()
	require.NoError(t, <-drained)
}

func TestADrainWaitsForAPodsBacklog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const backlog = time.Second
		ends, start := &websocketEnds{}, time.Now()
		time.AfterFunc(backlog, func() { ends.reads.Add(1) })
		ends.awaitQuiet(t.Context())
		assert.InDelta(t, backlog, time.Since(start), float64(2*quietTime))

		start = time.Now()
		new(websocketEnds).awaitQuiet(t.Context())
		assert.Equal(t, backlogTimeout, time.Since(start), "a browser that reads nothing")
	})
}

func TestAPodsRefusalOfAWebsocketIsPassedOn(t *testing.T) {
	b := newBuilding(t)
	b.pod(kim, http.NotFound)
	_, status, _ := b.dial(kim)
	assert.Equal(t, http.StatusNotFound, status)
	b.awaitOpen(0)
}
