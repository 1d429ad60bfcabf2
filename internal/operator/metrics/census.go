package metrics

import (
	"cmp"
	"context"

	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var playgroundsDesc = prometheus.NewDesc("qiskit_playgrounds",
	"Playgrounds by phase, and by the reason of their Ready condition.", []string{"phase", "reason"}, nil)

// census counts the cached playgrounds at each scrape, so no series outlives what it counted.
type census struct {
	cache client.Reader
}

type standing struct {
	phase  v1alpha1.Phase
	reason string
}

func (census) Describe(descs chan<- *prometheus.Desc) { descs <- playgroundsDesc }

func (c census) Collect(samples chan<- prometheus.Metric) {
	var list v1alpha1.QiskitPlaygroundList
	if err := c.cache.List(context.Background(), &list, client.UnsafeDisableDeepCopy); err != nil {
		samples <- prometheus.NewInvalidMetric(playgroundsDesc, err)
		return
	}
	// This series is always there, which tells an operator with nothing to do from no operator.
	counts := map[standing]float64{{v1alpha1.PhaseRunning, v1alpha1.ReasonRunning}: 0}
	for i := range list.Items {
		counts[standingOf(&list.Items[i].Status)]++
	}
	for key, count := range counts {
		samples <- prometheus.MustNewConstMetric(playgroundsDesc, prometheus.GaugeValue, count, string(key.phase), key.reason)
	}
}

func standingOf(status *v1alpha1.PlaygroundStatus) standing {
	reason := v1alpha1.ReasonStarting
	if ready := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady); ready != nil {
		reason = ready.Reason
	}
	return standing{cmp.Or(status.Phase, v1alpha1.PhaseStarting), reason}
}
