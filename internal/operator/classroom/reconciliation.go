package classroom

import (
	"cmp"
	"context"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

const (
	// concurrency is how many students of a class are worked on at once.
	concurrency = 8
	// studentTimeout keeps a request that hangs from holding up the class.
	studentTimeout = time.Minute
)

// reconciliation is one call of Reconcile.
type reconciliation struct {
	*Reconciler
	classroom *v1alpha1.QiskitClassroom
	// members are the students and then the owners of staff playgrounds, whom the rest of this package calls students too.
	members []class.Member
	access  access
	// labelled is all that carries the class's labels. Anyone can write those, so only what is where record says counts.
	labelled map[location]studentObjects
	record   *homeRecord
	// moves are those that the operator is carrying out, by student's id, and transfers are those of any move.
	moves     map[string]*move
	transfers map[location]*v1alpha1.QiskitTransfer
	// mayAdopt asks the API server whether the classroom is still there, since adopting
	// for one that is being deleted would undo the garbage collector's orphaning.
	mayAdopt func() bool
	alarm    alarm
}

func (r *Reconciler) newReconciliation(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (*reconciliation, error) {
	labelled, err := r.listLabelled(ctx, client.ObjectKeyFromObject(classroom))
	if err != nil {
		return nil, err
	}
	transfers, err := r.listMoveTransfers(ctx, client.ObjectKeyFromObject(classroom))
	if err != nil {
		return nil, err
	}
	access, err := r.loadAccess(ctx, classroom)
	if err != nil {
		return nil, err
	}
	mayAdopt := sync.OnceValue(func() bool {
		current := &v1alpha1.QiskitClassroom{}
		return r.live.Get(ctx, client.ObjectKeyFromObject(classroom), current) == nil && current.UID == classroom.UID && current.DeletionTimestamp == nil
	})
	return &reconciliation{
		Reconciler: r, classroom: classroom, members: class.Everyone(classroom), access: access,
		labelled: labelled, record: r.loadRecord(ctx, classroom), moves: map[string]*move{}, transfers: transfers, mayAdopt: mayAdopt,
	}, nil
}

func (r *reconciliation) run(ctx context.Context) error {
	r.alarm.setIfToCome(r.classroom.Spec.EndsAt)
	r.alarm.setIfToCome(r.classroom.Spec.ProfileUntil)
	for _, student := range r.classroom.Spec.Students {
		r.alarm.setIfToCome(student.ProfileUntil)
	}
	setupErr := r.ensureFinalizer(ctx)
	if isStale(setupErr) {
		return setupErr
	}
	// Those who have left come first: until their playground goes, they can still use it.
	dismissErr := r.dismissAll(ctx, r.leavers())
	keyErr := r.ensureLinkKey(ctx)
	results := make([]studentResult, len(r.members))
	namespacesErr := r.provideNamespaces(ctx, results)
	if r.isSuperseded(ctx) {
		return nil // As below.
	} else if err := r.placeAll(ctx, results); err != nil {
		return err
	}
	abandonErr := r.abandonMoves(ctx)
	if !r.enrolAll(ctx, results) {
		return nil // The change that cut it short brings another call.
	}
	classErr := cmp.Or(setupErr, dismissErr, keyErr, namespacesErr, r.record.err, abandonErr, checkPower(r.classroom))
	if classErr != nil || slices.ContainsFunc(results, func(student studentResult) bool { return student.err != nil }) {
		r.alarm.set(time.Now().Add(retryAfter))
	}
	if isStale(classErr) {
		return classErr
	}
	status := computeStatus(r.classroom, results, cmp.Or(classErr, r.access.check(), checkTimeZone(r.classroom)))
	if memory, isLimited := r.settings.Defaults.Limits[corev1.ResourceMemory]; isLimited {
		status.DefaultMemory = v1alpha1.Amount(memory.String())
	}
	return r.report(ctx, status)
}

// enrolAll gives each student their own outcome, so one who fails blocks no other. It gives up
// and returns false once the classroom changes, so that the newest word never waits for an older one to be carried out.
func (r *reconciliation) enrolAll(ctx context.Context, results []studentResult) bool {
	var group errgroup.Group
	group.SetLimit(concurrency)
	defer group.Wait() //nolint:errcheck // The errors are in results.
	for _, urgent := range []bool{true, false} {
		for i, student := range r.members {
			if student.Suspend != urgent {
				continue
			}
			if r.isSuperseded(ctx) {
				return false
			}
			group.Go(func() error {
				if move := r.moves[student.ID]; move != nil {
					move.advance(ctx)
					results[i].move = move.report
				}
				results[i].err = r.attempt(ctx, student, "enrol", func(ctx context.Context) error { return r.enrol(ctx, student, results[i].err) })
				return nil
			})
		}
	}
	return true
}

func (r *reconciliation) isSuperseded(ctx context.Context) bool {
	newest := &v1alpha1.QiskitClassroom{}
	err := r.client.Get(ctx, client.ObjectKeyFromObject(r.classroom), newest, client.UnsafeDisableDeepCopy)
	return err != nil || inputsOf(newest) != inputsOf(r.classroom)
}

// inputs is all of a classroom that bears on its students.
type inputs struct {
	uid                   types.UID
	generation            int64
	power, restart, links string
	hasEnded              bool
}

func inputsOf(classroom *v1alpha1.QiskitClassroom) inputs {
	return inputs{
		uid: classroom.UID, generation: classroom.Generation, hasEnded: class.HasEnded(classroom, time.Now()),
		power: classroom.Annotations[v1alpha1.AnnotationPower], restart: classroom.Annotations[v1alpha1.AnnotationRestart], links: class.LinksRevision(classroom),
	}
}

// attempt runs one step for one student, or repeats its error if it has failed recently with the same inputs.
func (r *reconciliation) attempt(ctx context.Context, student class.Member, step string, run func(context.Context) error) error {
	key := struct {
		inputs
		student, step string
	}{inputsOf(r.classroom), student.ID, step}
	if recent, failed := r.failures.Get(key); failed {
		err, _ := recent.(error)
		return err
	}
	ctx, cancel := context.WithTimeout(ctx, studentTimeout)
	defer cancel()
	err := run(ctx)
	if err != nil {
		r.failures.Set(key, err, retryAfter)
	}
	return err
}

func (r *reconciliation) report(ctx context.Context, status v1alpha1.ClassroomStatus) error {
	if equality.Semantic.DeepEqual(r.classroom.Status, status) {
		return nil
	}
	r.classroom.Status = status
	return client.IgnoreNotFound(r.client.Status().Update(ctx, r.classroom))
}
