package classroom

import (
	"context"
	"errors"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/furnish"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// Settings are the operator's, as far as they bear on classes.
type Settings struct {
	// Namespaces are those that it serves, or empty for all, and Selector chooses its resources there.
	Namespaces []string
	Selector   labels.Selector
	Defaults   values.Defaults
	// StudentNamespaces are those whose classes may use namespacePerStudent.
	StudentNamespaces []string
	// TransferRequests are those of a transfer's Job.
	TransferRequests corev1.ResourceList
}

// Setup adds the controller to mgr.
func Setup(ctx context.Context, mgr manager.Manager, settings Settings) error {
	live, err := client.New(mgr.GetConfig(), client.Options{HTTPClient: mgr.GetHTTPClient(), Scheme: mgr.GetScheme(), Mapper: mgr.GetRESTMapper()})
	if err != nil {
		return err
	}
	r := &Reconciler{
		client: mgr.GetClient(), live: live, settings: settings, furnisher: furnish.New(live),
		failures: cache.NewExpiring(), deleted: cache.NewExpiring(), troubles: cache.NewExpiring(),
	}
	c, err := controller.New("qiskitclassroom", mgr, controller.Options{
		Reconciler:              r,
		MaxConcurrentReconciles: 4,
		RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](100*time.Millisecond, retryAfter),
	})
	if err != nil {
		return err
	}
	r.consent = &consent{cache: mgr.GetCache(), live: r.live, watched: settings.Namespaces, watchNamespaces: sync.OnceValue(func() error {
		return c.Watch(source.Kind[client.Object](mgr.GetCache(), &corev1.Namespace{}, onAnyChange(r.wakeClassesAcceptedBy)))
	})}
	edited := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	err = c.Watch(source.Kind[client.Object](mgr.GetCache(), &v1alpha1.QiskitClassroom{}, &handler.EnqueueRequestForObject{}, edited))
	err = errors.Join(err, c.Watch(source.Kind[client.Object](mgr.GetCache(), &v1alpha1.QiskitPlayground{}, r.deletionHandler())))
	err = errors.Join(err, c.Watch(source.Kind[client.Object](mgr.GetCache(), &corev1.ConfigMap{}, onAnyChange(r.wakeAllClasses))))
	for _, kind := range []client.Object{&v1alpha1.QiskitPlayground{}, &corev1.PersistentVolumeClaim{}, &corev1.Secret{}} {
		err = errors.Join(err,
			mgr.GetCache().IndexField(ctx, kind, indexClassroom, classroomOf),
			c.Watch(source.Kind(mgr.GetCache(), kind, onAnyChange(r.wakeClassOf), predicate.Not(predicate.NewPredicateFuncs(coursework.IsRecord)))),
		)
	}
	return errors.Join(err,
		mgr.GetCache().IndexField(ctx, &v1alpha1.QiskitTransfer{}, indexClassroom, classroomOf),
		c.Watch(source.Kind[client.Object](mgr.GetCache(), &v1alpha1.QiskitTransfer{}, onAnyChange(r.wakeClassOf), predicate.NewPredicateFuncs(isOfMove), backup.IgnoreProgress)),
	)
}

func classroomOf(object client.Object) []string {
	if classroom := v1alpha1.StudentOf(object).Classroom; classroom.Name != "" {
		return []string{classroom.String()}
	}
	return nil
}

func onAnyChange(wake func(client.Object, queue)) handler.EventHandler {
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) { wake(e.Object, q) },
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) { wake(e.Object, q) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
			wake(e.ObjectOld, q)
			wake(e.ObjectNew, q)
		},
	}
}

// deletionHandler does not wait for a playground to be gone, since the cache knows that before any handler does.
func (r *Reconciler) deletionHandler() handler.EventHandler {
	noteIfTerminating := func(playground client.Object) {
		if playground.GetDeletionTimestamp() != nil {
			r.noteDeletion(playground)
		}
	}
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e event.CreateEvent, _ queue) { noteIfTerminating(e.Object) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, _ queue) { noteIfTerminating(e.ObjectNew) },
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, _ queue) { r.noteDeletion(e.Object) },
	}
}

func (r *Reconciler) wakeClassOf(object client.Object, q queue) {
	if classroom := v1alpha1.StudentOf(object).Classroom; classroom.Name != "" {
		q.AddAfter(reconcile.Request{NamespacedName: classroom}, r.settleTime(classroom))
	}
}

func (r *Reconciler) wakeClassesAcceptedBy(namespace client.Object, q queue) {
	for key := range r.sizes.Range {
		if classroom, _ := key.(types.NamespacedName); classroom.Namespace == namespace.GetLabels()[v1alpha1.LabelAcceptClassroomsFrom] {
			q.AddAfter(reconcile.Request{NamespacedName: classroom}, r.settleTime(classroom))
		}
	}
}

// wakeAllClasses is for a console's ConfigMap, which seldom changes, and bears on any class that has a student in its namespace.
func (r *Reconciler) wakeAllClasses(_ client.Object, q queue) {
	for key := range r.sizes.Range {
		classroom, _ := key.(types.NamespacedName)
		q.AddAfter(reconcile.Request{NamespacedName: classroom}, r.settleTime(classroom))
	}
}

// settleTime is how long students' events are gathered before their class is
// reconciled. A reconcile's cost grows with the class, so this does too, which
// keeps the cost for each student level.
func (r *Reconciler) settleTime(classroom types.NamespacedName) time.Duration {
	value, _ := r.sizes.Load(classroom)
	students, _ := value.(int)
	return max(250*time.Millisecond, time.Duration(students)*2*time.Millisecond)
}
