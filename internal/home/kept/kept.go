// Package kept finds the homes that have outlived their playgrounds.
package kept

import (
	"context"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// Claim was made for a playground, and is now the home of none.
type Claim struct {
	corev1.PersistentVolumeClaim
	// Owner is the student whose files it holds. It is zero if it is no student's, or the user may not read their Secret.
	Owner class.Person
}

// Playground is the name of the playground that the claim was made for.
func (c *Claim) Playground() string { return c.Labels[v1alpha1.LabelInstance] }

// List returns the kept claims whose labels match, in a namespace or, if that is empty, in all.
func List(ctx context.Context, c client.Reader, namespace string, matching labels.Selector) ([]Claim, error) {
	var (
		claims      corev1.PersistentVolumeClaimList
		playgrounds v1alpha1.QiskitPlaygroundList
		deployments appsv1.DeploymentList
		secrets     corev1.SecretList
	)
	where, ours := client.InNamespace(namespace), client.MatchingLabels{v1alpha1.LabelName: v1alpha1.AppName}
	if err := c.List(ctx, &claims, where, ours); err != nil {
		return nil, err
	}
	if err := c.List(ctx, &playgrounds, where); err != nil {
		return nil, err
	}
	// A playground that plain Helm installed has only its Deployment to show.
	if err := c.List(ctx, &deployments, where, ours); err != nil {
		return nil, err
	}
	if err := c.List(ctx, &secrets, where, client.HasLabels{v1alpha1.LabelStudentOfClaim}); err != nil && !apierrors.IsForbidden(err) {
		return nil, fmt.Errorf("looking for the claims' owners: %w", err)
	}
	owners := map[client.ObjectKey]class.Person{}
	for _, secret := range secrets.Items {
		owners[client.ObjectKeyFromObject(&secret)] = class.PersonIn(&secret)
	}
	inUse := homesOf(playgrounds.Items, deployments.Items)
	var found []Claim
	for _, claim := range claims.Items {
		if !inUse[client.ObjectKeyFromObject(&claim)] && claim.DeletionTimestamp == nil && matching.Matches(labels.Set(claim.Labels)) {
			secret := client.ObjectKey{Namespace: claim.Namespace, Name: v1alpha1.StudentOf(&claim).SecretName()}
			found = append(found, Claim{PersistentVolumeClaim: claim, Owner: owners[secret]})
		}
	}
	return found, nil
}

func homesOf(playgrounds []v1alpha1.QiskitPlayground, deployments []appsv1.Deployment) map[client.ObjectKey]bool {
	homes := map[client.ObjectKey]bool{}
	for _, playground := range playgrounds {
		homes[client.ObjectKey{Namespace: playground.Namespace, Name: playground.ClaimName()}] = true
	}
	for _, deployment := range deployments {
		homes[client.ObjectKey{Namespace: deployment.Namespace, Name: v1alpha1.ClaimOf(&deployment.Spec.Template.Spec)}] = true
	}
	return homes
}

// Find returns the claim that was made for a playground of this name, or else the claim that has the name itself, or nil.
func Find(ctx context.Context, c *kube.Cluster, key client.ObjectKey) (*corev1.PersistentVolumeClaim, error) {
	named := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Name: key.Name}}
	for _, name := range []string{named.HomeClaimName(), key.Name} {
		claim := &corev1.PersistentVolumeClaim{}
		if found, err := c.Find(ctx, client.ObjectKey{Namespace: key.Namespace, Name: name}, claim); err != nil {
			return nil, err
		} else if found {
			return claim, nil
		}
	}
	return nil, nil
}
