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

func TestEitherSignOutEndsBothInThatBrowserOnly(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	laptop := c.enter(c.studentLink(kim.ID))
	stays := laptop.socketOnEachReplica(kims)
	for name, signOut := range map[string]func(*window) arrival{
		"in the console": func(w *window) arrival { return w.press("/sign-out") },
		"in Lab":         func(w *window) arrival { return w.navigate(http.MethodGet, origin(kims)+"/logout", "same-origin", nil) },
	} {
		shared := c.enter(c.studentLink(kim.ID))
		sockets, earlier := shared.socketOnEachReplica(kims), shared.copy(kims)
		shared.press(c.studentLink(kim.ID))
		requireEcho(t, sockets[0])

		assert.Contains(t, signOut(shared).body, "You are signed out.", name)
		awaitClosed(t, sockets)
		for _, w := range []*window{shared, earlier} {
			assert.Equal(t, http.StatusUnauthorized, w.poll(kims).status, name)
			assert.Contains(t, w.open(origin(kims)+"/lab").body, "Sign in to your class", name)
			assert.NotEqual(t, http.StatusOK, w.open(consoleURL+c.labPath(kim.ID)).status, name)
		}
		assert.Equal(t, "pod of "+kims, earlier.press(c.studentLink(kim.ID)).body, "%s: the link still works", name)
	}
	for _, socket := range stays {
		requireEcho(t, socket)
	}
}

func TestTheNextStudentsLinkSignsOutTheOneBefore(t *testing.T) {
	c := newCampus(t, kim, jose)
	c.runPod(kims)
	c.runPod(joses)
	w := c.enter(c.studentLink(kim.ID))
	assert.Equal(t, "pod of "+joses, w.press(c.studentLink(jose.ID)).body)
	assert.Equal(t, http.StatusUnauthorized, w.poll(kims).status)
}

func TestAClassmateSignsOutTheOneBeforeAlsoWhenOneComesByOIDC(t *testing.T) {
	c := newCampus(t, kim, jose)
	provider := c.startProvider()
	c.replicas = []*Console{c.console}
	c.runPod(kims)
	c.runPod(joses)
	w := c.enter(c.studentLink(jose.ID))
	w.signIn(provider, kim.Email)
	assert.Equal(t, "pod of "+kims, w.open(origin(kims)).body)
	assert.Equal(t, http.StatusUnauthorized, w.poll(joses).status)
	w.press(c.studentLink(jose.ID))
	assert.Equal(t, http.StatusUnauthorized, w.poll(kims).status)

	w.signIn(provider, lecturer)
	assert.Equal(t, http.StatusOK, w.poll(joses).status)
}

func TestASignOutClaimsNothingOfAPlaygroundThatIsNotYetBehindTheDoor(t *testing.T) {
	w := newWorld(t, kim)
	w.patchClass(`{spec: {access: Console}}`)
	assert.Contains(t, w.student(kim.ID).press("/sign-out", nil).text(), "File > Log Out")
	assert.Contains(t, w.staff().get(w.path).text(), "not set up for this class's web addresses")
}

func TestASignOutOutlastsItsPlayground(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	w, before := c.enter(c.studentLink(kim.ID)), c.playground(kim.ID)
	w.press("/sign-out")
	require.NoError(t, c.Client.Delete(t.Context(), before))
	harness.Await(c.Namespace, kims, func(t *assert.CollectT, made *v1alpha1.QiskitPlayground) { assert.NotEqual(t, before.UID, made.UID) })
	c.settle()
	assert.Equal(t, http.StatusUnauthorized, w.poll(kims).status)
}

func TestAClassmatesSignOutCodeSignsNoOneElseOut(t *testing.T) {
	c := newCampus(t, kim, jose)
	c.runPod(kims)
	c.runPod(joses)
	victim, classmate := c.enter(c.studentLink(kim.ID)), c.enter(c.studentLink(jose.ID))
	withCode := classmate.send(http.MethodGet, origin(joses)+"/logout", http.Header{"Sec-Fetch-Dest": {"document"}}, "").header.Get("Location")
	require.Contains(t, withCode, "code=")
	assert.Equal(t, consoleURL+c.labPath(kim.ID), victim.navigate(http.MethodGet, withCode, "same-site", nil).address)
	c.settle()
	assert.Equal(t, http.StatusOK, victim.poll(kims).status)
}

func TestASignOutThatTheClusterRefusesIsNotClaimed(t *testing.T) {
	c := newCampus(t, kim)
	api := c.watchAPI()
	c.runPod(kims)
	w := c.enter(c.studentLink(kim.ID))
	api.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.Handler) {
		w.WriteHeader(http.StatusInternalServerError)
	})
	refused := w.press("/sign-out")
	assert.Contains(t, refused.body, errNotSignedOut.Title)
	assert.Contains(t, refused.body, `action="/sign-out"`)
	assert.Equal(t, http.StatusOK, w.poll(kims).status, "work goes on while the API server is down")
	assert.Equal(t, "pod of "+kims, c.enter(c.studentLink(kim.ID)).poll(kims).body, "and links open running playgrounds")

	api.Intercept(nil)
	assert.Contains(t, w.press("/sign-out").body, "You are signed out.")
	assert.Equal(t, http.StatusUnauthorized, w.poll(kims).status)
}

func TestAPassEndsWithWhatItRestsOn(t *testing.T) {
	c := newCampus(t, kim, jose)
	c.runPod(kims)
	c.runPod(joses)
	staff := c.lecturer()
	for _, step := range []struct{ id, button string }{{kim.ID, "/students/s1/new-link"}, {jose.ID, "/students/s2/remove"}} {
		w := c.enter(c.studentLink(step.id))
		sockets := w.socketOnEachReplica("phys-" + step.id)
		staff.navigate(http.MethodPost, consoleURL+c.path+step.button, "same-origin", url.Values{"days": {"1"}})
		awaitClosed(t, sockets)
		assert.Equal(t, http.StatusUnauthorized, w.poll("phys-"+step.id).status, step.button)
	}
}

func TestReplacingAllLinksHappensOnceAndEndsTheOldOnesAtOnce(t *testing.T) {
	w := newWorld(t, kim, jose)
	staff, student, exported := w.staff(), w.student(kim.ID), w.studentLink(jose.ID)
	form, export := staff.get(w.path+"/new-links").form(), url.Values{"days": {"7"}}
	w.setOperatorDown(true)
	assert.Contains(t, staff.press(w.path+"/new-links", form).body, "no longer work")
	assert.Equal(t, http.StatusUnauthorized, student.get(w.labPath(kim.ID)).status)
	assert.Equal(t, http.StatusUnauthorized, w.newBrowser().get(exported).status)
	assert.Contains(t, staff.post(w.path+"/links", export).body, errLinksPending.Title)

	w.setOperatorDown(false)
	var links []string
	w.Eventually(func(t *assert.CollectT) {
		links = linkInPage.FindAllString(staff.post(w.path+"/links", export).body, -1)
		assert.Len(t, links, 2)
	})
	assert.Contains(t, staff.press(w.path+"/new-links", form).body, "not replaced a second time")
	for _, link := range links {
		w.follow(link)
	}
	assert.Equal(t, http.StatusUnauthorized, w.newBrowser().get(exported).status)
}
