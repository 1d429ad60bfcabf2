package autoscale

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/types"
)

// adviceLifetime is well below the minute for which a scheduler keeps a retired worker free of tasks.
const adviceLifetime = 20 * time.Second

// Advice is the outcome of the last question to a playground's scheduler. It is zero if none was asked.
type Advice struct {
	// Answered is set if the scheduler gave its demand, and Failure otherwise says why not.
	Answered bool
	Failure  string

	change  change
	expires time.Time
	// shrinkingUntil is when the last advice to remove workers expires, be it this one or an earlier one.
	shrinkingUntil time.Time
}

// change is a new number of replicas for one generation of the workers' Deployment.
type change struct {
	deployment types.UID
	generation int64
	replicas   int32
}

// Replicas is how many replicas the workers' Deployment should have. That is what it has already, unless the advice is
// fresh and about this very generation. So the number is stored only in the Deployment, and outlasts the operator.
func (a Advice) Replicas(deployment *appsv1.Deployment, now time.Time) int32 {
	if a.change.deployment == deployment.UID && a.change.generation == deployment.Generation && now.Before(a.expires) {
		return a.change.replicas
	}
	return *deployment.Spec.Replicas
}
