package classroom

import (
	"context"
	"maps"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// stoppedBeforeRestore is the reason of a stop that was carried over from a restored Deployment.
const stoppedBeforeRestore = "restored"

func (r *reconciliation) createPlayground(ctx context.Context, student class.Member, at location, enrolment class.Enrolment) error {
	ref := r.classroom.StudentRef(student.ID)
	playground := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{
		Namespace: at.namespace, Name: ref.PlaygroundName(), Labels: ref.Labels(),
	}}
	// The selector that chose the classroom must choose its playgrounds too.
	requirements, _ := r.settings.Selector.Requirements()
	for _, requirement := range requirements {
		if value, has := r.classroom.Labels[requirement.Key()]; has {
			playground.Labels[requirement.Key()] = value
		}
	}
	if at.namespace == r.classroom.Namespace {
		playground.OwnerReferences = r.ownerReferences()
	}
	if playground.Annotations = r.inherited(ctx, at, playground); playground.Annotations == nil && student.AwaitsFirstVisit() {
		playground.Annotations = r.powerAsOfNow(v1alpha1.StoppedNew)
	}
	enrolment.Annotate(playground)
	followClass(student, playground)
	spec := playgroundSpec(student, r.access.expose(ctx, at, nil))
	spec.DeepCopyInto(&playground.Spec)
	if err := r.client.Create(ctx, playground); err != nil {
		return err
	}
	r.noteMutation(spec, playground)
	return nil
}

// inherited returns the annotations with which a playground that is made again carries on as the one before it did.
// It is nil if none is known to have come before.
func (r *reconciliation) inherited(ctx context.Context, at location, playground *v1alpha1.QiskitPlayground) map[string]string {
	if last := r.lastAnnotations(at); last != nil {
		return class.CarriedOver(last)
	}
	if _, isCopy := class.OperatorCopyOf(r.labelled[at].claim); isCopy {
		return class.CarriedOver(r.labelled[at].claim.Annotations)
	}
	restored := &appsv1.Deployment{}
	if r.client.Get(ctx, client.ObjectKey{Namespace: at.namespace, Name: playground.DeploymentName()}, restored) != nil || !playground.Owns(restored) {
		return nil
	}
	if ptr.Deref(restored.Spec.Replicas, 1) == 0 {
		return r.powerAsOfNow(stoppedBeforeRestore)
	}
	return r.powerAsOfNow("")
}

// powerAsOfNow returns the annotations of a playground that only a later start or stop of the class changes. It runs if stopped is empty.
func (r *reconciliation) powerAsOfNow(stopped string) map[string]string {
	annotations := map[string]string{}
	if power := r.classroom.Annotations[v1alpha1.AnnotationPower]; power != "" {
		annotations[v1alpha1.AnnotationClassPower] = power
	}
	if stopped != "" {
		annotations[v1alpha1.AnnotationStopped] = stopped
	}
	return annotations
}

func (r *reconciliation) updatePlayground(ctx context.Context, student class.Member, current *v1alpha1.QiskitPlayground, enrolment class.Enrolment) error {
	updated, spec := following(student, current), playgroundSpec(student, r.access.expose(ctx, location{student.ID, current.Namespace}, current))
	spec.Suspend = spec.Suspend || r.isHeld(student)
	enrolment.Annotate(updated)
	adopted := r.adopt(updated)
	if !r.hasSpec(current, spec) {
		updated.Spec = spec
	} else if !adopted && maps.Equal(current.Annotations, updated.Annotations) {
		return nil
	}
	written, err := r.patchPlayground(ctx, current, updated)
	if err == nil {
		r.noteMutation(spec, written)
	}
	return err
}

// passOnPower passes on a suspension, its end if mayResume is set, and the class's start, stop, restart or new links, and nothing else.
func (r *reconciliation) passOnPower(ctx context.Context, student class.Member, current *v1alpha1.QiskitPlayground, mayResume bool) error {
	updated := following(student, current)
	updated.Spec.Suspend = student.IsSuspended() || r.isHeld(student) || current.Spec.Suspend && !mayResume
	if updated.Spec.Suspend == current.Spec.Suspend && maps.Equal(current.Annotations, updated.Annotations) {
		return nil
	}
	_, err := r.patchPlayground(ctx, current, updated)
	return err
}

// following is a copy of the playground that has followed the class. Only its annotations are its own to change in place.
func following(student class.Member, current *v1alpha1.QiskitPlayground) *v1alpha1.QiskitPlayground {
	updated := *current
	updated.Annotations = maps.Clone(current.Annotations)
	followClass(student, &updated)
	return &updated
}

func followClass(student class.Member, playground *v1alpha1.QiskitPlayground) {
	student.Playground = playground
	student.FollowClass()
}

// patchPlayground fails with a conflict if the playground has changed since it was read. Otherwise it could undo
// a later press, or merge someone's edit into a spec that would then pass for an admission webhook's work.
func (r *reconciliation) patchPlayground(ctx context.Context, current, updated *v1alpha1.QiskitPlayground) (*v1alpha1.QiskitPlayground, error) {
	written := updated.DeepCopy()
	return written, client.IgnoreNotFound(r.client.Patch(ctx, written, client.MergeFromWithOptions(current, client.MergeFromWithOptimisticLock{})))
}
