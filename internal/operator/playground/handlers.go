package playground

import (
	"context"
	"maps"

	routev1 "github.com/openshift/api/route/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/client-go/util/workqueue"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/priorityqueue"
	"sigs.k8s.io/controller-runtime/pkg/event"
	"sigs.k8s.io/controller-runtime/pkg/handler"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	gatewayv1 "sigs.k8s.io/gateway-api/apis/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

type queue = workqueue.TypedRateLimitingInterface[reconcile.Request]

// playgroundHandler puts a playground that has not been acted on ahead of the
// resync at start-up, even if it was made while the operator was down.
type playgroundHandler struct {
	handler.EnqueueRequestForObject
}

func (h *playgroundHandler) Create(ctx context.Context, e event.CreateEvent, q queue) {
	if playground, ok := e.Object.(*v1alpha1.QiskitPlayground); ok && playground.Status.ObservedGeneration != playground.Generation {
		e.IsInInitialList = false
	}
	h.EnqueueRequestForObject.Create(ctx, e, q)
}

// dependentHandler wakes an object's playground. Most events need only a new
// status; one that may have undone the release also asks for a pass.
func (r *Reconciler) dependentHandler() handler.EventHandler {
	wake := func(q queue, object client.Object, drifted bool) {
		key := client.ObjectKey{Namespace: object.GetNamespace(), Name: object.GetLabels()[v1alpha1.LabelInstance]}
		if key.Name == "" {
			return
		}
		if _, isPod := object.(*corev1.Pod); drifted && !isPod && r.watch.RepairDrift {
			r.memory.markDrifted(key)
		}
		q.Add(reconcile.Request{NamespacedName: key})
	}
	return handler.Funcs{
		CreateFunc: func(_ context.Context, e event.CreateEvent, q queue) { wake(q, e.Object, false) },
		DeleteFunc: func(_ context.Context, e event.DeleteEvent, q queue) { wake(q, e.Object, true) },
		UpdateFunc: func(_ context.Context, e event.UpdateEvent, q queue) {
			wake(q, e.ObjectOld, !equality.Semantic.DeepEqual(ourPart(e.ObjectOld), ourPart(e.ObjectNew)) ||
				!maps.Equal(e.ObjectOld.GetLabels(), e.ObjectNew.GetLabels()) ||
				!equality.Semantic.DeepEqual(e.ObjectOld.GetOwnerReferences(), e.ObjectNew.GetOwnerReferences()))
		},
	}
}

// ourPart is the part of an object that comes from us, not from the cluster's controllers.
func ourPart(object client.Object) any {
	switch object := object.(type) {
	case *appsv1.Deployment:
		return object.Generation
	case *corev1.Service:
		return object.Spec
	case *routev1.Route:
		return []any{object.Spec, object.Annotations}
	case *gatewayv1.HTTPRoute:
		// A new verdict may mean that the Gateway's listeners, and so the address, have changed.
		return []any{object.Generation, object.Annotations, acceptance(object).Status}
	case *corev1.Secret:
		return object.Data
	case *corev1.PersistentVolumeClaim:
		return []any{object.Spec.Resources, object.Annotations["helm.sh/resource-policy"]}
	default:
		return []any{object.GetGeneration(), object.GetAnnotations()}
	}
}

// wakeAll asks for a pass over every playground, behind whatever users are waiting for.
func (r *Reconciler) wakeAll(q queue) {
	for _, key := range r.memory.keys() {
		r.memory.markDrifted(key)
		if prioritized, ok := q.(priorityqueue.PriorityQueue[reconcile.Request]); ok {
			prioritized.AddWithOpts(priorityqueue.AddOpts{Priority: new(handler.LowPriority)}, reconcile.Request{NamespacedName: key})
		}
	}
}
