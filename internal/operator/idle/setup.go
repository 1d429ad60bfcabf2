package idle

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// workers is how many probes run at once. It bounds the memory that answers can take.
const workers = 32

// Setup adds a Monitor to mgr. The cache must index pods by v1alpha1.LabelInstance.
func Setup(mgr manager.Manager) (*Monitor, error) {
	m := &Monitor{
		client:  mgr.GetClient(),
		prober:  newProber(mgr.GetAPIReader()),
		events:  mgr.GetEventRecorder("qiskit-operator"),
		changed: make(chan event.GenericEvent, workers),
		watched: map[types.NamespacedName]watched{},
	}
	podsPlayground := handler.EnqueueRequestsFromMapFunc(func(_ context.Context, pod client.Object) []reconcile.Request {
		return []reconcile.Request{{NamespacedName: client.ObjectKey{Namespace: pod.GetNamespace(), Name: pod.GetLabels()[v1alpha1.LabelInstance]}}}
	})
	// A probe leads to a new status, which must not lead to another probe.
	edited := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	return m, builder.ControllerManagedBy(mgr).
		Named("idle").
		For(&v1alpha1.QiskitPlayground{}, builder.WithPredicates(edited)).
		Watches(&corev1.Pod{}, podsPlayground).
		WithOptions(controller.Options{MaxConcurrentReconciles: workers}).
		Complete(m)
}
