package classroom

import (
	"cmp"
	"context"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// placeAll records the namespace of each student before anything of theirs is run there.
// It returns one result for each, in the roster's order, or an error if the cache is behind.
func (r *reconciliation) placeAll(ctx context.Context) ([]studentResult, error) {
	results := make([]studentResult, len(r.classroom.Spec.Students))
	var moves []location
	var moving []*studentResult
	for i, student := range r.classroom.Spec.Students {
		from, to := r.record.locate(student.ID), location{student.ID, r.classroom.NamespaceOf(student)}
		if from == to || !r.mayMove(from, to) {
			continue
		}
		results[i].err = r.attempt(ctx, student, "move", func(ctx context.Context) error { return r.handOver(ctx, student, from, to) })
		if results[i].err == nil {
			moves, moving = append(moves, to), append(moving, &results[i])
		}
	}
	err := r.saveRecord(ctx, moves)
	if isStale(err) {
		return nil, err
	}
	r.record.err = err
	for _, result := range moving {
		result.err = err
	}
	for i, student := range r.classroom.Spec.Students {
		at := r.record.locate(student.ID)
		results[i].namespace, results[i].playground = at.namespace, r.labelled[at].playground
	}
	return results, nil
}

// mayMove is false while the student's newest files are where they have been. Only a copy of those changes that.
func (r *reconciliation) mayMove(from, to location) bool {
	old := r.labelled[from]
	isEmpty := old.moveNumber() < 0 && !old.hasPlayground()
	return r.consent.isWatched(from.namespace) && (isEmpty || r.labelled[to].moveNumber() > old.moveNumber())
}

// handOver ends a student's enrolment in one namespace, once their links have been carried to the other.
func (r *reconciliation) handOver(ctx context.Context, student v1alpha1.Student, from, to location) error {
	if err := cmp.Or(r.record.err, r.consent.check(ctx, r.classroom, to.namespace)); err != nil {
		return err
	}
	if r.labelled[from] == (studentObjects{}) {
		return nil
	}
	return r.withObjects(ctx, from, func(old studentObjects) error {
		enrolment := r.currentEnrolment(ctx, student, from, old)
		if enrolment == "" {
			return nil
		}
		r.deleted.Delete(r.playgroundKey(to)) // What is remembered of an earlier stay there is out of date.
		if err := r.withObjects(ctx, to, func(has studentObjects) error { return r.syncSecret(ctx, student, to, has.secret, enrolment) }); err != nil {
			return err
		}
		return r.dismiss(ctx, from, old)
	})
}
