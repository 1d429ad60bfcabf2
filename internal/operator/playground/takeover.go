package playground

import (
	"context"
	"errors"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var errTakeoverPending = errors.New("the 2021 operator's pod is left running WITHOUT AUTHENTICATION, because it has no claim and a restart would erase its notebooks; " +
	"copy them out, then annotate the playground " + v1alpha1.AnnotationDiscardFiles + "=true")

// checkTakeover stops a pass that would replace a 2021 pod whose files are not
// on a claim. Those Deployments lack the label that the cache goes by.
func (r *Reconciler) checkTakeover(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed) error {
	if seen.deployment != nil || playground.DiscardsFiles() {
		return nil
	}
	var live appsv1.Deployment
	if err := r.live.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.DeploymentName()}, &live); err != nil {
		return client.IgnoreNotFound(err)
	}
	ours := live.Spec.Template.Labels[v1alpha1.LabelName] == v1alpha1.AppName
	if !playground.Owns(&live) || ours || v1alpha1.HasClaim(&live.Spec.Template.Spec) {
		return nil
	}
	return r.checkTakeoverConsent(ctx, playground)
}

// checkTakeoverConsent accepts a consent that names the 2021 pod.
func (r *Reconciler) checkTakeoverConsent(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	var pods corev1.PodList
	if playground.Annotations[v1alpha1.AnnotationDiscardFiles] != "" {
		if err := r.live.List(ctx, &pods, client.InNamespace(playground.Namespace), client.MatchingLabels(playground.PodSelector())); err != nil {
			return wrap(err, "listing the 2021 operator's pods")
		}
	}
	if slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return playground.DiscardsFilesOf(pod.UID) }) {
		return nil
	}
	return errTakeoverPending
}
