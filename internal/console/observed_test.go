package console

import (
	"net/url"
	"os"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestPagesSayWhatIsObservedWhileTheReleaseFails(t *testing.T) {
	w := newWorld(t, kim, jose)
	for _, id := range []string{kim.ID, jose.ID} {
		w.launch(id)
		w.report(id, v1alpha1.PhaseFailed, v1alpha1.ReasonReleaseFailed, serving(v1alpha1.ReasonRunning))
	}
	staff, page := w.staff(), w.path+"/students/s1"
	assert.Contains(t, w.student(jose.ID).get(w.labPath(jose.ID)+"/opening").header.Get("Refresh"), "token-of-s2")
	classmate := staff.get(w.path + "/students/s2")
	assert.Contains(t, classmate.body, stateTag(class.StateRunning))
	assert.Contains(t, classmate.text(), "refused the class's settings")

	assert.Contains(t, staff.press(w.path+"/students/s2/new-link", url.Values{"days": {"1"}}).body, "stays in it until")

	asked := staff.press(page+"/suspend", nil)
	assert.Contains(t, asked.body, stateTag(class.StateSuspending))
	assert.NotContains(t, asked.body, "is suspended")
	assert.Contains(t, staff.get(w.path).body, "<strong>0</strong> Suspended")
	assert.Contains(t, staff.get(w.path+"?show=stopping").body, kim.Email)

	w.awaitEnrolled("phys")
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonSuspended, serving(v1alpha1.ReasonStopping))
	assert.Contains(t, staff.get(page).body, stateTag(class.StateSuspending))
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonSuspended, serving(v1alpha1.ReasonStopped))
	assert.Contains(t, staff.get(page).body, stateTag(class.StateSuspended))
}

func TestStopAllIsOneWriteThatWaitsForTheOperator(t *testing.T) {
	const pending = "not yet acted on the request to stop"
	w := newWorld(t, kim, jose)
	w.launch(kim.ID)
	w.launch(jose.ID)
	w.setOperatorDown(true)
	staff := w.staff()
	asked := staff.press(w.path+"/stop", nil)
	assert.Contains(t, asked.body, pending)
	assert.Contains(t, asked.body, "<strong>0</strong> Stopped")
	assert.False(t, w.isStopped(kim.ID))
	assert.Contains(t, w.student(jose.ID).get(w.labPath(jose.ID)+"/opening").header.Get("Refresh"), "token-of-s2")

	w.setOperatorDown(false)
	w.Eventually(func(c *assert.CollectT) { assert.NotContains(c, staff.get(w.path).body, pending) })
	assert.True(t, w.isStopped(kim.ID))
	assert.False(t, w.isStopped(jose.ID), "their own press came later")
}

func TestPagesSayWhenOneStudentsStopOrStartIsOnlyAskedFor(t *testing.T) {
	const pending = "Not yet acted on"
	w := newWorld(t, kim)
	w.launch(kim.ID)
	staff, student, page := w.staff(), w.student(kim.ID), w.path+"/students/s1"
	assert.NotContains(t, staff.get(w.path).body, pending)

	assert.Contains(t, staff.press(page+"/stop", nil).body, "the operator may be down")
	assert.Contains(t, staff.get(w.path).body, pending)
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonStopped, serving(v1alpha1.ReasonStopping))
	assert.NotContains(t, staff.get(w.path).body, pending)
	w.report(kim.ID, v1alpha1.PhaseStopped, v1alpha1.ReasonStopped, serving(v1alpha1.ReasonStopped))

	assert.Contains(t, student.press(w.labPath(kim.ID), nil).body, "The start has not begun yet")
	assert.Contains(t, staff.get(w.path).body, pending)
	w.report(kim.ID, v1alpha1.PhaseStarting, v1alpha1.ReasonStarting, serving(v1alpha1.ReasonStarting))
	assert.Contains(t, student.get(w.labPath(kim.ID)+"/opening").body, "usually takes less than a minute")
	assert.NotContains(t, staff.get(w.path).body, pending)
}

func TestAWaitForANodeIsNoProblemUntilItFails(t *testing.T) {
	w := newWorld(t, kim)
	staff, student := w.staff(), w.student(kim.ID)
	w.report(kim.ID, v1alpha1.PhaseStarting, v1alpha1.ReasonUnschedulable, serving(v1alpha1.ReasonStarting))
	table := staff.get(w.path).body
	assert.Contains(t, table, stateTag(class.StateStarting))
	assert.Contains(t, table, "Waiting for room")
	assert.Contains(t, table, "<strong>0</strong> Problems")
	assert.Contains(t, staff.get(w.path+"/students/s1").body, "waiting for room")
	assert.Contains(t, student.get(w.labPath(kim.ID)+"/opening").body, "waiting for room")

	w.report(kim.ID, v1alpha1.PhaseFailed, v1alpha1.ReasonUnschedulable, serving(v1alpha1.ReasonStarting))
	assert.Contains(t, staff.get(w.path+"?show=problems").body, "still waiting for room")
}

