package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// OwnerReference makes the playground an object's controller.
func (p *QiskitPlayground) OwnerReference() metav1.OwnerReference {
	return *metav1.NewControllerRef(p, PlaygroundKind)
}

// Owns reports whether the operator may change or delete object on the
// playground's behalf. A name alone never makes it so. The operator's own label
// does, unless something else controls the object: a restore from a cluster
// backup gives the playground a new UID.
func (p *QiskitPlayground) Owns(object metav1.Object) bool {
	controller := metav1.GetControllerOfNoCopy(object)
	if controller != nil && controller.UID == p.UID {
		return true
	}
	return object.GetLabels()[LabelPlayground] == p.Name &&
		(controller == nil || controller.Kind == PlaygroundKind.Kind && controller.Name == p.Name)
}

// OwnsClaim reports whether the chart made claim for a playground of this name,
// through the operator or plain Helm. That is how a name gets its files back.
// A student's claim is only ever that student's.
func (p *QiskitPlayground) OwnsClaim(claim metav1.Object) bool {
	labels := claim.GetLabels()
	return labels[LabelName] == AppName && labels[LabelInstance] == p.Name &&
		metav1.GetControllerOfNoCopy(claim) == nil && StudentOf(claim) == StudentOf(p)
}
