package playground

import (
	"sync"

	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// memory holds what the controller remembers between calls. It only saves
// work: after a restart, each playground gets one pass that rebuilds it.
type memory struct {
	states sync.Map // of types.NamespacedName to *state
}

// state belongs to the worker that is reconciling the playground. Event handlers write only to drift and evictions, which have locks.
type state struct {
	uid types.UID
	// resourceVersion is the newest version of the playground that was read or written.
	resourceVersion string
	last            lastPass
	// signals are those that needsPass was last given.
	signals           signals
	uninstallFailures int
	// claimDeletedUnder saves reading a deleted claim again, since a deletion cannot be undone.
	claimDeletedUnder types.UID
	// watchedPod is the pod in status.usage, once this process has seen it run. It then also sees it end.
	watchedPod types.UID
	tlsSecret  tlsCheck
	namedClaim namedClaim
	drift      drift
	evictions  evictionRecord
}

func (m *memory) recall(playground *v1alpha1.QiskitPlayground) *state {
	key := types.NamespacedName{Namespace: playground.Namespace, Name: playground.Name}
	if known := m.lookup(key); known != nil && known.uid == playground.UID {
		return known
	}
	fresh := &state{uid: playground.UID}
	fresh.evictions.resume(playground)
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
		known.drift.noteChange(objectVersion{})
	}
}

func (m *memory) keys() []types.NamespacedName {
	var keys []types.NamespacedName
	for key := range m.states.Range {
		keys = append(keys, key.(types.NamespacedName)) // Only recall stores keys.
	}
	return keys
}

// hasPassed reports whether this run of the operator has acted on the playground before.
func (s *state) hasPassed() bool { return s.last.inputs != inputs{} }
