package console

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// openJoin returns the path of the join link.
func (w *world) openJoin(staff *browser, seats, domains string) string {
	w.t.Helper()
	staff.change(w.path+"/people/join", url.Values{"seats": {seats}, "domains": {domains}})
	return staff.get(w.path + "/people/join").shownLink(w.t)
}

// joinAs returns the browser, and the page of its playground.
func (w *world) joinAs(link, email string) (*browser, string) {
	w.t.Helper()
	b := w.newBrowser()
	got := b.submit(link, "name", "Newcomer", "email", email)
	require.Equal(w.t, http.StatusSeeOther, got.status, got.body)
	return b, got.location()
}

func TestTypingSomeonesAddressOpensNothingOfTheirs(t *testing.T) {
	w := newWorld(t, kim, jose)
	provider, staff := w.startProvider(), w.staff()
	w.launch(jose.ID)
	w.remove(staff, jose.ID)
	link := w.openJoin(staff, "9", "")
	for _, email := range []string{kim.Email, jose.Email, lecturer, "later@example.edu"} {
		b, page := w.joinAs(link, email)
		assert.Contains(t, b.get(page).body, email+" (not confirmed)")
		for _, other := range []string{w.labPath(kim.ID), w.labPath(jose.ID), w.path} {
			assert.Equal(t, http.StatusForbidden, b.get(other).status, "%s: %s", email, other)
		}
		assert.Equal(t, http.StatusForbidden, w.signIn(provider, email).get(page).status, "the seat matches a sign-in of %s", email)
	}
	assert.Equal(t, "/classes/"+w.Name+"/phys?done=added", staff.change(w.path+"/add", url.Values{"name": {"Newcomer"}, "email": {"later@example.edu"}}), "the seat matches an import")
	assert.Len(t, w.classroom().Spec.Students, 6)

	namesake := w.newBrowser()
	seat := path.Base(namesake.change(link, namesake.get(link).formWith("name", jose.Name, "email", jose.Email)))
	assert.NotContains(t, staff.get(w.path+"/students/"+seat+"/home").body, `value="`+jose.ID+`"`)
}

func TestAWorkshopFillsExactlyItsSeats(t *testing.T) {
	w := newWorld(t, kim)
	staff, replicas := w.staff(), w.twoReplicas()
	link := w.openJoin(staff, "5", "")
	replicas[0].store.awaitCache(t.Context(), w.classroom(), &v1alpha1.QiskitClassroom{})
	forms := make([]url.Values, 12)
	for i := range forms {
		forms[i] = w.newBrowser().get(link).formWith("name", "Newcomer", "email", fmt.Sprint(i, "@example.edu"))
	}
	answers := make([]answer, 2*len(forms))
	w.newBrowser().atOnce(len(answers), replicas, func(i int, b *browser) { answers[i] = b.post(link, forms[i/2]) })
	pages := map[string]bool{}
	for i := 0; i < len(answers); i += 2 {
		assert.Equal(t, answers[i].location(), answers[i+1].location(), "a double press")
		if pages[answers[i].location()] = true; answers[i].location() == "" {
			assert.Contains(t, answers[i].body, "Every seat is taken")
		}
	}
	assert.Len(t, pages, 5+1)
	assert.Equal(t, 5, class.SeatsTaken(w.classroom()))
}

func TestAJoinLinkLastsUntilItIsClosed(t *testing.T) {
	w := newWorld(t)
	staff := w.staff()
	link := w.openJoin(staff, "1", "")
	b, page := w.joinAs(link, "ada@example.edu")
	assert.Equal(t, page, b.get(link).location(), "a second scan")
	assert.Equal(t, http.StatusOK, w.follow(b.get(page).shownLink(t)).get(page).status)

	assert.Equal(t, link, w.openJoin(staff, "2", ""))
	form := w.newBrowser().get(link).formWith("name", "Late", "email", "late@example.edu")
	w.patchClass(`{spec: {join: {until: "2020-01-01T00:00:00Z"}}}`)
	assert.Contains(t, w.newBrowser().post(link, form).body, "takes no one by this link any more")
	staff.change(w.path+"/people/join", url.Values{"close": {""}})
	assert.NotEqual(t, link, w.openJoin(staff, "2", ""))
	assert.Equal(t, http.StatusNotFound, w.newBrowser().get(link).status)
	assert.Len(t, w.classroom().Spec.Students, 1)

	for cause, fields := range map[string]url.Values{
		"from 1 to 2000 seats": {"seats": {"many"}}, "has passed": {"seats": {"1"}, "until": {"2020-01-01T10:00"}},
		"not an e-mail domain": {"seats": {"1"}, "domains": {"kim@edu"}}, "cannot confirm an address": {"seats": {"1"}, "domains": {"example.edu"}},
	} {
		assert.Contains(t, staff.post(w.path+"/people/join", fields).text(), cause)
	}
}

