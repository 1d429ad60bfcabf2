package class

import (
	"cmp"

	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Store names the Secret of the bucket that a console brings to its own namespace. It is empty if there is none.
func (c Consoles) Store() (name v1alpha1.DNSName) {
	for _, console := range c {
		name = cmp.Or(name, console.Store)
	}
	return name
}

// StoreOf names the Secret, in the classroom's namespace, of the bucket for its moves and archives, and for backups
// that name no other. It is empty if there is none. The consoles are those of that namespace.
func StoreOf(classroom *v1alpha1.QiskitClassroom, consoles Consoles) v1alpha1.DNSName {
	return cmp.Or(ptr.Deref(classroom.Spec.Store, v1alpha1.Store{}).SecretName, consoles.Store(), BackupSecretOf(&classroom.Spec.Template))
}

// BackupSecretOf is the Secret that a spec names for its backups, which is looked for beside the playground. It may be empty.
func BackupSecretOf(spec *v1alpha1.PlaygroundSpec) v1alpha1.DNSName {
	return ptr.Deref(spec.Backup, v1alpha1.Backup{}).SecretName
}
