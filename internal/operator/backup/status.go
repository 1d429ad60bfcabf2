package backup

import (
	"cmp"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Home is what is observed of a playground's home.
type Home struct {
	// Claim is nil if there is none.
	Claim *corev1.PersistentVolumeClaim
	// MayHoldFiles is false for a claim that no pod can have written to.
	MayHoldFiles bool
	Transfers    Transfers
}

// Report is what a playground's status is to say of its backups.
type Report struct {
	LastBackup *metav1.Time
	// Condition is zero without spec.backup. Its time is that at which its State began.
	Condition metav1.Condition
	// Recheck is when the report changes with no event, or zero.
	Recheck time.Time
}

// Assess carries the playground's status forward, since a transfer is cleared away soon after its end.
// next is the rest of its new status.
func Assess(playground *v1alpha1.QiskitPlayground, next v1alpha1.PlaygroundStatus, home Home, now time.Time) Report {
	last, before := playground.Status.LastBackup, ConditionOf(&playground.Status)
	if home.Claim == nil || last != nil && !home.wasSavedAt(last) || playground.Status.ClaimName != next.ClaimName {
		last, before = nil, metav1.Condition{}
	}
	outcome := before
	if saved := home.newestSave(); saved != nil && (isAfter(saved.Status.Snapshot.Time.Time, last) || StateOf(before) == Off && saved.Status.Snapshot.Time.Equal(last)) {
		last, outcome = saved.Status.Snapshot.Time.DeepCopy(), afterSuccess(saved)
	}
	report := Report{LastBackup: last}
	if playground.Spec.Backup == nil {
		return report
	}
	scheduled := home.Transfers.scheduled(playground)
	switch state := StateOf(outcome); {
	case last == nil && !home.MayHoldFiles && (state == Off || state == Unused):
		outcome = condition(metav1.ConditionUnknown, v1alpha1.ReasonAwaitingFirstBackup, "The home has not been used, so it needs no snapshot yet.")
	case scheduled != nil && hasFailedSince(scheduled, cmp.Or(last, &home.Claim.CreationTimestamp)):
		outcome = afterFailure(scheduled)
	case state != Off && state != Unused:
	case last == nil:
		outcome = condition(metav1.ConditionFalse, v1alpha1.ReasonAwaitingFirstBackup, "The first snapshot of the home is about to be taken.")
	default:
		outcome = upToDate(last)
	}
	report.Condition = dated(outcome, before, now)
	if state := StateOf(outcome); state == Unused || state == Failing || state == Overdue {
		return report
	}

	next.LastBackup = last
	since := report.Condition.LastTransitionTime.Time
	due := dueAt(playground, &next, since)
	if scheduled != nil && !scheduled.IsFinished() && (due.IsZero() || scheduled.CreationTimestamp.Time.Before(due)) {
		due = scheduled.CreationTimestamp.Time // A start or a stop since then has put off nothing.
	}
	if due.IsZero() {
		return report
	}
	if due.Before(since) {
		due = since // Backups were off.
	}
	if deadline := due.Add(graceOf(playground)); now.Before(deadline) {
		report.Recheck = deadline
	} else {
		report.Condition = dated(overdue(playground, due), before, now)
	}
	return report
}

// wasSavedAt is false for the time of a snapshot of an earlier claim. A claim has an id from its first transfer on.
func (h Home) wasSavedAt(moment *metav1.Time) bool {
	return v1alpha1.HomeIDOf(h.Claim) != "" && !moment.Before(&h.Claim.CreationTimestamp)
}

func (h Home) newestSave() *v1alpha1.QiskitTransfer {
	if h.Claim == nil {
		return nil
	}
	if newest := h.Transfers.newestOf(v1alpha1.HomeIDOf(h.Claim)); newest != nil && h.wasSavedAt(&newest.Status.Snapshot.Time) {
		return newest
	}
	return nil
}

// dated gives a condition the time at which its state began. That of a failure paces the retries.
func dated(current, before metav1.Condition, now time.Time) metav1.Condition {
	if current.LastTransitionTime = before.LastTransitionTime; StateOf(current) != StateOf(before) {
		current.LastTransitionTime = metav1.NewTime(now.Truncate(time.Second))
	}
	return current
}

func afterSuccess(transfer *v1alpha1.QiskitTransfer) metav1.Condition {
	switch status := transfer.Status; status.Reason {
	case v1alpha1.ReasonIncomplete:
		return condition(metav1.ConditionFalse, status.Reason, status.Message)
	case v1alpha1.ReasonNotThinned:
		return condition(metav1.ConditionTrue, status.Reason, status.Message)
	default:
		return upToDate(&status.Snapshot.Time)
	}
}

func afterFailure(transfer *v1alpha1.QiskitTransfer) metav1.Condition {
	return condition(metav1.ConditionFalse, cmp.Or(transfer.Status.Reason, v1alpha1.ReasonTransferFailed), "The last snapshot failed, and will be tried again. "+transfer.Status.Message)
}

func upToDate(last *metav1.Time) metav1.Condition {
	return condition(metav1.ConditionTrue, v1alpha1.ReasonUpToDate, "The newest snapshot was begun at "+last.UTC().Format(time.RFC3339)+".")
}

func overdue(playground *v1alpha1.QiskitPlayground, due time.Time) metav1.Condition {
	return condition(metav1.ConditionFalse, v1alpha1.ReasonBackupOverdue, fmt.Sprintf("A snapshot has been due since %s. `kubectl get qt %s -n %s -o wide` says what it waits for.",
		due.UTC().Format(time.RFC3339), scheduledName(playground), playground.Namespace))
}

func condition(status metav1.ConditionStatus, reason, message string) metav1.Condition {
	return metav1.Condition{Type: v1alpha1.ConditionBackedUp, Status: status, Reason: reason, Message: message}
}
