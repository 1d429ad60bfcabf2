package playground

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/idle"
)

// currentProbe is the idle monitor's report if that is about a pod that is still there.
func (o *observed) currentProbe() idle.Report {
	for _, pod := range o.pods {
		if pod.UID == o.probe.Pod {
			return o.probe
		}
	}
	return idle.Report{}
}

// activityKnown has no reason if no stop is being timed.
func activityKnown(playground *v1alpha1.QiskitPlayground, probe idle.Report) metav1.Condition {
	switch {
	case playground.Spec.IdleTimeout == nil || playground.WantsStop():
		return metav1.Condition{}
	case probe.Failure != "":
		return isFalse(v1alpha1.ReasonProbeFailed, "The playground will not be stopped while its activity is unknown: %s.", probe.Failure)
	case !probe.StopAt.IsZero():
		return isTrue(v1alpha1.ReasonProbeSucceeded, "The playground stops after %s without use.", playground.Spec.IdleTimeout.Duration)
	default:
		return metav1.Condition{}
	}
}

// toSecond gives a time as the API stores it, so that it compares equal when read back.
func toSecond(moment time.Time) *metav1.Time {
	if moment.IsZero() {
		return nil
	}
	return &metav1.Time{Time: moment.Truncate(time.Second)}
}
