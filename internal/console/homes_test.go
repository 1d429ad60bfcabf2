package console

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func (w *world) idOf(email string) string {
	w.t.Helper()
	students := class.WithEmail(w.classroom(), email)
	require.Len(w.t, students, 1)
	return students[0].ID
}

func TestAReturningStudentCanBeGivenAnyOfTheirHomes(t *testing.T) {
	w := newWorld(t, kim, jose)
	w.launch(kim.ID)
	staff, oldLink := w.staff(), w.studentLink(kim.ID)
	w.remove(staff, kim.ID)

	offer := staff.post(w.path+"/add", url.Values{"name": {kim.Name}, "email": {kim.Email}})
	require.Regexp(t, `<option value="s1" selected>Files begun .* by Kim Lee<`, offer.body)
	assert.NotContains(t, offer.body, "Not in this roster")
	assert.NotContains(t, offer.body, "If this is the same person")
	staff.change(w.path+"/roster/apply", offer.formWith("restore", ""))
	second := w.idOf(kim.Email)
	require.NotEqual(t, kim.ID, second)
	w.awaitEnrolled("phys")
	w.launch(second)
	w.remove(staff, second)

	offer = staff.post(w.path+"/add", url.Values{"email": {kim.Email}})
	assert.Contains(t, offer.body, "If this is the same person")
	assert.Contains(t, offer.body, `<option value="s1">`)
	assert.Contains(t, offer.body, `<option value="`+second+`">`)
	staff.change(w.path+"/roster/apply", offer.formWith("restore", kim.ID))
	assert.Equal(t, []v1alpha1.Student{jose, kim}, w.classroom().Spec.Students, "the stored name comes back")
	w.awaitEnrolled("phys")
	assert.Equal(t, http.StatusUnauthorized, w.newBrowser().get(oldLink).status)
}

func TestAHomeCanBeChosenLater(t *testing.T) {
	w := newWorld(t, kim, jose)
	w.launch(kim.ID)
	w.launch(jose.ID)
	staff := w.staff()
	w.remove(staff, jose.ID)
	assert.Contains(t, staff.get(w.path+"/students/s1/home").text(), "The student's link changes")
	assert.Equal(t, http.StatusConflict, staff.post(w.path+"/students/s1/home", url.Values{"home": {jose.ID}}).status, "someone else's home")
	assert.Equal(t, http.StatusBadRequest, staff.post(w.path+"/students/s1/home", nil).status, "no choice")

	assert.Contains(t, staff.press(w.path+"/students/s1/home", url.Values{"home": {""}}).body, "send the student their new link")
	second := w.idOf(kim.Email)
	require.NotEqual(t, kim.ID, second)
	assert.Equal(t, http.StatusNotFound, staff.post(w.path+"/students/s1/home", url.Values{"home": {""}}).status, "a second press")

	assert.Contains(t, staff.get(w.path+"/students/"+second+"/home").body, `name="home" value="s1"`)
	staff.change(w.path+"/students/"+second+"/home", url.Values{"home": {kim.ID}})
	assert.Equal(t, []v1alpha1.Student{kim}, w.classroom().Spec.Students)
	assert.Nil(t, harness.Get[corev1.PersistentVolumeClaim](w.Namespace, "phys-s1-home").DeletionTimestamp)
}

func TestAHomeThatWasLeftUnderAnEarlierAddressCanBeChosen(t *testing.T) {
	w := newWorld(t, kim)
	w.launch(kim.ID)
	staff := w.staff()
	w.remove(staff, kim.ID)
	w.patchClass(`{spec: {students: [{id: s9, name: Kim Lee, email: kim.lee@example.edu}]}}`)
	w.awaitEnrolled("phys")
	w.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, staff.get(w.path+"/students/s9/home").text(), "only if that is the same person")
	})

	staff.change(w.path+"/students/s9/home", url.Values{"home": {kim.ID}})
	w.awaitEnrolled("phys")
	assert.Equal(t, kim.ID, w.idOf("kim.lee@example.edu"))
	assert.Empty(t, w.classroom().Status.Problems)
}

func TestStaffSettleAReusedIDByChoosingAHome(t *testing.T) {
	for name, home := range map[string]string{"the former student's": kim.ID, "a new one": ""} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, kim)
			w.launch(kim.ID)
			staff := w.staff()
			w.remove(staff, kim.ID)
			w.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {students: [{id: s1, email: ada@example.edu}]}}`)
			w.Eventually(func(c *assert.CollectT) { assert.Contains(c, staff.get(w.path).body, "Choose a home for them") })
			assert.Contains(t, staff.get(w.path+"/students/s1/home").body, "by Kim Lee")

			staff.change(w.path+"/students/s1/home", url.Values{"home": {home}})
			w.awaitEnrolled("phys")
			assert.Equal(t, home == kim.ID, w.idOf("ada@example.edu") == kim.ID)
		})
	}
}
