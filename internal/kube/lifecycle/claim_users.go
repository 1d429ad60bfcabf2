package lifecycle

import (
	"context"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// ClaimUsers are the objects of one namespace that may need a claim.
type ClaimUsers struct {
	playgrounds v1alpha1.QiskitPlaygroundList
	deployments appsv1.DeploymentList
}

// FindClaimUsers reads them once, for any number of claims.
func FindClaimUsers(ctx context.Context, c client.Reader, namespace string) (*ClaimUsers, error) {
	users := &ClaimUsers{}
	if err := c.List(ctx, &users.playgrounds, client.InNamespace(namespace)); err != nil {
		return nil, err
	}
	return users, c.List(ctx, &users.deployments, client.InNamespace(namespace))
}

// ReasonToSpare says why a purge of the playground with this name must leave the claim. It is empty if nothing speaks against that.
func (u *ClaimUsers) ReasonToSpare(name string, claim *corev1.PersistentVolumeClaim) string {
	named := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: claim.Namespace, Name: name}}
	// A student's playground would have had their labels.
	if owner := v1alpha1.StudentOf(claim); owner.PlaygroundName() == name {
		named.Labels = owner.Labels()
	}
	if !named.OwnsClaim(claim) {
		return fmt.Sprintf("The claim %q stays, because it was not made for this playground.", claim.Name)
	}
	for _, playground := range u.playgrounds.Items {
		if playground.Spec.PVC == claim.Name {
			return fmt.Sprintf("The claim %q stays, because the playground %q names it in spec.pvc.", claim.Name, playground.Name)
		}
		if playground.Name != name && playground.Spec.MountsClaim(claim.Name) {
			return fmt.Sprintf("The claim %q stays, because the playground %q has it in spec.mounts.", claim.Name, playground.Name)
		}
	}
	for i := range u.deployments.Items {
		deployment := &u.deployments.Items[i]
		uses := deployment.Name == named.DeploymentName() || slices.ContainsFunc(deployment.Spec.Template.Spec.Volumes, func(volume corev1.Volume) bool {
			return volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == claim.Name
		})
		if uses && !named.Owns(deployment) {
			return fmt.Sprintf("The claim %q stays, because the Deployment %q uses it and is not this playground's; remove that, or uninstall its Helm release, first.", claim.Name, deployment.Name)
		}
	}
	return ""
}
