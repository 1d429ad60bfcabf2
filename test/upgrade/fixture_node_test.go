package upgrade

import (
	"context"
	"sync"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// runPods has Kubernetes' own controllers make and replace pods, and stands in for the node that would run them.
func (c *cluster) runPods() {
	c.t.Helper()
	testenv.StartControllers(c.t, c.Config, "deployment-controller", "replicaset-controller", "garbage-collector-controller")
	var node sync.WaitGroup
	c.t.Cleanup(node.Wait)
	node.Go(func() { wait.UntilWithContext(c.t.Context(), c.reportAllReady, 200*time.Millisecond) })
}

// reportAllReady ignores errors, since the next round tries again.
func (c *cluster) reportAllReady(ctx context.Context) {
	var claims corev1.PersistentVolumeClaimList
	_ = c.Client.List(ctx, &claims)
	for _, claim := range claims.Items {
		if claim.Status.Phase != corev1.ClaimBound {
			claim.Status.Phase = corev1.ClaimBound
			_ = c.Client.Status().Update(ctx, &claim)
		}
	}
	var pods corev1.PodList
	_ = c.Client.List(ctx, &pods, client.MatchingFields{"status.phase": string(corev1.PodPending)})
	for _, pod := range pods.Items {
		pod.Status.Phase = corev1.PodRunning
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: metav1.Now()}}
		_ = c.Client.Status().Update(ctx, &pod)
	}
}

// awaitRollouts waits until every Deployment of the namespace has exactly the pods that it asks for.
func awaitRollouts(n *harness.Namespace) {
	n.T.Helper()
	n.Eventually(func(t *assert.CollectT) {
		var deployments appsv1.DeploymentList
		require.NoError(t, n.Client.List(n.T.Context(), &deployments, client.InNamespace(n.Name)))
		var wanted int32
		for _, d := range deployments.Items {
			wanted += *d.Spec.Replicas
			assert.Equal(t, d.Generation, d.Status.ObservedGeneration, d.Name)
			assert.Equal(t, *d.Spec.Replicas, d.Status.UpdatedReplicas, d.Name)
			assert.Equal(t, *d.Spec.Replicas, d.Status.ReadyReplicas, d.Name)
		}
		var pods corev1.PodList
		require.NoError(t, n.Client.List(n.T.Context(), &pods, client.InNamespace(n.Name)))
		var names []string
		for _, pod := range pods.Items {
			names = append(names, pod.Name)
			assert.Equal(t, corev1.PodRunning, pod.Status.Phase, pod.Name)
		}
		assert.Len(t, names, int(wanted))
	})
}

// awaitPod waits until a playground runs in one pod that is none of the earlier ones.
func awaitPod(n *harness.Namespace, name string, earlier ...*corev1.Pod) (pod *corev1.Pod) {
	n.T.Helper()
	n.Eventually(func(t *assert.CollectT) {
		var pods corev1.PodList
		require.NoError(t, n.Client.List(n.T.Context(), &pods, client.InNamespace(n.Name), client.MatchingLabels{"app": "qiskit", "playground": name}))
		if len(pods.Items) != 1 {
			require.FailNowf(t, "not one pod", "%s has %d", name, len(pods.Items))
		}
		pod = &pods.Items[0]
		assert.Equal(t, corev1.PodRunning, pod.Status.Phase)
		for _, old := range earlier {
			assert.NotEqual(t, old.UID, pod.UID, "%s still has its old pod", name)
		}
	})
	n.AwaitReason(name, v1alpha1.ReasonRunning)
	return pod
}
