package assignment

import (
	"crypto/rand"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

var due = time.Date(2027, time.March, 5, 17, 0, 0, 0, time.UTC)

// newDesk is that of a running student, an hour before an assignment with no material is due.
func newDesk() *desk {
	return &desk{
		member:      class.Member{Student: v1alpha1.Student{ID: "kim"}, Classroom: &v1alpha1.QiskitClassroom{}, Playground: &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Name: "phys-kim"}}},
		assignments: coursework.Assignments{{ObjectMeta: metav1.ObjectMeta{Name: "ps1"}, Spec: v1alpha1.AssignmentSpec{DueAt: &metav1.Time{Time: due}}}},
		record:      coursework.Record{Entries: map[string]coursework.Entry{}}, hasVolume: true, now: due.Add(-time.Hour),
	}
}

// work reconciles until nothing changes, carries the orders out, and returns the last of them.
func (d *desk) work() (o orders) {
	for range 3 {
		d.recordResults()
		o = d.plan()
		d.transfers = slices.DeleteFunc(d.transfers, func(transfer *v1alpha1.QiskitTransfer) bool { return slices.Contains(o.remove, transfer) })
		for _, transfer := range o.create {
			d.add(transfer)
		}
	}
	return o
}

func (d *desk) add(transfer *v1alpha1.QiskitTransfer) *v1alpha1.QiskitTransfer {
	transfer.UID, transfer.CreationTimestamp.Time, transfer.Status.Phase = types.UID(rand.Text()), d.now, v1alpha1.TransferPending
	d.transfers = append(d.transfers, transfer)
	return transfer
}

func (d *desk) handIn() *v1alpha1.QiskitTransfer {
	return d.add(&v1alpha1.QiskitTransfer{Spec: v1alpha1.TransferSpec{Playground: "phys-kim", Send: &v1alpha1.SendAction{Assignment: "ps1"}}})
}

// end takes some seconds, and returns the id of the parcel.
func (d *desk) end(transfer *v1alpha1.QiskitTransfer, reason string) string {
	status := v1alpha1.TransferStatus{Phase: v1alpha1.TransferFailed, Reason: reason, StartedAt: &metav1.Time{Time: d.now}}
	d.now = d.now.Add(3 * time.Second)
	if status.FinishedAt = (&metav1.Time{Time: d.now}); reason == v1alpha1.ReasonCompleted {
		status.Phase, status.Parcel = v1alpha1.TransferSucceeded, &v1alpha1.Parcel{ID: fmt.Sprint(transfer.UID), Digest: d.assignments[0].Spec.Material}
	}
	transfer.Status = status
	return fmt.Sprint(transfer.UID)
}

func (d *desk) standing() coursework.Standing {
	return coursework.NewStanding(d.assignments[0], d.member.Student, d.record.Entries["ps1"])
}

func (d *desk) only(t *testing.T) *v1alpha1.QiskitTransfer {
	t.Helper()
	require.Len(t, d.transfers, 1)
	return d.transfers[0]
}

func TestAHandInThatWaitsPastTheDueTimeCountsAndIsNotCollectedOver(t *testing.T) {
	d := newDesk()
	assert.Equal(t, due, d.work().wake)
	handIn := d.handIn()
	d.now = due.Add(time.Hour)
	d.work()
	receipt := d.end(d.only(t), v1alpha1.ReasonCompleted)
	d.work()
	assert.Same(t, handIn, d.only(t))
	assert.Equal(t, receipt, d.standing().Work.ID)
	assert.Equal(t, due.Add(-time.Hour), d.standing().Work.At)
	assert.Equal(t, 1, d.standing().HandIns)
}

func TestAHandInThatFailsLeavesTheFolderToBeCollected(t *testing.T) {
	d := newDesk()
	handIn := d.handIn()
	d.now = due
	d.end(handIn, v1alpha1.ReasonStoreUnreachable)
	d.work()
	require.Len(t, d.transfers, 2)
	assert.True(t, coursework.IsCollection(d.transfers[1]))
}

func TestAnEarlyCollectionThatEndsAfterTheDueTimeIsRepeated(t *testing.T) {
	d := newDesk()
	d.now = due.Add(-time.Second)
	require.NoError(t, coursework.Collect(d.assignments[0], "", "key", d.now))
	d.work()
	early := d.end(d.only(t), v1alpha1.ReasonCompleted)
	d.work()
	d.end(d.only(t), v1alpha1.ReasonPathNotFound)
	d.work()
	assert.Empty(t, d.transfers)
	assert.Equal(t, early, d.standing().Work.ID, "a folder that has gone takes no work away")
}

