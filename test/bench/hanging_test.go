//go:build bench

package bench

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/test/testenv"
)

// measureHangingServers times a batch of installs before and after all n running pods stop answering their probes.
func measureHangingServers(t *testing.T, c *contender, n int) {
	batch := max(1, n/10)
	before := c.install(t, "answering", batch)
	jupyter := testenv.StartHangingJupyter(t)
	address := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"status": {"podIP": %q}}`, jupyter.IP))
	inParallel(t, n, func(i int) error {
		return c.ns.Client.Status().Patch(t.Context(), &corev1.Pod{ObjectMeta: c.ns.Meta(fmt.Sprint("p", i, "-pod"))}, address)
	})
	require.Eventually(t, func() bool { return jupyter.Waiting() > workers }, patience, 10*time.Millisecond)
	after := c.install(t, "hanging", batch)
	c.process.Kill()
	ratio := after.Seconds() / before.Seconds()
	results.target(fmt.Sprintf("Time for %d installs while %d servers hang, against before", batch, n), "at most 1.3 times", ratio <= 1.3,
		"%.2f times (%s against %s)", ratio, seconds(after), seconds(before))
}
