package console

import (
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const notebook = "/lab/tree/%C3%9Cbung%202.ipynb"

func TestTheFirstVisitStartsAPlaygroundAndArrivesWhenThePodAnswers(t *testing.T) {
	c := newCampus(t, kim)
	require.True(t, c.isStopped(kim.ID))
	w := c.newWindow()
	waiting := w.press(c.studentLink(kim.ID))
	assert.Contains(t, waiting.body, "Opening your playground")
	assert.False(t, c.isStopped(kim.ID))

	c.runPod(kims) // Status says nothing of it yet.
	arrived := w.open(waiting.address)
	assert.Equal(t, origin(kims)+"/lab", arrived.address)
	assert.Equal(t, "pod of "+kims, arrived.body)
}

func TestNoOneIsHandedToAPodThatWouldRefuseThem(t *testing.T) {
	c := newCampus(t, kim)
	pod := c.runPod(kims)
	w := c.enter(c.studentLink(kim.ID))
	c.Patch(kims+"-token", &corev1.Secret{}, `{stringData: {token: newer}}`)
	c.settle()
	assert.Contains(t, w.open(origin(kims)+"/login?next=/lab").body, "Opening your playground")

	pod.server.Close()
	assert.Contains(t, w.open(origin(kims)+notebook).body, "Opening your playground")
	assert.Equal(t, "starting", w.poll(kims).header.Get("Qiskit-Door"))

	c.report(kim.ID, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning)
	c.settle()
	assert.Contains(t, w.open(origin(kims)+notebook).body, "Your playground is not answering")
}

func TestABookmarkLeadsToItsNotebook(t *testing.T) {
	c := newCampus(t, kim)
	pod := c.runPod(kims)
	w := c.newWindow()
	assert.Contains(t, w.open(origin(kims)+notebook+"?token=old").body, "Sign in to your class")
	assert.Equal(t, origin(kims)+notebook, w.press(c.studentLink(kim.ID)).address, "after signing in")
	assert.Equal(t, origin(kims)+"/lab", w.press(c.studentLink(kim.ID)).address, "the address is remembered only once")

	c.lecturer().press(c.path + "/students/s1/stop")
	c.endPod(pod)
	c.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonStopped)
	c.settle()
	stopped := w.open(origin(kims) + notebook)
	require.Contains(t, stopped.body, "Your playground is stopped")
	button := withTarget(c.labPath(kim.ID), notebook)
	require.Contains(t, stopped.text(), `action="`+button+`"`)
	assert.True(t, c.isStopped(kim.ID))
	waiting := w.press(button)
	c.runPod(kims)
	assert.Equal(t, origin(kims)+notebook, w.open(waiting.address).address, "after waking")
}

func TestABookmarkOutlastsASignInByOIDC(t *testing.T) {
	c := newCampus(t, kim)
	provider := c.startProvider()
	c.replicas = []*Console{c.console}
	c.runPod(kims)
	w := c.newWindow()
	assert.Contains(t, w.open(origin(kims)+notebook).body, "Sign in with")
	assert.Equal(t, origin(kims)+notebook, w.signIn(provider, kim.Email).address)

	thief := w.copy(kims)
	w.open(origin(kims) + "/logout")
	c.settle()
	assert.Equal(t, http.StatusUnauthorized, thief.poll(kims).status)
}

func TestAForgottenTabDoesNotWakeAPlaygroundButItsButtonDoes(t *testing.T) {
	c := newCampus(t, kim)
	pod := c.runPod(kims)
	w := c.enter(c.studentLink(kim.ID))
	c.Patch(kims, &v1alpha1.QiskitPlayground{}, `{metadata: {annotations: {qiskit.ibm.com/stopped: idle}}}`)
	c.endPod(pod)

	assert.Equal(t, "stopped", w.poll(kims).header.Get("Qiskit-Door"))
	assert.JSONEq(t, `{"state": "stopped", "stoppedBy": "idle", "isPastTerm": false, "isVisit": false, "owner": "Kim Lee", "page": "`+consoleURL+c.labPath(kim.ID)+`"}`,
		w.fetch(origin(kims), http.MethodGet, origin(kims)+"/.qiskit/state?probe").body)
	_, status := w.socket(origin(kims), kims)
	assert.Equal(t, http.StatusServiceUnavailable, status)
	assert.True(t, c.isStopped(kim.ID))

	assert.Equal(t, http.StatusNoContent, w.fetch(origin(kims), http.MethodPost, origin(kims)+"/.qiskit/start").status)
	assert.False(t, c.isStopped(kim.ID))
}

func TestASuspensionShutsTheDoorThoughThePodRuns(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	w, staff := c.enter(c.studentLink(kim.ID)), c.lecturer()
	sockets := w.socketOnEachReplica(kims)
	staff.press(c.path + "/students/s1/suspend")
	awaitClosed(t, sockets)
	assert.Equal(t, "suspended", w.poll(kims).header.Get("Qiskit-Door"))
	assert.Equal(t, http.StatusForbidden, w.fetch(origin(kims), http.MethodPost, origin(kims)+"/.qiskit/start").status)
	assert.Contains(t, w.open(origin(kims)+notebook).body, errSuspended.Title)
	assert.Contains(t, staff.press(c.path+"/students/s1/visit").body, errSuspended.Title)

	staff.press(c.path + "/students/s1/resume")
	assert.Equal(t, http.StatusOK, w.poll(kims).status)
}

func TestSeveralLinksWorkInOneBrowser(t *testing.T) {
	c := newCampus(t, kim)
	c.createClass("chem", lecturer, kim)
	c.awaitDoor("chem")
	c.runPod(kims)
	c.runPod("chem-s1")
	w := c.lecturer()
	w.press(c.studentLink(kim.ID))
	w.press(class.LinkPath + c.key("chem").ForStudent(harness.Get[v1alpha1.QiskitPlayground](c.Namespace, "chem-s1"), time.Now().Add(time.Hour)))

	assert.Equal(t, "pod of "+kims, w.poll(kims).body)
	assert.Equal(t, "pod of chem-s1", w.poll("chem-s1").body)
	assert.Equal(t, http.StatusOK, w.open(consoleURL+c.path).status)
	assert.Equal(t, 3, strings.Count(w.open(consoleURL).body, "<li>"))

	w.open(origin("chem-s1") + "/logout")
	c.settle()
	assert.Equal(t, http.StatusUnauthorized, w.poll(kims).status)
	assert.Equal(t, http.StatusUnauthorized, w.open(consoleURL+c.path).status)
}

func TestJupytersOwnSignInPageLeadsBackToTheNotebookUnderDirect(t *testing.T) {
	w := newWorld(t, kim)
	w.launch(kim.ID)
	b, knock := w.newBrowser(), "/door?to="+url.QueryEscape(origin(kims)+notebook)
	assert.Equal(t, http.StatusUnauthorized, b.get(knock).status)
	assert.Equal(t, "0; url="+origin(kims)+notebook+"?token=token-of-s1", b.press(w.studentLink(kim.ID), nil).header.Get("Refresh"))
	assert.Equal(t, withTarget(w.labPath(kim.ID), notebook), b.get(knock).header.Get("Location"))
	assert.Contains(t, b.press("/sign-out", nil).text(), "File > Log Out")
}
