// Package classroom is the controller of QiskitClassrooms. It keeps a
// playground and a Secret for each student and each staff playground, and leaves the rest to the
// playgrounds' controller.
package classroom

import (
	"context"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/furnish"
)

// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitclassrooms,verbs=get;list;watch;patch
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitclassrooms/status;qiskitclassrooms/finalizers,verbs=update
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitplaygrounds,verbs=get;create;delete
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskittransfers,verbs=list;watch;create;delete
// +kubebuilder:rbac:groups="",resources=persistentvolumeclaims,verbs=get;list;watch;create;patch
// +kubebuilder:rbac:groups="",resources=secrets,verbs=get;list;watch;create;update;patch;delete
// +kubebuilder:rbac:groups="",resources=namespaces,verbs=get;list;watch

// retryAfter is how long a student whose enrolment failed is left, unless the class changes.
const retryAfter = 10 * time.Second

// Reconciler reconciles classrooms.
type Reconciler struct {
	client    client.Client
	live      client.Client
	consent   *consent
	settings  Settings
	furnisher *furnish.Furnisher
	// failures holds each recent error by attempt, so that the events of a busy class do not retry it every time.
	failures *cache.Expiring
	// deleted holds the annotations that recently deleted playgrounds had last, by their key.
	deleted *cache.Expiring
	// troubles holds when each move that is being retried first failed, by its revision.
	troubles *cache.Expiring
	// mutated holds a mutation for each playground, by UID, that admission made other than it was written.
	mutated sync.Map
	// sizes holds the number of students of each class.
	sizes sync.Map
}

// Reconcile goes through the whole class in the cache, and makes requests only for the students who need one.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if !r.consent.isWatched(request.Namespace) {
		return reconcile.Result{}, nil // Another operator's class has a student here.
	}
	classroom := &v1alpha1.QiskitClassroom{}
	if err := r.client.Get(ctx, request.NamespacedName, classroom); err != nil {
		// The objects of a class that is not there are left alone: a restore may be about to bring it.
		r.sizes.Delete(request.NamespacedName)
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	r.sizes.Store(request.NamespacedName, len(classroom.Spec.Students))
	current, err := r.newReconciliation(ctx, classroom)
	if err != nil {
		return reconcile.Result{}, err
	}
	if classroom.DeletionTimestamp != nil {
		err = current.finalize(ctx)
	} else {
		err = current.run(ctx)
	}
	if isStale(err) {
		return reconcile.Result{RequeueAfter: r.settleTime(request.NamespacedName)}, nil
	}
	if err != nil {
		return reconcile.Result{}, err
	}
	return current.alarm.result(), nil
}

// isStale tells a write that was based on a cache which is behind.
func isStale(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
