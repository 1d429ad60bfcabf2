package playground

import (
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/resourceversion"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// maxBackoff allows 8 attempts in the first two minutes, and 4 in each two after.
	maxBackoff = 30 * time.Second
	// maxQuietFailures is how many transient faults in a row are kept out of status.
	maxQuietFailures = 3
)

// memory holds what the controller remembers between calls. It only saves
// work: after a restart, each playground gets one pass that rebuilds it.
type memory struct {
	states sync.Map // of types.NamespacedName to *state
}

// state belongs to the worker that is reconciling the playground, except for drifted.
type state struct {
	uid types.UID
	// resourceVersion is the newest version of the playground that was read or written.
	resourceVersion string
	// inputs and result are those of the last pass.
	inputs inputs
	result passResult
	// due is when the next pass runs even if nothing changes. Zero means never.
	due                         time.Time
	failures, uninstallFailures int
	// drifted is set when an object or the cluster's APIs have changed since the last pass began.
	drifted atomic.Bool
}

// inputs is all of a playground that bears on its release.
type inputs struct {
	generation         int64
	enrolment          string
	restart            string
	discardFiles, stop bool
}

func inputsOf(playground *v1alpha1.QiskitPlayground) inputs {
	return inputs{
		generation:   playground.Generation,
		enrolment:    playground.Annotations[v1alpha1.AnnotationEnrolment],
		restart:      playground.Annotations[v1alpha1.AnnotationRestart],
		discardFiles: playground.DiscardsFiles(),
		stop:         playground.WantsStop(),
	}
}

func (m *memory) recall(playground *v1alpha1.QiskitPlayground) *state {
	key := types.NamespacedName{Namespace: playground.Namespace, Name: playground.Name}
	if known := m.lookup(key); known != nil && known.uid == playground.UID {
		return known
	}
	fresh := &state{uid: playground.UID}
	m.states.Store(key, fresh)
	return fresh
}

func (m *memory) lookup(key types.NamespacedName) *state {
	value, _ := m.states.Load(key)
	known, _ := value.(*state)
	return known
}

func (m *memory) forget(key types.NamespacedName) { m.states.Delete(key) }

func (m *memory) markDrifted(key types.NamespacedName) {
	if known := m.lookup(key); known != nil {
		known.drifted.Store(true)
	}
}

func (m *memory) keys() []types.NamespacedName {
	var keys []types.NamespacedName
	for key := range m.states.Range {
		keys = append(keys, key.(types.NamespacedName)) // Only recall stores keys.
	}
	return keys
}

// isAhead reports whether the cache has yet to see our last write to the playground.
func (s *state) isAhead(cached *v1alpha1.QiskitPlayground) bool {
	order, err := resourceversion.CompareResourceVersion(s.resourceVersion, cached.ResourceVersion)
	return err == nil && order > 0
}

// needsPass reports whether Helm should run now, and if so clears drifted.
func (s *state) needsPass(playground *v1alpha1.QiskitPlayground, seen *observed, now time.Time) bool {
	switch {
	case s.inputs != inputsOf(playground):
		s.failures = 0
	case !s.due.IsZero() && !now.Before(s.due):
	case s.result.err != nil:
		// A failing pass changes objects too; following that would defeat the backoff.
		return false
	case s.result.held != nil && !seen.hasPodToProtect():
	case s.result.missing != nil && seen.hasPodToProtect():
		// The pod runs, so what was missing has probably come.
	case !s.drifted.Load():
		return false
	}
	s.drifted.Store(false)
	return true
}

func (s *state) record(playground *v1alpha1.QiskitPlayground, result passResult, resyncPeriod time.Duration) {
	s.inputs, s.result = inputsOf(playground), result
	switch {
	case apierrors.IsConflict(result.err):
		s.failures++
		s.due = time.Now().Add(backoff(s.failures) / 10)
	case result.wantsRetry():
		s.failures++
		s.due = time.Now().Add(backoff(s.failures))
	case resyncPeriod > 0:
		// The jitter spreads out playgrounds that were all checked at start-up.
		s.failures, s.due = 0, time.Now().Add(wait.Jitter(resyncPeriod, 0.2))
	default:
		s.failures, s.due = 0, time.Time{}
	}
}

// hasVerdict is false while the last pass failed for a reason that may well go
// away, so that a blip in the API server does not fail a healthy playground.
func (s *state) hasVerdict() bool {
	return s.failures > maxQuietFailures || !isTransient(s.result.err)
}

// isNamespaceEnding means that the playground is about to be deleted too.
func isNamespaceEnding(err error) bool {
	return apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause)
}

func isTransient(err error) bool {
	if isNamespaceEnding(err) {
		return true
	}
	var status apierrors.APIStatus
	if errors.As(err, &status) {
		code := status.Status().Code
		return code >= http.StatusInternalServerError || code == http.StatusConflict || code == http.StatusTooManyRequests
	}
	var network interface{ Timeout() bool }
	return errors.As(err, &network)
}

func backoff(failures int) time.Duration {
	return min(time.Second<<min(failures-1, 10), maxBackoff)
}
