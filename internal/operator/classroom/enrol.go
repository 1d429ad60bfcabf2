package classroom

import (
	"context"
	"crypto/rand"
	"errors"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// enrol brings one student's Secret and playground up to date, and makes no request if they are.
// If that fails, or obstacle says that it would, staff can still stop or suspend the student, and end their links.
func (r *reconciliation) enrol(ctx context.Context, student class.Member, obstacle error) error {
	at, err := r.record.locate(student.ID), obstacle
	if err == nil {
		err = r.consent.check(ctx, r.classroom, at.namespace)
	}
	isWelcome := err == nil
	if isWelcome {
		err = r.withObjects(ctx, at, func(has studentObjects) error { return r.sync(ctx, student, at, has) })
	}
	if err == nil || !r.labelled[at].hasPlayground() {
		return err
	}
	return errors.Join(err, r.withObjects(ctx, at, func(has studentObjects) error {
		if !has.hasPlayground() {
			return nil
		}
		return errors.Join(r.passOnPower(ctx, student, has.playground, isWelcome), r.copyEnrolment(ctx, student, has))
	}))
}

func (r *reconciliation) sync(ctx context.Context, student class.Member, at location, has studentObjects) error {
	if has.playground != nil && has.playground.DeletionTimestamp != nil {
		return nil // Its going brings another call.
	}
	if isHeldInOtherRole(student, has.secret) {
		return idReused(student) // Its holder has yet to be dismissed.
	}
	enrolment := r.currentEnrolment(ctx, student, at, has)
	if has.playground == nil {
		if err := r.checkHome(ctx, student, at, has, enrolment); err != nil {
			return err
		}
	}
	if err := r.settleCopy(ctx, has); err != nil {
		return err
	}
	if enrolment.Secret == "" {
		enrolment = class.Enrolment{Secret: rand.Text(), Revision: class.LinksRevision(r.classroom)}
		r.forgetEnrolment(at)
	}
	if err := r.syncSecret(ctx, student, at, has, enrolment, nil); err != nil {
		return err
	}
	if has.playground == nil {
		return r.createPlayground(ctx, student, at, enrolment)
	}
	return r.updatePlayground(ctx, student, has.playground, enrolment)
}

// checkHome keeps a new playground off a claim that is someone else's. An
// enrolment that never ended is one person's, however their address was edited.
func (r *reconciliation) checkHome(ctx context.Context, student class.Member, at location, has studentObjects, enrolment class.Enrolment) error {
	ref := r.classroom.StudentRef(student.ID)
	claim, err := getOwn[corev1.PersistentVolumeClaim](ctx, r.client, ref, at.namespace, ref.ClaimName())
	if claim != nil && has.secret != nil && enrolment.Secret == "" && !student.InheritHome && !student.IsPersonIn(has.secret) {
		return idReused(student)
	}
	return err
}
