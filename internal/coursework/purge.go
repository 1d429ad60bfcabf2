package coursework

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// Purge deletes a class's assignments, records and board. What is in the store stays, like the snapshots.
func Purge(ctx context.Context, c client.Client, classroom *v1alpha1.QiskitClassroom) error {
	assignments, err := AssignmentsOf(ctx, c, classroom)
	if meta.IsNoMatchError(err) {
		return nil // The operator is from before coursework.
	} else if err != nil {
		return err
	}
	records, err := RecordsOf(ctx, c, classroom)
	if err != nil {
		return err
	}
	var doomed []client.Object
	for _, assignment := range assignments {
		doomed = append(doomed, assignment)
	}
	for _, record := range records {
		doomed = append(doomed, record)
	}
	if removals, err := loadRemovals(ctx, c, classroom); err == nil && removals.UID != "" {
		doomed = append(doomed, removals)
	}
	for _, object := range doomed {
		if err := c.Delete(ctx, object); client.IgnoreNotFound(err) != nil {
			return err
		}
	}
	return nil
}

// Forget erases the record, the extensions and the feedback of someone who has left a class, so that none passes to whoever gets their id.
func Forget(ctx context.Context, c client.Client, former v1alpha1.StudentRef) error {
	if former.Classroom.Namespace == "" {
		return nil
	}
	record, err := FindRecord(ctx, c, former)
	if err != nil || record.UID == "" {
		return err
	}
	classroom := &v1alpha1.QiskitClassroom{}
	if err := c.Get(ctx, former.Classroom, classroom); err != nil {
		return client.IgnoreNotFound(err) // All of it goes with the class.
	}
	if _, isMember := class.MemberWithID(classroom, former.ID); isMember {
		return nil
	}
	assignments, err := AssignmentsOf(ctx, c, classroom)
	for i := 0; i < len(assignments) && err == nil; i++ {
		_, err = Edit(ctx, c, assignments[i], func(assignment *v1alpha1.QiskitAssignment) error {
			delete(assignment.Spec.Feedback, former.ID)
			return Extend(assignment, former.ID, time.Time{}, time.Time{})
		})
	}
	if err != nil {
		return err
	}
	return client.IgnoreNotFound(c.Delete(ctx, record))
}
