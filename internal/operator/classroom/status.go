package classroom

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// These keep a class in which everyone has the same problem within the size of an object.
const (
	maxProblems = 200
	maxMessage  = 800
)

// studentResult is the outcome of a reconciliation for one student.
type studentResult struct {
	// namespace is where their playground is, which is nil until the cache has it.
	namespace  string
	playground *v1alpha1.QiskitPlayground
	err        error
	// unserved is set if the class's console cannot see that namespace.
	unserved *problem
	// move is set while the operator is to move them.
	move *problem
}

// computeStatus takes one result for each of class.Everyone, and an error that concerns the whole class.
func computeStatus(classroom *v1alpha1.QiskitClassroom, results []studentResult, classErr error) v1alpha1.ClassroomStatus {
	status := v1alpha1.ClassroomStatus{
		ObservedGeneration: classroom.Generation,
		ObservedPower:      classroom.Annotations[v1alpha1.AnnotationPower],
		Students:           int32(len(classroom.Spec.Students)),
		Conditions:         slices.Clone(classroom.Status.Conditions),
		PowerObservedAt:    classroom.Status.PowerObservedAt,
	}
	if !class.IsPowerObserved(classroom) {
		status.PowerObservedAt = new(metav1.Now())
	}
	counts := map[v1alpha1.Phase]*int32{
		v1alpha1.PhaseStarting: &status.Starting, v1alpha1.PhaseRunning: &status.Running,
		v1alpha1.PhaseStopped: &status.Stopped, v1alpha1.PhaseFailed: &status.Failed,
	}
	var problems, staffProblems []v1alpha1.StudentProblem
	for i, student := range class.Everyone(classroom) {
		student.Playground = results[i].playground
		if student.IsStaff {
			if err := results[i].err; err != nil {
				staffProblems = append(staffProblems, asProblem(err).of(student.ID))
			}
			continue
		}
		*counts[results[i].phase(student)]++
		if namespace := results[i].namespace; namespace != classroom.Namespace {
			if status.Namespaces == nil {
				status.Namespaces = map[string]string{}
			}
			status.Namespaces[student.ID] = namespace
		}
		if found := results[i].problem(classroom, student.Student); found != nil {
			problems = append(problems, found.of(student.ID))
		}
	}
	status.Problems = slices.Concat(shortlist(problems), staffProblems)
	status.Problems = status.Problems[:min(len(status.Problems), maxProblems)]
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, ObservedGeneration: classroom.Generation}
	switch {
	case classErr != nil:
		ready.Reason, ready.Message = asProblem(classErr).reason, asProblem(classErr).message
	case len(problems) > 0:
		first := status.Problems[0]
		ready.Reason = v1alpha1.ReasonStudentsInTrouble
		ready.Message = fmt.Sprintf("%d of %d students are in trouble; status.problems names them. The first is %s: %s", len(problems), status.Students, first.ID, first.Message)
	default:
		ready.Status, ready.Reason, ready.Message = metav1.ConditionTrue, v1alpha1.ReasonEnrolled, "No student is in trouble."
	}
	meta.SetStatusCondition(&status.Conditions, ready)
	return status
}

// shortlist cuts the problems down to maxProblems. It gives up first those that can also be read in a playground.
func shortlist(problems []v1alpha1.StudentProblem) []v1alpha1.StudentProblem {
	if len(problems) <= maxProblems {
		return problems
	}
	var onlyHere, others []v1alpha1.StudentProblem
	for _, found := range problems {
		if class.IsEnrolmentProblem(found) {
			onlyHere = append(onlyHere, found)
		} else {
			others = append(others, found)
		}
	}
	return append(onlyHere, others...)[:maxProblems]
}

func (p *problem) of(id string) v1alpha1.StudentProblem {
	return v1alpha1.StudentProblem{ID: id, Reason: p.reason, Message: fmt.Sprintf("%.*s", maxMessage, p.message)}
}

func (s studentResult) phase(student class.Member) v1alpha1.Phase {
	switch {
	case s.playground != nil && cmp.Or(s.playground.Status.Phase, v1alpha1.PhaseStarting) != v1alpha1.PhaseStarting:
		return s.playground.Status.Phase
	case s.playground == nil && s.err != nil:
		return v1alpha1.PhaseFailed
	case student.AwaitsFirstVisit():
		return v1alpha1.PhaseStopped
	default:
		return v1alpha1.PhaseStarting
	}
}

func (s studentResult) problem(classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student) *problem {
	if s.err != nil {
		return asProblem(s.err)
	}
	if s.move != nil {
		return s.move
	}
	if wanted := classroom.NamespaceOf(student); s.namespace != wanted {
		name := classroom.StudentRef(student.ID).PlaygroundName()
		return problemf(v1alpha1.ReasonMoveRequired, "The student stays in the namespace %q, where their files are. Run `kubectl qiskit move %s -n %s --to %s/%s`, or set their namespace back.",
			s.namespace, name, s.namespace, wanted, name)
	}
	if reported := class.PlaygroundProblem(s.playground); reported != nil && (s.unserved == nil || reported.Reason == v1alpha1.ReasonClaimDeleted) {
		return &problem{reason: reported.Reason, message: reported.Message}
	}
	return cmp.Or(s.unserved, checkProfile(class.Member{Student: student, Classroom: classroom}), backupProblem(s.playground))
}

func backupProblem(playground *v1alpha1.QiskitPlayground) *problem {
	if condition := class.BackupFailure(playground); condition != nil {
		return &problem{reason: condition.Reason, message: condition.Message}
	}
	return nil
}
