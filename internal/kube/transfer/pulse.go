package transfer

import (
	"cmp"
	"context"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// firstProbeAfter is how long a transfer that a person waits for may be pending in silence, and probeEvery how long any may.
	firstProbeAfter = 3 * time.Second
	probeEvery      = time.Minute
	// probePatience is how long an operator that runs may take to answer.
	probePatience = 5 * time.Second
)

// Operator is what is known of the operator while a transfer's status stays the same.
type Operator int

// The states of the operator.
const (
	OperatorUnasked Operator = iota
	OperatorAnswers
	OperatorSilent
)

// pulse tells an operator that is down from a long queue or a long copy, in all of which a status stays the same. It asks with
// a probe: a transfer that has expired already, which the operator fails at once, without a place in the queue or a Job.
type pulse struct {
	Runner
	state Operator
	// version is that of the transfer that is being followed, and since is when that or probe last changed.
	version string
	since   time.Time
	probe   *v1alpha1.QiskitTransfer
}

// take returns how long a probe has gone unanswered.
func (p *pulse) take(ctx context.Context, transfer *v1alpha1.QiskitTransfer) (unanswered time.Duration) {
	switch {
	case transfer.ResourceVersion != p.version:
		p.end(ctx, OperatorUnasked)
		p.version = transfer.ResourceVersion
	case p.probe == nil && time.Since(p.since) >= p.probeAfter(transfer):
		probe := New(transfer.Namespace, "probe", v1alpha1.TransferSpec{Playground: transfer.Spec.Playground, List: &v1alpha1.ListAction{}, ExpiresAt: new(metav1.Unix(0, 0))})
		if probe.Spec.Playground == "" {
			probe.Spec.Claim = cmp.Or(transfer.Spec.Claim, "none")
		}
		// If the cluster refuses it, as a quota may, nothing is learnt, and the wait goes on.
		if p.since = time.Now(); p.create(ctx, probe) == nil {
			p.probe = probe
		}
	case p.probe != nil:
		switch err := p.Get(ctx, client.ObjectKeyFromObject(p.probe), p.probe); {
		case err != nil:
			p.end(ctx, OperatorUnasked)
		case p.probe.IsFinished():
			p.end(ctx, OperatorAnswers)
		default:
			if unanswered = time.Since(p.since); unanswered >= probePatience {
				p.state = OperatorSilent
			}
		}
	}
	return unanswered
}

func (p *pulse) probeAfter(transfer *v1alpha1.QiskitTransfer) time.Duration {
	after := probeEvery
	if p.state == OperatorUnasked && transfer.Status.Phase == v1alpha1.TransferPending && !transfer.Spec.Background {
		after = firstProbeAfter
	}
	return min(after, cmp.Or(p.Timeout, after))
}

// end removes the probe, if there is one.
func (p *pulse) end(ctx context.Context, state Operator) {
	if p.probe != nil {
		_ = p.remove(ctx, p.probe) // If this fails, the operator does it within an hour.
	}
	p.state, p.since, p.probe = state, time.Now(), nil
}
