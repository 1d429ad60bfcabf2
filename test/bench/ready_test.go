//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	appsv1 "k8s.io/api/apps/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// TestTimeToReady takes turns between a playground and the chart's objects applied by hand.
func TestTimeToReady(t *testing.T) {
	node := startNode(t)
	timeApply := func(manifest string, awaitReady func()) time.Duration {
		start := time.Now()
		node.kubectl(t, manifest, "apply", "--filename", "-")
		awaitReady()
		return time.Since(start)
	}
	var withOperator, bare []time.Duration
	for i := range 1 + scaled(t, 5) {
		name := fmt.Sprint("playground", i)
		withOperator = append(withOperator, timeApply(
			fmt.Sprintf("apiVersion: %s\nkind: QiskitPlayground\nmetadata: {name: %s}\nspec: {image: %q, storage: {}}", v1alpha1.GroupVersion, name, node.image),
			func() { node.ns.AwaitReason(name, v1alpha1.ReasonRunning) }))

		name = fmt.Sprint("bare", i)
		bare = append(bare, timeApply(render(t, node.ns.Name, name, node.image), func() {
			harness.Await(node.ns, name+"-deployment", func(c *assert.CollectT, d *appsv1.Deployment) { assert.Positive(c, d.Status.ReadyReplicas) })
		}))
	}
	t.Logf("With the operator: %v; bare: %v", withOperator, bare)
	// The first turn reads the image from disk, and fills kubectl's cache.
	with, without := median(withOperator[1:]), median(bare[1:])
	results.target("`kubectl apply` to `Ready` on a real node, against a bare Deployment", "at most 1 s more", with-without <= time.Second,
		"%+.2f s (%s against %s)", (with - without).Seconds(), seconds(with), seconds(without))
}
