package backup

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const day = 24 * time.Hour

// simulation plays both controllers for one playground, on a clock of its own.
type simulation struct {
	now        time.Time
	playground *v1alpha1.QiskitPlayground
	home       Home
	// outcome is the reason with which transfers end. While it is empty they stay in the queue.
	outcome string
	created []time.Time
}

func simulate(name string) *simulation {
	s := &simulation{now: time.Date(2027, 1, 4, 9, 0, 0, 0, time.UTC), outcome: v1alpha1.ReasonCompleted}
	s.playground = &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: "lab", Name: name}, Spec: v1alpha1.PlaygroundSpec{Backup: &v1alpha1.Backup{}}}
	s.newClaim()
	s.setServing(v1alpha1.ReasonStopped)
	return s
}

func (s *simulation) newClaim() {
	s.home.MayHoldFiles, s.home.Claim = false, &corev1.PersistentVolumeClaim{ObjectMeta: metav1.ObjectMeta{CreationTimestamp: metav1.NewTime(s.now)}}
}

func (s *simulation) setServing(reason string) {
	meta.RemoveStatusCondition(&s.playground.Status.Conditions, v1alpha1.ConditionServing)
	meta.SetStatusCondition(&s.playground.Status.Conditions, metav1.Condition{Type: v1alpha1.ConditionServing, Reason: reason, LastTransitionTime: metav1.NewTime(s.now)})
	s.home.MayHoldFiles = s.home.MayHoldFiles || reason == v1alpha1.ReasonRunning
}

// pass lets time go by, and returns how many transfers were created meanwhile. The clock stops only at the times that the controllers ask for.
func (s *simulation) pass(span time.Duration) int {
	before, end := len(s.created), s.now.Add(span)
	for {
		report := Assess(s.playground, s.playground.Status, s.home, s.now)
		s.playground.Status.LastBackup = report.LastBackup
		if meta.RemoveStatusCondition(&s.playground.Status.Conditions, v1alpha1.ConditionBackedUp); report.Condition.Reason != "" {
			meta.SetStatusCondition(&s.playground.Status.Conditions, report.Condition)
		}
		next := nextTransfer(s.playground, s.home.Transfers)
		switch {
		case s.home.Transfers.areUnderWay() && s.outcome != "":
			s.finish(s.home.Transfers[0])
		case !next.IsZero() && !next.After(s.now):
			s.home.Transfers, s.created = Transfers{newScheduled(s.playground)}, append(s.created, s.now)
			s.home.Transfers[0].CreationTimestamp = metav1.NewTime(s.now)
		case !s.now.Before(end):
			return len(s.created) - before
		default:
			s.now = end
			for _, wake := range []time.Time{next, report.Recheck} {
				if !wake.IsZero() && wake.Before(s.now) {
					s.now = wake
				}
			}
		}
	}
}

func (s *simulation) finish(transfer *v1alpha1.QiskitTransfer) {
	if v1alpha1.HomeIDOf(s.home.Claim) == "" {
		metav1.SetMetaDataAnnotation(&s.home.Claim.ObjectMeta, v1alpha1.AnnotationHomeID, string(v1alpha1.NewHomeID()))
	}
	s.now = s.now.Add(2 * time.Second)
	transfer.Status = v1alpha1.TransferStatus{Phase: v1alpha1.TransferFailed, Reason: s.outcome, FinishedAt: new(metav1.NewTime(s.now))}
	if s.outcome != v1alpha1.ReasonStoreFull {
		transfer.Status.Phase = v1alpha1.TransferSucceeded
		transfer.Status.Snapshot = &v1alpha1.Snapshot{Home: v1alpha1.HomeIDOf(s.home.Claim), Time: metav1.NewTime(s.now.Add(-time.Second))}
	}
}

func (s *simulation) state() State { return StateOf(ConditionOf(&s.playground.Status)) }

// inUse has run for a day, and has had its first snapshots.
func inUse(t *testing.T) *simulation {
	s := simulate("demo")
	s.setServing(v1alpha1.ReasonRunning)
	require.Equal(t, 2, s.pass(day))
	require.Equal(t, UpToDate, s.state())
	return s
}

func TestOnlyAHomeThatHasRunIsBackedUp(t *testing.T) {
	s := simulate("demo")
	assert.Zero(t, s.pass(7*day))
	assert.Equal(t, Unused, s.state())

	s.setServing(v1alpha1.ReasonRunning)
	assert.Equal(t, 1, s.pass(firstWithin))
	assert.Equal(t, 7, s.pass(7*day))
	s.setServing(v1alpha1.ReasonStopped)
	assert.Equal(t, 1, s.pass(30*day), "what was done between the last snapshot and the stop")
	assert.Equal(t, UpToDate, s.state())

	s.setServing(v1alpha1.ReasonRunning)
	assert.Zero(t, s.pass(time.Minute), "a start makes up for no missed snapshot")
	s.setServing(v1alpha1.ReasonStopped)
	assert.Equal(t, 1, s.pass(day))
	assert.Equal(t, UpToDate, s.state())
}

