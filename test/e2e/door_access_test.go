//go:build e2e && door

package e2e

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	networkingv1 "k8s.io/api/networking/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestDoorTakesOverARunningClassAndLeavesADirectOneAlone(t *testing.T) {
	s := newSchool(t)
	s.createClass("phys", "", "kim")
	// Its host is short, and so is its rule in Traefik, which by default would lose to the wildcard's.
	s.createClass("a", v1alpha1.AccessDirect, "b")
	mailed, origin, beside := s.studentLink("phys", "kim"), s.awaitDirect("phys-kim"), s.awaitDirect("a-b")
	l := connect(s.Namespace, "phys-kim")
	l.saveWork()
	before := s.browse(mailed)
	before.openPlayground()

	s.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {access: Console}}`)
	s.AwaitGone("phys-kim-ingress", &networkingv1.Ingress{})
	s.Eventually(func(c *assert.CollectT) {
		assert.Contains(c, []int{http.StatusUnauthorized, http.StatusForbidden}, s.statusWithToken(c, origin, l.token), "the door takes no token")
	})
	before.do(chromedp.Navigate(origin + "/lab"))
	before.arrive(labIsShown)
	before.close()

	student := s.browse(mailed)
	student.openPlayground()
	assert.Equal(t, origin, student.value("location.origin"))
	assert.Equal(t, workText, student.value(fmt.Sprintf(`fetch('/files/%s').then(answer => answer.text())`, workFile)))
	student.runInTerminal("touch from-the-terminal")
	assert.Equal(t, "gzip; private, max-age=31536000, immutable", student.value(`fetch(performance.getEntriesByType('resource').find(entry => entry.name.includes('jlab_core')).name)
		.then(({headers}) => headers.get('Content-Encoding') + '; ' + headers.get('Cache-Control'))`))
	assert.Equal(t, http.StatusOK, student.status("/tree"))
	assertUndisturbed(s.Namespace, "phys-kim", l.pod)
	s.assertNoTokenIn(student, l.token)

	// Under Direct, the token opens the host, and Jupyter's own page leads a student without one to the console.
	s.Eventually(func(c *assert.CollectT) {
		assert.Equal(c, http.StatusOK, s.statusWithToken(c, beside, s.Token("a-b-token")))
	})
	direct := student.newTab(beside + "/lab/tree/" + groverNotebook)
	direct.arrive(`location.pathname == '/login'`)
	direct.record("Jupyter's login page")
	toConsole := fmt.Sprintf(`a[href^="%s/door"]`, s.console)
	direct.click(toConsole, direct.value(fmt.Sprintf(`document.querySelector('%s').innerText.trim()`, toConsole)))
	direct.read(signInPage)
	direct.visit(s.studentLink("a", "b"), "Open my playground")
	direct.click("button", "Open my playground")
	direct.awaitNotebook(groverNotebook)
	assert.Equal(t, beside, direct.value("location.origin"))

	s.Patch("phys", &v1alpha1.QiskitClassroom{}, `{spec: {access: Direct}}`)
	s.Eventually(func(c *assert.CollectT) { assert.Equal(c, http.StatusOK, s.statusWithToken(c, origin, l.token)) })
	assert.Equal(t, "404", student.value(`fetch('/api/contents/missing', {headers: {Authorization: 'token `+l.token+`'}}).then(answer => String(answer.status))`),
		"the open tab's requests go on")
	student.do(chromedp.Navigate(mailed))
	student.openPlayground()
	assertUndisturbed(s.Namespace, "phys-kim", l.pod)
}

func (s *school) statusWithToken(c *assert.CollectT, origin, token string) int {
	request, err := http.NewRequestWithContext(s.T.Context(), http.MethodGet, origin+"/api/contents", nil)
	require.NoError(c, err)
	request.Header.Set("Authorization", "token "+token)
	response, err := s.via.Transport.RoundTrip(request)
	require.NoError(c, err)
	defer response.Body.Close()
	return response.StatusCode
}

func TestDoorOpensTwoClassesAtTheirFirstVisitAndLetsAForgottenTabIdle(t *testing.T) {
	s := newSchool(t)
	var tabs []*browser
	profile := s.browse("about:blank")
	for _, name := range []string{"phys", "chem"} {
		s.createClass(name, v1alpha1.AccessConsole, "kim")
		tab := profile.newTab(s.studentLink(name, "kim"))
		tab.read("Open my playground")
		s.assertUnused(name)
		timed(t, "the first visit reached Lab", tab.openPlayground)
		tabs = append(tabs, tab)
	}
	for _, tab := range tabs {
		assert.Equal(t, http.StatusOK, tab.status("/api/contents"))
	}
	forgotten := tabs[0]
	forgotten.do(chromedp.Navigate(s.origin("phys-kim") + "/lab/tree/" + bellNotebook))
	forgotten.awaitNotebook(bellNotebook)
	s.Patch("phys", &v1alpha1.QiskitClassroom{}, "{spec: {template: {idleTimeout: "+idleTimeout.String()+"}}}")
	awaitIdleStop(s.Namespace, "phys-kim")
	forgotten.awaitOverlay("stopped")

	// Every poll of Lab's has its turn within this time, and so does its autosave.
	before, since := len(forgotten.requests("")), time.Now()
	time.Sleep(130 * time.Second)
	rate := float64(len(forgotten.requests(""))-before) / time.Since(since).Seconds()
	t.Logf("the forgotten tab made %.2f requests a second", rate)
	assert.LessOrEqual(t, rate, 1.0)
	assert.True(t, harness.Get[v1alpha1.QiskitPlayground](s.Namespace, "phys-kim").WantsStop(), "the forgotten tab woke it")
	forgotten.assertNoDialog()

	s.Patch("phys", &v1alpha1.QiskitClassroom{}, "{spec: {template: {idleTimeout: null}}}")
	forgotten.click("#qiskit-door button", "Start it again")
	forgotten.await(`!document.querySelector('#qiskit-door[open]')`)
	forgotten.typeCell("print('back', 6 * 7)")
	forgotten.runCell("back 42")
	forgotten.assertNoDialog()

	// One sign-out ends the sessions of both classes.
	tabs[1].choose("File", "Log Out")
	tabs[1].read(signInPage)
	forgotten.awaitOverlay("signed-out")
	s.assertNoTokenIn(profile, s.Token("phys-kim-token"), s.Token("chem-kim-token"))
}
