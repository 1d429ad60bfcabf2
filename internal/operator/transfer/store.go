package transfer

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// maxValue is below what Linux allows for one variable, which is how a Job gets each key.
const maxValue = 100 << 10

// findStore returns the Secret of the transfer's bucket. Only a class's may be in another namespace. The classroom may be nil.
func (r *runner) findStore(ctx context.Context, p *plan, classroom *v1alpha1.QiskitClassroom) (*corev1.Secret, error) {
	spec, namespace := p.transfer.Spec, p.transfer.Namespace
	if spec.Store != nil {
		return r.readStore(ctx, namespace, spec.Store.SecretName)
	}
	if named := class.BackupSecretOf(p.homeSpec); named != "" && !spec.UseClassStore && spec.Manifest == nil && !spec.IsCoursework() {
		return r.readStore(ctx, namespace, named)
	}
	if spec.UseClassStore && classroom == nil && spec.Manifest == nil {
		return nil, failure.New(v1alpha1.ReasonStoreNotFound, "No class has this home as a student's in this namespace, so there is no class's store to use. Name a bucket's Secret in store.secretName.")
	}
	if classroom != nil {
		namespace = classroom.Namespace
	}
	consoles, err := class.FindConsoles(ctx, r.client, namespace)
	if err != nil {
		return nil, err
	}
	name, field := consoles.Store(), "a playground's backup.secretName"
	if classroom != nil {
		name, field = class.StoreOf(classroom, consoles), "the classroom's store.secretName"
	}
	if name == "" {
		return nil, failure.New(v1alpha1.ReasonStoreNotFound, "There is no store. Name a bucket's Secret in %s, or install the console in the namespace %q with store.enabled.", field, namespace)
	}
	return r.readStore(ctx, namespace, name)
}

func (r *runner) readStore(ctx context.Context, namespace string, name v1alpha1.DNSName) (*corev1.Secret, error) {
	secret := &corev1.Secret{}
	err := r.live.Get(ctx, client.ObjectKey{Namespace: namespace, Name: string(name)}, secret)
	if apierrors.IsNotFound(err) {
		return nil, failure.New(v1alpha1.ReasonStoreNotFound, "There is no Secret %q in the namespace %q. Create it with the keys endpoint, bucket, accessKey, secretKey and password; the operator copies none from elsewhere.", name, namespace)
	}
	for key, value := range secret.Data {
		if len(value) > maxValue {
			return nil, failure.New(v1alpha1.ReasonStoreInvalid, "The key %s of the store's Secret has more than %d KiB. A ca.crt needs only the endpoint's own authority, not a whole bundle.", key, maxValue>>10)
		}
	}
	return secret, err
}
