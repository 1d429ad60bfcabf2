package console

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/session"
)

var linkInPage = regexp.MustCompile(`/link/[-.\w]+`)

func TestFetchingALinkSignsNoOneInAndLeavesItUsable(t *testing.T) {
	w := newWorld(t, kim, jose)
	staff := w.staff()
	staff.change(w.path+"/students/s1/stop", nil)

	scanner := w.newBrowser()
	assert.Contains(t, scanner.get(w.studentLink(kim.ID)).body, "Open my playground")
	assert.Equal(t, http.StatusUnauthorized, scanner.get(w.labPath(kim.ID)).status)
	assert.True(t, w.isStopped(kim.ID))

	staff.get(w.studentLink(jose.ID))
	assert.Equal(t, http.StatusOK, staff.get(w.path).status, "being sent to someone's link must not replace a session")

	w.student(kim.ID)
	w.student(kim.ID)
	assert.False(t, w.isStopped(kim.ID))
}

func TestBadLinksAreExplained(t *testing.T) {
	w := newWorld(t, kim, jose)
	good := w.studentLink(kim.ID)
	for path, want := range map[string]*refusal{
		class.LinkPath + "nonsense":                  errDeadLink,
		good[:len(good)-2]:                           errDeadLink,
		strings.Replace(good, ".s1.", ".s2.", 1):     errDeadLink,
		strings.Replace(good, ".s1.", ".Staff.", 1):  errDeadLink,
		strings.Replace(good, ".phys.", ".chem.", 1): errDeadLink,
		strings.Replace(good, w.Name, "default", 1):  errDeadLink,
		w.staffLink("phys", kim.Email):               errDeadLink,
		class.LinkPath + w.key("phys").ForStudent(w.playground(kim.ID), time.Now().Add(-time.Hour)): errExpiredLink,
	} {
		got := w.newBrowser().get(path)
		assert.Equal(t, want.status, got.status, path)
		assert.Contains(t, got.body, want.Title, path)
	}
}

func TestALinksSessionIsGoodForThatClassAndRoleOnly(t *testing.T) {
	assistant := kim
	assistant.Email = lecturer
	w := newWorld(t, assistant)
	w.createClass("chem", lecturer, assistant)
	staff, student := w.staff(), w.student(kim.ID)
	for _, b := range []*browser{staff, student} {
		for _, path := range []string{"/classes/" + w.Name + "/chem", "/lab/" + w.Name + "/chem/s1", "/classes/" + w.Name + "/none", "/classes/default/phys"} {
			assert.Equal(t, http.StatusForbidden, b.get(path).status, path)
		}
	}
	assert.Equal(t, http.StatusForbidden, staff.get(w.labPath(kim.ID)).status)
	assert.Equal(t, http.StatusForbidden, student.get(w.path).status)
}

func TestASessionEndsWithWhatItRestsOn(t *testing.T) {
	w := newWorld(t, kim, jose)
	staff, removed, relinked := w.staff(), w.student(kim.ID), w.student(jose.ID)

	expired, recorder := w.newBrowser(), httptest.NewRecorder()
	require.NoError(t, w.console.session.Set(recorder, session.Session{session.NewSignIn(w.key("phys").ForStaff(lecturer, time.Now().Add(-time.Hour)), "")}))
	assert.Contains(t, expired.send(http.MethodGet, w.path, http.Header{"Cookie": {cookieIn(recorder)}}, nil).body, errExpiredLink.Title)

	oldLink := w.studentLink(kim.ID)
	staff.change(w.path+"/students/s1/remove", nil)
	assert.Equal(t, http.StatusUnauthorized, removed.get(w.labPath(kim.ID)).status)
	assert.Equal(t, http.StatusUnauthorized, removed.get(oldLink).status)

	oldLink = w.studentLink(jose.ID)
	newLink := linkInPage.FindString(staff.press(w.path+"/students/s2/new-link", url.Values{"days": {"1"}}).body)
	assert.Equal(t, http.StatusUnauthorized, relinked.get(w.labPath(jose.ID)).status)
	assert.Equal(t, http.StatusUnauthorized, relinked.get(oldLink).status)
	w.follow(newLink)

	leaver := staff.clone()
	leaver.change("/sign-out", nil)
	assert.Equal(t, http.StatusUnauthorized, leaver.get(w.path).status)

	w.patchClass(`{spec: {staff: [other@example.edu]}}`)
	assert.Equal(t, http.StatusUnauthorized, staff.get(w.path).status)
}

func TestASessionWorksOnAnyConsoleWithTheSameKey(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	preview := staff.upload("jose@example.edu")
	w.serve(nil)
	staff.change(w.path+"/roster/apply", preview.form())
	w.serve(func(o *Options) { o.SessionKey = strings.Repeat("x", 32) })
	assert.Equal(t, http.StatusUnauthorized, staff.get(w.path).status)
}

func cookieIn(recorder *httptest.ResponseRecorder) string {
	pair, _, _ := strings.Cut(recorder.Header().Get("Set-Cookie"), ";")
	return pair
}

func TestBadOptionsAreRefusedWithAdvice(t *testing.T) {
	for advice, spoil := range map[string]func(*Options){
		"with no path":       func(o *Options) { o.URL += "/console" },
		"give a scheme":      func(o *Options) { o.URL = "lab.example.edu" },
		"or asterisk":        func(o *Options) { o.Domains = []string{"*.lab.example.edu"} },
		"--namespaces":       func(o *Options) { o.Namespaces = []string{""} },
		"QISKIT_SESSION_KEY": func(o *Options) { o.SessionKey = "short" },
		"--oidc-client-id":   func(o *Options) { o.OIDC.Issuer = "https://login.example.edu" },
	} {
		options := Options{URL: consoleURL, Namespaces: []string{"lab"}, SessionKey: strings.Repeat("k", 32)}
		spoil(&options)
		_, err := options.complete()
		assert.ErrorContains(t, err, advice)
	}
}
