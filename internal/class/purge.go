package class

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ErrChanged means that a class's spec is no longer the one that was read.
var ErrChanged = errors.New("someone has changed the class meanwhile")

// SetAllSuspended suspends every playground of a class, the staff's too, or lifts that. A student's own suspension stays.
func SetAllSuspended(ctx context.Context, c client.Writer, classroom *v1alpha1.QiskitClassroom, suspended bool) (*v1alpha1.QiskitClassroom, error) {
	value := "null"
	if suspended {
		value = "true"
	}
	written := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: classroom.Namespace, Name: classroom.Name}}
	return written, c.Patch(ctx, written, client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec":{"template":{"suspend":%s}}}`, value)))
}

// EmptyRoster removes all students and staff playgrounds, and closes the join link, in one write, or returns ErrChanged.
// It also removes the copy of the roster that `kubectl apply` keeps in an annotation.
func EmptyRoster(ctx context.Context, c client.Client, classroom *v1alpha1.QiskitClassroom) (*v1alpha1.QiskitClassroom, error) {
	changes := []operation{{"test", "/metadata/uid", classroom.UID}, {"test", "/metadata/generation", classroom.Generation}}
	for path, isThere := range map[string]bool{
		"/spec/students":         len(classroom.Spec.Students) > 0,
		"/spec/join":             classroom.Spec.Join != nil,
		"/spec/staffPlaygrounds": len(classroom.Spec.StaffPlaygrounds) > 0,
		"/metadata/annotations/" + escapePointer.Replace(corev1.LastAppliedConfigAnnotation): metav1.HasAnnotation(classroom.ObjectMeta, corev1.LastAppliedConfigAnnotation),
	} {
		if isThere {
			changes = append(changes, operation{Op: "remove", Path: path})
		}
	}
	patch, err := json.Marshal(changes)
	if err != nil {
		return nil, err
	}
	written := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: classroom.Namespace, Name: classroom.Name}}
	err = c.Patch(ctx, written, client.RawPatch(types.JSONPatchType, patch))
	// The API server words a failed test like any invalid patch.
	if apierrors.IsInvalid(err) && c.Get(ctx, client.ObjectKeyFromObject(classroom), written) == nil && (written.UID != classroom.UID || written.Generation != classroom.Generation) {
		return nil, ErrChanged
	}
	return written, err
}

// PersonalRecords lists the ConfigMaps of visits to the class's students, past and present, and that of its one-time links.
func PersonalRecords(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) ([]corev1.ConfigMap, error) {
	var list corev1.ConfigMapList
	err := c.List(ctx, &list, client.InNamespace(classroom.Namespace), client.MatchingLabels(classroom.MemberLabels()))
	return slices.DeleteFunc(list.Items, func(record corev1.ConfigMap) bool {
		return record.Name != visitsName(v1alpha1.StudentOf(&record)) && record.Name != classroom.TicketsName()
	}), err
}
