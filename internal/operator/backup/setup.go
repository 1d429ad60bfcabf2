package backup

import (
	"context"
	"errors"
	"time"

	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/log"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/controller-runtime/pkg/source"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Setup adds the controller to mgr, and the index that TransfersOf and TransferEvents need.
func Setup(ctx context.Context, mgr manager.Manager) error {
	return errors.Join(
		mgr.GetCache().IndexField(ctx, &v1alpha1.QiskitPlayground{}, indexHome, homeKeysOf),
		mgr.GetCache().IndexField(ctx, &v1alpha1.QiskitTransfer{}, indexHome, homeKeysOf),
		builder.ControllerManagedBy(mgr).
			Named("backup").
			For(&v1alpha1.QiskitPlayground{}).
			WatchesRawSource(TransferEvents(mgr.GetCache())).
			WithOptions(controller.Options{
				MaxConcurrentReconciles: 2,
				ReconciliationTimeout:   time.Minute,
				RateLimiter:             workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](time.Second, maxRetry),
			}).
			Complete(scheduler{client: mgr.GetClient()}),
	)
}

// TransferEvents wakes a playground when a snapshot transfer of its home comes, finishes or goes.
func TransferEvents(cached cache.Cache) source.Source {
	playgroundsOf := func(ctx context.Context, transfer client.Object) (requests []reconcile.Request) {
		for _, key := range homeKeysOf(transfer) {
			var list v1alpha1.QiskitPlaygroundList
			if err := cached.List(ctx, &list, client.InNamespace(transfer.GetNamespace()), client.MatchingFields{indexHome: key}, client.UnsafeDisableDeepCopy); err != nil {
				log.FromContext(ctx).Error(err, "Cannot find the playground of a transfer", "transfer", client.ObjectKeyFromObject(transfer))
			}
			for i := range list.Items {
				requests = append(requests, reconcile.Request{NamespacedName: client.ObjectKeyFromObject(&list.Items[i])})
			}
		}
		return requests
	}
	return source.Kind[client.Object](cached, &v1alpha1.QiskitTransfer{}, handler.EnqueueRequestsFromMapFunc(playgroundsOf), IgnoreProgress)
}

// IgnoreProgress passes a transfer's events only when it comes, finishes or goes.
var IgnoreProgress = predicate.Funcs{UpdateFunc: func(e event.UpdateEvent) bool {
	before, _ := e.ObjectOld.(*v1alpha1.QiskitTransfer)
	after, _ := e.ObjectNew.(*v1alpha1.QiskitTransfer)
	return before.IsFinished() != after.IsFinished() || before.UID != after.UID
}}
