package classroom

import (
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// annotationHomesRecorded, on a class's link key, says that the class needs no upgrade from 0.1.0.
// The classroom cannot say so itself, since `kubectl replace` takes its finalizer and annotations and leaves its status.
const annotationHomesRecorded = "qiskit.ibm.com/homes-recorded"

// awaitsUpgrade is for a classroom that has no finalizer. It reports whether 0.1.0 was the last to run it.
func (r *reconciliation) awaitsUpgrade(ctx context.Context) bool {
	key, _ := r.linkKey(ctx, r.client) // ensureLinkKey reports the error.
	return r.classroom.Status.ObservedGeneration > 0 && (key == nil || !metav1.HasAnnotation(key.ObjectMeta, annotationHomesRecorded))
}

// markUpgraded reports whether it changed the key.
func (r *reconciliation) markUpgraded(key *corev1.Secret) bool {
	if metav1.HasAnnotation(key.ObjectMeta, annotationHomesRecorded) || !controllerutil.ContainsFinalizer(r.classroom, v1alpha1.ClassroomFinalizer) {
		return false
	}
	metav1.SetMetaDataAnnotation(&key.ObjectMeta, annotationHomesRecorded, "true")
	return true
}

// unrecordedHomes finds the students and former students in other namespaces of a class that version 0.1.0 ran.
// That version kept no record, so this once the labels have to do.
func (r *reconciliation) unrecordedHomes(ctx context.Context) (found []location) {
	best := map[string]location{}
	for at, has := range r.labelled {
		if !has.hasPlayground() && (has.moveNumber() < 0 || has.secret == nil || r.consent.check(ctx, r.classroom, at.namespace) != nil) {
			continue
		}
		if other, seen := best[at.id]; !seen || slices.Compare(r.rank(at), r.rank(other)) > 0 {
			best[at.id] = at
		}
	}
	for id, at := range best {
		if _, recorded := r.record.namespaces[id]; !recorded && at.namespace != r.classroom.Namespace {
			found = append(found, at)
		}
	}
	return found
}

// rank is highest where 0.1.0 had the student: it kept only one playground for each, and otherwise followed the newest claim.
func (r *reconciliation) rank(at location) []int {
	has, student := r.labelled[at], ptr.Deref(r.classroom.Student(at.id), v1alpha1.Student{})
	playground, named := 0, 0
	if at.namespace == r.classroom.NamespaceOf(student) {
		named = 1
	}
	if has.hasPlayground() {
		playground = 1 + named
	}
	return []int{playground, has.moveNumber(), named}
}
