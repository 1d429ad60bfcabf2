package move

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// holdAnnotation, on the classroom, says that a move suspended the student, and not staff.
func (m studentMove) holdAnnotation() string {
	return v1alpha1.AnnotationHeldForMovePrefix + m.ref.ID
}

func (m studentMove) student(ctx context.Context) (*v1alpha1.QiskitClassroom, *v1alpha1.Student, error) {
	classroom, err := m.Classroom(ctx, m.ref.Classroom)
	if err != nil {
		return nil, nil, err
	}
	student, err := m.studentIn(classroom)
	return classroom, student, err
}

func (m studentMove) studentIn(classroom *v1alpha1.QiskitClassroom) (*v1alpha1.Student, error) {
	if student := classroom.Student(m.ref.ID); student != nil {
		return student, nil
	}
	if _, isStaff := class.MemberWithID(classroom, m.ref.ID); isStaff {
		return nil, fmt.Errorf("a staff playground stays in the namespace of its class %q; copy its files with `kubectl qiskit backup` and `restore`", classroom.Name)
	}
	return nil, fmt.Errorf("the student %s is no longer in the class %q; enrol them again first", m.ref.ID, classroom.Name)
}

func (m studentMove) editStudent(ctx context.Context, edit func(*v1alpha1.QiskitClassroom, *v1alpha1.Student)) error {
	_, err := class.Edit(ctx, m.Client, m.ref.Classroom, func(classroom *v1alpha1.QiskitClassroom) error {
		student, err := m.studentIn(classroom)
		if err == nil {
			edit(classroom, student)
		}
		return err
	})
	return err
}

// hold suspends the student, who could undo a mere stop from the console.
func (m studentMove) hold(ctx context.Context) error {
	return m.editStudent(ctx, func(classroom *v1alpha1.QiskitClassroom, student *v1alpha1.Student) {
		if !student.Suspend {
			student.Suspend = true
			metav1.SetMetaDataAnnotation(&classroom.ObjectMeta, m.holdAnnotation(), m.To.Namespace)
		}
	})
}

// release undoes hold, and reports whether the playground stays suspended for another reason.
func (m studentMove) release(ctx context.Context) (suspended bool, err error) {
	err = m.editStudent(ctx, func(classroom *v1alpha1.QiskitClassroom, student *v1alpha1.Student) {
		if _, held := classroom.Annotations[m.holdAnnotation()]; held {
			student.Suspend = false
			delete(classroom.Annotations, m.holdAnnotation())
		}
		suspended = class.Member{Student: *student, Classroom: classroom}.IsSuspended()
	})
	return suspended, err
}
