//go:build bench

package bench

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// TestStop counts what it takes to stop one running playground, and a running class.
func TestStop(t *testing.T) {
	n := scaled(t, 200)
	c := ours(t, testenv.StartFor(t), build(t, "./cmd/qiskit-operator"))
	c.ns.Patience = patience
	c.install(t, "alone", 1)
	c.ns.Create(newClassroom(c.ns, "class", n))
	awaitAll(c.ns, "class-s", n, v1alpha1.ReasonStarting)
	startPods(t, c.ns, "class-s", n, "")
	startPods(t, c.ns, "alone", 1, "")
	awaitAll(c.ns, "class-s", n, v1alpha1.ReasonRunning)
	awaitAll(c.ns, "alone", 1, v1alpha1.ReasonRunning)
	awaitClass(c.ns, func(status v1alpha1.ClassroomStatus) bool { return int(status.Running) == n })
	revisions := sumRevisions(t, c.ns)

	alone := c.measure(t, func() {
		c.ns.PatchPlayground("alone0", fmt.Sprintf("metadata: {annotations: {%s: user}}", v1alpha1.AnnotationStopped))
		endPods(t, c, "alone", 1)
	})
	inClass := c.measure(t, func() {
		stopClass(c.ns, "class")
		endPods(t, c, "class-s", n)
		awaitClass(c.ns, func(status v1alpha1.ClassroomStatus) bool { return int(status.Stopped) == n })
	})
	results.count(t, "API requests for a stop", "at most 8", alone.requests <= 8 && inClass.requestsEach(n) <= 8,
		"%d alone, %.1f for each of a class of %d", alone.requests, inClass.requestsEach(n), n)
	revisions = sumRevisions(t, c.ns) - revisions
	results.count(t, fmt.Sprintf("Helm revisions for those %d stops", n+1), "none", revisions == 0, "%d", revisions)
}

func stopClass(ns *harness.Namespace, name string) {
	ns.Patch(name, &v1alpha1.QiskitClassroom{}, fmt.Sprintf("metadata: {annotations: {%s: stop}}", v1alpha1.AnnotationPower))
}

func isScaledDown(deployment *appsv1.Deployment) bool { return *deployment.Spec.Replicas == 0 }

// endPods undoes startPods, and waits until the playgrounds are stopped. As on
// a real node, the pods last long enough for the operator to report them stopping.
func endPods(t *testing.T, c *contender, prefix string, n int) {
	t.Helper()
	deployments := make([]*appsv1.Deployment, n)
	for i := range n {
		deployments[i] = harness.Await(c.ns, fmt.Sprint(prefix, i, "-deployment"), func(check *assert.CollectT, deployment *appsv1.Deployment) {
			assert.True(check, isScaledDown(deployment))
		})
	}
	c.awaitIdle(t)
	inParallel(t, n, func(i int) error {
		if err := c.ns.Client.Delete(t.Context(), &corev1.Pod{ObjectMeta: c.ns.Meta(fmt.Sprint(prefix, i, "-pod"))}); err != nil {
			return err
		}
		deployments[i].Status = appsv1.DeploymentStatus{ObservedGeneration: deployments[i].Generation}
		return c.ns.Client.Status().Update(t.Context(), deployments[i])
	})
	awaitAll(c.ns, prefix, n, v1alpha1.ReasonStopped)
}

func awaitAll(ns *harness.Namespace, prefix string, n int, reason string) {
	ns.T.Helper()
	for i := range n {
		ns.AwaitReason(fmt.Sprint(prefix, i), reason)
	}
}

func awaitClass(ns *harness.Namespace, settled func(v1alpha1.ClassroomStatus) bool) {
	ns.T.Helper()
	harness.Await(ns, "class", func(c *assert.CollectT, classroom *v1alpha1.QiskitClassroom) {
		assert.True(c, settled(classroom.Status), "%+v", classroom.Status)
	})
}

// sumRevisions adds up the number of each release's newest revision, since older records are pruned.
func sumRevisions(t *testing.T, ns *harness.Namespace) (sum int) {
	t.Helper()
	var records corev1.SecretList
	require.NoError(t, ns.Client.List(t.Context(), &records, client.InNamespace(ns.Name), client.MatchingLabels{"owner": "helm"}))
	require.NotEmpty(t, records.Items)
	newest := map[string]int{}
	for _, record := range records.Items {
		revision, err := strconv.Atoi(record.Labels["version"])
		require.NoError(t, err)
		newest[record.Labels["name"]] = max(newest[record.Labels["name"]], revision)
	}
	for _, revision := range newest {
		sum += revision
	}
	return sum
}
