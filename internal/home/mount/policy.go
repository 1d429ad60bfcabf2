package mount

import (
	"context"
	"fmt"

	batchv1 "k8s.io/api/batch/v1"
	networkingv1 "k8s.io/api/networking/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// isolate denies the Job's pod all traffic. It needs none, since the files
// travel through the kubelet. Being refused is only a warning: the pod runs
// nothing from the home, and a user must be able to save their files.
func (m *Mounter) isolate(ctx context.Context, job *batchv1.Job) error {
	switch err := m.Create(ctx, newPolicy(job)); {
	case apierrors.IsForbidden(err) || apierrors.IsInvalid(err):
		m.Say("warning: the pod of the Job %q will have no network policy of its own; ask an administrator to let you create one: %v", job.Name, err)
	case err != nil:
		return fmt.Errorf("creating a network policy for the Job %q: %w", job.Name, err)
	}
	return nil
}

// newPolicy belongs to the Job, so that the cluster deletes the two together.
func newPolicy(job *batchv1.Job) *networkingv1.NetworkPolicy {
	return &networkingv1.NetworkPolicy{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: job.Namespace, Name: job.Name, Labels: job.Labels,
			// Blocking the owner's deletion would take a right that the role "edit" lacks.
			OwnerReferences: []metav1.OwnerReference{{APIVersion: batchv1.SchemeGroupVersion.String(), Kind: "Job", Name: job.Name, UID: job.UID}},
		},
		Spec: networkingv1.NetworkPolicySpec{
			PodSelector: metav1.LabelSelector{MatchLabels: map[string]string{batchv1.ControllerUidLabel: string(job.UID)}},
			PolicyTypes: []networkingv1.PolicyType{networkingv1.PolicyTypeIngress, networkingv1.PolicyTypeEgress},
		},
	}
}
