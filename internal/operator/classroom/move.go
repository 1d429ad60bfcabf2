package classroom

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// move copies one student's home to another namespace through the class's store: a verified snapshot, a new claim, a restore
// that must reach the same checksum, and then the move number, on which the hand-over follows. Each step is derived from
// the objects that are there, so a move resumes wherever it was cut off, and ends when the roster no longer asks for it.
type move struct {
	*reconciliation
	student  class.Member
	from, to location
	// revision is the source's homeRevision. A transfer or a copy of any other is out of date.
	revision string
	// report is what status is to say. It is set by advance.
	report *problem
	// holds keeps the playground suspended, which leaves the roster, and the student's own start or stop, as they are.
	holds bool
}

// newMove is nil unless the operator itself can move the student. The plugin may still be able to.
func (r *reconciliation) newMove(ctx context.Context, student class.Member, from, to location) *move {
	source, existing := r.labelled[from], r.labelled[to].claim
	_, isOwnCopy := class.OperatorCopyOf(existing)
	if class.StoreOf(r.classroom, r.access.consoles) == "" || student.IsHeldByPlugin() || !source.hasPlayground() || source.moveNumber() < 0 ||
		existing != nil && (!isOwnCopy || existing.DeletionTimestamp != nil) {
		return nil
	}
	return &move{reconciliation: r, student: student, from: from, to: to, revision: r.homeRevision(ctx, from)}
}

// homeRevision changes whenever the files at a location may have. No pod starts without a new generation of its Deployment,
// and other writers mark the claim.
func (r *reconciliation) homeRevision(ctx context.Context, at location) string {
	has, deployment := r.labelled[at], &appsv1.Deployment{}
	if has.claim == nil || has.playground == nil {
		return ""
	}
	_ = r.client.Get(ctx, client.ObjectKey{Namespace: at.namespace, Name: has.playground.DeploymentName()}, deployment) // Having none is a revision too.
	return fmt.Sprintf("%s/%s/%d/%.40s", has.claim.UID, deployment.UID, deployment.Generation, has.claim.Annotations[v1alpha1.AnnotationLastWrite])
}

// advance takes the next step. The student is not suspended for a move that is known to be impossible.
func (m *move) advance(ctx context.Context) {
	source := m.labelled[m.from].playground
	err := m.attempt(ctx, m.student, "check move", m.check)
	if _, isImpossible := errors.AsType[*problem](err); isImpossible || err != nil && !source.Spec.Suspend {
		m.report = asProblem(err)
		m.alarm.set(time.Now().Add(retryAfter))
		return
	}
	m.holds, m.report = true, m.progress("Their playground is being stopped.")
	if err == nil && isSuspendedAndStopped(source) {
		err = m.attempt(ctx, m.student, "copy", m.copyUnlessStale)
	}
	if err != nil {
		m.report = m.failure(fmt.Sprintf("The cluster refuses: %v.", err))
		m.alarm.set(time.Now().Add(retryAfter))
	}
}

// copyUnlessStale makes no failure of a cache that is behind. Its catching up brings another call.
func (m *move) copyUnlessStale(ctx context.Context) error {
	if err := m.copyHome(ctx); !isStale(err) {
		return err
	}
	m.alarm.set(time.Now().Add(retryAfter)) // Someone else's object may have the name, and brings no event when it goes.
	return nil
}

func isSuspendedAndStopped(playground *v1alpha1.QiskitPlayground) bool {
	serving := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionServing)
	return playground.Spec.Suspend && playground.Status.ObservedGeneration == playground.Generation && serving != nil && serving.Reason == v1alpha1.ReasonStopped
}

// copyHome looks at the restore first, since the snapshot's transfer may have been cleared away meanwhile.
func (m *move) copyHome(ctx context.Context) error {
	snapshot, restore, copied := m.transfers[m.from], m.transfers[m.to], m.labelled[m.to].claim
	m.report = m.progress("Their files are being copied.")
	switch {
	case copied != nil && v1alpha1.MoveNumber(copied) > 0:
		return nil // It is out of date, and abandonMoves has taken the number back.
	case restore != nil && !m.isOwnRestore(restore, copied):
		return m.deleteTransfers(ctx, restore)
	case restore == nil && snapshot != nil && !m.isOwnSnapshot(snapshot):
		return m.deleteTransfers(ctx, snapshot)
	}
	switch current := cmp.Or(restore, snapshot); {
	case current == nil:
		return m.client.Create(ctx, m.newSnapshot())
	case current.Status.Phase == v1alpha1.TransferFailed:
		return m.retry(ctx, current)
	case !current.IsFinished():
		m.report = m.progress(fmt.Sprintf("Their files are being copied; `kubectl get qt %s -n %s -o wide` shows how far.", current.Name, current.Namespace))
		return nil
	case restore != nil:
		return m.numberCopy(ctx, copied)
	default:
		copied, err := m.prepareCopy(ctx, snapshot.Status.Snapshot.Home)
		if err != nil {
			return err
		}
		return m.client.Create(ctx, m.newRestore(snapshot, copied))
	}
}

func (m *move) progress(step string) *problem {
	return problemf(v1alpha1.ReasonMoving, "The student is being moved to the namespace %q. %s", m.to.namespace, step)
}

func (m *move) failure(cause string) *problem {
	return problemf(v1alpha1.ReasonMoveFailed, "The move to the namespace %q will be tried again; to let the student work meanwhile, set their namespace back. %s", m.to.namespace, cause)
}

// isHeld reports whether a move keeps the student's playground suspended.
func (r *reconciliation) isHeld(student class.Member) bool {
	move := r.moves[student.ID]
	return move != nil && move.holds
}
