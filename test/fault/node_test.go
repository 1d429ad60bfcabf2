//go:build fault

package fault

import (
	"context"
	"sync"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// startNode stands in for the rest of a cluster: it binds claims, so that they
// can grow, and gives each Deployment the running pod that it asks for. What fails, as when an
// object has just gone, is tried again at the next tick.
func startNode(ns *harness.Namespace) {
	ns.Create(&storagev1.StorageClass{
		ObjectMeta:           metav1.ObjectMeta{Name: "growing", Annotations: map[string]string{"storageclass.kubernetes.io/is-default-class": "true"}},
		Provisioner:          "example.com/none",
		AllowVolumeExpansion: new(true),
	})
	var running sync.WaitGroup
	ns.T.Cleanup(running.Wait)
	running.Go(func() {
		wait.UntilWithContext(ns.T.Context(), func(ctx context.Context) {
			ours := []client.ListOption{client.InNamespace(ns.Name), client.HasLabels{v1alpha1.LabelPlayground}}
			var claims corev1.PersistentVolumeClaimList
			var deployments appsv1.DeploymentList
			_ = ns.Client.List(ctx, &claims, ours...)
			_ = ns.Client.List(ctx, &deployments, ours...)
			for _, claim := range claims.Items {
				if claim.Status.Phase != corev1.ClaimBound {
					claim.Status.Phase = corev1.ClaimBound
					_ = ns.Client.Status().Update(ctx, &claim)
				}
			}
			for _, deployment := range deployments.Items {
				if deployment.Status.ObservedGeneration != deployment.Generation {
					_ = rollOut(ctx, ns, &deployment)
				}
			}
		}, 200*time.Millisecond)
	})
}

func rollOut(ctx context.Context, ns *harness.Namespace, d *appsv1.Deployment) error {
	pod := &corev1.Pod{ObjectMeta: ns.Meta(d.Name + "-pod"), Spec: d.Spec.Template.Spec}
	pod.Labels, pod.Annotations = d.Spec.Template.Labels, d.Spec.Template.Annotations
	pod.OwnerReferences = []metav1.OwnerReference{*metav1.NewControllerRef(d, appsv1.SchemeGroupVersion.WithKind("Deployment"))}
	if err := ns.Client.Delete(ctx, pod); client.IgnoreNotFound(err) != nil {
		return err
	}
	d.Status = appsv1.DeploymentStatus{ObservedGeneration: d.Generation}
	if *d.Spec.Replicas == 0 {
		return ns.Client.Status().Update(ctx, d)
	}
	if err := ns.Client.Create(ctx, pod); err != nil {
		return err
	}
	pod.Status.Phase = corev1.PodRunning
	if err := ns.Client.Status().Update(ctx, pod); err != nil {
		return err
	}
	d.Status = appsv1.DeploymentStatus{ObservedGeneration: d.Generation, Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1, AvailableReplicas: 1}
	return ns.Client.Status().Update(ctx, d)
}
