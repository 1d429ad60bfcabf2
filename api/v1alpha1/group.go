// Package v1alpha1 is the qiskit.ibm.com/v1alpha1 API: its types, admission
// rules, condition reasons, labels and object names.
//
// +kubebuilder:object:generate=true
// +groupName=qiskit.ibm.com
package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

var (
	// GroupVersion names this API.
	GroupVersion = schema.GroupVersion{Group: "qiskit.ibm.com", Version: "v1alpha1"}
	// PlaygroundKind is the kind of a QiskitPlayground.
	PlaygroundKind = GroupVersion.WithKind("QiskitPlayground")
	// ClassroomKind is the kind of a QiskitClassroom.
	ClassroomKind = GroupVersion.WithKind("QiskitClassroom")
)

// AddToScheme registers the API's types.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(GroupVersion, &QiskitPlayground{}, &QiskitPlaygroundList{}, &QiskitClassroom{}, &QiskitClassroomList{},
		&QiskitTransfer{}, &QiskitTransferList{}, &QiskitAssignment{}, &QiskitAssignmentList{})
	metav1.AddToGroupVersion(scheme, GroupVersion)
	return nil
}