func TestACollectionThatNoOneAskedForCountsForNothing(t *testing.T) {
	d := newDesk()
	d.now = due
	d.work()
	collected := d.end(d.only(t), v1alpha1.ReasonCompleted)
	d.work()
	d.end(d.add(d.newTransfer(coursework.ErrandCollection, "ps1", "forged/forged")), v1alpha1.ReasonCompleted)
	d.work()
	assert.Empty(t, d.transfers)
	assert.Equal(t, collected, d.standing().Work.ID)
}

func TestAnExtensionCallsACollectionOff(t *testing.T) {
	d := newDesk()
	d.now = due
	d.work()
	d.only(t)
	require.NoError(t, coursework.Extend(d.assignments[0], "kim", due.Add(time.Hour), d.now))
	assert.Equal(t, due.Add(time.Hour), d.work().wake)
	assert.Empty(t, d.transfers)
}

func TestSomeoneWhoNeverStartedGetsNoJob(t *testing.T) {
	d := newDesk()
	d.assignments[0].Spec.Material, d.hasVolume, d.now = "v1", false, due
	d.work()
	assert.Empty(t, d.transfers)
	assert.Equal(t, coursework.StateMissing, d.standing().State())
	d.hasVolume = true
	d.work()
	assert.NotNil(t, d.only(t).Spec.Receive)
}

func TestMaterialForSomeoneWhoStartsGoesAheadOfBackgroundWork(t *testing.T) {
	d := newDesk()
	d.assignments[0].Spec.Material, d.member.Playground.Spec.Suspend = "v1", true
	d.work()
	assert.True(t, d.only(t).Spec.Background)
	d.member.Playground.Spec.Suspend = false
	d.work()
	assert.False(t, d.only(t).Spec.Background)
}

func TestAFailureIsTriedAgainEverMoreSlowlyButANewVersionAtOnce(t *testing.T) {
	d := newDesk()
	d.assignments[0].Spec.Material = "v1"
	var pauses []time.Duration
	for range 7 {
		d.work()
		d.end(d.only(t), v1alpha1.ReasonHomeFull)
		wake := d.work().wake
		assert.Empty(t, d.transfers)
		pauses, d.now = append(pauses, wake.Sub(d.now)/time.Second), wake
	}
	assert.Equal(t, []time.Duration{10, 20, 40, 80, 160, 300, 300}, pauses)
	d.assignments[0].Spec.Material, d.now = "v2", d.now.Add(-time.Minute)
	d.work()
	d.end(d.only(t), v1alpha1.ReasonCompleted)
	d.work()
	assert.True(t, d.standing().HasMaterial())
	assert.Nil(t, d.standing().Trouble())
}

func TestAfterTheTermOnlyFeedbackReachesAHome(t *testing.T) {
	d := newDesk()
	d.member.Classroom.Spec.EndsAt = &metav1.Time{Time: d.now}
	d.assignments[0].Spec.Material, d.assignments[0].Spec.Feedback = "v1", map[string]v1alpha1.Digest{"kim": "marks"}
	d.work()
	assert.Equal(t, v1alpha1.PartFeedback, d.only(t).Spec.Receive.Part)
}

func TestNothingIsWrittenToAHomeThatIsBeingArchivedOrIsStillToBeCollected(t *testing.T) {
	d := newDesk()
	d.assignments[0].Spec.Material, d.member.Classroom.Spec.Template.Suspend = "v2", true
	d.record.Entries["ps1"] = coursework.Entry{Material: coursework.Progress{Done: "v1"}}
	d.work()
	assert.Empty(t, d.transfers)
	d.member.Classroom.Spec.Template.Suspend, d.now = false, due
	d.work()
	d.end(d.only(t), v1alpha1.ReasonCompleted)
	d.work()
	assert.NotNil(t, d.only(t).Spec.Receive)
}

func TestAHomeThatHasGoneIsCollectedOnceItIsBack(t *testing.T) {
	d := newDesk()
	d.record.Entries["ps1"], d.hasVolume, d.now = coursework.Entry{Material: coursework.Progress{Done: "v1"}}, false, due
	d.work()
	assert.Equal(t, v1alpha1.ReasonClaimNotFound, d.standing().Trouble().Reason)
	d.hasVolume = true
	d.work()
	assert.True(t, coursework.IsCollection(d.only(t)))
}
