package console

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

const (
	kims, joses = "phys-s1", "phys-s2"
	colleague   = "colleague@example.edu"
)

// TestTheDoorAgainstEveryRole asks for Kim's host. Everyone has first tried to open it, and so holds any pass that they can get.
func TestTheDoorAgainstEveryRole(t *testing.T) {
	c := newCampus(t, kim, jose)
	c.patchClass(`{spec: {staff: [` + lecturer + `, ` + colleague + `]}}`)
	c.createClass("chem", "chemist@example.edu")
	pod := c.runPod(kims)
	c.runPod(joses)
	visiting := c.lecturer()
	visiting.press(c.path + "/students/s1/visit")
	roles := []struct {
		name     string
		window   *window
		admitted bool
		// landing is where a bookmark leads.
		landing string
	}{
		{"anonymous", c.newWindow(), false, consoleURL + "/door?"},
		{"the student", c.enter(c.studentLink(kim.ID)), true, origin(kims) + "/lab"},
		{"a classmate", c.enter(c.studentLink(jose.ID)), false, consoleURL + "/door?"},
		{"staff on a visit", visiting, true, origin(kims) + "/lab"},
		{"staff with no visit on record", c.enter(c.staffLink("phys", colleague)), false, consoleURL + c.path + "/students/s1?"},
		{"other staff", c.enter(c.staffLink("chem", "chemist@example.edu")), false, consoleURL + "/door?"},
	}
	for _, role := range roles {
		w := role.window
		assert.Contains(t, w.open(origin(kims)+"/lab").address, role.landing, role.name)
		for _, row := range []struct {
			method, path string
			status       int
			reachesPod   bool
		}{
			{http.MethodGet, "/api/contents", http.StatusOK, true},
			{http.MethodPost, "/api/terminals", http.StatusOK, true},
			{http.MethodDelete, "/api/contents/a.ipynb", http.StatusOK, true},
			{"websocket", "", http.StatusSwitchingProtocols, true},
			{http.MethodGet, "/.qiskit/state", http.StatusOK, false},
			{http.MethodPost, "/.qiskit/start", http.StatusNoContent, false},
			{http.MethodGet, "/.qiskit/start", http.StatusNotFound, false},
			{http.MethodGet, "/login", http.StatusSeeOther, false},
			{http.MethodGet, "/logout", http.StatusSeeOther, false},
		} {
			ask := func(from string) int {
				if row.method == "websocket" {
					_, status := w.socket(from, kims)
					return status
				}
				return w.fetch(from, row.method, origin(kims)+row.path).status
			}
			pod.takeSeen()
			for _, page := range []string{origin(joses), consoleURL, origin(kims) + ":8443", "http://" + kims + "." + domain, "null"} {
				assert.Equal(t, http.StatusForbidden, ask(page), "%s, from a page of %s: %v", role.name, page, row)
			}
			assert.Empty(t, pod.takeSeen(), "%s, from another page: %v", role.name, row)

			want := map[bool]int{true: row.status, false: http.StatusUnauthorized}[role.admitted]
			assert.Equal(t, want, ask(origin(kims)), "%s: %v", role.name, row)
			assert.Equal(t, role.admitted && row.reachesPod, len(pod.takeSeen()) > 0, "%s: %v", role.name, row)
		}
	}
}

func TestAClassmatesPageCanOnlyShowJupyterLabToItsVisitor(t *testing.T) {
	c := newCampus(t, kim)
	pod := c.runPod(kims)
	staff := c.lecturer()
	staff.press(c.path + "/students/s1/visit")
	for name, victim := range map[string]*window{"the student": c.enter(c.studentLink(kim.ID)), "staff": staff} {
		sendTo := func(address string) arrival { return victim.navigate(http.MethodGet, address, "same-site", nil) }
		pod.takeSeen()
		for _, path := range []string{"/lab?reset", "/git-pull?repo=evil", "/files/page.html", "/lab/../api/contents", "/proxy/80/..%2F..%2Flab", "/lab/api/workspaces"} {
			assert.Contains(t, sendTo(origin(kims)+path).body, "Open this address?", "%s: %s", name, path)
			assert.Contains(t, sendTo(consoleURL+"/door?to="+url.QueryEscape(origin(kims)+path)).body, "Open this address?", "%s: %s", name, path)
		}
		assert.Equal(t, http.StatusForbidden, victim.navigate(http.MethodPost, origin(kims)+"/api/terminals", "same-site", nil).status, name)
		for _, address := range []string{origin(kims) + "/lab", consoleURL + "/door?to=" + origin(kims)} {
			framed := victim.send(http.MethodGet, address, http.Header{"Sec-Fetch-Site": {"same-site"}, "Sec-Fetch-Dest": {"iframe"}}, "")
			assert.Equal(t, http.StatusForbidden, framed.status, "%s: %s", name, address)
		}
		assert.Contains(t, sendTo(origin(kims)+"/logout").body, "Sign out?", name)
		assert.Empty(t, pod.takeSeen(), name)
		assert.Equal(t, "pod of "+kims, sendTo(origin(kims)+"/lab/tree/a.ipynb").body, name)
	}
}

