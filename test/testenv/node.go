package testenv

import (
	"context"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// StartPod does what a node and the Deployment controller would: it gives the
// playground's Deployment a running pod, NAME-pod, in place of any earlier one.
func StartPod(ns *harness.Namespace, name string) {
	ns.T.Helper()
	template := harness.Await[appsv1.Deployment](ns, name+"-deployment").Spec.Template
	pod := &corev1.Pod{ObjectMeta: ns.Meta(name + "-pod"), Spec: template.Spec}
	pod.Labels, pod.Annotations = template.Labels, template.Annotations
	require.NoError(ns.T, client.IgnoreNotFound(ns.Client.Delete(context.Background(), pod)))
	ns.Create(pod)
	pod.Status.Phase = corev1.PodRunning
	require.NoError(ns.T, ns.Client.Status().Update(context.Background(), pod))
	ReportReplicas(ns, name+"-deployment", 1)
}

// ReportReplicas writes the status of a Deployment that has this many ready pods.
func ReportReplicas(ns *harness.Namespace, deployment string, ready int32) {
	ns.T.Helper()
	harness.Await(ns, deployment, func(c *assert.CollectT, d *appsv1.Deployment) {
		d.Status = appsv1.DeploymentStatus{ObservedGeneration: d.Generation, Replicas: ready, UpdatedReplicas: ready, ReadyReplicas: ready, AvailableReplicas: ready}
		require.NoError(c, ns.Client.Status().Update(context.Background(), d))
	})
}