func TestOnlyWhoeverHoldsASeatCanConfirmItsAddress(t *testing.T) {
	w := newWorld(t, kim)
	running := w.startMail()
	link := w.openJoin(w.staff(), "5", "")
	b, page := w.joinAs(link, "ada@example.edu")
	assert.Contains(t, b.post(page+"/confirm", nil).body, "A link has been sent")
	confirmation := pathIn(running.Await("ada@example.edu", 1))
	assert.Contains(t, w.newBrowser().get(confirmation).body, errOtherBrowser.Title)
	assert.Contains(t, w.student(kim.ID).post(confirmation, url.Values{"key": {rand.Text()}}).body, errOtherBrowser.Title)
	assert.Equal(t, page, b.submit(confirmation).location())
	assert.Len(t, class.WithEmail(w.classroom(), "ada@example.edu"), 1)
	assert.NotContains(t, b.get(page).body, "not confirmed")

	b, page = w.joinAs(link, kim.Email)
	w.staff().change(w.path+"/people/join", url.Values{"close": {""}})
	assert.Contains(t, b.post(page+"/confirm", nil).body, "A link has been sent", "after the link is closed")
	assert.Contains(t, b.submit(pathIn(running.Await(kim.Email, 1))).body, "has another playground in this class")
}

func TestWithDomainsASeatWaitsForTheMail(t *testing.T) {
	w := newWorld(t, kim)
	running := w.startMail()
	link, b := w.openJoin(w.staff(), "5", " @Example.edu; lab.example.org"), w.newBrowser()
	assert.Contains(t, b.submit(link, "name", "Ada", "email", "ada@evil-example.edu").body, "Only addresses at example.edu, lab.example.org")
	assert.Contains(t, b.submit(link, "name", "Buy now at spam.example", "email", "ada@example.edu").body, "A link has been sent")
	assert.Zero(t, class.SeatsTaken(w.classroom()))
	message := running.Await("ada@example.edu", 1)
	assert.NotContains(t, message.Text+message.Subject, "spam")
	assert.Contains(t, b.get(b.submit(pathIn(message)).location()).body, "playground of <bdi>ada@example.edu</bdi>")

	other := w.newBrowser()
	assert.Contains(t, other.submit(link, "name", "Not Kim", "email", kim.Email).body, "A link has been sent")
	assert.Equal(t, http.StatusUnauthorized, other.get(w.labPath(kim.ID)).status)
	assert.Equal(t, 1, class.SeatsTaken(w.classroom()))
}

func TestOIDCConfirmsAnAddress(t *testing.T) {
	w := newWorld(t)
	provider := w.startProvider()
	staff := w.staff()
	signInFrom := func(b *browser, page, email string) string {
		b.post(page, url.Values{"sign-in": {""}})
		return b.get(b.authorize(provider, verified(email), nil)).location()
	}
	b, page := w.joinAs(w.openJoin(staff, "5", ""), "typo@example.edu")
	assert.Contains(t, b.post(page+"/confirm", url.Values{"vouched": {""}}).body, "cannot be used here")
	assert.Equal(t, page, signInFrom(b, page+"/confirm", "ada@example.edu"))
	b.change(page+"/confirm", url.Values{"vouched": {""}})
	assert.Equal(t, http.StatusOK, w.signIn(provider, "ada@example.edu").get(page).status)

	link := w.openJoin(staff, "5", "example.edu")
	for email, want := range map[string]int{"Grace@example.edu": http.StatusSeeOther, "eve@example.org": http.StatusUnprocessableEntity} {
		b := w.newBrowser()
		assert.Equal(t, link, signInFrom(b, link, email))
		assert.Equal(t, want, b.submit(link, "name", "Newcomer", "email", "other@example.edu", "vouched", "").status, email)
	}
	assert.Len(t, class.WithEmail(w.classroom(), "grace@example.edu"), 1)
	assert.Equal(t, 2, class.SeatsTaken(w.classroom()))
}
