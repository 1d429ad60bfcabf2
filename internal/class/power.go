package class

import (
	"context"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Power is what staff last told a whole class to do.
type Power string

// The first word of v1alpha1.AnnotationPower.
const (
	PowerStart Power = "start"
	PowerStop  Power = "stop"
)

// PowerOf is empty if the class was never started or stopped as a whole.
func PowerOf(classroom *v1alpha1.QiskitClassroom) Power {
	word, _, _ := strings.Cut(classroom.Annotations[v1alpha1.AnnotationPower], " ")
	return Power(word)
}

// IsPowerObserved reports whether the class's last start or stop was passed on. Status has a problem for any student whom it could not reach.
func IsPowerObserved(classroom *v1alpha1.QiskitClassroom) bool {
	return classroom.Status.ObservedPower == classroom.Annotations[v1alpha1.AnnotationPower]
}

// SetPower starts or stops a class. That is one write, which the operator passes
// on, so the last one holds for everyone, also for students who come later.
func SetPower(ctx context.Context, c client.Writer, classroom *v1alpha1.QiskitClassroom, power Power) (*v1alpha1.QiskitClassroom, error) {
	return annotateClass(ctx, c, classroom, v1alpha1.AnnotationPower, string(power)+" "+v1alpha1.NewRestartMark())
}

// Restart replaces the pods of all who are running.
func Restart(ctx context.Context, c client.Writer, classroom *v1alpha1.QiskitClassroom) (*v1alpha1.QiskitClassroom, error) {
	return annotateClass(ctx, c, classroom, v1alpha1.AnnotationRestart, v1alpha1.NewRestartMark())
}

// UpdateContent merges the git content into the homes of all who are running.
func UpdateContent(ctx context.Context, c client.Writer, classroom *v1alpha1.QiskitClassroom) (*v1alpha1.QiskitClassroom, error) {
	return annotateClass(ctx, c, classroom, v1alpha1.AnnotationUpdateContent, v1alpha1.NewRestartMark())
}

func annotateClass(ctx context.Context, c client.Writer, classroom *v1alpha1.QiskitClassroom, key, value string) (*v1alpha1.QiskitClassroom, error) {
	written := &v1alpha1.QiskitClassroom{}
	return written, annotate(ctx, c, classroom, written, map[string]any{key: value})
}

// IsBehindClass reports whether the class's last start or stop has yet to reach the student. It never reaches staff.
func (m Member) IsBehindClass() bool {
	power := m.Classroom.Annotations[v1alpha1.AnnotationPower]
	return power != "" && !m.IsStaff && (m.Playground == nil || m.Playground.Annotations[v1alpha1.AnnotationClassPower] != power)
}

// AwaitsFirstVisit reports whether the member's playground is, or will be made, stopped until someone asks for it. That is
// the way under Console, where only a start of the class that is still being passed on reaches a newcomer.
func (m Member) AwaitsFirstVisit() bool {
	isStarted := m.IsBehindClass() && PowerOf(m.Classroom) == PowerStart && !m.IsSuspended()
	if m.Playground != nil {
		return m.Playground.Annotations[v1alpha1.AnnotationStopped] == v1alpha1.StoppedNew && !isStarted
	}
	return m.Classroom.Spec.Access == v1alpha1.AccessConsole && (!isStarted || IsPowerObserved(m.Classroom))
}

// IsToldToStop reports whether the last word for this student was to stop, be it to them alone or to the class.
func (m Member) IsToldToStop() bool {
	if m.AwaitsFirstVisit() {
		return true
	}
	if m.IsBehindClass() {
		switch power := PowerOf(m.Classroom); {
		case power == PowerStop:
			return true
		case power == PowerStart && !m.IsSuspended():
			return false
		}
	}
	return m.Playground != nil && metav1.HasAnnotation(m.Playground.ObjectMeta, v1alpha1.AnnotationStopped)
}

// FollowClass changes the annotations of the student's playground for any start, stop,
// restart or replacement of links of the class that has not reached it yet. The caller stores it.
func (m Member) FollowClass() {
	object := &m.Playground.ObjectMeta
	if !m.IsToldToStop() {
		delete(object.Annotations, v1alpha1.AnnotationStopped)
	} else if !metav1.HasAnnotation(*object, v1alpha1.AnnotationStopped) {
		metav1.SetMetaDataAnnotation(object, v1alpha1.AnnotationStopped, v1alpha1.StoppedByStaff)
	}
	if power := m.Classroom.Annotations[v1alpha1.AnnotationPower]; power != "" {
		metav1.SetMetaDataAnnotation(object, v1alpha1.AnnotationClassPower, power)
	}
	if m.AwaitsNewLinks() {
		m.Following(EnrolmentOn(object.Annotations)).Annotate(m.Playground)
	}
	if restart := m.Classroom.Annotations[v1alpha1.AnnotationRestart]; restart != "" && restart != object.Annotations[v1alpha1.AnnotationClassRestart] {
		metav1.SetMetaDataAnnotation(object, v1alpha1.AnnotationClassRestart, restart)
		// A playground that is yet to be made has nothing to restart, but may find a pod that a restore brought back.
		if object.UID != "" {
			metav1.SetMetaDataAnnotation(object, v1alpha1.AnnotationRestart, "class "+restart)
		}
	}
}
