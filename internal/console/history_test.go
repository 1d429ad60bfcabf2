package console

import (
	"encoding/csv"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// exported is the history's rows, oldest first, without their times.
func (w *world) exported(staff *browser) (events []string) {
	w.t.Helper()
	got := staff.get(w.path + "/history/export")
	require.Equal(w.t, http.StatusOK, got.status, got.body)
	rows, err := csv.NewReader(strings.NewReader(got.body)).ReadAll()
	require.NoError(w.t, err)
	for _, row := range slices.Backward(rows[1:]) {
		events = append(events, strings.TrimSpace(strings.Join([]string{row[1], row[3], row[5]}, " ")))
	}
	return events
}

func TestTheHistorySaysWhoDidWhatAndIsKeptInTheStore(t *testing.T) {
	shelf := newShelf(t)
	w := shelf.newWorld(t)
	w.Create(&v1alpha1.QiskitAssignment{ObjectMeta: w.Meta("ps1"), Spec: v1alpha1.AssignmentSpec{Classroom: "phys", Folder: "ps1"}})
	staff, sam := w.staff(), w.assistant()
	sam.change(w.path+"/students/s1/backups", nil)
	for range 2 {
		sam.change(w.path+"/assignments/ps1/collect", url.Values{"key": {"k"}})
	}
	sam.post(w.path+"/students/s1/remove", nil)
	staff.post(w.path+"/add", url.Values{"email": {"no address"}})
	w.console.storeHistory(t.Context())
	staff.post(w.path+"/links", url.Values{"days": {"7"}})
	w.remove(staff, jose.ID)
	want := []string{
		assistant + " visited Kim Lee, kim@example.edu", assistant + " collect",
		lecturer + " links-exported", lecturer + " student-removed José Núñez, jose@example.edu",
	}
	assert.Equal(t, want, w.exported(staff))

	var flushing sync.WaitGroup
	for _, replica := range w.twoReplicas() {
		flushing.Go(func() { replica.storeHistory(t.Context()) })
	}
	flushing.Wait()
	assert.NotContains(t, harness.Get[corev1.ConfigMap](w.Namespace, "phys-history").Data["events.json"], "@")
	assert.Equal(t, want, w.exported(staff))
	found := staff.get(w.path + "/history?q=nunez").body
	assert.Contains(t, found, "Removed a student")
	assert.NotContains(t, found, "Began a visit")

	w.Patch("store", &corev1.Secret{}, `{stringData: {secretKey: wrong}}`)
	staff.change(w.path+"/stop", nil)
	w.console.storeHistory(t.Context())
	assert.Regexp(t, `(?s)events may be missing.*Asked to stop all`, staff.get(w.path+"/history").body)
	assert.Equal(t, http.StatusServiceUnavailable, staff.get(w.path+"/history/export").status)
	w.Patch("store", &corev1.Secret{}, fmt.Sprintf(`{stringData: {secretKey: %s}}`, shelf.Secret("")["secretKey"]))
	assert.Equal(t, append(want, lecturer+" stop-all"), w.exported(staff))
}

func TestAClassWithNoStoreKeepsItsHistoryToo(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	staff.atOnce(eventsPerPage/4, w.twoReplicas(), func(_ int, b *browser) { b.post(w.path+"/students/s1/restart", nil) })
	assert.Len(t, w.exported(staff), eventsPerPage/4)
	more := slices.Repeat([]history.Event{{Action: history.StopAll}}, eventsPerPage)
	require.NoError(t, w.console.historyOf(w.classroom()).Record(t.Context(), history.Actor{Who: "admin", Via: history.ViaPlugin}, more...))
	first := staff.get(w.path + "/history")
	assert.Contains(t, first.body, "This class has no store")
	assert.Equal(t, eventsPerPage, strings.Count(first.body, "with kubectl"))
	assert.Equal(t, eventsPerPage/4, strings.Count(staff.get(w.path+"/history?page=2").body, "Asked to restart"))

	w.Patch("phys-history", &corev1.ConfigMap{}, `{data: {events.json: '{"version": 1, "events": [{"id": "a", "at": "2020-01-01T00:00:00Z", "who": "earlier"}]}'}}`)
	restored := staff.get(w.path + "/history").body
	assert.Contains(t, restored, "when this class was made or restored")
	assert.NotContains(t, restored, "earlier")
}
