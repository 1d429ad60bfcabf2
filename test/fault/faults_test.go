//go:build fault

package fault

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// fault is one thing that can happen to a request. The delay is random, and under a second.
type fault struct {
	name string
	// share is how many requests in a thousand it hits.
	share int
	hit   func(w http.ResponseWriter, r *http.Request, next http.Handler, delay time.Duration)
}

var callFaults = []fault{
	{"refused", 25, refuse},
	{"hung", 10, func(_ http.ResponseWriter, r *http.Request, _ http.Handler, delay time.Duration) {
		ctx, cancel := context.WithTimeout(r.Context(), 2*delay)
		defer cancel()
		testenv.Hang(r.WithContext(ctx))
		panic(http.ErrAbortHandler)
	}},
	{"answer lost", 15, func(_ http.ResponseWriter, r *http.Request, next http.Handler, _ time.Duration) {
		next.ServeHTTP(httptest.NewRecorder(), r)
		panic(http.ErrAbortHandler)
	}},
	{"done but timed out", 15, func(w http.ResponseWriter, r *http.Request, next http.Handler, _ time.Duration) {
		next.ServeHTTP(httptest.NewRecorder(), r)
		http.Error(w, "injected timeout", http.StatusGatewayTimeout)
	}},
}

var watchFaults = []fault{
	{"refused", 25, refuse},
	{"watch cut", 150, func(w http.ResponseWriter, r *http.Request, next http.Handler, delay time.Duration) {
		ctx, cancel := context.WithTimeout(r.Context(), 4*delay)
		defer cancel()
		next.ServeHTTP(w, r.WithContext(ctx))
	}},
	{"watch slowed", 200, func(w http.ResponseWriter, r *http.Request, next http.Handler, delay time.Duration) {
		next.ServeHTTP(slowWriter{w, delay / 10}, r)
	}},
}

func refuse(w http.ResponseWriter, _ *http.Request, _ http.Handler, _ time.Duration) {
	http.Error(w, "injected failure", http.StatusServiceUnavailable)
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
}

func (w slowWriter) Write(data []byte) (int, error) {
	time.Sleep(w.delay)
	return w.ResponseWriter.Write(data)
}

func (w slowWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

// faults decides the fate of each of the operator's requests.
type faults struct {
	mu       sync.Mutex
	random   *rand.Rand
	injected map[string]int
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
	f.kill = fault{name: "killed in mid-write", hit: func(_ http.ResponseWriter, r *http.Request, next http.Handler, _ time.Duration) {
		if delivered {
			next.ServeHTTP(httptest.NewRecorder(), r)
		}
		process.Kill()
	}}
}

func (f *faults) intercept(w http.ResponseWriter, r *http.Request, next http.Handler) {
	if chosen, delay := f.draw(r); chosen != nil {
		chosen.hit(w, r, next, delay)
	} else {
		next.ServeHTTP(w, r)
	}
}

func (f *faults) draw(r *http.Request) (*fault, time.Duration) {
	f.mu.Lock()
	defer f.mu.Unlock()
	roll, delay := f.random.IntN(1000), time.Duration(f.random.Int64N(int64(time.Second)))
	candidates := callFaults
	if testenv.IsWatch(r) {
		candidates = watchFaults
	} else if r.Method != http.MethodGet && !strings.Contains(r.URL.Path, "/events") {
		if f.fuse--; f.fuse == 0 {
			f.injected[f.kill.name]++
			return new(f.kill), 0
		}
	}
	for _, candidate := range candidates {
		if roll -= candidate.share; roll < 0 {
			f.injected[candidate.name]++
			return &candidate, delay
		}
	}
	return nil, 0
}

func (f *faults) String() string {
	f.mu.Lock()
	defer f.mu.Unlock()
	return strings.TrimPrefix(fmt.Sprint(f.injected), "map")
}
