package coursework

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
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
