package backup

import (
	"crypto/sha256"
	"encoding/binary"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	defaultPeriod = 24 * time.Hour
	// firstWithin is the time over which the first snapshots of homes that come into use together are spread.
	firstWithin = 5 * time.Minute
	// minGrace is the least time that a snapshot may take, from falling due, before it is overdue.
	minGrace           = 5 * time.Minute
	minRetry, maxRetry = 30 * time.Second, 30 * time.Minute
)

// RetryAt is when to follow a transfer that failed at this time. Waiting for as long as the trouble has lasted doubles
// the wait with each attempt, and needs no count that a restart would lose.
func RetryAt(troubleSince, failed time.Time) time.Time {
	return failed.Add(min(max(failed.Sub(troubleSince), minRetry), maxRetry))
}

// nextTransfer is when to create the playground's scheduled transfer. It is zero if only an event can call for one.
func nextTransfer(playground *v1alpha1.QiskitPlayground, transfers Transfers) time.Time {
	condition := ConditionOf(&playground.Status)
	state, since := StateOf(condition), condition.LastTransitionTime.Time
	if playground.Spec.Backup == nil || playground.DeletionTimestamp != nil || state == Off || state == Unused || transfers.areUnderWay() {
		return time.Time{}
	}
	switch last := transfers.scheduled(playground); {
	case last != nil && isAheadOf(last, &playground.Status):
		return time.Time{}
	case last != nil && state == Failing:
		return RetryAt(since, finishOf(last))
	case state == Failing || state == Overdue:
		return since
	default:
		return dueAt(playground, &playground.Status, since)
	}
}

// isAheadOf reports whether status has yet to tell of a finished transfer. One that ended before the home came into use is of an earlier claim.
func isAheadOf(transfer *v1alpha1.QiskitTransfer, status *v1alpha1.PlaygroundStatus) bool {
	condition := ConditionOf(status)
	switch taken := transfer.Status.Snapshot; {
	case finishOf(transfer).Before(condition.LastTransitionTime.Time):
		return false
	case transfer.Status.Phase == v1alpha1.TransferFailed:
		return StateOf(condition) != Failing && hasFailedSince(transfer, status.LastBackup)
	default:
		return taken == nil || isAfter(taken.Time.Time, status.LastBackup)
	}
}

// dueAt is the time of the next snapshot of a home that has been in use since the given time. It is zero if the home has not run since the last.
func dueAt(playground *v1alpha1.QiskitPlayground, status *v1alpha1.PlaygroundStatus, inUseSince time.Time) time.Time {
	period := periodOf(playground)
	if status.LastBackup == nil {
		return inUseSince.Add(offsetOf(playground, min(period, firstWithin)))
	}
	// Serving's time is that of the last start or stop.
	serving := ptr.Deref(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionServing), metav1.Condition{})
	after := status.LastBackup.Time
	if !serving.LastTransitionTime.Time.Before(after) {
		after = serving.LastTransitionTime.Time
	} else if serving.Reason == v1alpha1.ReasonStopped {
		return time.Time{}
	}
	// Each playground has one moment in each period. Those that passed while it was stopped are not made up for, or a class's start would bring them all at once.
	offset := offsetOf(playground, period)
	return after.Add(-offset).Truncate(period).Add(period).Add(offset)
}

func periodOf(playground *v1alpha1.QiskitPlayground) time.Duration {
	return ptr.Deref(playground.Spec.Backup.Every, metav1.Duration{Duration: defaultPeriod}).Truncate(time.Second)
}

func graceOf(playground *v1alpha1.QiskitPlayground) time.Duration {
	return max(periodOf(playground)/4, minGrace)
}

// offsetOf is the playground's place in a span of time. It is in whole seconds, as the API stores times.
func offsetOf(playground *v1alpha1.QiskitPlayground, span time.Duration) time.Duration {
	sum := sha256.Sum256([]byte(playground.Namespace + "/" + playground.Name))
	return time.Duration(binary.BigEndian.Uint64(sum[:]) % uint64(span)).Truncate(time.Second)
}

// isAfter is true if there is no other time.
func isAfter(moment time.Time, other *metav1.Time) bool {
	return other == nil || moment.After(other.Time)
}
