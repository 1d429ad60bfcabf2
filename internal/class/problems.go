package class

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var enrolmentReasons = []string{
	v1alpha1.ReasonNamespaceNotFound, v1alpha1.ReasonNamespaceNotWatched, v1alpha1.ReasonNamespaceRefuses, v1alpha1.ReasonMoveRequired,
	v1alpha1.ReasonNameInUse, v1alpha1.ReasonIDReused, v1alpha1.ReasonRelabelRequired, v1alpha1.ReasonEnrolmentFailed, v1alpha1.ReasonConsoleNotFound,
	v1alpha1.ReasonMoving, v1alpha1.ReasonMoveFailed, v1alpha1.ReasonProfileNotFound, v1alpha1.ReasonNamespaceNotAllowed,
}

// IsEnrolmentProblem reports whether only a classroom's status can tell of a problem, since no playground shows it.
func IsEnrolmentProblem(problem v1alpha1.StudentProblem) bool {
	return slices.Contains(enrolmentReasons, problem.Reason)
}

// Problem is what the classroom's status says of the student, or nil. What that
// copies from the playground is read at the source, which is fresher and has no limit on the number of students.
func (m Member) Problem() *v1alpha1.StudentProblem {
	for i := range m.Classroom.Status.Problems {
		if reported := &m.Classroom.Status.Problems[i]; reported.ID == m.ID && (m.Playground == nil || IsEnrolmentProblem(*reported)) {
			return reported
		}
	}
	return PlaygroundProblem(m.Playground)
}

// PlaygroundProblem is the worst that a student's playground reports, or nil.
func PlaygroundProblem(playground *v1alpha1.QiskitPlayground) *v1alpha1.StudentProblem {
	if playground == nil {
		return nil
	}
	worst := failure(playground)
	if degraded := playground.Degradation(); degraded.Status == metav1.ConditionTrue && (worst == nil || degraded.Reason == v1alpha1.ReasonClaimDeleted) {
		worst = &degraded
	}
	if worst == nil {
		return nil
	}
	return &v1alpha1.StudentProblem{ID: v1alpha1.StudentOf(playground).ID, Reason: worst.Reason, Message: worst.Message}
}

// failure is the Ready condition of a playground whose current spec has failed, or nil.
func failure(playground *v1alpha1.QiskitPlayground) *metav1.Condition {
	if ready := playground.Readiness(); playground.Status.Phase == v1alpha1.PhaseFailed && ready.Reason != v1alpha1.ReasonStarting {
		return &ready
	}
	return nil
}

// FilesAtRisk is true while the student's files would end with their pod. Removing them, or giving them another home, ends it.
func (m Member) FilesAtRisk() bool {
	worst := PlaygroundProblem(m.Playground)
	return worst != nil && worst.Reason == v1alpha1.ReasonClaimDeleted
}

// AbsentAtRisk returns those of the absent whose files are at risk.
func (p Plan) AbsentAtRisk(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) ([]Member, error) {
	if len(p.Absent) == 0 {
		return nil, nil
	}
	members, err := Members(ctx, c, classroom)
	absent := ids(p.Absent)
	return slices.DeleteFunc(members, func(member Member) bool { return !absent[member.ID] || !member.FilesAtRisk() }), err
}
