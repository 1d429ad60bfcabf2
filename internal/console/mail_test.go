package console

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestEachStudentIsMailedTheirLinkOnce(t *testing.T) {
	stranger := v1alpha1.Student{ID: "s3", Email: "away@example.org"}
	w := newWorld(t, kim, jose, stranger)
	running := w.startMail(`--smtp-allowed-recipients=@example\.edu$`)
	first := w.console
	w.serveWithMail(running)
	staff := w.staff()
	assert.Contains(t, staff.get(w.path+"/people").body, "Mailed to 0 of 3 students.")

	staff.atOnce(4, []*Console{first, w.console}, func(_ int, b *browser) { b.post(w.path+"/people/mail", nil) })
	w.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, staff.get(w.path+"/people").body, "Mailed to 2 of 3 students; 1 failed.")
	})
	assert.Contains(t, staff.get(w.path+"/students/s3").body, "does not take the address (550)")
	link := pathIn(running.Await(kim.Email, 1))
	assert.Contains(t, w.follow(link).get(w.labPath(kim.ID)).body, "Welcome, <bdi>Kim Lee")
	assert.NotContains(t, fmt.Sprint(w.playground(kim.ID).Annotations), "kim@")

	staff.change(w.path+"/add", url.Values{"email": {"late@example.edu"}})
	staff.change(w.path+"/students/s3", url.Values{"email": {"near@example.edu"}})
	staff.change(w.path+"/students/s1/new-link", url.Values{"days": {"7"}})
	running.Await("late@example.edu", 1)
	running.Await("near@example.edu", 1)
	w.follow(pathIn(running.Await(kim.Email, 2)))
	assert.Len(t, running.To(jose.Email), 1)

	staff.change(w.path+"/people/mail", url.Values{"off": {""}})
	running.Stop()
	staff.change(w.path+"/students/s2/mail", nil)
	w.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, staff.get(w.path+"/students/s2").body, "The link was not mailed. The mail server cannot be used")
	})
	running.Start()
	staff.change(w.path+"/students/s2/mail", nil)
	running.Await(jose.Email, 2)
}

func TestAskingForASignInTellsNothingAndIsLimited(t *testing.T) {
	w := newWorld(t, kim, jose)
	running := w.startMail()
	first := w.console
	w.serveWithMail(running)
	ask := func(b *browser, email string) answer {
		got := b.post("/sign-in", url.Values{"email": {email}})
		got.body = strings.ReplaceAll(got.body, class.FoldEmail(email), "ADDRESS")
		return got
	}
	forStranger := ask(w.newBrowser(), "nobody@example.edu")
	require.Equal(t, http.StatusOK, forStranger.status)
	w.newBrowser().atOnce(10, []*Console{first, w.console}, func(_ int, b *browser) { assert.Equal(t, forStranger, ask(b, "Kim@Example.edu")) })
	// Each replica works in order, so once these have arrived, all that was asked before is done.
	w.newBrowser().atOnce(2, []*Console{first, w.console}, func(_ int, b *browser) { ask(b, jose.Email) })
	running.Await(jose.Email, 2)
	assert.Len(t, running.To(kim.Email), class.MaxHourlyTickets)
	assert.Empty(t, running.To("nobody@example.edu"))
	assert.Equal(t, http.StatusUnprocessableEntity, ask(w.newBrowser(), "kim").status)
}

func TestAOneTimeLinkSignsInOnce(t *testing.T) {
	w := newWorld(t, kim, jose)
	running := w.startMail()
	w.assistant()
	mailed := func(email string, count int) string {
		w.newBrowser().post("/sign-in", url.Values{"email": {email}})
		return pathIn(running.Await(email, count))
	}
	link, own, thief := mailed(kim.Email, 1), w.newBrowser(), w.newBrowser()
	form, stolen := own.get(link).form(), thief.get(link).form()
	assert.Equal(t, http.StatusUnauthorized, own.get(w.labPath(kim.ID)).status, "a mail scanner's fetch signs no one in")
	for range 2 { // A double click.
		assert.Equal(t, w.labPath(kim.ID), own.change(link, form))
	}
	assert.Equal(t, http.StatusOK, own.get(w.labPath(kim.ID)).status)
	assert.Equal(t, http.StatusForbidden, own.get(w.labPath(jose.ID)).status)
	assert.Contains(t, thief.post(link, stolen).body, errSpentTicket.Title)
	assert.Contains(t, thief.get(link).body, errSpentTicket.Title)
	assert.NotContains(t, harness.Get[corev1.ConfigMap](w.Namespace, "phys-tickets").Data["tickets.json"], link[len(link)-26:])

	for email, want := range map[string]int{lecturer: http.StatusOK, assistant: http.StatusForbidden} {
		b := w.newBrowser()
		assert.Equal(t, w.path, b.submit(mailed(email, 1)).location())
		assert.Equal(t, want, b.get(w.path+"/people").status, email)
	}

	link = mailed(jose.Email, 1)
	w.remove(w.staff(), jose.ID)
	assert.Contains(t, w.newBrowser().submit(link).body, errDeadLink.Title)
}
