package furnish

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// Furniture is what each of a class's namespaces is to hold.
type Furniture struct {
	Class      string
	Quota      corev1.ResourceList
	Consoles   []rbacv1.Subject
	Secrets    map[string]corev1.Secret
	ConfigMaps map[string]corev1.ConfigMap
	// Refusal names a Secret that has the label, and must not be copied all the same.
	Refusal string
	digest  [sha256.Size]byte
}

// Plan takes the consoles that serve the classroom's namespace.
func (f *Furnisher) Plan(ctx context.Context, classroom *v1alpha1.QiskitClassroom, consoles class.Consoles, quota corev1.ResourceList) (Furniture, error) {
	shared, err := f.sharedBy(ctx, classroom)
	if err != nil {
		return Furniture{}, fmt.Errorf("looking for what is labelled %s: %w", v1alpha1.LabelCopyToStudents, err)
	}
	furniture := Furniture{Class: classroom.Name, Quota: quota, Secrets: map[string]corev1.Secret{}, ConfigMaps: map[string]corev1.ConfigMap{}}
	for _, console := range consoles {
		if console.ServiceAccount != "" {
			furniture.Consoles = append(furniture.Consoles, rbacv1.Subject{Kind: rbacv1.ServiceAccountKind, Namespace: console.Namespace, Name: console.ServiceAccount})
		}
	}
	for _, secret := range shared.secrets.Items {
		if opens := whatItOpens(&secret); opens != "" {
			furniture.Refusal = fmt.Sprintf("The Secret %q opens %s, so it is copied to no student. Remove its label %s.", secret.Name, opens, v1alpha1.LabelCopyToStudents)
		} else {
			furniture.Secrets[secret.Name] = secret
		}
	}
	for _, config := range shared.configMaps.Items {
		furniture.ConfigMaps[config.Name] = config
	}
	encoded, err := json.Marshal(furniture)
	furniture.digest = sha256.Sum256(encoded)
	return furniture, err
}

// whatItOpens is empty for a Secret that students may have.
func whatItOpens(secret *corev1.Secret) string {
	switch {
	case secret.Data["bucket"] != nil && secret.Data[v1alpha1.StorePasswordKey] != nil:
		return "everyone's backups"
	case secret.Labels[v1alpha1.LabelClassroom] != "":
		return "a class, or someone's playground"
	case secret.Type == corev1.SecretTypeServiceAccountToken:
		return "the cluster"
	default:
		return ""
	}
}

// sharedBy spares a busy class a list for each of its reconciliations.
func (f *Furnisher) sharedBy(ctx context.Context, classroom *v1alpha1.QiskitClassroom) (labelled, error) {
	key := fmt.Sprint(classroom.UID, classroom.Generation)
	if recent, found := f.shared.Get(key); found {
		return recent.(labelled), nil // Nothing else is stored there.
	}
	shared, err := f.list(ctx, classroom.Namespace, v1alpha1.LabelCopyToStudents, classroom.Name)
	if err == nil {
		f.shared.Set(key, shared, PollInterval/6)
	}
	return shared, err
}
