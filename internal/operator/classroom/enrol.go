package classroom

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// annotationClassRestart is the classroom's restart annotation as it was last
// passed on. Keeping it apart lets one student be restarted alone.
const annotationClassRestart = "qiskit.ibm.com/class-restart"

// problem is an error that has a reason of its own in status.
type problem struct {
	reason, message string
}

func (p *problem) Error() string { return p.message }

func problemf(reason, format string, args ...any) *problem {
	return &problem{reason: reason, message: fmt.Sprintf(format, args...)}
}

// enrol brings one student's Secret and playground in home up to date. It makes no request if they are.
func (r *Reconciler) enrol(ctx context.Context, classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student, home string, has studentObjects) error {
	if err := r.consent.check(ctx, classroom, home); err != nil {
		// Staff can still cut a student off.
		if current := in(home, has.playgrounds); current != nil && student.Suspend && !current.Spec.Suspend {
			suspended := current.DeepCopy()
			suspended.Spec.Suspend = true
			return errors.Join(err, r.client.Patch(ctx, suspended, client.MergeFrom(current)))
		}
		return err
	}
	ref := classroom.StudentRef(student.ID)
	if err := r.syncIdentity(ctx, ref, student, home, in(home, has.secrets)); err != nil {
		return err
	}
	if err := r.syncPlayground(ctx, classroom, student, home, has); err != nil {
		return err
	}
	for _, left := range has.playgrounds {
		if left.Namespace != home {
			if err := r.dismiss(ctx, left); err != nil {
				return err
			}
		}
	}
	return nil
}

// syncIdentity gives the Secret no owner, so that it stays with the claim.
func (r *Reconciler) syncIdentity(ctx context.Context, ref v1alpha1.StudentRef, student v1alpha1.Student, home string, current *corev1.Secret) error {
	data := identity(student)
	switch {
	case current == nil:
		return r.create(ctx, ref, "Secret", &corev1.Secret{
			ObjectMeta: metav1.ObjectMeta{Namespace: home, Name: ref.SecretName(), Labels: identityLabels(ref)},
			Data:       data,
		})
	case maps.EqualFunc(current.Data, data, bytes.Equal):
		return nil
	default:
		updated := current.DeepCopy()
		updated.Data = data
		return r.client.Update(ctx, updated)
	}
}

func (r *Reconciler) syncPlayground(ctx context.Context, classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student, home string, has studentObjects) error {
	spec, restart := playgroundSpec(classroom, student), classroom.Annotations[v1alpha1.AnnotationRestart]
	current := in(home, has.playgrounds)
	if current == nil {
		playground := r.newPlayground(classroom, student, home, has)
		spec.DeepCopyInto(&playground.Spec)
		return r.create(ctx, classroom.StudentRef(student.ID), "playground", playground)
	}
	restarting := restart != "" && restart != current.Annotations[annotationClassRestart]
	linkable := current.Annotations[v1alpha1.AnnotationEnrolment] != ""
	if current.DeletionTimestamp != nil || !restarting && linkable && equality.Semantic.DeepEqual(current.Spec, spec) {
		return nil
	}
	updated := current.DeepCopy()
	spec.DeepCopyInto(&updated.Spec)
	if restarting {
		updated.Annotations = labels.Merge(updated.Annotations, labels.Set{annotationClassRestart: restart, v1alpha1.AnnotationRestart: "class " + restart})
	}
	if !linkable {
		metav1.SetMetaDataAnnotation(&updated.ObjectMeta, v1alpha1.AnnotationEnrolment, rand.Text())
	}
	return r.client.Patch(ctx, updated, client.MergeFrom(current))
}

func (r *Reconciler) newPlayground(classroom *v1alpha1.QiskitClassroom, student v1alpha1.Student, home string, has studentObjects) *v1alpha1.QiskitPlayground {
	ref := classroom.StudentRef(student.ID)
	playground := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{
		Namespace: home, Name: ref.PlaygroundName(), Labels: ref.Labels(),
		Annotations: map[string]string{v1alpha1.AnnotationEnrolment: rand.Text()},
	}}
	// A student who is moving keeps their links.
	for _, left := range has.playgrounds {
		if enrolment := left.Annotations[v1alpha1.AnnotationEnrolment]; enrolment != "" && left.DeletionTimestamp == nil {
			playground.Annotations[v1alpha1.AnnotationEnrolment] = enrolment
		}
	}
	if restart := classroom.Annotations[v1alpha1.AnnotationRestart]; restart != "" {
		playground.Annotations[annotationClassRestart] = restart
	}
	// The selector that chose the classroom must choose its playgrounds too.
	requirements, _ := r.selector.Requirements()
	for _, requirement := range requirements {
		if value, has := classroom.Labels[requirement.Key()]; has {
			playground.Labels[requirement.Key()] = value
		}
	}
	if home == classroom.Namespace {
		playground.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(classroom, v1alpha1.ClassroomKind)}
	}
	return playground
}

// create tells an object of the student's that the cache has yet to see from someone else's.
func (r *Reconciler) create(ctx context.Context, ref v1alpha1.StudentRef, kind string, object client.Object) error {
	err := r.client.Create(ctx, object)
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	object.SetLabels(nil)
	if err := r.live.Get(ctx, client.ObjectKeyFromObject(object), object); err != nil || v1alpha1.StudentOf(object) == ref {
		return err
	}
	return problemf(v1alpha1.ReasonNameInUse, "The %s %s is not this student's and was left alone. Remove it, or give the student another id.", kind, client.ObjectKeyFromObject(object))
}

// dismiss deletes a playground, which leaves its claim.
func (r *Reconciler) dismiss(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	if playground.DeletionTimestamp != nil {
		return nil
	}
	return client.IgnoreNotFound(r.client.Delete(ctx, playground.DeepCopy(), client.Preconditions{UID: &playground.UID}))
}
