package assignment

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/go-logr/logr"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
)

const (
	// indexPlayground finds a playground's transfers of coursework and of content.
	indexPlayground = "assignment.playground"
	// settleTime is how long changes of records are gathered before they are counted.
	settleTime = 2 * time.Second
)

var edited = builder.WithPredicates(predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{}))

// Setup adds the two controllers to mgr.
func Setup(ctx context.Context, mgr manager.Manager) error {
	return errors.Join(mgr.GetCache().IndexField(ctx, &v1alpha1.QiskitTransfer{}, indexPlayground, playgroundOf), setupClerk(mgr), setupTeller(mgr))
}

func playgroundOf(object client.Object) []string {
	if transfer, _ := object.(*v1alpha1.QiskitTransfer); transfer.Spec.Receive != nil || transfer.Spec.Send != nil || transfer.Spec.Content != nil {
		return []string{string(transfer.Spec.Playground)}
	}
	return nil
}

func setupClerk(mgr manager.Manager) error {
	cache := mgr.GetClient()
	labelled := handler.TypedEnqueueRequestsFromMapFunc(func(_ context.Context, object client.Object) []v1alpha1.StudentRef { return memberOf(object) })
	everyone := handler.TypedEnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) (refs []v1alpha1.StudentRef) {
		if classroom := findClassroom(ctx, cache, classKeyOf(object)); classroom != nil {
			for _, member := range class.Everyone(classroom) {
				refs = append(refs, member.Ref())
			}
		}
		return refs
	})
	owner := handler.TypedEnqueueRequestsFromMapFunc(func(ctx context.Context, transfer client.Object) []v1alpha1.StudentRef {
		playground := &v1alpha1.QiskitPlayground{}
		for _, name := range playgroundOf(transfer) {
			_ = cache.Get(ctx, client.ObjectKey{Namespace: transfer.GetNamespace(), Name: name}, playground, client.UnsafeDisableDeepCopy) // One that is gone is no one's.
		}
		return memberOf(playground)
	})
	return builder.TypedControllerManagedBy[v1alpha1.StudentRef](mgr).Named("coursework").
		WithOptions(controller.TypedOptions[v1alpha1.StudentRef]{
			MaxConcurrentReconciles: 4, ReconciliationTimeout: time.Minute,
			RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[v1alpha1.StudentRef](100*time.Millisecond, time.Minute),
		}).
		WithLogConstructor(func(ref *v1alpha1.StudentRef) logr.Logger {
			if ref == nil {
				return mgr.GetLogger().WithValues("controller", "coursework")
			}
			return mgr.GetLogger().WithValues("controller", "coursework", "classroom", ref.Classroom.String(), "student", ref.ID)
		}).
		Watches(&v1alpha1.QiskitAssignment{}, everyone, edited).
		Watches(&v1alpha1.QiskitClassroom{}, everyone, builder.WithPredicates(predicate.Funcs{UpdateFunc: bearsOnMembers})).
		Watches(&v1alpha1.QiskitPlayground{}, labelled).
		Watches(&corev1.PersistentVolumeClaim{}, labelled).
		Watches(&corev1.Secret{}, labelled, builder.WithPredicates(predicate.NewPredicateFuncs(coursework.IsRecord))).
		Watches(&v1alpha1.QiskitTransfer{}, owner, builder.WithPredicates(backup.IgnoreProgress)).
		Complete(clerk{cache})
}

func memberOf(object client.Object) []v1alpha1.StudentRef {
	if ref := v1alpha1.StudentOf(object); ref.ID != "" {
		return []v1alpha1.StudentRef{ref}
	}
	return nil
}

// classKeyOf takes a classroom or an assignment.
func classKeyOf(object client.Object) client.ObjectKey {
	if assignment, ok := object.(*v1alpha1.QiskitAssignment); ok {
		return classroomOf(assignment)
	}
	return client.ObjectKeyFromObject(object)
}

// bearsOnMembers leaves out a classroom's counts, and its notes of sign-outs, which change all day.
func bearsOnMembers(e event.UpdateEvent) bool {
	before, _ := e.ObjectOld.(*v1alpha1.QiskitClassroom)
	after, _ := e.ObjectNew.(*v1alpha1.QiskitClassroom)
	return before.Generation != after.Generation || coursework.ContentWish(before) != coursework.ContentWish(after) ||
		!maps.Equal(before.Status.Namespaces, after.Status.Namespaces) || !slices.Equal(before.Status.Problems, after.Status.Problems)
}

func setupTeller(mgr manager.Manager) error {
	cache := mgr.GetClient()
	// A class's and a console's changes bear on the assignments beside them, and so does an assignment that gives up its folder.
	neighbours := handler.EnqueueRequestsFromMapFunc(func(ctx context.Context, object client.Object) (requests []reconcile.Request) {
		var list v1alpha1.QiskitAssignmentList
		_ = cache.List(ctx, &list, client.InNamespace(object.GetNamespace()), client.UnsafeDisableDeepCopy) // The cache does not fail for its own object's namespace.
		_, isConsole := object.(*corev1.ConfigMap)
		for i := range list.Items {
			if isConsole || classroomOf(&list.Items[i]) == classKeyOf(object) {
				requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&list.Items[i])})
			}
		}
		return requests
	})
	never := func(event.UpdateEvent) bool { return false }
	return builder.ControllerManagedBy(mgr).Named("qiskitassignment").
		WithOptions(controller.Options{ReconciliationTimeout: time.Minute}).
		For(&v1alpha1.QiskitAssignment{}, edited).
		Watches(&v1alpha1.QiskitAssignment{}, neighbours, builder.WithPredicates(predicate.Funcs{CreateFunc: func(event.CreateEvent) bool { return false }, UpdateFunc: never})).
		Watches(&v1alpha1.QiskitClassroom{}, neighbours, builder.WithPredicates(predicate.GenerationChangedPredicate{})).
		Watches(&corev1.ConfigMap{}, neighbours).
		Watches(&corev1.Secret{}, changedEntries(), builder.WithPredicates(predicate.NewPredicateFuncs(coursework.IsRecord))).
		Complete(teller{client: cache, live: mgr.GetAPIReader()})
}

func changedEntries() handler.EventHandler {
	type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]
	wake := func(one, other client.Object, q queue) {
		before, _ := one.(*corev1.Secret)
		after, _ := other.(*corev1.Secret)
		for _, name := range coursework.ChangedAssignments(before, after) {
			q.AddAfter(reconcile.Request{NamespacedName: client.ObjectKey{Namespace: one.GetNamespace(), Name: name}}, settleTime)
		}
	}
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) { wake(e.Object, &corev1.Secret{}, q) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) { wake(e.ObjectOld, e.ObjectNew, q) },
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) { wake(e.Object, &corev1.Secret{}, q) },
	}
}
