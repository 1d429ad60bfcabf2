package mount

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/placement"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// Kept mounts, for reading, a claim that may have no playground. An empty image means the class's, or else the operator's default.
func (m *Mounter) Kept(ctx context.Context, claim *corev1.PersistentVolumeClaim, image string) (*Mount, error) {
	if claim.DeletionTimestamp != nil {
		return nil, errDeleted(claim)
	}
	user, err := m.userOf(ctx, claim)
	switch {
	case err != nil:
		return nil, err
	case user == nil && claim.Spec.VolumeName == "":
		return nil, fmt.Errorf("the claim %q has never had a volume, so it holds no files", claim.Name)
	case user != nil && slices.Contains(claim.Spec.AccessModes, corev1.ReadWriteOncePod):
		return nil, fmt.Errorf("the claim %q serves only one pod at a time; end the pod %q first", claim.Name, user.Name)
	}
	like, err := m.templateFor(ctx, claim, image)
	if err != nil {
		return nil, err
	}
	if user != nil && user.Spec.NodeName != "" {
		like.Affinity = placement.OnNode(user.Spec.NodeName)
	}
	return m.Claim(ctx, client.ObjectKeyFromObject(claim), like, ReadOnly)
}

// userOf finds a pod that has the claim mounted, or nil.
func (m *Mounter) userOf(ctx context.Context, claim *corev1.PersistentVolumeClaim) (*corev1.Pod, error) {
	var pods corev1.PodList
	err := m.List(ctx, &pods, client.InNamespace(claim.Namespace), client.MatchingFields{"status.phase": string(corev1.PodRunning)})
	for _, pod := range pods.Items {
		for _, volume := range pod.Spec.Volumes {
			if volume.PersistentVolumeClaim != nil && volume.PersistentVolumeClaim.ClaimName == claim.Name {
				return &pod, nil
			}
		}
	}
	return nil, err
}

// templateFor has the operator render a notebook's pod, since only it knows its default image and what user the cluster demands.
func (m *Mounter) templateFor(ctx context.Context, claim *corev1.PersistentVolumeClaim, image string) (corev1.PodSpec, error) {
	var model v1alpha1.PlaygroundSpec
	if student := v1alpha1.StudentOf(claim); student.ID != "" {
		// The class may be gone, or be in a namespace that the user cannot read.
		if classroom := (&v1alpha1.QiskitClassroom{}); m.Get(ctx, student.Classroom, classroom) == nil {
			model = classroom.Spec.Template
		}
	}
	probe := &v1alpha1.QiskitPlayground{Spec: v1alpha1.PlaygroundSpec{
		Image: cmp.Or(image, model.Image), ImagePullSecrets: model.ImagePullSecrets, NodeSelector: model.NodeSelector, Tolerations: model.Tolerations,
	}}
	probe.Namespace, probe.GenerateName = claim.Namespace, "backup-check-"
	var deployment appsv1.Deployment
	err := m.Probe(ctx, probe, m.Timeout, m.Say, func() (bool, error) {
		if probe.Readiness().Reason == v1alpha1.ReasonImageRequired {
			return false, errors.New("the operator has no default image; pass `kubectl qiskit backup` an --image that has python3")
		}
		return m.Find(ctx, client.ObjectKey{Namespace: probe.Namespace, Name: probe.DeploymentName()}, &deployment)
	})
	if errors.Is(err, kube.ErrTimeout) {
		err = fmt.Errorf("the operator did not describe a pod; check that it runs, and serves the namespace %q. %s", claim.Namespace, probe.Readiness().Message)
	}
	if err != nil {
		return corev1.PodSpec{}, fmt.Errorf("choosing a pod to read the claim %q: %w", claim.Name, err)
	}
	return deployment.Spec.Template.Spec, nil
}