func TestAPassOpensOneHostAndJupytersTokenOpensNone(t *testing.T) {
	c := newCampus(t, kim, jose)
	c.runPod(kims)
	pod := c.runPod(joses)
	w := c.enter(c.studentLink(kim.ID))
	from, _ := url.Parse(origin(kims))
	to, _ := url.Parse(origin(joses))
	w.client.Jar.SetCookies(to, w.client.Jar.Cookies(from))
	assert.Equal(t, http.StatusUnauthorized, w.poll(joses).status)
	assert.Equal(t, http.StatusUnauthorized, w.send(http.MethodGet, origin(joses)+"/api/contents", http.Header{"Authorization": {"token token-of-" + joses}}, "").status)
	assert.Empty(t, pod.takeSeen())
	assert.Equal(t, w.open(origin(joses)).body, w.open(origin("phys-nobody")).body, "the page tells which hosts exist")
}

func TestATicketWorksOnlyInTheBrowserThatAskedForIt(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	owner, header := c.enter(c.studentLink(kim.ID)), http.Header{"Sec-Fetch-Dest": {"document"}}
	knock := owner.send(http.MethodGet, origin(kims)+"/.qiskit/sign-in", header.Clone(), "").header.Get("Location")
	ticket := owner.send(http.MethodGet, knock, header.Clone(), "").header.Get("Location")
	require.Contains(t, ticket, origin(kims)+"/.qiskit/enter?")

	reader := c.newWindow()
	assert.Contains(t, reader.open(ticket).body, errNoPass.Title)
	reader.open(origin(kims))
	assert.Contains(t, reader.open(ticket).body, "Sign in to your class")
	assert.Equal(t, http.StatusUnauthorized, reader.poll(kims).status)
	assert.Equal(t, "pod of "+kims, owner.open(ticket).body)
}

func TestAProxiedRequestAsksNothingOfTheAPIServer(t *testing.T) {
	c := newCampus(t, kim)
	api := c.watchAPI()
	c.runPod(kims)
	w := c.enter(c.studentLink(kim.ID))
	before := api.Requests()
	require.NotEmpty(t, before)
	c.console.door.Changed()
	assert.Equal(t, http.StatusOK, w.poll(kims).status)
	w.socketOnEachReplica(kims)
	assert.Equal(t, before, api.Requests())
}

func TestAHostThatTwoClassesClaimStaysWithTheFirst(t *testing.T) {
	c := newCampus(t, kim)
	c.runPod(kims)
	// Of two that were made in the same second, the one whose namespace sorts first counts as older.
	first := c.playground(kim.ID).CreationTimestamp
	c.Eventually(func(t *assert.CollectT) { assert.Greater(t, time.Now().Unix(), first.Unix()) })
	second := &campus{world: &world{Namespace: harness.NewNamespace(t, server.Client), t: t, access: v1alpha1.AccessConsole}, ingress: c.ingress}
	c.serve(func(o *Options) { o.Namespaces = append(o.Namespaces, second.Name) })
	c.replicas, second.replicas, second.console = []*Console{c.console}, []*Console{c.console}, c.console
	second.createClass("phys", lecturer, kim)
	second.awaitDoor("phys")
	pod := second.runPod(kims)

	latecomer := second.newWindow()
	assert.Contains(t, latecomer.press(second.studentLink(kim.ID)).body, "cannot be opened just now")
	assert.Equal(t, http.StatusForbidden, latecomer.open(origin(kims)).status)
	assert.Contains(t, second.newWindow().press(second.staffLink("phys", lecturer)).body, "already has its web address")
	assert.Equal(t, http.StatusOK, c.enter(c.studentLink(kim.ID)).poll(kims).status)
	assert.Empty(t, pod.takeSeen())
}
