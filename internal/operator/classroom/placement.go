package classroom

import (
	"cmp"
	"context"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// placeAll records the namespace of each student before anything of theirs is run there.
// It fills in one result for each, in the order of r.members, and fails only if the cache is behind.
func (r *reconciliation) placeAll(ctx context.Context, results []studentResult) error {
	var moves []location
	var moving []*studentResult
	for i, student := range r.members {
		from, to := r.record.locate(student.ID), location{student.ID, r.classroom.NamespaceOf(student.Student)}
		if from == to || results[i].err != nil {
			continue
		}
		if !r.mayMove(ctx, from, to) {
			r.moves[student.ID] = r.newMove(ctx, student, from, to)
			continue
		}
		results[i].err = r.attempt(ctx, student, "move", func(ctx context.Context) error { return r.handOver(ctx, student, from, to) })
		if results[i].err == nil {
			moves, moving = append(moves, to), append(moving, &results[i])
		}
	}
	err := r.saveRecord(ctx, moves)
	if isStale(err) {
		return err
	}
	r.record.err = err
	for _, result := range moving {
		result.err = err
	}
	for i, student := range r.members {
		at := r.record.locate(student.ID)
		results[i].namespace, results[i].playground = at.namespace, r.labelled[at].playground
		results[i].unserved = r.access.checkNamespace(ctx, at.namespace)
	}
	return nil
}

// mayMove is false while the student's newest files are where they have been. Only a copy of those changes that.
func (r *reconciliation) mayMove(ctx context.Context, from, to location) bool {
	old := r.labelled[from]
	isEmpty := old.moveNumber() < 0 && !old.hasPlayground()
	return r.consent.isWatched(from.namespace) && (isEmpty || r.labelled[to].moveNumber() > old.moveNumber() && !r.isOutdatedCopy(ctx, from, to))
}

// handOver ends a student's enrolment in one namespace, once their links, power and sign-outs have been carried to the other.
func (r *reconciliation) handOver(ctx context.Context, student class.Member, from, to location) error {
	if err := cmp.Or(r.record.err, r.consent.check(ctx, r.classroom, to.namespace)); err != nil {
		return err
	}
	if r.labelled[from] == (studentObjects{}) {
		return nil
	}
	return r.withObjects(ctx, from, func(old studentObjects) error {
		enrolment, homes := r.currentEnrolment(ctx, student, from, old), student.OwnHomeIDs(old.claim, old.secret)
		if enrolment.Secret == "" {
			if len(homes) == 0 || r.labelled[to].secret != nil {
				return nil
			}
			return r.syncSecret(ctx, student, to, r.labelled[to], enrolment, homes) // A former student is back, in another namespace.
		}
		r.deleted.Delete(r.playgroundKey(to)) // What is remembered of an earlier stay there is out of date.
		if old.hasPlayground() {
			r.deleted.Set(r.playgroundKey(to), class.CarriedOver(old.playground.Annotations), deletedMemory)
		}
		if err := r.withObjects(ctx, to, func(has studentObjects) error { return r.syncSecret(ctx, student, to, has, enrolment, homes) }); err != nil {
			return err
		}
		return r.dismiss(ctx, from, old)
	})
}
