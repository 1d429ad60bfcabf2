package backup

import (
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// State sorts the many reasons of the BackedUp condition into a few kinds.
type State string

// The states of a playground's backups.
const (
	Off           State = ""
	Unused        State = "Unused"
	AwaitingFirst State = "AwaitingFirst"
	UpToDate      State = "UpToDate"
	Incomplete    State = "Incomplete"
	Overdue       State = "Overdue"
	Failing       State = "Failing"
)

// States are all but Off.
var States = []State{Unused, AwaitingFirst, UpToDate, Incomplete, Overdue, Failing}

// ConditionOf is the BackedUp condition, or zero if there is none.
func ConditionOf(status *v1alpha1.PlaygroundStatus) metav1.Condition {
	return ptr.Deref(meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionBackedUp), metav1.Condition{})
}

// StateOf reads a BackedUp condition.
func StateOf(condition metav1.Condition) State {
	switch {
	case condition.Reason == "":
		return Off
	case condition.Status == metav1.ConditionUnknown:
		return Unused
	case condition.Status == metav1.ConditionTrue:
		return UpToDate
	case condition.Reason == v1alpha1.ReasonAwaitingFirstBackup:
		return AwaitingFirst
	case condition.Reason == v1alpha1.ReasonIncomplete:
		return Incomplete
	case condition.Reason == v1alpha1.ReasonBackupOverdue:
		return Overdue
	default:
		return Failing
	}
}
