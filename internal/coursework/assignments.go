// Package coursework has every rule of assignments and of a class's board. The operator, the console and the plugin all use it.
package coursework

import (
	"cmp"
	"context"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// MaxAssignments is the most that the console and the plugin let a class have.
const MaxAssignments = 200

// Assignments are those of one class, oldest first. They may be a cache's own: copy one before changing it.
type Assignments []*v1alpha1.QiskitAssignment

// AssignmentsOf leaves out one whose folder an older one has.
func AssignmentsOf(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) (found Assignments, _ error) {
	var list v1alpha1.QiskitAssignmentList
	if err := c.List(ctx, &list, client.InNamespace(classroom.Namespace), client.UnsafeDisableDeepCopy); err != nil {
		return nil, err
	}
	for i := range list.Items {
		if assignment := &list.Items[i]; string(assignment.Spec.Classroom) == classroom.Name && assignment.DeletionTimestamp == nil {
			found = append(found, assignment)
		}
	}
	slices.SortFunc(found, func(a, b *v1alpha1.QiskitAssignment) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	taken := map[string]bool{}
	return slices.DeleteFunc(found, func(assignment *v1alpha1.QiskitAssignment) bool {
		wasTaken := taken[assignment.Spec.Folder]
		taken[assignment.Spec.Folder] = true
		return wasTaken
	}), nil
}

// Named is nil if there is none.
func (all Assignments) Named(name string) *v1alpha1.QiskitAssignment {
	return all.find(func(assignment *v1alpha1.QiskitAssignment) bool { return assignment.Name == name })
}

// WithFolder is nil if there is none.
func (all Assignments) WithFolder(folder string) *v1alpha1.QiskitAssignment {
	return all.find(func(assignment *v1alpha1.QiskitAssignment) bool { return assignment.Spec.Folder == folder })
}

func (all Assignments) find(matches func(*v1alpha1.QiskitAssignment) bool) *v1alpha1.QiskitAssignment {
	if i := slices.IndexFunc(all, matches); i >= 0 {
		return all[i]
	}
	return nil
}

// IsReleased reports whether students may have the assignment, or know of it.
func IsReleased(assignment *v1alpha1.QiskitAssignment, now time.Time) bool {
	return assignment.Spec.ReleaseAt == nil || !now.Before(assignment.Spec.ReleaseAt.Time)
}

// DueFor is a student's own due time. It is zero if there is none.
func DueFor(assignment *v1alpha1.QiskitAssignment, id string) time.Time {
	if assignment.Spec.DueAt == nil {
		return time.Time{}
	}
	for _, extension := range assignment.Spec.Extensions {
		if extension.ID == id && extension.DueAt.After(assignment.Spec.DueAt.Time) {
			return extension.DueAt.Time
		}
	}
	return assignment.Spec.DueAt.Time
}
