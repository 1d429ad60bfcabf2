package endofterm

import (
	"context"
	"fmt"
	"maps"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// namespaceKey is nil for a class for which the operator has never made a namespace.
func (a *Archiver) namespaceKey(ctx context.Context) (*corev1.Secret, error) {
	key := &corev1.Secret{}
	found, err := a.Find(ctx, client.ObjectKey{Namespace: a.Classroom.Namespace, Name: a.Classroom.NamespaceKeyName()}, key)
	if !found || v1alpha1.StudentOf(key) != a.Classroom.StudentRef("") {
		return nil, err
	}
	return key, nil
}

func (a *Archiver) checkNamespaceRights(ctx context.Context) error {
	key, err := a.namespaceKey(ctx)
	if key == nil {
		return err
	}
	lacking, err := a.lacking(ctx, rightsTo("", "namespaces", "list", "delete"), "")
	if len(lacking) > 0 {
		return fmt.Errorf("the operator has made namespaces for this class's students, and you may not %s namespaces; have an administrator run the purge", lacking[0].verb)
	}
	return err
}

// RemoveNamespaces follows a Purge. It deletes the namespaces that the operator made for the class, and returns how many.
// It spares one that still has a claim, since the archive has only homes, and one that has the Secret of a home that is Lost.
func (a *Archiver) RemoveNamespaces(ctx context.Context) (removed int, _ error) {
	key, err := a.namespaceKey(ctx)
	if key == nil {
		return 0, err
	}
	var labelled corev1.NamespaceList
	if err := a.List(ctx, &labelled, client.MatchingLabels(a.Classroom.MemberLabels())); err != nil {
		return 0, err
	}
	var stay []string
	for _, namespace := range labelled.Items {
		if !class.WasMadeFor(key, &namespace) {
			stay = append(stay, namespace.Name)
			continue
		}
		kept, err := a.whatIsKeptIn(ctx, namespace.Name)
		switch {
		case err != nil:
			return removed, err
		case kept != "":
			a.Say("warning: the namespace %q stays, because it still has %s.", namespace.Name, kept)
			stay = append(stay, namespace.Name)
		case namespace.DeletionTimestamp == nil:
			if err := client.IgnoreNotFound(a.Delete(ctx, &namespace, client.Preconditions{UID: &namespace.UID})); err != nil {
				return removed, err
			}
			removed++
		}
	}
	return removed, a.forgetNamespaces(ctx, stay)
}

// whatIsKeptIn is empty if nothing would be lost with a namespace.
func (a *Archiver) whatIsKeptIn(ctx context.Context, namespace string) (string, error) {
	var claims corev1.PersistentVolumeClaimList
	if err := a.List(ctx, &claims, client.InNamespace(namespace)); err != nil {
		return "", err
	} else if len(claims.Items) > 0 {
		return fmt.Sprintf("the PersistentVolumeClaim %q, which is not in the archive", claims.Items[0].Name), nil
	}
	var secrets corev1.SecretList
	if err := a.List(ctx, &secrets, client.InNamespace(namespace), client.HasLabels{v1alpha1.LabelStudentOfClaim}); err != nil || len(secrets.Items) == 0 {
		return "", err
	}
	return fmt.Sprintf("the Secret %q, which says whose a lost home was", secrets.Items[0].Name), nil
}

// forgetNamespaces takes those that are gone out of the class's record, so that no console goes on asking for them.
func (a *Archiver) forgetNamespaces(ctx context.Context, stay []string) error {
	return class.RetryRaces(func() error {
		secret := &corev1.Secret{}
		if found, err := a.Find(ctx, client.ObjectKey{Namespace: a.Classroom.Namespace, Name: a.Classroom.HomesName()}, secret); !found {
			return err
		}
		record, err := class.ReadHomeRecord(secret)
		if err != nil {
			return err
		}
		maps.DeleteFunc(record, func(id, namespace string) bool {
			return namespace == a.Classroom.OwnNamespace(id) && !slices.Contains(stay, namespace)
		})
		secret.Data = record.SecretData()
		return a.Update(ctx, secret)
	})
}