func TestAClassThatStartsTogetherIsSpreadOut(t *testing.T) {
	const size = 2400
	firstByMinute, laterByHour := map[int]int{}, map[int]int{}
	for i := range size {
		s := simulate(fmt.Sprint("phys-s", i))
		s.setServing(v1alpha1.ReasonRunning)
		s.pass(2 * day)
		require.LessOrEqual(t, s.created[1].Sub(s.created[0]), day+time.Minute)
		firstByMinute[s.created[0].Minute()]++
		laterByHour[s.created[1].Hour()]++
	}
	require.Len(t, firstByMinute, 5)
	require.Len(t, laterByHour, 24)
	for _, counts := range []map[int]int{firstByMinute, laterByHour} {
		for _, count := range counts {
			assert.InEpsilon(t, size/len(counts), count, 0.35)
		}
	}
}

func TestAFailureIsRetriedEverMoreSlowlyAndStaysUntilASuccess(t *testing.T) {
	s := inUse(t)
	s.outcome, s.created = v1alpha1.ReasonStoreFull, nil
	s.pass(2 * day)
	for i, minutes := range []float64{0.5, 0.5, 1, 2, 4, 8, 16, 30, 30} {
		assert.InEpsilon(t, minutes, s.created[i+1].Sub(s.created[i]).Minutes(), 0.25, "wait %d", i)
	}

	s.outcome = ""
	s.pass(day)
	assert.Equal(t, v1alpha1.ReasonStoreFull, ConditionOf(&s.playground.Status).Reason, "while the next attempt waits")
	s.outcome = v1alpha1.ReasonCompleted
	s.pass(0)
	assert.Equal(t, UpToDate, s.state())
}

func TestAnIncompleteSnapshotIsReportedUntilACompleteOne(t *testing.T) {
	s := inUse(t)
	s.outcome = v1alpha1.ReasonIncomplete
	assert.Equal(t, 1, s.pass(day))
	s.home.Transfers = nil
	s.pass(0)
	assert.Equal(t, Incomplete, s.state())
	s.outcome = v1alpha1.ReasonCompleted
	assert.Equal(t, 1, s.pass(day))
	assert.Equal(t, UpToDate, s.state())
}

func TestASnapshotThatStaysInTheQueueIsOverdueHoweverOftenThePodRestarts(t *testing.T) {
	s := inUse(t)
	s.outcome, s.created = "", nil
	for range 48 {
		s.setServing(v1alpha1.ReasonRunning)
		s.pass(time.Hour)
		require.Equal(t, len(s.created) > 0 && s.now.Sub(s.created[0]) >= day/4, s.state() == Overdue, s.now)
	}
	assert.Len(t, s.created, 1)
	s.outcome = v1alpha1.ReasonCompleted
	s.pass(0)
	assert.Equal(t, UpToDate, s.state())
}

func TestTurningBackupsOnAgainIsNotOverdue(t *testing.T) {
	s := inUse(t)
	s.playground.Spec.Backup = nil
	assert.Zero(t, s.pass(30*day))
	assert.Equal(t, Off, s.state())
	assert.NotNil(t, s.playground.Status.LastBackup)
	s.playground.Spec.Backup, s.outcome = &v1alpha1.Backup{}, ""
	assert.Equal(t, 1, s.pass(time.Minute))
	assert.Equal(t, UpToDate, s.state())
}

func TestANewClaimHasNoBackup(t *testing.T) {
	s := inUse(t)
	s.newClaim()
	s.pass(time.Minute)
	assert.Nil(t, s.playground.Status.LastBackup)
	assert.Equal(t, Unused, s.state())
	s.setServing(v1alpha1.ReasonRunning)
	assert.Equal(t, 1, s.pass(firstWithin))
}

func TestNothingFollowsATransferThatStatusHasYetToTellOf(t *testing.T) {
	for _, outcome := range []string{v1alpha1.ReasonCompleted, v1alpha1.ReasonStoreFull} {
		s := inUse(t)
		s.outcome = ""
		s.pass(2 * day)
		s.outcome = outcome
		s.finish(s.home.Transfers[0])
		assert.Zero(t, nextTransfer(s.playground, s.home.Transfers), outcome)
	}
}
