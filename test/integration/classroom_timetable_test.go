package integration

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

// addLessonSoon adds one that is being prepared, in a zone whose weekday need not be UTC's, and returns its mark.
func (w *world) addLessonSoon(ahead time.Duration) string {
	w.t.Helper()
	zone, err := class.LoadZone("Pacific/Kiritimati")
	require.NoError(w.t, err)
	start := time.Now().Add(ahead).Truncate(time.Minute).In(zone)
	assert.Contains(w.t, w.plugin(fmt.Sprintf("class timetable phys --time-zone %s --add %s --at %s --for 1h", zone, start.Weekday(), start.Format("15:04"))), start.Format("Mon 15:04 to"))
	return class.Meeting{Start: start}.Mark()
}

func (w *world) awaitLesson(mark string, ids ...string) {
	w.t.Helper()
	for _, id := range ids {
		harness.Await(w.Namespace, "phys-"+id, func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
			assert.Equal(c, mark, playground.Annotations[v1alpha1.AnnotationLesson])
		})
	}
}

func TestALessonStartsEachStudentOnceThoughTheOperatorRestarts(t *testing.T) {
	w := running(t)
	w.createLargeClass(12)
	w.patchClass(`{spec: {access: Console, domain: lab.example.edu}}`)
	w.plugin("class stop phys")
	lastWeek := fmt.Appendf(nil, `{"status": {"powerObservedAt": %q}}`, time.Now().AddDate(0, 0, -7).Format(time.RFC3339))
	require.NoError(t, w.Client.Status().Patch(t.Context(), w.phys(), client.RawPatch(types.MergePatchType, lastWeek)))
	w.plugin("class suspend phys 1@example.edu")

	mark := w.addLessonSoon(3 * time.Minute)
	w.awaitLesson(mark, "s0", "s2")
	w.operator.Kill()
	_, err := w.member("s0").Stop(t.Context(), w.Client)
	require.NoError(t, err)
	w.restart()
	w.awaitLesson(mark, "s3", "s4", "s5", "s6", "s7", "s8", "s9", "s10", "s11")
	assert.Equal(t, []string{"s0", "s1"}, w.stoppedOnceTold())
	assert.True(t, w.playground("phys-s1").Spec.Suspend)

	w.plugin("class resume phys s1")
	w.awaitLesson(mark, "s1")
	assert.Equal(t, []string{"s0"}, w.stoppedOnceTold())
}

func TestStopAllAndTheEndOfTermHoldALessonBack(t *testing.T) {
	w := running(t)
	for _, name := range []string{"ended", "control"} {
		require.NoError(t, w.tryClassroom(name, `{access: Console, domain: lab.example.edu, students: [`+kim+`]}`))
	}
	w.createLargeClass(2)
	w.plugin("class stop phys")
	mark := w.addLessonSoon(2 * time.Minute)
	lessons, err := json.Marshal(map[string]any{"spec": v1alpha1.ClassroomSpec{TimeZone: w.phys().Spec.TimeZone, Timetable: w.phys().Spec.Timetable}})
	require.NoError(t, err)
	w.Patch("ended", &v1alpha1.QiskitClassroom{}, fmt.Sprintf(`{spec: {endsAt: %q}}`, mark))
	w.Patch("ended", &v1alpha1.QiskitClassroom{}, string(lessons))
	w.restart()
	w.Patch("control", &v1alpha1.QiskitClassroom{}, string(lessons))
	harness.Await(w.Namespace, "control-s1", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.False(c, playground.WantsStop())
	})
	assert.Equal(t, []string{"s0", "s1"}, w.stoppedOnceTold())
	assert.Equal(t, v1alpha1.StoppedNew, w.playground("ended-s1").Annotations[v1alpha1.AnnotationStopped])

	w.patchClass(`{spec: {timeZone: Mars/Olympus}}`)
	w.awaitClassReason(v1alpha1.ReasonInvalidTimeZone)
}

func TestTheTermsFieldsAreChecked(t *testing.T) {
	t.Parallel()
	w := newWorld(t, plain)
	for spec, advice := range map[string]string{
		`{timetable: [{days: [Tues], at: "10:00", for: 2h}]}`: "supported values",
		`{timetable: [{days: [Tue], at: "2pm", for: 2h}]}`:    "in 24 hours",
		`{timetable: [{days: [Tue], at: "10:00", for: 2d}]}`:  "from 1m to 12h",
		`{timetable: [{days: [], at: "10:00", for: 2h}]}`:     "at least 1",
		`{profiles: [{name: a}, {name: a}]}`:                  "Duplicate",
		`{join: {}}`:                                          "seats",
	} {
		require.ErrorContains(t, w.tryClassroom("phys", spec), advice, spec)
	}
	require.ErrorContains(t, w.tryClassroom("kube", `{namespacePerStudent: true}`), "the cluster's own")
	assert.NoError(t, w.tryClassroom("kubernetes", `{namespacePerStudent: true}`))
}
