package move

import (
	"context"
	"errors"
	"fmt"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// awaitOperator waits for a move that the operator has begun for an edit of the roster, so that two copies never write to one claim.
func (m studentMove) awaitOperator(ctx context.Context) error {
	announced := false
	err := kube.Poll(ctx, m.Timeout, func() (bool, error) {
		member, isMoving, err := m.operatorsMove(ctx)
		if err != nil || !isMoving {
			return true, err
		}
		classroom, problem := member.Classroom, member.Problem()
		switch wanted := classroom.NamespaceOf(member.Student); {
		case classroom.Status.ObservedGeneration != classroom.Generation:
			return false, nil
		case wanted != m.To.Namespace:
			return true, fmt.Errorf("the operator is moving the student to the namespace %q; wait for that, or set their namespace back to %q first", wanted, m.From.Namespace)
		case problem != nil && problem.Reason == v1alpha1.ReasonMoveFailed:
			return true, fmt.Errorf("the operator cannot move the student: %s\nTo copy the files through this computer instead, set their namespace back, and run the same command again", problem.Message)
		case !m.Volume.Size.IsZero() || m.Volume.Class != nil:
			return true, errors.New("the operator is moving the student, to a claim like their present one; leave out --storage and --storage-class")
		case !announced:
			m.Say("The operator is moving the student through the class's store. Waiting for that.")
			announced = true
		}
		return false, nil
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("%w for the operator, whose move goes on; `kubectl qiskit class list %s -n %s` shows it", err, m.ref.Classroom.Name, m.ref.Classroom.Namespace)
	}
	return err
}

// operatorsMove reports whether the operator is moving the student, or may be about to.
func (m studentMove) operatorsMove(ctx context.Context) (member class.Member, isMoving bool, err error) {
	classroom, student, err := m.student(ctx)
	if err != nil {
		return member, false, err
	}
	member = class.Member{Student: *student, Classroom: classroom}
	if !member.IsMisplaced() || member.IsHeldByPlugin() {
		return member, false, nil
	}
	consoles, err := class.FindConsoles(ctx, m.Client, classroom.Namespace)
	if err != nil || class.StoreOf(classroom, consoles) == "" {
		return member, false, err
	}
	// Status has no room for the problem of every student of a large class.
	return member, classroom.Status.ObservedGeneration != classroom.Generation || member.Problem() == nil || member.IsStoppedForMove(), nil
}
