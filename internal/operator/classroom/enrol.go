package classroom

import (
	"context"
	"crypto/rand"
	"errors"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// enrol brings one student's Secret and playground up to date, and makes no request if they
// are. If that fails, or obstacle says that it would, staff can still stop or suspend the student.
func (p *pass) enrol(ctx context.Context, student v1alpha1.Student, obstacle error) error {
	at, err := p.record.locate(student.ID), obstacle
	if err == nil {
		err = p.consent.check(ctx, p.classroom, at.namespace)
	}
	if err == nil {
		err = p.withObjects(ctx, at, func(has studentObjects) error { return p.sync(ctx, student, at, has) })
	}
	if err == nil || !p.labelled[at].hasPlayground() {
		return err
	}
	return errors.Join(err, p.withObjects(ctx, at, func(has studentObjects) error { return p.restrain(ctx, student, has) }))
}

func (p *pass) sync(ctx context.Context, student v1alpha1.Student, at location, has studentObjects) error {
	if has.playground != nil && has.playground.DeletionTimestamp != nil {
		return nil // Its going brings another call.
	}
	enrolment := p.currentEnrolment(ctx, at, has)
	if has.playground == nil {
		if err := p.checkHome(ctx, student, at, has, enrolment); err != nil {
			return err
		}
	}
	if enrolment == "" {
		enrolment = rand.Text()
		p.deleted.Delete(p.playgroundKey(at))
	}
	if err := p.syncSecret(ctx, student, at, has.secret, enrolment); err != nil {
		return err
	}
	if has.playground == nil {
		return p.createPlayground(ctx, student, at, enrolment)
	}
	return p.updatePlayground(ctx, student, has.playground, enrolment)
}

// checkHome keeps a new playground off a claim that is someone else's. An
// enrolment that never ended is one person's, however their address was edited.
func (p *pass) checkHome(ctx context.Context, student v1alpha1.Student, at location, has studentObjects, enrolment string) error {
	ref := p.classroom.StudentRef(student.ID)
	claim, err := getOwn[corev1.PersistentVolumeClaim](ctx, p.client, ref, at.namespace, ref.ClaimName())
	if claim != nil && has.secret != nil && enrolment == "" && !student.InheritHome && class.FoldEmail(class.PersonIn(has.secret).Email) != class.FoldEmail(student.Email) {
		return idReused(p.classroom, student.ID)
	}
	return err
}
