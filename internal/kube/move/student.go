package move

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

// cleanupTimeout bounds what is undone after an interrupt.
const cleanupTimeout = 15 * time.Second

// studentMove moves a student's files. The classroom's controller then moves
// the playground, which follows the claim with the highest move number.
type studentMove struct {
	*Mover
	Request
	ref v1alpha1.StudentRef
}

// studentOf is the student whose playground the request is about, or zero. After the switch, only the target can tell.
func (m *Mover) studentOf(ctx context.Context, request Request) (v1alpha1.StudentRef, error) {
	for _, key := range []client.ObjectKey{request.From, {Namespace: request.To.Namespace, Name: request.From.Name}} {
		playground := &v1alpha1.QiskitPlayground{}
		if found, err := m.Find(ctx, key, playground); found || err != nil {
			return v1alpha1.StudentOf(playground), err
		}
	}
	return v1alpha1.StudentRef{}, nil
}

func (m studentMove) run(ctx context.Context) (result Result, err error) {
	if err := m.check(ctx); err != nil {
		return result, err
	}
	if err := m.awaitOperator(ctx); err != nil {
		return result, err
	}
	switched, err := m.hasSwitched(ctx)
	if err != nil {
		return result, err
	}
	var stopped any
	if !switched {
		source, err := m.Playground(ctx, m.From)
		if err != nil {
			return result, err
		}
		if result, err = m.moveFiles(ctx, source); err != nil {
			return result, err
		}
		if reason, was := source.Annotations[v1alpha1.AnnotationStopped]; was {
			stopped = reason
		}
	}
	if result.Target, err = m.switchOver(ctx, stopped); err != nil {
		return result, unfinished(err)
	}
	return result, nil
}

func unfinished(err error) error {
	return fmt.Errorf("%w\nThe files are copied, but the move is unfinished and the student stays suspended. Run the same command again to finish it", err)
}

// moveFiles ends with a verified copy that is the student's newest claim, and with the student suspended.
func (m studentMove) moveFiles(ctx context.Context, source *v1alpha1.QiskitPlayground) (result Result, err error) {
	copied, err := m.planCopy(ctx, source)
	if err != nil {
		return result, err
	}
	if err := m.checkAdmitted(ctx, source); err != nil {
		return result, err
	}
	if err := m.checkServed(ctx, source); err != nil {
		return result, err
	}
	if err := m.provideReferences(ctx, withoutIdentity(source, m.ref), m.To.Namespace, m.CopySecrets); err != nil {
		return result, err
	}
	result.OldClaim = source.ClaimName()
	if result.Copied, err = m.copyHeld(ctx, source, copied); err == nil {
		return result, nil
	}
	// Once the copy counts as the newest, work in the old home would be left behind.
	if copied.mayBeNewest {
		return result, unfinished(err)
	}
	cleanup, cancel := context.WithTimeout(context.WithoutCancel(ctx), cleanupTimeout)
	defer cancel()
	_, released := m.release(cleanup)
	return result, fmt.Errorf("%w\nThe student stays in the namespace %q, with their files untouched. Run the same command again to finish the move", errors.Join(err, released), m.From.Namespace)
}

func (m studentMove) copyHeld(ctx context.Context, source *v1alpha1.QiskitPlayground, copied *studentCopy) (summary home.Summary, err error) {
	m.Say("Suspending the student while their files are copied.")
	if err := m.hold(ctx); err != nil {
		return summary, err
	}
	if err := m.awaitSpec(ctx, m.From, source, func() bool { return source.Spec.Suspend }); err != nil {
		return summary, err
	}
	if err := m.AwaitStopped(ctx, source); err != nil {
		return summary, err
	}
	generation, err := m.deploymentGeneration(ctx, source)
	if err != nil {
		return summary, err
	}
	if err := m.beginCopy(ctx, copied); err != nil {
		return summary, err
	}
	if summary, err = m.copyFiles(ctx, source, copied.claim); err != nil {
		return summary, err
	}
	if err := m.checkStillHeld(ctx, generation); err != nil {
		return summary, err
	}
	return summary, m.makeNewest(ctx, copied)
}

// checkStillHeld fails if the student may have worked since their Deployment had this generation.
func (m studentMove) checkStillHeld(ctx context.Context, generation int64) error {
	classroom, student, err := m.student(ctx)
	if err != nil {
		return err
	}
	now, err := m.deploymentGeneration(ctx, named(m.From))
	if err == nil && (!student.Suspend || now != generation) {
		return fmt.Errorf("the student was resumed or changed in the class %q during the copy", classroom.Name)
	}
	return err
}

// switchOver names the new namespace in the roster, and lets the student in once the playground is there alone.
func (m studentMove) switchOver(ctx context.Context, stopped any) (*v1alpha1.QiskitPlayground, error) {
	m.Say("Switching to the playground %s.", m.To)
	err := m.editStudent(ctx, func(classroom *v1alpha1.QiskitClassroom, student *v1alpha1.Student) {
		if student.Namespace = ""; classroom.NamespaceOf(*student) != m.To.Namespace {
			student.Namespace = m.To.Namespace
		}
	})
	if err != nil {
		return nil, err
	}
	target := &v1alpha1.QiskitPlayground{}
	if err := m.awaitSpec(ctx, m.To, target, func() bool { return v1alpha1.StudentOf(target) == m.ref }); err != nil {
		return nil, err
	}
	source := &v1alpha1.QiskitPlayground{}
	found, err := m.Find(ctx, m.From, source)
	if found {
		err = m.AwaitGone(ctx, source)
	}
	if err != nil {
		return nil, err
	}
	if stopped != nil {
		if err := m.Annotate(ctx, target, lifecycle.Annotations{v1alpha1.AnnotationStopped: stopped}); err != nil {
			return nil, err
		}
	}
	if err := m.seal(ctx, m.To); err != nil {
		return nil, err
	}
	suspended, err := m.release(ctx)
	if err != nil {
		return nil, err
	}
	return target, m.awaitSpec(ctx, m.To, target, func() bool { return target.Spec.Suspend == suspended })
}

// awaitSpec reads a playground anew until the classroom's controller has made it as wanted.
func (m studentMove) awaitSpec(ctx context.Context, key client.ObjectKey, playground *v1alpha1.QiskitPlayground, wanted func() bool) error {
	err := kube.Poll(ctx, m.Timeout, func() (bool, error) {
		*playground = v1alpha1.QiskitPlayground{}
		found, err := m.Find(ctx, key, playground)
		return found && wanted(), err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("%w for the operator to update the playground %s; `kubectl qiskit class list %s -n %s` may say why", err, key, m.ref.Classroom.Name, m.ref.Classroom.Namespace)
	}
	return err
}

// withoutIdentity hides the student's own Secret from provideReferences, since the controller makes that one.
func withoutIdentity(source *v1alpha1.QiskitPlayground, ref v1alpha1.StudentRef) *v1alpha1.QiskitPlayground {
	source = source.DeepCopy()
	source.Spec.Env = slices.DeleteFunc(source.Spec.Env, func(variable v1alpha1.EnvVar) bool {
		from := variable.ValueFrom
		return from != nil && from.SecretKeyRef != nil && from.SecretKeyRef.Name == ref.SecretName()
	})
	return source
}
