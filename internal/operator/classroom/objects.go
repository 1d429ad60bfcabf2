package classroom

import (
	"context"
	"errors"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// indexClassroom finds a class's objects in the cache, in whichever namespace.
const indexClassroom = "classroom"

// location is one student in one namespace.
type location struct {
	id, namespace string
}

// studentObjects are what a location has. They may be the cache's own: copy one before changing it.
type studentObjects struct {
	playground *v1alpha1.QiskitPlayground
	claim      *corev1.PersistentVolumeClaim
	secret     *corev1.Secret
}

func (o studentObjects) hasPlayground() bool {
	return o.playground != nil && o.playground.DeletionTimestamp == nil
}

// moveNumber is -1 if there is no claim to use, or only a move's unfinished copy.
func (o studentObjects) moveNumber() int {
	if _, isCopy := class.OperatorCopyOf(o.claim); o.claim == nil || o.claim.DeletionTimestamp != nil || isCopy && v1alpha1.MoveNumber(o.claim) == 0 {
		return -1
	}
	return v1alpha1.MoveNumber(o.claim)
}

// listLabelled returns the objects that have a class's labels, and the name that goes with them: a user's copy has the labels too.
func (r *Reconciler) listLabelled(ctx context.Context, classroom types.NamespacedName) (map[location]studentObjects, error) {
	var (
		playgrounds v1alpha1.QiskitPlaygroundList
		claims      corev1.PersistentVolumeClaimList
		secrets     corev1.SecretList
	)
	options := []client.ListOption{client.MatchingFields{indexClassroom: classroom.String()}, client.UnsafeDisableDeepCopy}
	if err := errors.Join(r.client.List(ctx, &playgrounds, options...), r.client.List(ctx, &claims, options...), r.client.List(ctx, &secrets, options...)); err != nil {
		return nil, err
	}
	labelled := make(map[location]studentObjects, len(playgrounds.Items))
	add := func(object client.Object, nameFor func(v1alpha1.StudentRef) string, keep func(*studentObjects)) {
		if ref := v1alpha1.StudentOf(object); object.GetName() == nameFor(ref) {
			at := location{ref.ID, object.GetNamespace()}
			has := labelled[at]
			keep(&has)
			labelled[at] = has
		}
	}
	for i := range playgrounds.Items {
		add(&playgrounds.Items[i], v1alpha1.StudentRef.PlaygroundName, func(o *studentObjects) { o.playground = &playgrounds.Items[i] })
	}
	for i := range claims.Items {
		add(&claims.Items[i], v1alpha1.StudentRef.ClaimName, func(o *studentObjects) { o.claim = &claims.Items[i] })
	}
	for i := range secrets.Items {
		add(&secrets.Items[i], v1alpha1.StudentRef.SecretName, func(o *studentObjects) { o.secret = &secrets.Items[i] })
	}
	return labelled, nil
}

// withObjects calls act with what the cache has at a location, and again with what the API server has if that was out of date.
func (r *reconciliation) withObjects(ctx context.Context, at location, act func(studentObjects) error) error {
	has := r.labelled[at]
	// Without a playground, or without an enrolment, the cache may have yet to see a dismissal, and so take a newcomer for the one who left.
	fresh := has.secret == nil || has.playground != nil && len(has.secret.Data[v1alpha1.EnrolmentKey]) > 0
	return retry.OnError(retry.DefaultRetry, isStale, func() (err error) {
		if !fresh {
			ref := r.classroom.StudentRef(at.id)
			if has.secret, err = getOwn[corev1.Secret](ctx, r.live, ref, at.namespace, ref.SecretName()); err != nil {
				return err
			}
			if has.playground, err = getOwn[v1alpha1.QiskitPlayground](ctx, r.live, ref, at.namespace, ref.PlaygroundName()); err != nil {
				return err
			}
		}
		fresh = false
		return act(has)
	})
}

// getOwn returns nil if there is no object of this name, and a problem if it is not ref's.
func getOwn[T any, P interface {
	*T
	client.Object
}](ctx context.Context, c client.Reader, ref v1alpha1.StudentRef, namespace, name string) (P, error) {
	object := P(new(T))
	if err := c.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, object); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	if v1alpha1.StudentOf(object) != ref {
		return nil, notOwn(reflect.TypeFor[T]().Name(), object, ref)
	}
	return object, nil
}
