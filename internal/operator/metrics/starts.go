package metrics

import (
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"
	toolscache "k8s.io/client-go/tools/cache"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// startTimer times starts from an informer's events. The Ready condition's
// transition time would not do: it stays put when a stopped playground starts.
// A start that was under way before this process is not timed.
type startTimer struct {
	now       func() time.Time
	durations prometheus.Histogram

	// mu is needed because each watched namespace has an informer of its own.
	mu    sync.Mutex
	began map[types.UID]time.Time
}

func newStartTimer(now func() time.Time) *startTimer {
	return &startTimer{now: now, began: map[types.UID]time.Time{}, durations: prometheus.NewHistogram(prometheus.HistogramOpts{
		Name:    "qiskit_playground_time_to_ready_seconds",
		Help:    "Time from a playground's creation, start or restart until it is running.",
		Buckets: []float64{2, 5, 10, 20, 30, 60, 120, 300, 600, 1800},
	})}
}

func (s *startTimer) OnAdd(object any, isInInitialList bool) {
	if playground, ok := object.(*v1alpha1.QiskitPlayground); ok && !isInInitialList && !isSettled(playground) {
		s.begin(playground)
	}
}

func (s *startTimer) OnUpdate(oldObject, newObject any) {
	before, wasOurs := oldObject.(*v1alpha1.QiskitPlayground)
	after, isOurs := newObject.(*v1alpha1.QiskitPlayground)
	switch {
	case !wasOurs || !isOurs:
	case before.UID != after.UID:
		// After a gap in its watch, an informer reports a recreated object as an update.
		s.OnDelete(before)
		s.OnAdd(after, false)
	case isSettled(after):
		if began, timed := s.end(after); timed && after.Status.Phase == v1alpha1.PhaseRunning {
			s.durations.Observe(s.now().Sub(began).Seconds())
		}
	case isSettled(before):
		s.begin(after)
	}
}

func (s *startTimer) OnDelete(object any) {
	if tombstone, ok := object.(toolscache.DeletedFinalStateUnknown); ok {
		object = tombstone.Obj
	}
	if playground, ok := object.(*v1alpha1.QiskitPlayground); ok {
		s.end(playground)
	}
}

func (s *startTimer) begin(playground *v1alpha1.QiskitPlayground) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.began[playground.UID] = s.now()
}

func (s *startTimer) end(playground *v1alpha1.QiskitPlayground) (began time.Time, timed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	began, timed = s.began[playground.UID]
	delete(s.began, playground.UID)
	return began, timed
}

// isSettled reports whether nobody is waiting for the playground.
func isSettled(playground *v1alpha1.QiskitPlayground) bool {
	return playground.Status.Phase == v1alpha1.PhaseRunning || playground.Status.Phase == v1alpha1.PhaseStopped
}
