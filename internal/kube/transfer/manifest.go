package transfer

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

// abandonedAfter is the age at which a manifest's Secret that has no owner is not about to get one.
const abandonedAfter = time.Minute

// Reading is a class's manifest as the bucket had it.
type Reading struct {
	manifest.Manifest
	// At is when it was asked for, by the cluster's clock.
	At time.Time
}

// Manifest adds entries, if there are any, to a class's manifest, and reads that back. A nil store is the class's own.
func (r Runner) Manifest(ctx context.Context, classroom client.ObjectKey, store *v1alpha1.Store, added manifest.Manifest) (Reading, error) {
	key := manifest.NewKey()
	sealed, err := key.Seal(added)
	if err != nil {
		return Reading{}, err
	}
	secret := &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Namespace: classroom.Namespace, GenerateName: classroom.Name + "-manifest-", Labels: map[string]string{v1alpha1.LabelManifestOf: classroom.Name}},
		Data:       map[string][]byte{manifest.KeyKey: key, manifest.AddKey: sealed},
	}
	if err := r.create(ctx, secret); err != nil {
		return Reading{}, fmt.Errorf("creating the Secret that the manifest travels in: %w", err)
	}
	defer r.remove(ctx, secret) //nolint:errcheck // If this fails, the Secret goes with its transfer, or at the next sweep.
	if err := r.sweep(ctx, secret); err != nil {
		return Reading{}, err
	}
	action := &v1alpha1.ManifestAction{Classroom: v1alpha1.DNSName(classroom.Name), SecretName: v1alpha1.DNSName(secret.Name)}
	transfer := New(classroom.Namespace, "manifest", v1alpha1.TransferSpec{Store: store, Manifest: action})
	if err := r.start(ctx, transfer); err != nil {
		return Reading{}, err
	}
	defer r.remove(ctx, transfer) //nolint:errcheck // If this fails, the operator does it within an hour.
	if err := r.tie(ctx, secret, transfer); err != nil {
		return Reading{}, err
	}
	if err := r.follow(ctx, transfer); err != nil {
		return Reading{}, err
	}
	read, err := key.Open(transfer.Status.Manifest)
	return Reading{Manifest: read, At: transfer.CreationTimestamp.Time}, err
}

// tie has the cluster delete the Secret with its transfer, which the operator clears away even if the plugin is killed.
func (r Runner) tie(ctx context.Context, secret *corev1.Secret, transfer *v1alpha1.QiskitTransfer) error {
	patch := client.MergeFrom(secret.DeepCopy())
	if err := controllerutil.SetOwnerReference(transfer, secret, r.Scheme()); err != nil {
		return err
	}
	return r.Patch(ctx, secret, patch)
}

// sweep deletes the Secrets of plugins that were killed before tie. The cluster's time is that at which current was made.
func (r Runner) sweep(ctx context.Context, current *corev1.Secret) error {
	var secrets corev1.SecretList
	if err := r.List(ctx, &secrets, client.InNamespace(current.Namespace), client.HasLabels{v1alpha1.LabelManifestOf}); err != nil {
		return err
	}
	for _, secret := range secrets.Items {
		if len(secret.OwnerReferences) == 0 && current.CreationTimestamp.Sub(secret.CreationTimestamp.Time) > abandonedAfter {
			if err := r.remove(ctx, &secret); err != nil {
				return err
			}
		}
	}
	return nil
}
