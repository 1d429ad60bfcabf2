package transfer

import (
	"context"
	"errors"
	"strconv"
	"strings"
	"time"

	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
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
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/capabilities"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/watches"
)

// Indexes of the cache.
const (
	// indexClaim finds the playgrounds, and the notebooks' pods, that have a claim as their home.
	indexClaim      = "transfer.claim"
	indexTransfer   = "transfer.name"
	indexUnfinished = "transfer.unfinished"
)

// Settings are the administrator's.
type Settings struct {
	// Image is the Jobs'.
	Image string
	// Max is how many transfers run at once.
	Max int
	// Resources are each Job's.
	Resources corev1.ResourceRequirements
}

// DefaultResources ask for little, since a Job must fit beside its notebook.
func DefaultResources() corev1.ResourceRequirements {
	return corev1.ResourceRequirements{
		Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m"), corev1.ResourceMemory: resource.MustParse("128Mi")},
		Limits:   corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("2"), corev1.ResourceMemory: resource.MustParse("1Gi")},
	}
}

// Setup adds the queue and the runner to mgr, whose cache must hold only the Jobs that have LabelTransfer.
func Setup(ctx context.Context, mgr manager.Manager, settings Settings, watch watches.Watch, defaults values.Defaults) error {
	core, err := corev1client.NewForConfigAndClient(mgr.GetConfig(), mgr.GetHTTPClient())
	if err != nil {
		return err
	}
	homes := homes{client: mgr.GetClient(), live: mgr.GetAPIReader(), selector: watch.Selector}
	r := &runner{homes: homes, logs: core, settings: settings, models: &podModels{
		chart: watch.Chart, defaults: defaults, apis: capabilities.NewTracker(core.RESTClient(), time.Minute, func() {}),
	}}
	options := func(workers int) controller.Options {
		return controller.Options{
			MaxConcurrentReconciles: workers, ReconciliationTimeout: time.Minute,
			RateLimiter: workqueue.NewTypedItemExponentialFailureRateLimiter[reconcile.Request](100*time.Millisecond, 10*time.Second),
		}
	}
	wakeQueue := handler.EnqueueRequestsFromMapFunc(func(context.Context, client.Object) []reconcile.Request { return []reconcile.Request{{}} })
	return errors.Join(
		addIndexes(ctx, mgr.GetFieldIndexer()),
		builder.ControllerManagedBy(mgr).Named("qiskittransfer").WithOptions(options(settings.Max+1)).
			For(&v1alpha1.QiskitTransfer{}, builder.WithPredicates(predicate.Funcs{UpdateFunc: changesPhase})).
			Watches(&batchv1.Job{}, handler.EnqueueRequestsFromMapFunc(transferOf)).
			Complete(r),
		builder.ControllerManagedBy(mgr).Named("qiskittransfer-queue").WithOptions(options(1)).
			Watches(&v1alpha1.QiskitTransfer{}, wakeQueue, builder.WithPredicates(predicate.Funcs{UpdateFunc: isNotProgress})).
			Watches(&batchv1.Job{}, wakeQueue, builder.WithPredicates(predicate.Funcs{UpdateFunc: func(event.UpdateEvent) bool { return false }})).
			Complete(&queue{homes: homes, limit: settings.Max}),
	)
}

func addIndexes(ctx context.Context, cache client.FieldIndexer) error {
	return errors.Join(
		index(ctx, cache, &v1alpha1.QiskitPlayground{}, indexClaim, (*v1alpha1.QiskitPlayground).ClaimName),
		index(ctx, cache, &corev1.Pod{}, indexClaim, func(pod *corev1.Pod) string { return v1alpha1.ClaimOf(&pod.Spec) }),
		index(ctx, cache, &batchv1.Job{}, indexTransfer, func(job *batchv1.Job) string { return job.Annotations[annotationTransfer] }),
		index(ctx, cache, &v1alpha1.QiskitTransfer{}, indexUnfinished, func(transfer *v1alpha1.QiskitTransfer) string { return strconv.FormatBool(!transfer.IsFinished()) }),
	)
}

func index[T client.Object](ctx context.Context, cache client.FieldIndexer, kind T, name string, value func(T) string) error {
	return cache.IndexField(ctx, kind, name, func(object client.Object) []string {
		typed, _ := object.(T)
		return []string{value(typed)}
	})
}

func phaseOf(object client.Object) v1alpha1.TransferPhase {
	transfer, _ := object.(*v1alpha1.QiskitTransfer)
	return transfer.Status.Phase
}

// changesPhase keeps the runner's own writes of progress from waking it. A transfer that was made again under its name can arrive as an update.
func changesPhase(e event.UpdateEvent) bool {
	return phaseOf(e.ObjectOld) != phaseOf(e.ObjectNew) || e.ObjectOld.GetUID() != e.ObjectNew.GetUID()
}

func isNotProgress(e event.UpdateEvent) bool {
	return changesPhase(e) || phaseOf(e.ObjectNew) == v1alpha1.TransferPending
}

func transferOf(_ context.Context, job client.Object) []reconcile.Request {
	namespace, name, found := strings.Cut(job.GetAnnotations()[annotationTransfer], "/")
	if !found {
		return nil
	}
	return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: namespace, Name: name}}}
}
