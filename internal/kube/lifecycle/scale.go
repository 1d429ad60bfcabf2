package lifecycle

import (
	"context"
	"fmt"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Scale sets the number of workers, and waits for them unless the playground is stopped.
func (d *Driver) Scale(ctx context.Context, playground *v1alpha1.QiskitPlayground, size int32) error {
	if owner := v1alpha1.StudentOf(playground); owner.ID != "" {
		return fmt.Errorf("the playground %q is a student's, and its class would undo this; set spec.template.workers on the classroom %s", playground.Name, owner.Classroom)
	}
	patch := fmt.Appendf(nil, `{"spec": {"workers": {"size": %d}}}`, size)
	if err := d.Patch(ctx, playground, client.RawPatch(types.MergePatchType, patch)); err != nil {
		return err
	}
	problem := problemTimer{reason: v1alpha1.ReasonStarting} // Whatever comes is about the new size.
	return d.await(ctx, playground, func() (string, error) {
		workers := meta.FindStatusCondition(playground.Status.Conditions, v1alpha1.ConditionWorkersReady)
		switch {
		case workers == nil || workers.ObservedGeneration != playground.Generation:
			return waitingForOperator, nil
		case workers.Reason == v1alpha1.ReasonRunning || playground.WantsStop():
			return "", nil
		case problem.hasLasted(workers.Reason) && workers.Reason != v1alpha1.ReasonStarting:
			return "", fmt.Errorf("the workers of the playground %q have the problem %s. %s", playground.Name, workers.Reason, workers.Message)
		}
		return workers.Message, nil
	})
}
