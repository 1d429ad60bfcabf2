package class

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Former lists those who have left the class and whose claim is still there,
// oldest claim first. It looks in all the namespaces that c can read, or failing
// that in the classroom's.
func Former(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom) ([]v1alpha1.Student, error) {
	var (
		claims  corev1.PersistentVolumeClaimList
		secrets corev1.SecretList
	)
	for _, list := range []client.ObjectList{&claims, &secrets} {
		if err := ListMembers(ctx, c, classroom, list); err != nil {
			return nil, fmt.Errorf("looking for the files of former students: %w", err)
		}
	}
	identities, enrolled := map[client.ObjectKey]map[string][]byte{}, map[string]bool{}
	for i, secret := range secrets.Items {
		identities[client.ObjectKeyFromObject(&secrets.Items[i])] = secret.Data
	}
	for _, student := range classroom.Spec.Students {
		enrolled[student.ID] = true
	}
	slices.SortFunc(claims.Items, func(a, b corev1.PersistentVolumeClaim) int {
		return cmp.Or(a.CreationTimestamp.Compare(b.CreationTimestamp.Time), v1alpha1.MoveNumber(&a)-v1alpha1.MoveNumber(&b))
	})
	var former []v1alpha1.Student
	for i, claim := range claims.Items {
		owner := v1alpha1.StudentOf(&claims.Items[i])
		identity := identities[client.ObjectKey{Namespace: claim.Namespace, Name: owner.SecretName()}]
		if identity == nil || enrolled[owner.ID] || claim.Name != owner.ClaimName() || claim.DeletionTimestamp != nil {
			continue
		}
		student := v1alpha1.Student{ID: owner.ID, Name: string(identity[v1alpha1.StudentNameKey]), Email: string(identity[v1alpha1.StudentEmailKey])}
		if claim.Namespace != classroom.Namespace {
			student.Namespace = claim.Namespace
		}
		former = append(former, student)
	}
	return former, nil
}

// ListMembers lists the objects of a class's students in all namespaces, or, for
// a caller who may not, in the classroom's.
func ListMembers(ctx context.Context, c client.Reader, classroom *v1alpha1.QiskitClassroom, list client.ObjectList) error {
	members := client.MatchingLabels(classroom.MemberLabels())
	err := c.List(ctx, list, members)
	if apierrors.IsForbidden(err) {
		return c.List(ctx, list, members, client.InNamespace(classroom.Namespace))
	}
	return err
}
