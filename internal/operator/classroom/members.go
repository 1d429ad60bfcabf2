package classroom

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// indexClassroom finds a class's objects in the cache, in whichever namespace.
const indexClassroom = "classroom"

// studentObjects are a student's objects in all namespaces. They are the cache's own: copy one before changing it.
type studentObjects struct {
	playgrounds []*v1alpha1.QiskitPlayground
	claims      []*corev1.PersistentVolumeClaim
	secrets     []*corev1.Secret
}

// members returns the objects of a class's students, past and present, by id.
func (r *Reconciler) members(ctx context.Context, classroom types.NamespacedName) (map[string]studentObjects, error) {
	var (
		playgrounds v1alpha1.QiskitPlaygroundList
		claims      corev1.PersistentVolumeClaimList
		secrets     corev1.SecretList
	)
	options := []client.ListOption{client.MatchingFields{indexClassroom: classroom.String()}, client.UnsafeDisableDeepCopy}
	if err := errors.Join(r.client.List(ctx, &playgrounds, options...), r.client.List(ctx, &claims, options...), r.client.List(ctx, &secrets, options...)); err != nil {
		return nil, err
	}
	members := make(map[string]studentObjects, len(playgrounds.Items))
	// A copy of an object has its labels too, so the name must fit as well.
	add := func(object client.Object, nameFor func(v1alpha1.StudentRef) string, keep func(*studentObjects)) {
		if ref := v1alpha1.StudentOf(object); object.GetName() == nameFor(ref) {
			has := members[ref.ID]
			keep(&has)
			members[ref.ID] = has
		}
	}
	for i := range playgrounds.Items {
		add(&playgrounds.Items[i], v1alpha1.StudentRef.PlaygroundName, func(b *studentObjects) { b.playgrounds = append(b.playgrounds, &playgrounds.Items[i]) })
	}
	for i := range claims.Items {
		add(&claims.Items[i], v1alpha1.StudentRef.ClaimName, func(b *studentObjects) { b.claims = append(b.claims, &claims.Items[i]) })
	}
	for i := range secrets.Items {
		add(&secrets.Items[i], v1alpha1.StudentRef.SecretName, func(b *studentObjects) { b.secrets = append(b.secrets, &secrets.Items[i]) })
	}
	return members, nil
}

// home is the namespace for the student's playground: the one in the roster,
// unless their current files are in another. Only a move changes that.
func (b studentObjects) home(wanted string) string {
	if in(wanted, b.playgrounds) != nil {
		return wanted
	}
	home, newest := wanted, -1
	if claim := in(wanted, b.claims); claim != nil {
		newest = v1alpha1.MoveNumber(claim)
	}
	for _, claim := range b.claims {
		if number := v1alpha1.MoveNumber(claim); number > newest && claim.DeletionTimestamp == nil {
			home, newest = claim.Namespace, number
		}
	}
	if newest < 0 && len(b.playgrounds) > 0 {
		return b.playgrounds[0].Namespace // Its claim is on the way.
	}
	return home
}

// in returns the object that is in namespace, or nil.
func in[T client.Object](namespace string, objects []T) (none T) {
	if i := slices.IndexFunc(objects, func(object T) bool { return object.GetNamespace() == namespace }); i >= 0 {
		return objects[i]
	}
	return none
}
