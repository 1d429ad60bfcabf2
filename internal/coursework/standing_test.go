package coursework

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var (
	due = time.Date(2027, time.March, 5, 17, 0, 0, 0, time.UTC)
	kim = v1alpha1.Student{ID: "kim", Email: "Kim@example.edu"}
)

func phys() *v1alpha1.QiskitClassroom {
	return &v1alpha1.QiskitClassroom{
		ObjectMeta: metav1.ObjectMeta{Namespace: "teaching", Name: "phys"},
		Spec:       v1alpha1.ClassroomSpec{TimeZone: "Europe/Zurich", Students: []v1alpha1.Student{kim, {ID: "ada", Email: "ada@example.edu"}}},
	}
}

func dueAssignment() *v1alpha1.QiskitAssignment {
	return &v1alpha1.QiskitAssignment{ObjectMeta: metav1.ObjectMeta{Name: "phys-ps1"}, Spec: v1alpha1.AssignmentSpec{Folder: "ps1", DueAt: &metav1.Time{Time: due}}}
}

// collected takes times as seen from the due time.
func collected(at, changed time.Duration) Entry {
	return Entry{Collection: Progress{Done: "/", At: due.Add(at)}, Work: &Work{At: due.Add(at), Parcel: v1alpha1.Parcel{ChangedAt: &metav1.Time{Time: due.Add(changed)}}}}
}

func TestNoOneIsLateForTheTimeThatTheQueueTook(t *testing.T) {
	untouched := collected(time.Hour, time.Hour)
	untouched.Work.Untouched = true
	for name, test := range map[string]struct {
		entry  Entry
		state  State
		remark string
		stamp  time.Duration
	}{
		"collected early":          {collected(-time.Hour, -2*time.Hour), StateIn, "", -time.Hour},
		"saved within the minute":  {collected(50*time.Second, 40*time.Second), StateIn, "", 0},
		"collected late":           {collected(7*time.Minute, -time.Hour), StateIn, "The copy was made 7 min after it was due; no file in it had been saved since.", 0},
		"changed late":             {collected(7*time.Minute, 5*time.Minute), StateLate, "The copy was made 7 min after it was due; with later changes in it.", 5 * time.Minute},
		"delivered late, and left": {untouched, StateUntouched, "The copy was made 60 min after it was due; no file in it had been saved since.", 0},
	} {
		standing := NewStanding(dueAssignment(), kim, test.entry)
		assert.Equal(t, test.state, standing.State(), name)
		assert.Equal(t, test.remark, standing.Remark(), name)
		assert.Equal(t, test.stamp, ForMarking(phys(), standing.Assignment, []Standing{standing}).Items[0].Stamp.Sub(due), name)
	}
}

func TestAnExtensionExcusesLateWorkAndNeverShortensTheTime(t *testing.T) {
	assignment := dueAssignment()
	late, monday := collected(7*time.Minute, 5*time.Minute), due.AddDate(0, 0, 3)
	require.NoError(t, Extend(assignment, kim.ID, due.Add(time.Hour), monday))
	assert.Equal(t, StateIn, NewStanding(assignment, kim, late).State())
	assert.False(t, NewStanding(assignment, kim, late).IsToBeCollected(monday), "Monday's folder must not take its place")
	require.NoError(t, Extend(assignment, kim.ID, due.Add(time.Hour), due))
	assert.True(t, NewStanding(assignment, kim, late).IsToBeCollected(monday))
	require.NoError(t, NewStanding(assignment, kim, Entry{}).CheckHandIn(due))
	require.ErrorContains(t, NewStanding(assignment, phys().Spec.Students[1], Entry{}).CheckHandIn(due), "due time has passed")

	assignment.Spec.DueAt.Time = due.Add(2 * time.Hour)
	assert.Equal(t, due.Add(2*time.Hour), DueFor(assignment, kim.ID))
	assert.ErrorContains(t, Extend(assignment, kim.ID, due, due), "after the class's due time")
}

func TestWhoIsCollected(t *testing.T) {
	handedIn, missing := Entry{Work: &Work{IsHandIn: true}}, Entry{Collection: Progress{Done: "/", At: due}}
	const noPress, all, one = "-", "", "kim"
	for name, test := range map[string]struct {
		entry Entry
		press string
		now   time.Duration
		want  bool
	}{
		"before the due time":                        {Entry{}, noPress, -time.Second, false},
		"at the due time":                            {Entry{}, noPress, 0, true},
		"not after a hand-in":                        {handedIn, noPress, 0, false},
		"again, after an early collection":           {collected(-time.Hour, -time.Hour), noPress, 0, true},
		"only once":                                  {collected(0, -time.Hour), noPress, time.Hour, false},
		"early, at a press":                          {collected(-2*time.Hour, -2*time.Hour), all, -time.Hour, true},
		"not over a hand-in, at a press":             {handedIn, all, -time.Hour, false},
		"not over work that was in time, at a press": {collected(0, -time.Hour), all, time.Hour, false},
		"the missing, at a press":                    {missing, all, time.Hour, true},
		"over a hand-in, at a press for them alone":  {handedIn, one, time.Hour, true},
		"not at a press for someone else":            {handedIn, "ada", time.Hour, false},
	} {
		assignment := dueAssignment()
		if test.press != noPress {
			require.NoError(t, Collect(assignment, test.press, "key", due))
		}
		assert.Equal(t, test.want, NewStanding(assignment, kim, test.entry).IsToBeCollected(due.Add(test.now)), name)
	}
}

func TestWhatWasInOnTimeIsKeptWhateverIsCollectedLater(t *testing.T) {
	for name, changed := range map[string]time.Duration{"late": time.Hour, "emptied": -2 * time.Hour} {
		onTime := collected(0, -time.Hour)
		standing := NewStanding(dueAssignment(), kim, onTime)
		standing.Accept(*collected(time.Hour, changed).Work)
		standing.Accept(*collected(2*time.Hour, changed).Work)
		assert.Equal(t, onTime.Work, standing.Earlier, name)
		assert.Equal(t, due.Add(2*time.Hour), standing.Work.At, name)
	}
}

func TestCollectingAgainJustAfterTheDueTimeKeepsWhatWasIn(t *testing.T) {
	onTime := collected(2*time.Second, -time.Hour)
	standing := NewStanding(dueAssignment(), kim, onTime)
	standing.Accept(*collected(Grace/2, -2*time.Hour).Work)
	assert.Equal(t, onTime.Work, standing.Earlier)
}
