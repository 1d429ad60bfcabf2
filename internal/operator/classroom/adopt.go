package classroom

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func (r *reconciliation) ownerReferences() []metav1.OwnerReference {
	return []metav1.OwnerReference{*metav1.NewControllerRef(r.classroom, v1alpha1.ClassroomKind)}
}

// adopt makes the classroom the controller of an object of its own that has none, or has
// an earlier classroom of its name, as after a restore. It reports whether it changed the object.
func (r *reconciliation) adopt(object metav1.Object) bool {
	if !r.isOrphan(object) || !r.mayAdopt() {
		return false
	}
	others := slices.DeleteFunc(slices.Clone(object.GetOwnerReferences()), func(owner metav1.OwnerReference) bool { return ptr.Deref(owner.Controller, false) })
	object.SetOwnerReferences(append(others, r.ownerReferences()...))
	return true
}

// isOrphan is false in another namespace, which an owner reference cannot reach.
func (r *reconciliation) isOrphan(object metav1.Object) bool {
	owner := metav1.GetControllerOfNoCopy(object)
	return object.GetNamespace() == r.classroom.Namespace &&
		(owner == nil || owner.Kind == v1alpha1.ClassroomKind.Kind && owner.Name == r.classroom.Name && owner.UID != r.classroom.UID)
}
