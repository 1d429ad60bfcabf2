//go:build fault

package fault

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// fault is one thing that can happen to a request.
type fault struct {
	name string
	// share is how many requests in a thousand it hits.
	share int
	hit   func(target)
}

// target is a request that a fault was drawn for.
type target struct {
	w    http.ResponseWriter
	r    *http.Request
	next http.Handler
	// delay is random, and under a second.
	delay time.Duration
	// fired records that the fault had its effect, which one that was drawn need not have.
	fired func()
}

// deliver passes the request on, and reports whether the API server carried it out. The answer is dropped.
func (t target) deliver() bool {
	answer := httptest.NewRecorder()
	t.next.ServeHTTP(answer, t.r)
	return answer.Code < http.StatusBadRequest
}

var callFaults = []fault{
	{"call refused", 25, refuse},
	{"call hung", 10, func(t target) {
		ctx, cancel := context.WithTimeout(t.r.Context(), 2*t.delay)
		defer cancel()
		testenv.Hang(t.r.WithContext(ctx))
		t.fired()
		panic(http.ErrAbortHandler)
	}},
	{"answer lost", 15, func(t target) {
		if t.deliver() {
			t.fired()
		}
		panic(http.ErrAbortHandler)
	}},
	{"done but timed out", 15, func(t target) {
		if t.deliver() {
			t.fired()
		}
		http.Error(t.w, "injected timeout", http.StatusGatewayTimeout)
	}},
}

var watchFaults = []fault{
	{"watch refused", 25, refuse},
	{"watch cut", 150, func(t target) {
		ctx, cancel := context.WithCancel(t.r.Context())
		defer cancel()
		defer time.AfterFunc(4*t.delay, func() { t.fired(); cancel() }).Stop()
		t.next.ServeHTTP(t.w, t.r.WithContext(ctx))
	}},
	{"watch slowed", 200, func(t target) {
		t.next.ServeHTTP(slowWriter{t.w, t.delay / 10, sync.OnceFunc(t.fired)}, t.r)
	}},
}

// The kills in mid-write differ in whether the API server gets the write.
const (
	killedBeforeWrite = "killed before a write"
	killedAfterWrite  = "killed after a write"
)

func refuse(t target) {
	http.Error(t.w, "injected failure", http.StatusServiceUnavailable)
	t.fired()
}

// delayDeletes makes the garbage collector slow enough to race a playground's successor.
func delayDeletes(w http.ResponseWriter, r *http.Request, next http.Handler) {
	if r.Method == http.MethodDelete {
		time.Sleep(1500 * time.Millisecond)
	}
	next.ServeHTTP(w, r)
}

// slowWriter makes one of the operator's caches lag behind the others.
type slowWriter struct {
	http.ResponseWriter
	delay time.Duration
	fired func()
}

func (w slowWriter) Write(data []byte) (int, error) {
	time.Sleep(w.delay)
	w.fired()
	return w.ResponseWriter.Write(data)
}

func (w slowWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// faults decides the fate of each of the operator's requests.
type faults struct {
	mu     sync.Mutex
	random *rand.Rand
	// fired counts the faults that had their effect, by name.
	fired map[string]int
	// kill hits the write that takes fuse to zero.
	fuse int
	kill fault
}

// killAtWrite kills the process during its nth write from now, which the API
// server gets or not. A kill at a random time would mostly find it idle.
func (f *faults) killAtWrite(n int, delivered bool, process *testenv.Process) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.fuse = n
	f.kill = fault{name: killedBeforeWrite, hit: func(t target) {
		asPlanned := !delivered || t.deliver()
		if process.Kill(); asPlanned && process.WasKilled() {
			t.fired()
		}
	}}
	if delivered {
		f.kill.name = killedAfterWrite
	}
	if f.fired[f.kill.name] == 0 {
		f.fuse = min(n, 2)
	}
}

func (f *faults) intercept(w http.ResponseWriter, r *http.Request, next http.Handler) {
	chosen, delay := f.draw(r)
	if chosen == nil {
		next.ServeHTTP(w, r)
		return
	}
	chosen.hit(target{w: w, r: r, next: next, delay: delay, fired: func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		f.fired[chosen.name]++
	}})
}

// draw favours a fault that has not fired yet, as killAtWrite does, so that no run lacks one by chance.
func (f *faults) draw(r *http.Request) (*fault, time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	roll, delay := f.random.IntN(1000), time.Duration(f.random.Int64N(int64(time.Second)))
	candidates := callFaults
	if testenv.IsWatch(r) {
		candidates = watchFaults
	} else if r.Method != http.MethodGet && !strings.Contains(r.URL.Path, "/events") {
		if f.fuse--; f.fuse == 0 {
			return new(f.kill), 0
		}
	}
	for _, candidate := range candidates {
		if f.fired[candidate.name] == 0 {
			candidate.share = max(candidate.share, 200)
		}
		if roll -= candidate.share; roll < 0 {
			return &candidate, delay
		}
	}
	return nil, 0
}

// checkAllFired keeps a run that met no faults from passing.
func (f *faults) checkAllFired(t *testing.T) {
	t.Helper()
	f.mu.Lock()
	defer f.mu.Unlock()
	for _, kind := range slices.Concat(callFaults, watchFaults, []fault{{name: killedBeforeWrite}, {name: killedAfterWrite}}) {
		assert.Positive(t, f.fired[kind.name], "the fault %q never fired", kind.name)
	}
}

func (f *faults) String() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return strings.TrimPrefix(fmt.Sprint(f.fired), "map")
}
