package classroom

import (
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// check fails if the student could not work at the destination, and then ends the move's transfers.
func (m *move) check(ctx context.Context) error {
	err := m.checkDestination(ctx)
	if _, isKnown := errors.AsType[*problem](err); isKnown {
		return errors.Join(err, m.deleteTransfers(ctx, m.transfers[m.from], m.transfers[m.to]))
	}
	return err
}

// checkDestination makes requests only before a step, and none while the move waits for a pod or a transfer.
func (m *move) checkDestination(ctx context.Context) error {
	if err := m.consent.check(ctx, m.classroom, m.to.namespace); err != nil {
		return err
	}
	source, snapshot := m.labelled[m.from].playground, m.transfers[m.from]
	isWaiting := source.Spec.Suspend && !isSuspendedAndStopped(source) || snapshot != nil && snapshot.Status.Phase != v1alpha1.TransferSucceeded
	if isWaiting || m.transfers[m.to] != nil {
		return nil
	}
	if unserved := m.access.checkNamespace(ctx, m.to.namespace); unserved != nil {
		return unserved
	}
	if err := m.checkStore(ctx); err != nil {
		return err
	}
	if err := m.checkReferences(ctx); err != nil {
		return err
	}
	ref := m.student.Ref()
	playground := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: m.to.namespace, Name: ref.PlaygroundName(), Labels: ref.Labels()}}
	spec := playgroundSpec(m.student, m.access.expose(ctx, m.to, nil))
	spec.DeepCopyInto(&playground.Spec)
	if err := m.checkAdmitted(ctx, "playground", playground); err != nil {
		return err
	}
	return m.checkClaim(ctx)
}

// checkClaim asks the API server, since the cache has no one else's claims, and may lack the move's own.
func (m *move) checkClaim(ctx context.Context) error {
	claim := &corev1.PersistentVolumeClaim{}
	if err := m.live.Get(ctx, client.ObjectKey{Namespace: m.to.namespace, Name: m.student.Ref().ClaimName()}, claim); client.IgnoreNotFound(err) != nil {
		return err
	}
	wanted := m.newCopy()
	if _, isCopy := class.OperatorCopyOf(claim); !isCopy || v1alpha1.StudentOf(claim) != m.student.Ref() {
		return m.checkAdmitted(ctx, "claim", wanted)
	}
	if size := wanted.Spec.Resources.Requests.Storage(); claim.Spec.Resources.Requests.Storage().Cmp(*size) < 0 {
		return m.blocked("The claim %q, which an earlier move left there, is smaller than their home is now. Grow it to %s.", claim.Name, size)
	}
	return nil
}

func (m *move) checkStore(ctx context.Context) error {
	name := string(class.StoreOf(m.classroom, m.access.consoles))
	found, err := m.exists(ctx, v1alpha1.KindSecret, m.classroom.Namespace, name)
	if err == nil && !found {
		return m.blocked("The class's store has no Secret %q in the namespace %q. Create that, or use `kubectl qiskit move`.", name, m.classroom.Namespace)
	}
	return err
}

func (m *move) exists(ctx context.Context, kind, namespace, name string) (bool, error) {
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(corev1.SchemeGroupVersion.WithKind(kind))
	err := m.live.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, object)
	if client.IgnoreNotFound(err) != nil {
		return false, fmt.Errorf("looking for the %s %s/%s: %w", kind, namespace, name, err)
	}
	return err == nil, nil
}

// checkReferences leaves copying Secrets to the plugin, which has a user's rights and asks first.
func (m *move) checkReferences(ctx context.Context) error {
	for _, reference := range m.classroom.Spec.Template.References() {
		if !reference.Required {
			continue
		}
		if found, err := m.exists(ctx, reference.Kind, m.to.namespace, reference.Name); err != nil {
			return err
		} else if !found {
			return m.blocked("It lacks the %s, which the template names. Create that there.", reference)
		}
	}
	return nil
}

func (m *move) checkAdmitted(ctx context.Context, kind string, object client.Object) error {
	switch err := m.client.Create(ctx, object, client.DryRunAll); {
	case apierrors.IsAlreadyExists(err):
		return m.blocked("It has a %s named %q already, which is left alone. Set their namespace back, or choose another.", kind, object.GetName())
	case apierrors.IsForbidden(err), apierrors.IsInvalid(err):
		return m.blocked("The cluster would refuse their %s there: %v.", kind, err)
	default:
		return err
	}
}

func (m *move) blocked(format string, args ...any) *problem {
	return problemf(v1alpha1.ReasonMoveRequired, "The student stays in the namespace %q, and cannot be moved to the namespace %q yet. %s", m.from.namespace, m.to.namespace, fmt.Sprintf(format, args...))
}
