package coursework

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
)

// FeedbackLimits hold for what is returned to a whole class at once. Each student's part is a parcel.
var FeedbackLimits = parcel.Limits{Files: 20_000, Bytes: 2_000_000_000}

// Shelf is a class's part of its store, as staff use it.
type Shelf struct {
	Bucket    *store.Bucket
	Classroom *v1alpha1.QiskitClassroom
	// TempDir holds one parcel at a time.
	TempDir string
}

// HandOut creates an assignment from New, with these files. It takes one that exists with the same files for a second press, and returns that.
func (s Shelf) HandOut(ctx context.Context, c client.Client, assignment *v1alpha1.QiskitAssignment, files []parcel.File) (*v1alpha1.QiskitAssignment, error) {
	// In this order, since a twin's assignment comes before any record of it.
	records, recordsErr := RecordsOf(ctx, c, s.Classroom)
	all, err := AssignmentsOf(ctx, c, s.Classroom)
	if err = cmp.Or(err, recordsErr); err != nil {
		return nil, err
	}
	existing := all.WithFolder(assignment.Spec.Folder)
	if existing == nil {
		if err := all.checkNew(s.Classroom, assignment.Spec.Folder, time.Now()); err != nil {
			return nil, err
		}
		assignment.Name = records.unusedName(assignment.Name)
	}
	stored, err := s.put(ctx, files, s.materialPlace)
	if err != nil {
		return nil, err
	}
	if assignment.Spec.Material = stored.Digest; existing == nil {
		if err := c.Create(ctx, assignment); !apierrors.IsAlreadyExists(err) {
			return assignment, err
		}
		existing = &v1alpha1.QiskitAssignment{}
		if err := c.Get(ctx, client.ObjectKeyFromObject(assignment), existing); err != nil {
			return nil, err
		}
	}
	if spec := existing.Spec; spec.Material != stored.Digest || !spec.DueAt.Equal(assignment.Spec.DueAt) || !spec.ReleaseAt.Equal(assignment.Spec.ReleaseAt) {
		return nil, class.Refuse("The class already has an assignment with the folder %q. Correct that one, or choose another name.", assignment.Spec.Folder)
	}
	return existing, nil
}

func (s Shelf) materialPlace(digest v1alpha1.Digest) store.Place {
	return store.MaterialPlace(client.ObjectKeyFromObject(s.Classroom), digest)
}

func (s Shelf) put(ctx context.Context, files []parcel.File, placeOf func(v1alpha1.Digest) store.Place) (v1alpha1.Parcel, error) {
	packed, err := parcel.Pack(files, s.TempDir)
	if err != nil {
		return v1alpha1.Parcel{}, err
	}
	defer packed.Close()
	return packed.Parcel, s.Bucket.PutParcel(ctx, placeOf(packed.Digest), packed)
}

// Returned is the outcome of Return.
type Returned struct {
	Assignment *v1alpha1.QiskitAssignment
	// To are the ids of those who get feedback.
	To []string
	// Without counts the students who have none, from this return or an earlier one.
	Without int
	// Strangers are the folders that are no student's.
	Strangers []string
}

// Return stores each student's feedback, and then names it in the assignment. Others keep what they had.
func (s Shelf) Return(ctx context.Context, c client.Client, assignment *v1alpha1.QiskitAssignment, files []parcel.File) (Returned, error) {
	if !IsReleased(assignment, time.Now()) {
		return Returned{}, class.Refuse("The assignment has not been released, so there is nothing to return.")
	}
	parts, strangers, err := splitFeedback(s.Classroom, assignment.Spec.Folder, files)
	if err != nil {
		return Returned{}, err
	}
	returned, digests := Returned{To: slices.Sorted(maps.Keys(parts)), Strangers: strangers}, map[string]v1alpha1.Digest{}
	for _, id := range returned.To {
		stored, err := s.put(ctx, parts[id], func(digest v1alpha1.Digest) store.Place {
			return store.FeedbackPlace(s.Classroom.StudentRef(id), digest)
		})
		if err != nil {
			return Returned{}, err
		}
		digests[id] = stored.Digest
	}
	returned.Assignment, err = Edit(ctx, c, assignment, func(assignment *v1alpha1.QiskitAssignment) error {
		if assignment.Spec.Feedback == nil {
			assignment.Spec.Feedback = map[string]v1alpha1.Digest{}
		}
		maps.Copy(assignment.Spec.Feedback, digests)
		returned.Without = len(slices.DeleteFunc(slices.Clone(s.Classroom.Spec.Students), func(student v1alpha1.Student) bool { return assignment.Spec.Feedback[student.ID] != "" }))
		return nil
	})
	return returned, err
}
