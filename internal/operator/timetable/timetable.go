// Package timetable is a controller that starts a class's playgrounds ahead of each lesson. It remembers nothing:
// each playground records the last lesson that reached it, so a restart neither skips a student nor starts one twice.
package timetable

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

const (
	// lookAgain is how soon a lesson reaches a student who is enrolled, or whose suspension is lifted, while it lasts.
	lookAgain = 5 * time.Second
	// maxWait bounds a timer, which does not count the time for which its machine was suspended.
	maxWait = time.Minute
	// maxWrites bounds the requests of one second, most of which only mark a playground that runs already.
	maxWrites = 25
)

// Setup adds the controller to mgr.
func Setup(mgr manager.Manager) error {
	return builder.ControllerManagedBy(mgr).
		Named("timetable").
		For(&v1alpha1.QiskitClassroom{}, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		WithOptions(controller.Options{MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute}).
		Complete(&starter{client: mgr.GetClient(), now: time.Now})
}

type starter struct {
	client client.Client
	now    func() time.Time
}

// Reconcile does one second's share of a lesson's starts.
func (s *starter) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	classroom, now := &v1alpha1.QiskitClassroom{}, s.now()
	if err := s.client.Get(ctx, request.NamespacedName, classroom, client.UnsafeDisableDeepCopy); err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	coming := class.Meetings(classroom, now)
	if len(coming) == 0 || classroom.DeletionTimestamp != nil {
		return reconcile.Result{}, nil
	}
	meeting, isOn := class.CurrentMeeting(classroom, now)
	switch {
	case !isOn:
		return reconcile.Result{RequeueAfter: min(coming[0].Prepare.Sub(now), maxWait)}, nil
	case meeting.IsCalledOff(classroom):
		return reconcile.Result{RequeueAfter: lookAgain}, nil
	}
	members, err := class.Members(ctx, s.client, classroom)
	if err != nil {
		return reconcile.Result{}, err
	} else if s.reachSome(ctx, members, meeting) {
		return reconcile.Result{RequeueAfter: lookAgain}, nil
	}
	return reconcile.Result{RequeueAfter: max(time.Second-s.now().Sub(now), time.Millisecond)}, nil
}

// reachSome reports whether it has been through everyone. A playground that refuses the write holds up no other.
func (s *starter) reachSome(ctx context.Context, members []class.Member, meeting class.Meeting) (isThrough bool) {
	var starts, writes int
	for _, member := range members {
		if !member.Awaits(meeting) {
			continue
		}
		if starts == class.StartsPerSecond || writes == maxWrites {
			return false
		}
		reached := member.Playground.DeepCopy()
		delete(reached.Annotations, v1alpha1.AnnotationStopped)
		metav1.SetMetaDataAnnotation(&reached.ObjectMeta, v1alpha1.AnnotationLesson, meeting.Mark())
		// The lock gives way to a stop that came after the playground was read.
		switch err := s.client.Patch(ctx, reached, client.MergeFromWithOptions(member.Playground, client.MergeFromWithOptimisticLock{})); {
		case err == nil:
			if writes++; member.Playground.WantsStop() {
				starts++
			}
		case !apierrors.IsConflict(err) && !apierrors.IsNotFound(err):
			log.FromContext(ctx).Error(err, "Cannot start a playground for its lesson yet", "playground", client.ObjectKeyFromObject(reached))
		}
	}
	return true
}