func TestAStudentInANamespaceThatIsNotServedIsUnknown(t *testing.T) {
	w := newWorld(t)
	other := harness.NewNamespace(t, server.Client)
	other.Patch(other.Name, &corev1.Namespace{}, `{metadata: {labels: {`+v1alpha1.LabelAcceptClassroomsFrom+`: `+w.Name+`}}}`)
	w.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {students: [{id: s1, email: kim@example.edu, namespace: `+other.Name+`}]}}`)
	staff := w.staff()
	w.Eventually(func(c *assert.CollectT) {
		problems := staff.get(w.path + "?show=problems")
		assert.Contains(c, problems.body, stateTag(class.StateUnknown))
		assert.Contains(c, problems.body, "cannot see this student")
		assert.NotContains(c, problems.body, "formaction")
	})
}

func TestAProblemIsPutPlainlyWithDetailsForTheAdministrator(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	w.report(kim.ID, v1alpha1.PhaseFailed, v1alpha1.ReasonImagePullFailed)
	assert.Contains(t, staff.get(w.path).body, "software could not be downloaded")
	assert.Contains(t, staff.get(w.path+"/students/s1").body, "phys-s1: ImagePullFailed: The operator")

	for _, reason := range []string{v1alpha1.ReasonTLSSecretNotFound, v1alpha1.ReasonEvicted, v1alpha1.ReasonContentNotSynced, v1alpha1.ReasonContentIncomplete, v1alpha1.ReasonTrustedCAInvalid, v1alpha1.ReasonClaimDeleted} {
		w.report(kim.ID, v1alpha1.PhaseRunning, v1alpha1.ReasonRunning, serving(v1alpha1.ReasonRunning), degraded(reason))
		assert.Contains(t, staff.get(w.path+"?show=problems").text(), studentProblems[reason])
	}
	for _, question := range []string{"/remove", "/new-link", "/home"} {
		assert.Contains(t, staff.get(w.path+"/students/s1"+question).body, "copy them out before you go on", question)
	}
	assert.Contains(t, staff.post(w.path+"/roster", url.Values{"pasted": {jose.Email}}).text(), "removing them ends their files")
}

func TestAdviceOnAQuotaOfClaimsIsNotToStopPlaygrounds(t *testing.T) {
	w := newWorld(t, kim)
	w.report(kim.ID, v1alpha1.PhaseFailed, v1alpha1.ReasonQuotaExceeded, degraded(v1alpha1.ReasonStorageQuotaExceeded))
	assert.Contains(t, w.staff().get(w.path).body, "stopping playgrounds frees none")
	assert.Contains(t, w.student(kim.ID).get(w.labPath(kim.ID)+"/opening").body, "waiting will not free one")
}

func TestAProblemOfTheWholeClassIsShown(t *testing.T) {
	w := newWorld(t)
	staff := w.staff()
	assert.NotContains(t, staff.get(w.path).body, "For your administrator")
	w.patchClass(`{metadata: {annotations: {` + v1alpha1.AnnotationPower + `: pause}}}`)
	w.Eventually(func(c *assert.CollectT) { assert.Contains(c, staff.get(w.path).body, "phys: InvalidPower: ") })
}

func TestEveryReasonForTroubleHasPlainWords(t *testing.T) {
	noTrouble := []string{
		v1alpha1.ReasonRunning, v1alpha1.ReasonStarting, v1alpha1.ReasonStopped, v1alpha1.ReasonSuspended, v1alpha1.ReasonClaimPending,
		v1alpha1.ReasonTakeoverPending, v1alpha1.ReasonHealthy, v1alpha1.ReasonEnrolled, v1alpha1.ReasonStudentsInTrouble,
	}
	for _, test := range []struct {
		file, heading string
		words         map[string]string
	}{
		{"playground_status.go", "The reasons of the Ready condition", studentProblems},
		{"playground_status.go", "The reasons of the Degraded condition", studentProblems},
		{"classroom_status.go", "The reasons of a student's problem", studentProblems},
		{"classroom_status.go", "The reasons of a classroom's Ready condition", classProblems},
	} {
		source, err := os.ReadFile(harness.Path("api", "v1alpha1", test.file))
		require.NoError(t, err)
		block := regexp.MustCompile(`(?s)` + test.heading + `.*?\n\)`).Find(source)
		require.NotEmpty(t, block, test.heading)
		for _, reason := range regexp.MustCompile(`= "(\w+)"`).FindAllStringSubmatch(string(block), -1) {
			if test.words[reason[1]] == "" {
				assert.Contains(t, noTrouble, reason[1], "add words for it to problems.go")
			}
		}
		for reason, text := range test.words {
			assert.NotRegexp(t, `(?i)\b(remove|delete)\b`, text, "%s: what is in the way may be someone's home", reason)
		}
	}
}
