package classroom

import (
	"cmp"
	"context"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// placeAll records the namespace of each student before anything of theirs is run there.
// It returns one result for each, in the roster's order, or an error if the cache is behind.
func (p *pass) placeAll(ctx context.Context) ([]studentResult, error) {
	results := make([]studentResult, len(p.classroom.Spec.Students))
	var moves []location
	var moving []*studentResult
	for i, student := range p.classroom.Spec.Students {
		from, to := p.record.locate(student.ID), location{student.ID, p.classroom.NamespaceOf(student)}
		if from == to || !p.mayMove(from, to) {
			continue
		}
		results[i].err = p.attempt(ctx, student, "move", func(ctx context.Context) error { return p.handOver(ctx, student, from, to) })
		if results[i].err == nil {
			moves, moving = append(moves, to), append(moving, &results[i])
		}
	}
	err := p.saveRecord(ctx, moves)
	if isStale(err) {
		return nil, err
	}
	p.record.err = err
	for _, result := range moving {
		result.err = err
	}
	for i, student := range p.classroom.Spec.Students {
		at := p.record.locate(student.ID)
		results[i].namespace, results[i].playground = at.namespace, p.labelled[at].playground
	}
	return results, nil
}

// mayMove is false while the student's newest files are where they have been. Only a copy of those changes that.
func (p *pass) mayMove(from, to location) bool {
	old := p.labelled[from]
	isEmpty := old.moveNumber() < 0 && !old.hasPlayground()
	return p.consent.isWatched(from.namespace) && (isEmpty || p.labelled[to].moveNumber() > old.moveNumber())
}

// handOver ends a student's enrolment in one namespace, once their links have been carried to the other.
func (p *pass) handOver(ctx context.Context, student v1alpha1.Student, from, to location) error {
	if err := cmp.Or(p.record.err, p.consent.check(ctx, p.classroom, to.namespace)); err != nil {
		return err
	}
	if p.labelled[from] == (studentObjects{}) {
		return nil
	}
	return p.withObjects(ctx, from, func(old studentObjects) error {
		enrolment := p.currentEnrolment(ctx, from, old)
		if enrolment == "" {
			return nil
		}
		p.deleted.Delete(p.playgroundKey(to)) // What is remembered of an earlier stay there is out of date.
		if err := p.withObjects(ctx, to, func(has studentObjects) error { return p.syncSecret(ctx, student, to, has.secret, enrolment) }); err != nil {
			return err
		}
		return p.dismiss(ctx, from, old)
	})
}
