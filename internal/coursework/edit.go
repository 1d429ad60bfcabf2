package coursework

import (
	"context"
	"crypto/sha256"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var notInName = regexp.MustCompile(`[^a-z0-9]+`)

// New is an assignment that has yet to be created. Its name comes from its folder, so that two presses make one.
func New(classroom *v1alpha1.QiskitClassroom, folder string) *v1alpha1.QiskitAssignment {
	slug := notInName.ReplaceAllString(strings.ToLower(folder), "-")
	name := strings.TrimRight(classroom.Name+"-"+strings.Trim(slug[:min(len(slug), 30)], "-"), "-")
	return &v1alpha1.QiskitAssignment{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: classroom.Namespace, Name: fmt.Sprintf("%s-%.3x", name, sha256.Sum256([]byte(classroom.Name+"/"+folder))),
			OwnerReferences: []metav1.OwnerReference{classroom.OwnerReference()},
		},
		Spec: v1alpha1.AssignmentSpec{Classroom: v1alpha1.DNSName(classroom.Name), Folder: folder},
	}
}

var errEnded = class.Refuse("The class's term has ended, so nothing more can be handed out.")

func (all Assignments) checkNew(classroom *v1alpha1.QiskitClassroom, folder string, now time.Time) error {
	switch twin := all.find(func(other *v1alpha1.QiskitAssignment) bool { return strings.EqualFold(other.Spec.Folder, folder) }); {
	case twin != nil:
		return class.Refuse("The class has an assignment %q, which differs only in its capitals. Correct that one, or choose another name.", twin.Spec.Folder)
	case class.HasEnded(classroom, now):
		return errEnded
	case len(all) >= MaxAssignments:
		return class.Refuse("A class can have %d assignments. Delete one first.", MaxAssignments)
	default:
		return nil
	}
}

// Edit stores what edit changes in the newest version of an assignment, and returns it as written. A patch erases no field that this program does not know.
func Edit(ctx context.Context, c client.Client, assignment *v1alpha1.QiskitAssignment, edit func(*v1alpha1.QiskitAssignment) error) (written *v1alpha1.QiskitAssignment, err error) {
	err = class.RetryRaces(func() error {
		before := &v1alpha1.QiskitAssignment{}
		if err := c.Get(ctx, client.ObjectKeyFromObject(assignment), before); err != nil {
			return err
		}
		written = before.DeepCopy()
		if err := edit(written); err != nil {
			return err
		}
		return c.Patch(ctx, written, client.MergeFromWithOptions(before, client.MergeFromWithOptimisticLock{}))
	})
	return written, err
}

// SetTimes takes nil for at once, and for never. A new due time in the past would collect at once, and is taken for a mistake.
func SetTimes(assignment *v1alpha1.QiskitAssignment, release, due *metav1.Time, now time.Time) error {
	switch spec := &assignment.Spec; {
	case due != nil && !due.Equal(spec.DueAt) && !due.After(now):
		return class.Refuse("That due time has passed. Choose a later one; the work can be collected at any time.")
	case due != nil && release != nil && !due.After(release.Time):
		return class.Refuse("The due time must be after the release.")
	default:
		spec.ReleaseAt, spec.DueAt = release, due
		return nil
	}
}

// Extend gives a student a due time of their own or, with the zero time, the class's again. It may be in the past, to excuse late work.
func Extend(assignment *v1alpha1.QiskitAssignment, id string, due, now time.Time) error {
	spec := &assignment.Spec
	spec.Extensions = slices.DeleteFunc(spec.Extensions, func(extension v1alpha1.Extension) bool { return extension.ID == id })
	switch {
	case due.IsZero():
		return nil
	case spec.DueAt == nil:
		return class.Refuse("The assignment has no due time, so no one needs an extension.")
	case !due.After(spec.DueAt.Time):
		return class.Refuse("An extension must end after the class's due time.")
	default:
		spec.Extensions = append(spec.Extensions, v1alpha1.Extension{ID: id, DueAt: metav1.NewTime(due), Excuse: !due.After(now)})
		return nil
	}
}

// Collect asks for the work of one student or, with no id, of all whose work is not in. The same key asks only once.
func Collect(assignment *v1alpha1.QiskitAssignment, id, key string, now time.Time) error {
	if !IsReleased(assignment, now) {
		return class.Refuse("The assignment has not been released, so there is nothing to collect.")
	}
	annotation := v1alpha1.AnnotationCollect
	if id != "" {
		annotation = v1alpha1.AnnotationCollectFrom + id
	}
	metav1.SetMetaDataAnnotation(&assignment.ObjectMeta, annotation, mark(key))
	return nil
}
