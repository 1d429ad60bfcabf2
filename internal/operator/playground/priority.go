package playground

import (
	"context"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/handler"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// The priorities in the queue, above the resync's handler.LowPriority.
const (
	// priorityBulk is for what may come for a whole class at once, and for all that nobody waits for.
	priorityBulk = 0
	// prioritySingle is for what is usually done to one playground.
	prioritySingle = 10
	// priorityStart is for a start or restart that does not say who asked. The clients of 0.1.0 start a whole class that way too.
	priorityStart = 20
	// priorityWaiting is for a person who is waiting.
	priorityWaiting = 30
)

const (
	// maxAttention is how long a playground that does not settle keeps its priority.
	maxAttention = 10 * time.Minute
	// maxYield is how long one call can hold back those of lower priority.
	maxYield = 5 * time.Second
)

// priorityOfCreation also serves for the playgrounds that are found at start-up.
func priorityOfCreation(playground *v1alpha1.QiskitPlayground) int {
	edited, wasStopped := playground.Status.ObservedGeneration != playground.Generation, playground.Status.Phase == v1alpha1.PhaseStopped
	switch {
	case wasStopped && !playground.WantsStop():
		return priorityStart
	case edited && v1alpha1.StudentOf(playground).ID == "":
		return prioritySingle
	case edited || playground.WantsStop() && !wasStopped:
		return priorityBulk
	default:
		return handler.LowPriority
	}
}

func priorityOfUpdate(before, after *v1alpha1.QiskitPlayground) int {
	changed := func(annotation string) bool { return before.Annotations[annotation] != after.Annotations[annotation] }
	switch {
	case changed(v1alpha1.AnnotationWaiting):
		return priorityWaiting
	case before.Spec.Suspend != after.Spec.Suspend, changed(v1alpha1.AnnotationEnrolment):
		return prioritySingle
	case changed(v1alpha1.AnnotationClassPower), changed(v1alpha1.AnnotationClassRestart), changed(v1alpha1.AnnotationLesson):
		return priorityBulk
	case before.WantsStop() && !after.WantsStop(), changed(v1alpha1.AnnotationRestart):
		return priorityStart
	case before.Generation != after.Generation && v1alpha1.StudentOf(after).ID == "":
		return prioritySingle
	default:
		return priorityBulk
	}
}

// priorities remembers the playgrounds that someone is waiting for, so that all
// their events go ahead of bulk work until they have settled.
type priorities struct {
	mu      sync.Mutex
	raised  map[types.NamespacedName]attention
	running map[types.NamespacedName]runningCall
}

type attention struct {
	priority int
	// resourceVersion is that of the playground that asked for it.
	resourceVersion string
	until           time.Time
}

type runningCall struct {
	priority int
	// done is closed when the call ends, or has run for maxYield.
	done <-chan struct{}
}

func newPriorities() *priorities {
	return &priorities{raised: map[types.NamespacedName]attention{}, running: map[types.NamespacedName]runningCall{}}
}

func (p *priorities) of(key types.NamespacedName) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	if raised := p.raised[key]; time.Now().Before(raised.until) {
		return raised.priority
	}
	return priorityBulk
}

func (p *priorities) raise(playground *v1alpha1.QiskitPlayground, priority int) {
	if priority <= priorityBulk {
		return
	}
	key := client.ObjectKeyFromObject(playground)
	raised := attention{priority: max(priority, p.of(key)), resourceVersion: playground.ResourceVersion, until: time.Now().Add(maxAttention)}
	p.mu.Lock()
	defer p.mu.Unlock()
	p.raised[key] = raised
}

// lower ends a playground's priority, unless a newer version of it has asked for that.
func (p *priorities) lower(playground client.Object) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if key := client.ObjectKeyFromObject(playground); !isNewer(p.raised[key].resourceVersion, playground.GetResourceVersion()) {
		delete(p.raised, key)
	}
}

// takeTurn waits for the calls of higher priority that are under way. The queue's order is not
// enough: while one worker runs Helm for a start, the others could stop a whole class.
func (p *priorities) takeTurn(ctx context.Context, key types.NamespacedName) (end func()) {
	priority := p.of(key)
	for _, done := range p.above(priority) {
		<-done
	}
	turn, cancel := context.WithTimeout(ctx, maxYield)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running[key] = runningCall{priority: priority, done: turn.Done()}
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.running, key)
		cancel()
	}
}

func (p *priorities) above(priority int) (calls []<-chan struct{}) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, call := range p.running {
		if call.priority > priority {
			calls = append(calls, call.done)
		}
	}
	return calls
}
