package move

import (
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/kubectl"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

// Volume overrides what a copy would take from the claim that it copies.
type Volume struct {
	Size  resource.Quantity
	Class *string
}

// newClaim describes the claim NAME-home for a playground named to, as a copy
// of the source's. That playground adopts it, whenever it is created. newClaim
// changes nothing, and fails if the name holds anything but an unfinished copy.
func (m *Mover) newClaim(ctx context.Context, source *v1alpha1.QiskitPlayground, to client.ObjectKey, volume Volume) (*corev1.PersistentVolumeClaim, error) {
	original := &corev1.PersistentVolumeClaim{}
	if err := m.Get(ctx, client.ObjectKey{Namespace: source.Namespace, Name: source.ClaimName()}, original); err != nil {
		return nil, fmt.Errorf("reading the claim of the playground %q: %w", source.Name, err)
	}
	if err := checkStoppable(source, original); err != nil {
		return nil, err
	}
	origin := fmt.Sprintf("%s/%s/%s", original.Namespace, original.Name, original.UID)
	target := named(to)
	claim := &corev1.PersistentVolumeClaim{}
	switch found, err := m.Find(ctx, client.ObjectKey{Namespace: to.Namespace, Name: target.HomeClaimName()}, claim); {
	case err != nil:
		return nil, err
	case found && (claim.Annotations[v1alpha1.AnnotationCopyOf] != origin || claim.DeletionTimestamp != nil):
		return nil, fmt.Errorf("the claim %s/%s exists and may hold someone's files; choose another name", claim.Namespace, claim.Name)
	case found:
		return claim, nil
	}

	if volume.Size.IsZero() {
		volume.Size = *original.Spec.Resources.Requests.Storage()
	}
	// A volume with no class was made by hand, and there may be no second one.
	if volume.Class == nil && ptr.Deref(original.Spec.StorageClassName, "") != "" {
		volume.Class = original.Spec.StorageClassName
	}
	claim.ObjectMeta = metav1.ObjectMeta{Namespace: to.Namespace, Name: target.HomeClaimName(), Labels: target.ObjectLabels(), Annotations: map[string]string{
		v1alpha1.AnnotationCopyOf: origin,
		"helm.sh/resource-policy": "keep",
		// Helm adopts only what is marked as its release's.
		"meta.helm.sh/release-name":      to.Name,
		"meta.helm.sh/release-namespace": to.Namespace,
	}}
	claim.Labels["app.kubernetes.io/managed-by"] = "Helm"
	claim.Spec = corev1.PersistentVolumeClaimSpec{
		AccessModes:      []corev1.PersistentVolumeAccessMode{corev1.ReadWriteOnce},
		StorageClassName: volume.Class,
		Resources:        corev1.VolumeResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceStorage: volume.Size}},
	}
	if err := m.Create(ctx, claim.DeepCopy(), client.DryRunAll); err != nil {
		return nil, fmt.Errorf("the cluster refuses the claim %s/%s: %w", claim.Namespace, claim.Name, err)
	}
	return claim, nil
}

// checkStoppable refuses a source whose claim would go as soon as the move stopped its pod.
func checkStoppable(source *v1alpha1.QiskitPlayground, claim *corev1.PersistentVolumeClaim) error {
	if claim.DeletionTimestamp != nil {
		return fmt.Errorf("the claim %q was deleted, so stopping the playground would erase its files; copy them out with `kubectl qiskit backup %s FILE`", claim.Name, kubectl.Args(source))
	}
	return nil
}

// copyFiles makes claim, which newClaim returned, hold exactly the files of source,
// which must be stopped, and verifies their checksums. It can be repeated until seal.
func (m *Mover) copyFiles(ctx context.Context, source *v1alpha1.QiskitPlayground, claim *corev1.PersistentVolumeClaim) (home.Summary, error) {
	mounter := &mount.Mounter{Cluster: m.Cluster, Timeout: m.Timeout, Say: m.Say}
	like, err := mounter.Template(ctx, source)
	if err != nil {
		return home.Summary{}, err
	}
	if claim.UID == "" {
		if err := m.Create(ctx, claim); err != nil {
			return home.Summary{}, err
		}
	}
	from, err := mounter.Playground(ctx, source, mount.ReadOnly)
	if err != nil {
		return home.Summary{}, err
	}
	defer from.Close()
	to, err := mounter.Claim(ctx, client.ObjectKeyFromObject(claim), like, mount.ReadWrite)
	if err != nil {
		return home.Summary{}, err
	}
	defer to.Close()
	return home.Mirror(ctx, from.Home, to.Home, m.Progress)
}

// seal marks the copy made for the playground to as a home of its own, which no
// later copy will overwrite. It must come before that playground first starts.
func (m *Mover) seal(ctx context.Context, to client.ObjectKey) error {
	claim := &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Namespace: to.Namespace, Name: named(to).HomeClaimName()}}
	return m.Annotate(ctx, claim, lifecycle.Annotations{v1alpha1.AnnotationCopyOf: nil})
}

func named(key client.ObjectKey) *v1alpha1.QiskitPlayground {
	return &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}}
}
