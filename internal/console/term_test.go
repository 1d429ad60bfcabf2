package console

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

const endedTerm = `{spec: {endsAt: "2020-06-30T12:00:00Z"}}`

func TestAfterTheTermStudentsCanOnlyDownload(t *testing.T) {
	w := newWorld(t, kim, jose)
	w.launch(kim.ID)
	w.nameStore()
	student, suspended, staff, lab := w.student(kim.ID), w.student(jose.ID), w.staff(), w.labPath(kim.ID)
	staff.change(w.path+"/students/s2/suspend", nil)
	w.patchClass(`{spec: {endsAt: "2999-06-30T12:00:00Z"}}`)
	assert.Regexp(t, "The term ends on .*2999-06-30 12:00 UTC", student.get(lab).body)

	w.patchClass(endedTerm)
	before := w.asked()
	for name, page := range map[string]answer{
		"their page":                student.get(lab),
		"their link":                w.newBrowser().get(w.studentLink(kim.ID)),
		"their link's button":       w.newBrowser().press(w.studentLink(kim.ID), nil),
		"the button of an old page": student.press(lab, nil),
		"the progress of a start":   student.get(student.get(lab + "/opening").header.Get("Location")),
	} {
		assert.Regexp(t, "The term ended on .*2020-06-30 12:00 UTC", page.body, name)
		assert.NotRegexp(t, "suspended|Open my playground|Back up now", page.body, name)
	}
	for _, path := range []string{lab + "/snapshots", lab + "/snapshots/home/snapshot/restore"} {
		assert.Contains(t, student.post(path, newKey()).body, errEnded.Text, path)
	}
	assert.Empty(t, w.transfers())
	assert.Contains(t, student.change(lab+"/download", newKey()), "/transfers/")
	assert.Contains(t, suspended.post(w.labPath(jose.ID)+"/download", newKey()).body, errSuspended.Title)
	assert.Contains(t, suspended.get(w.labPath(jose.ID)).body, "Your access is suspended")

	for _, path := range []string{"/start", "/restart", "/playground", "/students/s1/start", "/students/s1/restart", "/students/s1/visit"} {
		assert.Contains(t, staff.post(w.path+path, nil).body, errEndedForStaff.Text, path)
	}
	assert.Equal(t, before, w.asked())
	assert.Contains(t, staff.post(w.path+"/links", url.Values{"days": {"7"}}).body, "The term has ended")
	w.Eventually(func(c *assert.CollectT) { assert.True(c, w.playground(kim.ID).Spec.Suspend) })
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonSuspended, serving(v1alpha1.ReasonStopped))
	for _, page := range []answer{staff.get(w.path), staff.get(w.path + "/students/s1")} {
		assert.Contains(t, page.body, "Playgrounds no longer start")
		assert.Contains(t, page.body, stateTag(class.StateStopped))
		assert.NotContains(t, page.body, ">Start")
	}

	w.patchClass(`{spec: {template: {suspend: true}}}`)
	assert.Contains(t, student.get(lab).body, "The whole class is closed")
	for _, page := range []answer{staff.get(w.path), staff.get(w.path + "/students/s1")} {
		assert.Contains(t, page.body, "Students can neither work nor download")
		assert.NotContains(t, page.body, "can still download")
	}

	w.patchClass(`{spec: {endsAt: null, template: {suspend: null}}}`)
	assert.Equal(t, lab+"/opening", student.change(lab, nil))
}

func TestTheEndOfTermShutsTheDoorAndSaysWhy(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	w := c.enter(c.studentLink(kim.ID))
	sockets := w.socketOnEachReplica(kims)
	c.patchClass(endedTerm)
	c.settle()

	awaitClosed(t, sockets)
	assert.Contains(t, w.fetch(origin(kims), http.MethodGet, origin(kims)+"/.qiskit/state").body, `"isPastTerm":true`)
	assert.Contains(t, w.fetch(origin(kims), http.MethodPost, origin(kims)+"/.qiskit/start").body, "The term has ended")
	assert.Contains(t, w.poll(kims).body, "The term has ended")
	assert.Contains(t, w.open(origin(kims)+notebook).body, "Get my files")
}
