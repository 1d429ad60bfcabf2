package metrics

import (
	"cmp"
	"context"
	"errors"

	"github.com/prometheus/client_golang/prometheus"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
)

var (
	backupsDesc   = prometheus.NewDesc("qiskit_playground_backups", "Playgrounds that have spec.backup, by the state of their backups.", []string{"state"}, nil)
	transfersDesc = prometheus.NewDesc("qiskit_transfers", "Transfers that have not been cleared away, by phase.", []string{"phase"}, nil)
)

// backupCensus counts at each scrape, as census does. All its series are always there.
type backupCensus struct {
	cache client.Reader
}

func (backupCensus) Describe(descs chan<- *prometheus.Desc) {
	descs <- backupsDesc
	descs <- transfersDesc
}

func (c backupCensus) Collect(samples chan<- prometheus.Metric) {
	var (
		playgrounds v1alpha1.QiskitPlaygroundList
		transfers   v1alpha1.QiskitTransferList
	)
	ctx := context.Background()
	if err := errors.Join(c.cache.List(ctx, &playgrounds, client.UnsafeDisableDeepCopy), c.cache.List(ctx, &transfers, client.UnsafeDisableDeepCopy)); err != nil {
		samples <- prometheus.NewInvalidMetric(backupsDesc, err)
		return
	}
	states, phases := map[backup.State]float64{}, map[v1alpha1.TransferPhase]float64{}
	for i := range playgrounds.Items {
		states[backup.StateOf(backup.ConditionOf(&playgrounds.Items[i].Status))]++
	}
	for i := range transfers.Items {
		phases[cmp.Or(transfers.Items[i].Status.Phase, v1alpha1.TransferPending)]++
	}
	for _, state := range backup.States {
		samples <- prometheus.MustNewConstMetric(backupsDesc, prometheus.GaugeValue, states[state], string(state))
	}
	for _, phase := range []v1alpha1.TransferPhase{v1alpha1.TransferPending, v1alpha1.TransferRunning, v1alpha1.TransferSucceeded, v1alpha1.TransferFailed} {
		samples <- prometheus.MustNewConstMetric(transfersDesc, prometheus.GaugeValue, phases[phase], string(phase))
	}
}
