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

// findStore returns the Secret of the transfer's bucket. Only a class's may be in another namespace. The classroom may be nil.
func (r *runner) findStore(ctx context.Context, p *plan, classroom *v1alpha1.QiskitClassroom) (*corev1.Secret, error) {
	spec, namespace := p.transfer.Spec, p.transfer.Namespace
	if spec.Store != nil {
		return r.readStore(ctx, namespace, spec.Store.SecretName)
	}
	if named := class.BackupSecretOf(p.homeSpec); named != "" && !spec.UseClassStore && spec.Manifest == nil {
		return r.readStore(ctx, namespace, named)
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
	return secret, err
}
