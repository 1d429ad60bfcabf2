package assignment

import (
	"context"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

// teller keeps each assignment's status.
type teller struct {
	client client.Client
	live   client.Reader
}

// Reconcile leaves alone an assignment whose class another operator serves.
func (t teller) Reconcile(ctx context.Context, request reconcile.Request) (result reconcile.Result, _ error) {
	assignment := &v1alpha1.QiskitAssignment{}
	if err := t.client.Get(ctx, request.NamespacedName, assignment); err != nil {
		return result, client.IgnoreNotFound(err)
	}
	key := classroomOf(assignment)
	classroom := findClassroom(ctx, t.client, key)
	if classroom == nil {
		if err := t.live.Get(ctx, key, &v1alpha1.QiskitClassroom{}); !apierrors.IsNotFound(err) {
			return result, err
		}
	}
	status, ready, err := t.observe(ctx, classroom, assignment)
	if err != nil {
		return result, err
	}
	status.ObservedGeneration, ready.ObservedGeneration, status.Conditions = assignment.Generation, assignment.Generation, slices.Clone(assignment.Status.Conditions)
	if meta.SetStatusCondition(&status.Conditions, ready); ready.Reason == v1alpha1.ReasonScheduled {
		result.RequeueAfter = max(time.Until(assignment.Spec.ReleaseAt.Time), time.Millisecond)
	}
	if equality.Semantic.DeepEqual(status, assignment.Status) {
		return result, nil
	}
	assignment.Status = status
	if err := t.client.Status().Update(ctx, assignment); apierrors.IsConflict(err) {
		return reconcile.Result{RequeueAfter: time.Second}, nil
	} else if err != nil {
		return reconcile.Result{}, client.IgnoreNotFound(err)
	}
	return result, nil
}

func classroomOf(assignment *v1alpha1.QiskitAssignment) client.ObjectKey {
	return client.ObjectKey{Namespace: assignment.Namespace, Name: string(assignment.Spec.Classroom)}
}

// observe takes a nil classroom for one that does not exist.
func (t teller) observe(ctx context.Context, classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment) (status v1alpha1.AssignmentStatus, ready metav1.Condition, _ error) {
	if classroom == nil {
		return status, condition(false, v1alpha1.ReasonClassroomNotFound, "There is no classroom %q in this namespace.", assignment.Spec.Classroom), nil
	}
	all, err := coursework.AssignmentsOf(ctx, t.client, classroom)
	if err != nil {
		return status, ready, err
	}
	if owner := all.WithFolder(assignment.Spec.Folder); owner != nil && owner.Name != assignment.Name {
		return status, condition(false, v1alpha1.ReasonFolderInUse, "The assignment %q has the folder %q already. Delete one of the two.", owner.Name, assignment.Spec.Folder), nil
	}
	records, err := coursework.RecordsOf(ctx, t.client, classroom)
	if err != nil {
		return status, ready, err
	}
	consoles, err := class.FindConsoles(ctx, t.client, classroom.Namespace)
	switch status = coursework.Tally(records.Standings(classroom, assignment)); {
	case class.StoreOf(classroom, consoles) == "":
		ready = condition(false, v1alpha1.ReasonStoreNotFound, "The class has no store. Name a bucket's Secret in the classroom's store.secretName, or install the console here with store.enabled.")
	case !coursework.IsReleased(assignment, time.Now()):
		ready = condition(true, v1alpha1.ReasonScheduled, "It is to be released on %s.", class.FormatTime(assignment.Spec.ReleaseAt.Time, class.ZoneOf(classroom)))
	case len(status.Problems) > 0:
		first := status.Problems[0]
		ready = condition(false, v1alpha1.ReasonStudentsInTrouble, "Something has failed for some students, and is tried again; status.problems names them. For %s: %s", first.ID, first.Message)
	default:
		ready = condition(true, v1alpha1.ReasonReleased, "It is released, and no student is in trouble.")
	}
	return status, ready, err
}

func condition(isReady bool, reason, format string, args ...any) metav1.Condition {
	ready := metav1.Condition{Type: v1alpha1.ConditionReady, Status: metav1.ConditionFalse, Reason: reason, Message: fmt.Sprintf(format, args...)}
	if isReady {
		ready.Status = metav1.ConditionTrue
	}
	return ready
}
