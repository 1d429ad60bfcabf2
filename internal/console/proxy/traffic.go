package proxy

import (
	"context"
	"errors"
	"io"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/time/rate"
	"k8s.io/apimachinery/pkg/util/wait"
)

// What one playground may take of one replica, so that a pod which hangs or floods slows no other.
const (
	maxRequests    = 256
	maxWebsockets  = 100
	bytesPerSecond = 64 << 20
	// minRead is the least that a read counts as, since a flood of tiny messages costs more than its bytes.
	minRead = 1 << 10
)

// sweepInterval is how long an open connection may outlast its pass.
const sweepInterval = time.Second

// connection is a request that is with a pod.
type connection struct {
	key         admissionKey
	isWebsocket bool
	end         func()
}

// lane is one playground's share.
type lane struct {
	requests, websockets int
	bytes                *rate.Limiter
}

func (l *lane) counter(c *connection) (count *int, limit int) {
	if c.isWebsocket {
		return &l.websockets, maxWebsockets
	}
	return &l.requests, maxRequests
}

// traffic holds the open connections.
type traffic struct {
	mutex sync.Mutex
	open  map[*connection]struct{}
	lanes map[string]*lane

	// draining ends when the replica is about to.
	draining context.Context
	drain    func()
}

func newTraffic() *traffic {
	t := &traffic{open: map[*connection]struct{}{}, lanes: map[string]*lane{}}
	t.draining, t.drain = context.WithCancel(context.Background())
	return t
}

// add returns nil if the playground has its fill of such connections.
func (t *traffic) add(c *connection) *lane {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	l := t.lanes[c.key.host]
	if l == nil {
		l = &lane{bytes: rate.NewLimiter(bytesPerSecond, bytesPerSecond/4)}
		t.lanes[c.key.host] = l
	}
	count, limit := l.counter(c)
	if *count >= limit {
		return nil
	}
	*count++
	t.open[c] = struct{}{}
	return l
}

func (t *traffic) remove(c *connection) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	count, _ := t.lanes[c.key.host].counter(c)
	*count--
	delete(t.open, c)
}

// end leaves a connection alone that has been removed, since its socket may be serving another request by now.
func (t *traffic) end(c *connection) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if _, isOpen := t.open[c]; isOpen {
		c.end()
	}
}

// connections returns those that are open, and forgets the lanes that are at rest.
func (t *traffic) connections() []*connection {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	maps.DeleteFunc(t.lanes, func(_ string, l *lane) bool { return l.requests+l.websockets == 0 })
	return slices.Collect(maps.Keys(t.open))
}

// sweep ends the connections of those who have signed out, or have been suspended or removed, on whichever replica that was.
// It closes idle connections to pods too.
func (d *Door) sweep(ctx context.Context) {
	wait.UntilWithContext(ctx, func(ctx context.Context) {
		for _, c := range d.traffic.connections() {
			if admitted, err := d.admissions.get(ctx, c.key); errors.Is(err, ErrSignedOut) || admitted.State == StateSuspended {
				d.traffic.end(c)
			}
		}
		d.transport.closeIdle(time.Now().Add(-podIdleTimeout))
	}, sweepInterval)
}

// Drain ends the websockets so that no output is lost, and waits until they and all requests have ended, or ctx has.
func (d *Door) Drain(ctx context.Context) error {
	d.traffic.drain()
	return wait.PollUntilContextCancel(ctx, 20*time.Millisecond, true, func(context.Context) (bool, error) {
		return len(d.traffic.connections()) == 0, nil
	})
}

// paced reads from a pod no faster than the playground's share.
func (l *lane) paced(ctx context.Context, fromPod io.Reader) io.Reader {
	return pacedReader{ctx: ctx, from: fromPod, limiter: l.bytes}
}

type pacedReader struct {
	ctx     context.Context
	from    io.Reader
	limiter *rate.Limiter
}

func (p pacedReader) Read(buffer []byte) (int, error) {
	count, err := p.from.Read(buffer)
	if waitErr := p.limiter.WaitN(p.ctx, max(count, minRead)); waitErr != nil {
		return 0, waitErr
	}
	return count, err
}
