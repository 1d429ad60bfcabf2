package console

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func (w *world) names() (names []string) {
	for _, student := range w.classroom().Spec.Students {
		names = append(names, student.Name)
	}
	return names
}

func TestARosterIsPreviewedAndRemovesNoOneUnlessAsked(t *testing.T) {
	const file = "Name,Email\nKim Park,kim@example.edu\nAda Obi,ada@example.edu\nAda Obi,ADA@example.edu\n"
	w := newWorld(t, kim, jose)
	staff := w.staff()
	preview := staff.upload(file)
	for _, text := range []string{"Add 1 student", "Rename 1 student", "Not in this roster: 1 student", "their files stay", "Notes on the roster"} {
		assert.Contains(t, preview.body, text)
	}
	assert.Equal(t, []string{kim.Name, jose.Name}, w.names())

	staff.change(w.path+"/roster/apply", preview.form())
	assert.Equal(t, []string{"Kim Park", jose.Name, "Ada Obi"}, w.names())

	form := staff.upload(file).form()
	form.Set("remove", "on")
	staff.change(w.path+"/roster/apply", form)
	assert.Equal(t, []string{"Kim Park", "Ada Obi"}, w.names())
	assert.Equal(t, kim.ID, w.classroom().Spec.Students[0].ID)
}

func TestAWrongRosterIsExplainedAndChangesNothing(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	for name, test := range map[string]struct {
		got  answer
		want int
	}{
		"nothing":       {staff.post(w.path+"/roster", nil), http.StatusUnprocessableEntity},
		"empty":         {staff.upload(""), http.StatusUnprocessableEntity},
		"only a header": {staff.upload("Name,Email\n"), http.StatusUnprocessableEntity},
		"no addresses":  {staff.upload("Week,Topic\n1,Qubits\n"), http.StatusUnprocessableEntity},
		"too large":     {staff.upload(strings.Repeat("x", 2*roster.MaxSize)), http.StatusRequestEntityTooLarge},
	} {
		assert.Equal(t, test.want, test.got.status, name)
		assert.NotContains(t, test.got.body, "Apply changes", name)
	}
	assert.Equal(t, []string{kim.Name}, w.names())
}

func TestAStalePreviewIsRefused(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	form := staff.upload("ada@example.edu").form()
	form.Set("remove", "on")
	staff.change(w.path+"/add", url.Values{"name": {jose.Name}, "email": {jose.Email}})
	assert.Equal(t, http.StatusConflict, staff.post(w.path+"/roster/apply", form).status)
	assert.Equal(t, []string{kim.Name, jose.Name}, w.names())
}

func TestAReturningAddressIsOfferedItsOldFiles(t *testing.T) {
	for name, restore := range map[string]bool{"accepted": true, "declined": false} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, kim, jose)
			w.launch(kim.ID)
			staff, oldLink := w.staff(), w.studentLink(kim.ID)
			assert.Contains(t, staff.get(w.path+"/students/s1/remove").body, "Their files stay")
			staff.change(w.path+"/students/s1/remove", nil)
			w.AwaitGone("phys-s1", &v1alpha1.QiskitPlayground{})
			harness.Get[corev1.PersistentVolumeClaim](w.Namespace, "phys-s1-home")

			offer := staff.post(w.path+"/add", url.Values{"name": {kim.Name}, "email": {kim.Email}})
			require.Contains(t, offer.body, `name="restore" value="s1" checked`)
			assert.NotContains(t, offer.body, "Not in this roster")
			form := offer.form()
			if restore {
				form.Set("restore", kim.ID)
			}
			staff.change(w.path+"/roster/apply", form)
			assert.Equal(t, []string{jose.Name, kim.Name}, w.names())
			assert.Equal(t, restore, w.classroom().Student(kim.ID) != nil)
			w.awaitEnrolled("phys")
			assert.Equal(t, http.StatusUnauthorized, w.newBrowser().get(oldLink).status)
		})
	}
}
