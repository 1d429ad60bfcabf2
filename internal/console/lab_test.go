package console

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestTheButtonWakesThePlaygroundShowsProgressAndSignsIn(t *testing.T) {
	w := newWorld(t, kim)
	w.serve(func(o *Options) { o.PlaygroundPort = 8443 })
	w.launch(kim.ID)
	student := w.student(kim.ID)
	w.staff().change(w.path+"/students/s1/stop", nil)
	opening := w.labPath(kim.ID) + "/opening"
	assert.Contains(t, student.get(opening).body, "Your playground was told to stop")
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonStopped)
	assert.Contains(t, student.get(opening).body, "Your playground is stopped")

	assert.Equal(t, opening, student.change(w.labPath(kim.ID), nil))
	assert.False(t, w.isStopped(kim.ID))
	assert.Contains(t, student.get(opening).body, `aria-current="step">Preparing`)

	w.report(kim.ID, v1alpha1.PhaseFailed, v1alpha1.ReasonQuotaExceeded)
	waiting := student.get(opening)
	assert.Contains(t, waiting.body, "waiting for room")
	assert.NotContains(t, waiting.body, "own words")

	w.report(kim.ID, v1alpha1.PhaseStarting, v1alpha1.ReasonStarting)
	waiting = student.get(opening)
	assert.Contains(t, waiting.body, `aria-current="step">Starting`)
	assert.Empty(t, waiting.header.Get("Refresh"))

	w.report(kim.ID, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning)
	assert.Equal(t, "0; url=https://phys-s1.lab.example.edu:8443/lab?token=token-of-s1", student.get(opening).header.Get("Refresh"))
}

func TestAStudentCannotLiftASuspension(t *testing.T) {
	w := newWorld(t, kim)
	w.launch(kim.ID)
	staff, student := w.staff(), w.student(kim.ID)
	assertLockedOut := func() {
		assert.NotContains(t, student.get(w.labPath(kim.ID)).body, "Open my playground")
		assert.Equal(t, http.StatusForbidden, student.post(w.labPath(kim.ID), nil).status)
		assert.Equal(t, http.StatusForbidden, student.get(w.labPath(kim.ID)+"/opening").status)
	}
	staff.change(w.path+"/students/s1/suspend", nil)
	assertLockedOut()
	assert.True(t, w.classroom().Spec.Students[0].Suspend)

	staff.change(w.path+"/students/s1/resume", nil)
	student.change(w.labPath(kim.ID), nil)

	w.patchClass(`{spec: {template: {suspend: true}}}`)
	assertLockedOut()
}

func TestAStudentWhoAwaitsAMoveKeepsTheirPlayground(t *testing.T) {
	w := newWorld(t, kim)
	other := harness.NewNamespace(t, server.Client)
	w.serve(func(o *Options) { o.Namespaces = append(o.Namespaces, other.Name) })
	w.launch(kim.ID)
	w.patchClass(`{spec: {students: [{id: s1, email: kim@example.edu, namespace: ` + other.Name + `}]}}`)
	assert.Contains(t, w.staff().get(w.path).body, "due to move")
	assert.Contains(t, w.student(kim.ID).get(w.labPath(kim.ID)+"/opening").header.Get("Refresh"), "token-of-s1")
}

func TestAStudentWhoIsBeingMovedIsToldWhyNothingStarts(t *testing.T) {
	w := newWorld(t, kim)
	w.launch(kim.ID)
	student := w.student(kim.ID)
	w.setOperatorDown(true)
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonSuspended, serving(v1alpha1.ReasonStopped))
	classroom := w.classroom()
	classroom.Status.Problems = []v1alpha1.StudentProblem{{ID: kim.ID, Reason: v1alpha1.ReasonMoving, Message: "A copy is under way."}}
	require.NoError(t, w.Client.Status().Update(t.Context(), classroom))
	w.console.store.awaitCache(t.Context(), classroom, &v1alpha1.QiskitClassroom{})

	assert.Contains(t, student.get(w.labPath(kim.ID)+"/opening").body, "Your files are being moved")
}

func TestAPlaygroundWithAStudentsLabelsInAnotherNamespaceIsIgnored(t *testing.T) {
	w := newWorld(t, kim)
	other := harness.NewNamespace(t, server.Client)
	w.setOperatorDown(true)
	planted := &v1alpha1.QiskitPlayground{ObjectMeta: other.Meta("phys-s2")}
	planted.Labels = w.classroom().StudentRef(jose.ID).Labels()
	planted.Annotations = map[string]string{v1alpha1.AnnotationEnrolment: "planted"}
	other.Create(planted)
	w.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {students: [{id: s2, email: jose@example.edu}]}}`)
	w.serve(func(o *Options) { o.Namespaces = append(o.Namespaces, other.Name) })
	assert.Contains(t, w.staff().press(w.path+"/students/s2/link", url.Values{"days": {"1"}}).body, errNoPlayground.Title)
}

func TestOnlyAWebAddressGetsTheToken(t *testing.T) {
	playground := &v1alpha1.QiskitPlayground{}
	playground.Namespace, playground.Name = "lab", "kim"
	for address, want := range map[string]string{
		"https://kim.example.edu": "https://kim.example.edu/lab?token=a%26b",
		"javascript:alert(1)":     "",
		"":                        "",
		playground.ServiceURL():   "",
	} {
		playground.Status.URL = address
		assert.Equal(t, want, labAddress(playground, 0, "/logout", "a&b"), address)
	}
}
