package kube

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// probePatience is the longest that an operator which serves a namespace is given to show it.
	probePatience = time.Minute
	probeCleanup  = 15 * time.Second
)

// Probe learns something of the operator from a playground that has no pod and no claim. It creates probe
// so, refreshes it until check is done, and deletes it. It gives ErrTimeout after timeout or a minute.
func (c *Cluster) Probe(ctx context.Context, probe *v1alpha1.QiskitPlayground, timeout time.Duration, say func(string, ...any), check func() (bool, error)) error {
	probe.Spec.PVC, probe.Spec.Suspend = "no-such-claim", true
	if err := c.Create(ctx, probe); err != nil {
		return fmt.Errorf("the cluster refuses a playground in the namespace %q: %w", probe.Namespace, err)
	}
	defer func() {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), probeCleanup)
		defer cancel()
		if err := c.Delete(ctx, probe); client.IgnoreNotFound(err) != nil {
			say("Cannot delete the empty playground %s/%s: %v", probe.Namespace, probe.Name, err)
		}
	}()
	return Poll(ctx, min(cmp.Or(timeout, probePatience), probePatience), func() (bool, error) {
		if err := c.Get(ctx, client.ObjectKeyFromObject(probe), probe); err != nil {
			return false, err
		}
		return check()
	})
}
