package idle

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/dask"
)

// schedulerError marks a failure as the scheduler's, not Jupyter's.
type schedulerError struct{ error }

// addTasks counts a Dask cluster's work as use. Without a ready scheduler there is none.
func (m *Monitor) addTasks(ctx context.Context, playground *v1alpha1.QiskitPlayground, activity *jupyter.Activity) error {
	pod, err := m.readyPod(ctx, playground, v1alpha1.ComponentScheduler)
	if err != nil || pod == nil {
		return err
	}
	var secret corev1.Secret
	if err := m.client.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.DaskCredentialsName()}, &secret); err != nil {
		return unreadableSecret{playground.DaskCredentialsName()}
	}
	tasks, err := dask.Scheduler{Pod: pod, Credentials: &secret}.Activity(ctx)
	if err != nil {
		return schedulerError{err}
	}
	activity.Busy, activity.Changes = activity.Busy || tasks.Busy != 0, activity.Changes+tasks.Changes
	return nil
}
