package mount

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	networkingv1 "k8s.io/api/networking/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/controller-runtime/pkg/client/interceptor"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

var lab = &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Name: "lab"}, Spec: v1alpha1.PlaygroundSpec{PVC: "files"}}

// cluster has lab's Deployment, and runs a Job's pod as soon as the Job asks for one.
type cluster struct {
	*Mounter
	said strings.Builder
	// policyError is the answer to creating a network policy.
	policyError error
	// created are the kinds of what was created, in order.
	created []string
}

func newCluster(objects ...client.Object) *cluster {
	c := &cluster{}
	deployment := &appsv1.Deployment{ObjectMeta: metav1.ObjectMeta{Name: lab.DeploymentName()}}
	deployment.Spec.Template.Spec.Containers = []corev1.Container{{Name: v1alpha1.NotebookContainer}}
	api := fake.NewClientBuilder().WithObjects(append(objects, deployment)...).WithInterceptorFuncs(interceptor.Funcs{
		Create: func(ctx context.Context, api client.WithWatch, object client.Object, _ ...client.CreateOption) error {
			if _, isPolicy := object.(*networkingv1.NetworkPolicy); isPolicy && c.policyError != nil {
				return c.policyError
			}
			object.SetUID("uid")
			c.created = append(c.created, fmt.Sprintf("%T", object))
			return errors.Join(api.Create(ctx, object), c.runJob(ctx, object))
		},
		Patch: func(ctx context.Context, api client.WithWatch, object client.Object, patch client.Patch, _ ...client.PatchOption) error {
			return errors.Join(api.Patch(ctx, object, patch), c.runJob(ctx, object))
		},
	}).Build()
	c.Mounter = &Mounter{Cluster: &kube.Cluster{Client: api}, Say: func(format string, args ...any) { fmt.Fprintf(&c.said, format, args...) }}
	return c
}

func (c *cluster) runJob(ctx context.Context, object client.Object) error {
	job, isJob := object.(*batchv1.Job)
	if !isJob || *job.Spec.Parallelism == 0 {
		return nil
	}
	return client.IgnoreAlreadyExists(c.Create(ctx, runningPod("transfer", map[string]string{batchv1.ControllerUidLabel: string(job.UID)})))
}

func runningPod(name string, labels map[string]string, volumes ...corev1.Volume) *corev1.Pod {
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels}, Spec: corev1.PodSpec{Volumes: volumes}, Status: corev1.PodStatus{Phase: corev1.PodRunning}}
}

func newClaim() *corev1.PersistentVolumeClaim {
	return &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{Name: lab.ClaimName()}}
}

func TestThePolicyComesBeforeThePodAndBelongsToTheJob(t *testing.T) {
	c := newCluster(newClaim())
	mount, err := c.Playground(t.Context(), lab, ReadWrite)
	require.NoError(t, err)
	defer mount.Close()
	assert.Equal(t, []string{"*v1.Job", "*v1.NetworkPolicy", "*v1.Pod"}, c.created)

	var policies networkingv1.NetworkPolicyList
	require.NoError(t, c.List(t.Context(), &policies))
	policy := policies.Items[0]
	assert.Equal(t, []metav1.OwnerReference{{APIVersion: "batch/v1", Kind: "Job", Name: policy.Name, UID: "uid"}}, policy.OwnerReferences)
	assert.Equal(t, networkingv1.NetworkPolicySpec{
		PodSelector: metav1.LabelSelector{MatchLabels: map[string]string{batchv1.ControllerUidLabel: "uid"}},
		PolicyTypes: []networkingv1.PolicyType{"Ingress", "Egress"},
	}, policy.Spec)
}

func TestAUserWhoMayNotCreateAPolicyIsWarned(t *testing.T) {
	c := newCluster(newClaim())
	c.policyError = apierrors.NewForbidden(networkingv1.Resource("networkpolicies"), "", errors.New("no right"))
	mount, err := c.Playground(t.Context(), lab, ReadOnly)
	require.NoError(t, err)
	defer mount.Close()
	assert.Contains(t, c.said.String(), "will have no network policy")
}

func TestNoPodStartsIfThePolicyFailsOtherwise(t *testing.T) {
	c := newCluster(newClaim())
	c.policyError = apierrors.NewServiceUnavailable("busy")
	_, err := c.Playground(t.Context(), lab, ReadOnly)
	require.ErrorContains(t, err, "creating a network policy")
	assert.Equal(t, []string{"*v1.Job"}, c.created)
	var jobs batchv1.JobList
	require.NoError(t, c.List(t.Context(), &jobs))
	assert.Empty(t, jobs.Items)
}

func TestWhichPodReachesTheFiles(t *testing.T) {
	deleted := newClaim()
	deleted.DeletionTimestamp, deleted.Finalizers = new(metav1.Now()), []string{"kubernetes.io/pvc-protection"}
	onClaim := corev1.Volume{VolumeSource: corev1.VolumeSource{PersistentVolumeClaim: &corev1.PersistentVolumeClaimVolumeSource{ClaimName: lab.ClaimName()}}}
	pod, podWithoutClaim := runningPod("notebook", lab.PodSelector(), onClaim), runningPod("notebook", lab.PodSelector())
	for name, test := range map[string]struct {
		objects       []client.Object
		access        Access
		path, refusal string
	}{
		"a claim":                         {objects: []client.Object{newClaim(), pod}, path: claimPath},
		"a claim that is being deleted":   {objects: []client.Object{deleted, pod}, path: v1alpha1.HomePath},
		"a claim that is gone":            {objects: []client.Object{pod}, path: v1alpha1.HomePath},
		"a pod from before the claim":     {objects: []client.Object{newClaim(), podWithoutClaim}, path: v1alpha1.HomePath},
		"writing beside such a pod":       {objects: []client.Object{newClaim(), podWithoutClaim}, access: ReadWrite, path: claimPath},
		"writing to a deleted claim":      {objects: []client.Object{deleted, pod}, access: ReadWrite, refusal: "restore into another playground"},
		"a deleted claim that no pod has": {objects: []client.Object{deleted}, refusal: "no pod can mount it"},
	} {
		t.Run(name, func(t *testing.T) {
			mount, err := newCluster(test.objects...).Playground(t.Context(), lab, test.access)
			if test.refusal != "" {
				require.ErrorContains(t, err, test.refusal)
				return
			}
			require.NoError(t, err)
			defer mount.Close()
			assert.Equal(t, test.path, mount.Path)
		})
	}
}

func TestOnlyAMountThatCanWriteOutdatesAnArchive(t *testing.T) {
	for access, stays := range map[Access]bool{ReadOnly: true, ReadWrite: false} {
		claim := newClaim()
		claim.Annotations = map[string]string{v1alpha1.AnnotationArchived: "{}"}
		c := newCluster(claim)
		mount, err := c.Playground(t.Context(), lab, access)
		require.NoError(t, err)
		mount.Close()
		after := newClaim()
		require.NoError(t, c.Get(t.Context(), client.ObjectKeyFromObject(claim), after))
		assert.Equal(t, stays, metav1.HasAnnotation(after.ObjectMeta, v1alpha1.AnnotationArchived))
		assert.Equal(t, !stays, metav1.HasAnnotation(after.ObjectMeta, v1alpha1.AnnotationLastWrite))
	}
}
