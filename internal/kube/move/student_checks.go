package move

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// check refuses a target that the classroom would not use.
func (m studentMove) check(ctx context.Context) error {
	if m.To.Name != m.From.Name {
		return fmt.Errorf("a student's playground keeps its name; use --to %s/%s", m.To.Namespace, m.From.Name)
	}
	classroom, _, err := m.student(ctx)
	if err != nil || m.To.Namespace == classroom.Namespace {
		return err
	}
	namespace := &corev1.Namespace{}
	switch found, err := m.Find(ctx, client.ObjectKey{Name: m.To.Namespace}, namespace); {
	case err != nil:
		return fmt.Errorf("checking that the namespace %q accepts the class: %w", m.To.Namespace, err)
	case !found || namespace.DeletionTimestamp != nil:
		return fmt.Errorf("there is no namespace %q; create it, with the label %s=%s", m.To.Namespace, v1alpha1.LabelAcceptClassroomsFrom, classroom.Namespace)
	case namespace.Labels[v1alpha1.LabelAcceptClassroomsFrom] != classroom.Namespace:
		return fmt.Errorf("the namespace %q has not agreed to this class; run `kubectl label namespace %[1]s %s=%s`", namespace.Name, v1alpha1.LabelAcceptClassroomsFrom, classroom.Namespace)
	}
	return m.checkConsoles(ctx, classroom)
}

// checkConsoles refuses a namespace in which the class's console could not see the student, whose link would then fail.
func (m studentMove) checkConsoles(ctx context.Context, classroom *v1alpha1.QiskitClassroom) error {
	needed, err := class.FindConsoles(ctx, m.Client, classroom.Namespace)
	if err != nil {
		return err
	}
	serving, err := class.FindConsoles(ctx, m.Client, m.To.Namespace)
	if err != nil {
		return err
	}
	for _, console := range needed.URLs() {
		if !slices.Contains(serving.URLs(), console) {
			return fmt.Errorf("the console at %s does not serve the namespace %q, so the student could not sign in; add that to `namespaces` in the console's chart", console, m.To.Namespace)
		}
	}
	return nil
}

// hasSwitched reports whether the student already has a playground in the new namespace, on their newest files.
func (m studentMove) hasSwitched(ctx context.Context) (bool, error) {
	target := &v1alpha1.QiskitPlayground{}
	switch found, err := m.Find(ctx, m.To, target); {
	case !found:
		return false, err
	case v1alpha1.StudentOf(target) != m.ref:
		return false, fmt.Errorf("the playground %s is not this student's; choose another namespace", m.To)
	}
	from, err := m.claimIn(ctx, m.From.Namespace)
	if err != nil {
		return false, err
	}
	to, err := m.claimIn(ctx, m.To.Namespace)
	if err != nil {
		return false, err
	}
	if target.DeletionTimestamp != nil || to == nil || from != nil && v1alpha1.MoveNumber(to) <= v1alpha1.MoveNumber(from) {
		return false, fmt.Errorf("the student's earlier playground %s is still there; try again once the operator has removed it", m.To)
	}
	return true, nil
}

// checkAdmitted refuses a move after which the classroom could not make the student's playground, as when it is from before an admission policy.
func (m studentMove) checkAdmitted(ctx context.Context, source *v1alpha1.QiskitPlayground) error {
	trial := &v1alpha1.QiskitPlayground{Spec: *source.Spec.DeepCopy()}
	trial.Namespace, trial.GenerateName = m.To.Namespace, "move-check-"
	if err := m.Create(ctx, trial, client.DryRunAll); err != nil {
		return fmt.Errorf("the cluster would refuse the student's playground in the namespace %q: %w", m.To.Namespace, err)
	}
	return nil
}

// checkServed finds out whether the operator watches the new namespace, which
// only a playground there can show. The one it makes has no pod and no claim.
func (m studentMove) checkServed(ctx context.Context, source *v1alpha1.QiskitPlayground) error {
	if m.To.Namespace == m.ref.Classroom.Namespace {
		return nil
	}
	probe := &v1alpha1.QiskitPlayground{Spec: v1alpha1.PlaygroundSpec{Image: source.Spec.Image}}
	probe.Namespace, probe.GenerateName = m.To.Namespace, "move-check-"
	// The operator may have a selector, which the source's other labels meet.
	probe.Labels = maps.Clone(source.Labels)
	maps.DeleteFunc(probe.Labels, func(key, _ string) bool { return m.ref.Labels()[key] != "" })
	err := m.Probe(ctx, probe, m.Timeout, m.Say, func() (bool, error) {
		return probe.Status.ObservedGeneration > 0 || len(probe.Finalizers) > 0, nil
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("the operator does not act in the namespace %q; check that it runs, and add the namespace to WATCH_NAMESPACE or to the OperatorGroup", m.To.Namespace)
	}
	return err
}
