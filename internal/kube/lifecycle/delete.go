package lifecycle

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
)

// CheckUnmanaged refuses a playground that its owner, such as a classroom, would only make again.
func CheckUnmanaged(playground *v1alpha1.QiskitPlayground) error {
	if owner := v1alpha1.StudentOf(playground); owner.ID != "" {
		return fmt.Errorf("the playground %q belongs to the class %q, which would create it again; remove the student in the console, or with "+
			"`kubectl qiskit class import %[2]s FILE --remove-absent -n %s`. If it is one of the staff's, remove it from the classroom's spec.staffPlaygrounds",
			playground.Name, owner.Classroom.Name, owner.Classroom.Namespace)
	}
	if owner := metav1.GetControllerOf(playground); owner != nil {
		return fmt.Errorf("the playground %q belongs to the %s %q, which would create it again; make the change there", playground.Name, owner.Kind, owner.Name)
	}
	return nil
}

// Remove deletes a playground, but not its claim, and waits until it is gone.
func (d *Driver) Remove(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	if _, err := d.confirmLoss(ctx, playground, "Deleting it"); err != nil {
		return err
	}
	if err := d.deleteExactly(ctx, playground); err != nil {
		return err
	}
	if err := d.AwaitGone(ctx, playground); err != nil {
		return fmt.Errorf("the playground %q is still being deleted; check that the operator runs: %w", playground.Name, err)
	}
	return nil
}

// deleteExactly spares an object that has taken the name since this one was read.
func (d *Driver) deleteExactly(ctx context.Context, object client.Object) error {
	return client.IgnoreNotFound(d.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())}))
}

// Remains are what outlives a playground.
type Remains struct {
	// Claim is NAME-home, or nil if there is none that a purge may delete.
	Claim *corev1.PersistentVolumeClaim
	// Secrets say whose files are on the claim.
	Secrets []corev1.Secret
	// Spared says why a claim of that name must stay.
	Spared string
}

// FindRemains finds what a purge would delete. The playground need not exist.
func (d *Driver) FindRemains(ctx context.Context, key client.ObjectKey) (remains Remains, err error) {
	named := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
	claim := &corev1.PersistentVolumeClaim{}
	found, err := d.Find(ctx, client.ObjectKey{Namespace: key.Namespace, Name: named.HomeClaimName()}, claim)
	if err != nil {
		return remains, err
	}
	if found {
		users, err := FindClaimUsers(ctx, d, key.Namespace)
		if err != nil {
			return remains, err
		}
		if remains.Spared = users.ReasonToSpare(key.Name, claim); remains.Spared != "" {
			return remains, nil
		}
		remains.Claim = claim
	}
	var secrets corev1.SecretList
	err = d.List(ctx, &secrets, client.InNamespace(key.Namespace), client.MatchingLabels{v1alpha1.LabelStudentOfClaim: named.HomeClaimName()})
	remains.Secrets = secrets.Items
	return remains, err
}

// Purge erases remains, and waits until the claim is gone.
func (d *Driver) Purge(ctx context.Context, remains Remains) error {
	if remains.Claim != nil {
		if err := d.deleteExactly(ctx, remains.Claim); err != nil {
			return err
		}
	}
	for i := range remains.Secrets {
		// Someone with rights only in a student's own namespace can still free the claim there.
		if err := coursework.Forget(ctx, d, v1alpha1.StudentOf(&remains.Secrets[i])); apierrors.IsForbidden(err) {
			d.Say("The student's record of coursework, beside their class, was left as it is: %v", err)
		} else if err != nil {
			return err
		}
		if err := d.deleteExactly(ctx, &remains.Secrets[i]); err != nil {
			return err
		}
	}
	if remains.Claim == nil {
		return nil
	}
	if err := d.AwaitGone(ctx, remains.Claim); err != nil {
		return fmt.Errorf("the claim %q goes once no pod uses it; `kubectl describe pvc %s` names those that do: %w", remains.Claim.Name, kubectl.Args(remains.Claim), err)
	}
	return nil
}
