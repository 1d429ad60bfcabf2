package console

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/proxy"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

func (c *campus) member(id string) class.Member {
	member, _ := class.MemberWithID(c.classroom(), id)
	return member
}

func TestAVisitIsRecordedShownAndLeavesTheLayoutAlone(t *testing.T) {
	c := newCampus(t, kim)
	pod := c.runPod(kims)
	student, staff := c.enter(c.studentLink(kim.ID)), c.lecturer()
	assert.Contains(t, student.open(consoleURL).body, "No visit is on record")
	assert.Contains(t, staff.open(consoleURL+c.path+"/students/s1").body, "Open as staff")

	staff.press(c.studentLink(kim.ID))
	for range 2 {
		assert.Equal(t, "pod of "+kims, staff.press(c.path+"/students/s1/visit").body)
	}
	assert.Equal(t, http.StatusOK, staff.open(consoleURL+c.path).status, "staff keep their own session")
	assert.Equal(t, 1, strings.Count(student.open(consoleURL).body, lecturer))
	assert.Contains(t, c.logged(), `/visit" class=`+c.Name+"/phys student=s1 staff="+c.console.staffID(lecturer))

	const layout = "/lab/api/workspaces/default"
	pod.takeSeen()
	assert.Equal(t, http.StatusNoContent, staff.fetch(origin(kims), http.MethodPut, origin(kims)+layout).status)
	assert.Empty(t, pod.takeSeen())
	student.fetch(origin(kims), http.MethodPut, origin(kims)+layout)
	assert.Equal(t, []string{"PUT " + layout}, pod.takeSeen())

	assert.Contains(t, staff.navigate(http.MethodGet, origin(kims)+"/logout", "same-origin", nil).body, "Sign out?", "the student's page could have asked that")
	sockets := staff.socketOnEachReplica(kims)
	staff.press("/sign-out")
	awaitClosed(t, sockets)
	assert.Equal(t, http.StatusOK, student.poll(kims).status)
}

func TestAVisitEndsAfterItsTimeOrWithTheVisitorsPlaceOnTheStaff(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	staff := c.lecturer()
	require.NoError(t, c.member(kim.ID).RecordVisit(t.Context(), c.Client, class.Visit{Email: lecturer, At: time.Now().Add(-class.VisitLength)}))
	assert.Contains(t, staff.open(origin(kims)).body, "press Open as staff")

	staff.press(c.path + "/students/s1/visit")
	sockets := staff.socketOnEachReplica(kims)
	c.patchClass(`{spec: {staff: [` + colleague + `]}}`)
	awaitClosed(t, sockets)
	assert.Equal(t, http.StatusUnauthorized, staff.poll(kims).status)
}

func TestAVisitThatRunsOutDoesNotGoOnAsTheStudent(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	w := c.lecturer()
	w.press(c.studentLink(kim.ID))
	w.press(c.path + "/students/s1/visit")
	host, _ := url.Parse(origin(kims))
	passes, recorder := session.NewCookie[proxy.Pass](c.console.keys, "qiskit-pass", time.Hour), httptest.NewRecorder()
	require.NoError(t, passes.Set(recorder, proxy.Pass{Host: host.Host, VisitEnds: 1}))
	w.client.Jar.SetCookies(host, (&http.Response{Header: recorder.Header()}).Cookies())
	w.open(origin(kims))
	assert.Contains(t, w.fetch(origin(kims), http.MethodGet, origin(kims)+"/.qiskit/state").body, `"isVisit":true`)
}

func TestVisitsAtOnceAreAllRecorded(t *testing.T) {
	c := newCampus(t, kim)
	member := c.member(kim.ID)
	var visitors sync.WaitGroup
	for _, name := range strings.Fields("a b c d e f a b c") {
		visitors.Go(func() {
			assert.NoError(t, member.RecordVisit(t.Context(), c.Client, class.Visit{Email: name + "@example.edu", At: time.Now()}))
		})
	}
	visitors.Wait()
	visits, err := member.Visits(t.Context(), c.Client)
	require.NoError(t, err)
	assert.Len(t, visits, 6)
}

func TestAVisitThatCannotBeRecordedDoesNotHappen(t *testing.T) {
	c := newCampus(t, kim)
	pod := c.runPod(kims)
	c.Create(&corev1.ConfigMap{ObjectMeta: c.Meta(kims + "-visits")})
	staff := c.lecturer()
	assert.Equal(t, http.StatusInternalServerError, staff.press(c.path+"/students/s1/visit").status)
	staff.open(consoleURL + c.path + "/students/s1/opening")
	assert.Equal(t, http.StatusUnauthorized, staff.poll(kims).status)
	assert.NotContains(t, pod.takeSeen(), "GET /lab")
	assert.NotContains(t, c.enter(c.studentLink(kim.ID)).open(consoleURL).body, "No visit is on record")
}

func TestMyPlaygroundIsMadeOnceAndOpensForItsOwnerOnly(t *testing.T) {
	c := newCampus(t, kim)
	c.patchClass(`{spec: {staff: [` + lecturer + `, ` + colleague + `]}}`)
	c.staff().atOnce(4, c.replicas, func(_ int, b *browser) {
		assert.Equal(t, http.StatusSeeOther, b.post(c.path+"/playground", nil).status)
	})
	entries := c.classroom().Spec.StaffPlaygrounds
	require.Len(t, entries, 1)
	id := entries[0].ID
	assert.False(t, c.isStopped(id), "the press was lost")

	c.runPod("phys-" + id)
	owner := c.lecturer()
	assert.Equal(t, "pod of phys-"+id, owner.press(c.path+"/playground").body)
	page := owner.open(consoleURL + c.path).body
	assert.Contains(t, page, "<strong>1</strong> Students")
	assert.Contains(t, page, "Stop mine")

	other := c.enter(c.staffLink("phys", colleague))
	assert.Equal(t, http.StatusForbidden, other.open(origin("phys-"+id)).status)
	assert.Equal(t, http.StatusForbidden, other.open(consoleURL+c.labPath(id)).status)
	for _, button := range []string{"/visit", "/stop", "/link", "/remove"} {
		assert.Equal(t, http.StatusNotFound, other.press(c.path+"/students/"+id+button).status, button)
	}

	owner.press(c.path + "/playground/stop")
	assert.True(t, c.isStopped(id))
}
