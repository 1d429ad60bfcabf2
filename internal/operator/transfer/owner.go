package transfer

import (
	"cmp"
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// identify sets the task's owner, and returns the class whose store the transfer may use, or nil.
func (r *runner) identify(ctx context.Context, p *plan, claim *corev1.PersistentVolumeClaim) (*v1alpha1.QiskitClassroom, error) {
	var student v1alpha1.StudentRef
	owner := types.NamespacedName{Namespace: p.transfer.Namespace}
	switch action := p.transfer.Spec.Manifest; {
	case action != nil:
		owner.Name = string(action.Classroom)
		p.task.Owner = owner
		return r.classroom(ctx, owner)
	case p.playground != nil:
		owner.Name, student = p.playground.Name, v1alpha1.StudentOf(p.playground)
	default:
		owner.Name, student = cmp.Or(claim.Labels[v1alpha1.LabelInstance], claim.Name), v1alpha1.StudentOf(claim)
	}
	if p.task.Owner = owner; student.ID == "" || student.Classroom.Namespace == "" || student.ClaimName() != p.claim.Name {
		return nil, nil
	}
	p.task.Owner = student.BackupName()
	classroom, err := r.classroom(ctx, student.Classroom)
	if classroom == nil || !r.mayHaveHomeIn(ctx, classroom, student.ID, p.transfer.Namespace) {
		return nil, err
	}
	p.member = student
	return classroom, nil
}

func (r *runner) classroom(ctx context.Context, key client.ObjectKey) (*v1alpha1.QiskitClassroom, error) {
	// A list, because a Get fails in another way for a namespace that the cache does not watch, and the key may come from anyone's labels.
	var classrooms v1alpha1.QiskitClassroomList
	err := r.client.List(ctx, &classrooms, client.UnsafeDisableDeepCopy)
	for i := range classrooms.Items {
		if client.ObjectKeyFromObject(&classrooms.Items[i]) == key {
			return &classrooms.Items[i], nil
		}
	}
	return nil, err
}

// mayHaveHomeIn goes by what the class has recorded, since anyone can put a student's labels on a claim of their own.
// The roster's namespace counts too, for a move.
func (r *runner) mayHaveHomeIn(ctx context.Context, classroom *v1alpha1.QiskitClassroom, id, namespace string) bool {
	if student := classroom.Student(id); namespace == classroom.Namespace || student != nil && namespace == student.Namespace {
		return true
	}
	secret := &corev1.Secret{}
	if r.client.Get(ctx, client.ObjectKey{Namespace: classroom.Namespace, Name: classroom.HomesName()}, secret) != nil {
		return false
	}
	record, _ := class.ReadHomeRecord(secret) // The classroom's status reports a damaged one.
	return record[id] == namespace
}
