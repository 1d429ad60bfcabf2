// Package classroom is the controller of QiskitClassrooms. It keeps a
// playground and a Secret for each student, and leaves the rest to the
// playgrounds' controller.
package classroom

import (
	"context"
	"crypto/rand"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitclassrooms,verbs=get;list;watch
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitclassrooms/status;qiskitclassrooms/finalizers,verbs=update
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitplaygrounds,verbs=get;create;delete
// +kubebuilder:rbac:groups="",resources=namespaces,verbs=get;list;watch

const (
	// concurrency is how many students of a class are worked on at once.
	concurrency = 8
	// retryAfter is how long a student whose enrolment failed is left, unless the class changes.
	retryAfter = 10 * time.Second
	// studentTimeout keeps a request that hangs from holding up the class.
	studentTimeout = time.Minute
)

// Reconciler reconciles classrooms.
type Reconciler struct {
	client   client.Client
	live     client.Reader
	consent  *consent
	selector labels.Selector
	// failures holds each recent error by attempt, so that the events of a busy class do not retry it every time.
	failures *cache.Expiring
	// sizes holds the number of students of each class.
	sizes sync.Map
}

type attempt struct {
	classroom  types.UID
	generation int64
	student    string
}

// Reconcile goes through the whole class in the cache, and makes requests only for the students who need one.
func (r *Reconciler) Reconcile(ctx context.Context, request reconcile.Request) (reconcile.Result, error) {
	if !r.consent.isWatched(request.Namespace) {
		return reconcile.Result{}, nil // Another operator's class has a student here.
	}
	members, err := r.members(ctx, request.NamespacedName)
	if err != nil {
		return reconcile.Result{}, err
	}
	classroom := &v1alpha1.QiskitClassroom{}
	if err := r.client.Get(ctx, request.NamespacedName, classroom); apierrors.IsNotFound(err) {
		return reconcile.Result{}, r.dissolve(ctx, request.NamespacedName, members)
	} else if err != nil || classroom.DeletionTimestamp != nil {
		return reconcile.Result{}, err
	}
	r.sizes.Store(request.NamespacedName, len(classroom.Spec.Students))

	// Those who have left come first: until their playground goes, they can still use it.
	leavers := make(map[string]studentObjects)
	enrolled := make(map[string]bool, len(classroom.Spec.Students))
	for _, student := range classroom.Spec.Students {
		enrolled[student.ID] = true
	}
	for id, has := range members {
		if !enrolled[id] {
			leavers[id] = has
		}
	}
	classErr := errors.Join(r.dismissAll(ctx, leavers), r.ensureLinkKey(ctx, classroom))
	results := r.enrolAll(ctx, classroom, members)

	var result reconcile.Result
	for _, student := range append(results, studentResult{err: classErr}) {
		if student.err != nil {
			result.RequeueAfter = retryAfter
		}
	}
	if status := computeStatus(classroom, results, classErr); !equality.Semantic.DeepEqual(classroom.Status, status) {
		classroom.Status = status
		if err := r.client.Status().Update(ctx, classroom); apierrors.IsConflict(err) {
			result.RequeueAfter = r.settleTime(request.NamespacedName)
		} else if client.IgnoreNotFound(err) != nil {
			return reconcile.Result{}, err
		}
	}
	return result, nil
}

// enrolAll gives each student their own outcome, so one who fails blocks no other.
func (r *Reconciler) enrolAll(ctx context.Context, classroom *v1alpha1.QiskitClassroom, members map[string]studentObjects) []studentResult {
	results := make([]studentResult, len(classroom.Spec.Students))
	var group errgroup.Group
	group.SetLimit(concurrency)
	for i, student := range classroom.Spec.Students {
		has, key := members[student.ID], attempt{classroom.UID, classroom.Generation, student.ID}
		home := has.home(classroom.NamespaceOf(student))
		results[i] = studentResult{home: home, playground: in(home, has.playgrounds)}
		if recent, failed := r.failures.Get(key); failed {
			results[i].err, _ = recent.(error)
			continue
		}
		group.Go(func() error {
			ctx, cancel := context.WithTimeout(ctx, studentTimeout)
			defer cancel()
			// A conflict means that the cache is behind, and its catching up brings another call.
			if err := r.enrol(ctx, classroom, student, home, has); err != nil && !apierrors.IsConflict(err) {
				results[i].err = err
				r.failures.Set(key, err, retryAfter)
			}
			return nil
		})
	}
	_ = group.Wait() // The errors are in results.
	return results
}

// dissolve removes the playgrounds of a classroom that is gone. An owner
// reference cannot cross namespaces, and this way needs no finalizer.
func (r *Reconciler) dissolve(ctx context.Context, key types.NamespacedName, members map[string]studentObjects) error {
	r.sizes.Delete(key)
	for _, has := range members {
		if len(has.playgrounds) == 0 {
			continue
		}
		// The cache also lacks a classroom that the operator's selector leaves out.
		if err := r.live.Get(ctx, key, &v1alpha1.QiskitClassroom{}); !apierrors.IsNotFound(err) {
			return err
		}
		return r.dismissAll(ctx, members)
	}
	return nil
}

func (r *Reconciler) dismissAll(ctx context.Context, leavers map[string]studentObjects) error {
	var group errgroup.Group
	group.SetLimit(concurrency)
	for _, has := range leavers {
		for _, playground := range has.playgrounds {
			group.Go(func() error { return r.dismiss(ctx, playground) })
		}
	}
	return group.Wait()
}

// ensureLinkKey makes the key that signs the class's links. It goes with the classroom, and they with it.
func (r *Reconciler) ensureLinkKey(ctx context.Context, classroom *v1alpha1.QiskitClassroom) error {
	secret, key := &corev1.Secret{}, client.ObjectKey{Namespace: classroom.Namespace, Name: classroom.LinkKeyName()}
	err := r.client.Get(ctx, key, secret)
	if apierrors.IsNotFound(err) {
		err = r.client.Create(ctx, &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{
				Namespace: key.Namespace, Name: key.Name,
				Labels:          labels.Merge(classroom.MemberLabels(), labels.Set{v1alpha1.LabelName: v1alpha1.AppName}),
				OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(classroom, v1alpha1.ClassroomKind)},
			},
			Data: map[string][]byte{v1alpha1.LinkKeyKey: []byte(rand.Text() + rand.Text())},
		})
		if !apierrors.IsAlreadyExists(err) {
			return err
		}
		err = r.live.Get(ctx, key, secret)
	}
	if err == nil && v1alpha1.StudentOf(secret) != classroom.StudentRef("") {
		return problemf(v1alpha1.ReasonNameInUse, "The Secret %q is not this classroom's and was left alone, so the class has no links. Remove it.", key.Name)
	}
	return err
}
