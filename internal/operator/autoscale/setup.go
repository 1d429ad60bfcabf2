package autoscale

import (
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// concurrency is how many schedulers are asked at once.
const concurrency = 32

// Setup adds a Scaler to mgr. The cache must index pods by v1alpha1.LabelInstance.
func Setup(mgr manager.Manager, defaults values.Defaults) (*Scaler, error) {
	s := &Scaler{client: mgr.GetClient(), defaults: defaults, changed: make(chan event.GenericEvent, concurrency)}
	// Neither status nor pods lead to a question, since a playground's user can make those change at any rate.
	edited := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	return s, builder.ControllerManagedBy(mgr).
		Named("autoscale").
		For(&v1alpha1.QiskitPlayground{}, builder.WithPredicates(edited)).
		WithOptions(controller.Options{MaxConcurrentReconciles: concurrency}).
		Complete(s)
}
