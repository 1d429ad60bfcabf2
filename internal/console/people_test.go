package console

import (
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestStaffAddAndRemoveAnAssistant(t *testing.T) {
	w := newWorld(t, kim)
	w.launch(kim.ID)
	staff, people := w.staff(), w.path+"/people"
	for range 2 {
		staff.change(people+"/assistants", url.Values{"email": {" Sam@Example.edu "}})
	}
	assert.Contains(t, staff.post(people+"/assistants", url.Values{"email": {kim.Email}}).text(), "off the roster first")
	assert.Equal(t, []string{assistant}, w.classroom().Spec.Assistants)
	link := staff.post(people+"/link", url.Values{"assistant": {assistant}, "days": {"7"}}).shownLink(t)
	sam := w.follow(link)

	for _, page := range []string{"", "/students/s1", "/assignments", "/timetable", "/profile", "/usage"} {
		body := sam.get(w.path + page).body
		for _, target := range regexp.MustCompile(`href="(/classes/[^"#]*)`).FindAllStringSubmatch(body, -1) {
			assert.Equal(t, http.StatusOK, sam.get(target[1]).status, "%s leads to %s", page, target[1])
		}
		assert.NotRegexp(t, `action="[^"]*/(stop|suspend|link|playground)"`, body, page)
	}

	w.patchClass(`{spec: {staff: [` + lecturer + `, ` + assistant + `]}}`)
	assert.Equal(t, http.StatusForbidden, sam.get(people).status, "a link that a colleague has seen became one for staff")
	assert.Equal(t, http.StatusConflict, staff.post(people+"/link", url.Values{"assistant": {lecturer}, "days": {"7"}}).status)
	staff.change(people+"/assistants/remove", url.Values{"assistant": {assistant}})
	assert.Equal(t, http.StatusUnauthorized, sam.get(w.path).status)
	w.patchClass(`{spec: {assistants: [` + assistant + `]}}`)
	assert.Equal(t, http.StatusUnauthorized, sam.get(w.path).status, "a link that has leaked came back with its owner")
	w.follow(staff.post(people+"/link", url.Values{"assistant": {assistant}, "days": {"7"}}).shownLink(t))

	renewed := w.follow(staff.post(people+"/link", url.Values{"days": {"31"}}).shownLink(t))
	assert.Equal(t, http.StatusOK, renewed.get(people).status)
}

func TestStaffKeepATimetable(t *testing.T) {
	w := newWorld(t, kim)
	staff, page := w.staff(), w.path+"/timetable"
	staff.change(w.path+"/timetable/zone", url.Values{"timeZone": {"Europe/Zurich"}})
	staff.atOnce(6, w.twoReplicas(), func(i int, b *browser) {
		b.post(page, url.Values{"day": {"Thursday", "Tuesday"}, "from": {fmt.Sprint(10+i/2, ":00")}, "to": {"14:30"}})
	})
	assert.Len(t, w.classroom().Spec.Timetable, 3)
	for range 2 {
		staff.change(page+"/remove", url.Values{"lesson": {"Tue, Thu 11:00 to 14:30"}})
	}
	shown := staff.get(page).body
	assert.Regexp(t, `The (next|one after that) is on (Tue|Thu) [^<]*, 1[02]:00 CES?T`, shown)
	assert.NotContains(t, shown, "11:00 to")

	refused := staff.post(page, url.Values{"day": {"Friday"}, "from": {"14:00"}, "to": {"10:00"}})
	assert.Equal(t, http.StatusUnprocessableEntity, refused.status)
	assert.Regexp(t, `(?s)to 12 hours.*value="Friday" checked.*value="14:00"`, refused.body)
	assert.Len(t, w.classroom().Spec.Timetable, 2)
}

func TestStaffChooseAmongTheProfiles(t *testing.T) {
	w := newWorld(t, kim, jose)
	w.patchClass(`{spec: {profiles: [{name: large, description: "<b>Big</b>", resources: {limits: {memory: 9Gi}}}, {name: cuda, image: cuda}]}}`)
	staff := w.staff()
	assert.Regexp(t, `(?s)2Gi of memory, for simulating up to 26 qubits.*&lt;b&gt;Big.*9Gi of memory, for simulating up to 29 qubits`, staff.get(w.path+"/profile").body)
	assert.Contains(t, staff.post(w.path+"/profile", url.Values{"profile": {"huge"}}).text(), `no profile "huge"`)

	staff.change(w.path+"/profile", url.Values{"profile": {"cuda"}})
	until := time.Now().AddDate(0, 0, 3).Format(time.DateOnly)
	assert.Contains(t, staff.press(w.path+"/students/s1/profile", url.Values{"profile": {"large"}, "until": {until}, "now": {"on"}}).body, "<strong>large until ")
	assert.Equal(t, v1alpha1.Amount("9Gi"), w.playground(kim.ID).Spec.Resources.Limits[corev1.ResourceMemory])
	assert.Contains(t, w.playground(kim.ID).Annotations, v1alpha1.AnnotationRestart)
	assert.Equal(t, "cuda", w.playground(jose.ID).Spec.Image)
	assert.NotContains(t, w.playground(jose.ID).Annotations, v1alpha1.AnnotationRestart)
	assert.Contains(t, staff.get(w.path+"/students/s1/profile").body, `value="`+until+`"`)
}

func TestUsageIsChartedByDay(t *testing.T) {
	w := newWorld(t, kim, v1alpha1.Student{ID: "s2", Name: "=cmd()", Email: jose.Email})
	staff, yesterday := w.staff(), time.Now().UTC().AddDate(0, 0, -1)
	assert.Contains(t, staff.get(w.path+"/usage").body, "No playground has been seen to run")
	for id, hours := range map[string]float64{"s1": 1.5, "s2": 4} {
		playground, used := w.playground(id), v1alpha1.UsedHours{RunningHours: v1alpha1.HoursOf(hours), CPUHours: v1alpha1.HoursOf(2 * hours)}
		playground.Status.Usage = &v1alpha1.Usage{UsedHours: used, CountedUntil: metav1.Now(), Days: []v1alpha1.DayUsage{{Day: yesterday.Format(time.DateOnly), UsedHours: used}}}
		require.NoError(t, w.Client.Status().Update(t.Context(), playground))
		w.console.store.awaitCache(t.Context(), playground, &v1alpha1.QiskitPlayground{})
	}
	assert.Regexp(t, `(?s)<title>`+yesterday.Format("Mon 2 Jan")+`: 11.0</title>.*=cmd.*Kim Lee`, staff.get(w.path+"/usage?show=cpu").body)
	assert.Contains(t, staff.get(w.path+"/usage/export?days").body, "s2,'=cmd(),jose@example.edu,"+yesterday.Format(time.DateOnly)+",4.000,8.000,0.000\n")
}

func TestTheConsoleServesNamespacesThatTheOperatorMakes(t *testing.T) {
	t.Parallel()
	server.AllowStudentNamespaces(t)
	require.NoError(t, server.Client.Create(t.Context(), &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: withOwnNamespaces}}))
	w := newWorldIn(&harness.Namespace{T: t, Client: server.Client, Name: withOwnNamespaces, Patience: 90 * time.Second}, v1alpha1.AccessConsole, nil)
	w.patchClass(`{spec: {namespacePerStudent: true}}`)
	staff := w.staff()
	b, page := w.joinAs(w.openJoin(staff, "5", ""), "ada@example.edu")
	id := path.Base(page)
	own := &harness.Namespace{T: t, Client: server.Client, Name: "phys-" + id, Patience: w.Patience}
	b.change(page, nil)
	assert.False(t, harness.Get[v1alpha1.QiskitPlayground](own, "phys-"+id).WantsStop())
	w.awaitEnrolled("phys")
	assert.Empty(t, w.classroom().Status.Problems)

	_, err := tokenOf(t.Context(), w.console.store.live, harness.Get[v1alpha1.QiskitPlayground](own, "phys-"+id))
	require.NoError(t, err, "access: Direct reads the token past the cache")

	w.serve(nil)
	assert.Equal(t, http.StatusOK, b.get(page).status, "straight after a restart")
	assert.Contains(t, staff.get(w.path).body, stateTag(class.StateStarting))
	staff.change(w.path+"/playground", nil)
	w.playground(class.StaffPlaygroundID(w.classroom(), lecturer))
}
