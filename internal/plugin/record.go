package plugin

import (
	"context"
	"fmt"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
)

// flushWait is how long a verb spends on putting its events in the store. What is left goes with a later one's.
const flushWait = 5 * time.Second

// record adds events to a class's history. What they tell of has happened, so a failure is only a warning.
func (a *app) record(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, events ...history.Event) {
	if err := a.tryToRecord(context.WithoutCancel(ctx), s, classroom, events); err != nil {
		a.say("warning: this is not in the class's history: %v", err)
	}
}

func (a *app) tryToRecord(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, events []history.Event) error {
	if len(events) == 0 {
		return nil
	}
	whoami := &authenticationv1.SelfSubjectReview{}
	if err := s.Create(ctx, whoami); err != nil {
		return fmt.Errorf("asking the cluster who you are: %w", err)
	}
	log := history.Log{Client: s, Classroom: classroom}
	if err := log.Record(ctx, history.Actor{Who: whoami.Status.UserInfo.Username, Via: history.ViaPlugin}, events...); err != nil {
		return err
	}
	// A console puts them in the store within a minute, and is nearer to it.
	if consoles, err := class.FindConsoles(ctx, s, classroom.Namespace); err == nil && len(consoles) == 0 {
		_ = a.flushHistory(ctx, s, classroom) // They are safe where they are.
	}
	return nil
}

func (a *app) flushHistory(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
	ctx, cancel := context.WithTimeout(ctx, flushWait)
	defer cancel()
	return history.Log{Client: s, Classroom: classroom}.Flush(ctx, func() (*store.Bucket, error) { return a.openBucket(ctx, s, classroom) })
}

// editClass is class.Edit with a record of what it changed.
func (a *app) editClass(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, edit func(*v1alpha1.QiskitClassroom) error) (*v1alpha1.QiskitClassroom, error) {
	written, events, err := history.Edit(ctx, s, classroom, edit)
	a.record(ctx, s, classroom, events...)
	return written, err
}

// recordCommand notes, before it runs, a verb that is given a playground of a class. A student who has a namespace
// of their own can read no classroom, and is not told off for that.
func (a *app) recordCommand(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) {
	classroom := class.ClassOf(ctx, s, playground)
	if member, found := class.MemberWithID(classroom, v1alpha1.StudentOf(playground).ID); found && a.verb != "" {
		a.record(ctx, s, classroom, history.Of(member, history.Command, a.verb))
		a.verb = ""
	}
}

// recordOn records an event about an assignment, for the student with this id if there is one.
func (a *app) recordOn(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment, id string, action history.Action) {
	member, _ := class.MemberWithID(classroom, id)
	a.record(ctx, s, classroom, history.Of(member, action, assignment.Spec.Folder+": "+history.TimesOf(classroom, assignment, id)))
}
