// Package assignment has the two controllers of coursework. The clerk serves one member of a class at a time: it records
// what their transfers have done, and creates those that are wanted. The other counts the records into each assignment's status.
package assignment

import (
	"bytes"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitassignments,verbs=list;watch
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskitassignments/status,verbs=update
// +kubebuilder:rbac:groups=qiskit.ibm.com,resources=qiskittransfers,verbs=list;watch;create;delete
// +kubebuilder:rbac:groups="",resources=secrets,verbs=list;watch;create;update

type clerk struct{ client client.Client }

// desk is all that bears on one member, at one moment.
type desk struct {
	member      class.Member
	assignments coursework.Assignments
	record      coursework.Record
	// transfers are those of the member's coursework. They are the cache's own.
	transfers []*v1alpha1.QiskitTransfer
	hasVolume bool
	now       time.Time
}

// Reconcile deletes a transfer only when the cache shows its result in the record. So nothing is lost, or done twice, for a crash or a cache that is behind.
func (c clerk) Reconcile(ctx context.Context, ref v1alpha1.StudentRef) (reconcile.Result, error) {
	classroom := findClassroom(ctx, c.client, ref.Classroom)
	if classroom == nil {
		return reconcile.Result{}, nil
	}
	d, secret, err := c.open(ctx, classroom, ref.ID)
	if errors.Is(err, class.ErrNotEnrolled) {
		return reconcile.Result{}, nil
	} else if err != nil {
		return reconcile.Result{}, err
	}
	d.recordResults()
	orders := d.plan()
	if data := d.record.Encode(); !maps.EqualFunc(data, secret.Data, bytes.Equal) {
		// The write brings another call.
		if err = c.store(ctx, d.member, secret, data); apierrors.IsConflict(err) {
			err = nil
		}
		return reconcile.Result{}, err
	}
	for _, transfer := range orders.remove {
		unchanged := client.Preconditions{UID: &transfer.UID, ResourceVersion: &transfer.ResourceVersion}
		if failed := c.client.Delete(ctx, transfer, unchanged); !apierrors.IsConflict(failed) {
			err = errors.Join(err, client.IgnoreNotFound(failed))
		}
	}
	for _, transfer := range orders.create {
		err = errors.Join(err, client.IgnoreAlreadyExists(c.client.Create(ctx, transfer)))
	}
	if err != nil || orders.wake.IsZero() {
		return reconcile.Result{}, err
	}
	return reconcile.Result{RequeueAfter: max(time.Until(orders.wake), time.Millisecond)}, nil
}

// findClassroom returns the cache's own, or nil. The key may come from anyone's labels, and so name a namespace for which the cache has another error.
func findClassroom(ctx context.Context, cache client.Reader, key client.ObjectKey) *v1alpha1.QiskitClassroom {
	classroom := &v1alpha1.QiskitClassroom{}
	if cache.Get(ctx, key, classroom, client.UnsafeDisableDeepCopy) != nil || classroom.DeletionTimestamp != nil {
		return nil
	}
	return classroom
}

func (c clerk) open(ctx context.Context, classroom *v1alpha1.QiskitClassroom, id string) (d *desk, secret *corev1.Secret, err error) {
	d = &desk{now: time.Now()}
	if d.member, err = class.FindMember(ctx, c.client, classroom, id); err != nil {
		return nil, nil, err
	}
	if !d.member.IsStaff {
		if d.assignments, err = coursework.AssignmentsOf(ctx, c.client, classroom); err != nil {
			return nil, nil, err
		}
	}
	if secret, err = coursework.FindRecord(ctx, c.client, d.member.Ref()); err != nil {
		return nil, nil, err
	}
	if d.record, err = coursework.Decode(secret); err != nil {
		return nil, nil, reconcile.TerminalError(err)
	}
	if d.member.Playground != nil {
		err = c.addHome(ctx, d, d.member.Playground)
	}
	return d, secret, err
}

func (c clerk) addHome(ctx context.Context, d *desk, playground *v1alpha1.QiskitPlayground) (err error) {
	if d.hasVolume, err = d.member.HasVolume(ctx, c.client); err != nil {
		return err
	}
	var list v1alpha1.QiskitTransferList
	err = c.client.List(ctx, &list, client.InNamespace(playground.Namespace), client.MatchingFields{indexPlayground: playground.Name}, client.UnsafeDisableDeepCopy)
	for i := range list.Items {
		d.transfers = append(d.transfers, &list.Items[i])
	}
	slices.SortFunc(d.transfers, func(a, b *v1alpha1.QiskitTransfer) int { return finishOf(a).Compare(finishOf(b)) })
	return err
}

func finishOf(transfer *v1alpha1.QiskitTransfer) time.Time {
	return ptr.Deref(transfer.Status.FinishedAt, metav1.Time{}).UTC()
}

func (c clerk) store(ctx context.Context, member class.Member, cached *corev1.Secret, data map[string][]byte) error {
	secret := cached.DeepCopy()
	// The record goes with the class. A restore gives that another UID.
	secret.Data, secret.OwnerReferences = data, []metav1.OwnerReference{member.Classroom.OwnerReference()}
	if secret.UID != "" {
		return c.client.Update(ctx, secret)
	}
	secret.Namespace, secret.Name, secret.Labels = member.Classroom.Namespace, member.Ref().CourseworkName(), member.Ref().Labels()
	secret.Labels[v1alpha1.LabelName], secret.Labels[v1alpha1.LabelComponent] = v1alpha1.AppName, v1alpha1.ComponentCoursework
	return c.client.Create(ctx, secret)
}
