package console

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// statuses are what each role is answered, in this order: anonymous, the student in
// the path, another student, an assistant, the class's staff, and the staff of another class.
type statuses [6]int

func toAll(status int) statuses     { return statuses{status, status, status, status, status, status} }
func toStudent(status int) statuses { return statuses{401, status, 403, 403, 403, 403} }
func toStaff(status int) statuses   { return statuses{401, 403, 403, 403, status, 403} }
func toHelpers(status int) statuses { return statuses{401, 403, 403, status, status, 403} }

const (
	classPattern      = "/classes/{namespace}/{class}"
	studentPattern    = classPattern + "/students/{id}"
	assignmentPattern = classPattern + "/assignments/{assignment}"
	labPattern        = "/lab/{namespace}/{class}/{id}"
)

type accessRow struct {
	pattern string
	want    statuses
}

// access is in an order in which no row spoils a later one.
var access = []accessRow{
	{"GET /healthz", toAll(200)},
	{"GET /assets/{file}", toAll(200)},
	{"GET /", toAll(404)},
	{"GET /{$}", statuses{200, 303, 303, 303, 303, 303}},
	{"GET /link/{token}", toAll(200)},
	{"POST /link/{token}", toAll(303)},
	{"POST /oidc/start", toAll(200)},
	{"GET /oidc/callback", toAll(401)},
	{"GET /sign-out", statuses{303, 200, 200, 200, 200, 200}},
	{"POST /sign-out", toAll(303)},
	{"GET /door", statuses{401, 303, 403, 303, 303, 403}},
	{"GET " + labPattern, toStudent(200)},
	{"POST " + labPattern, toStudent(303)},
	{"GET " + labPattern + "/opening", toStudent(200)},
	{"GET " + labPattern + "/backups", toStudent(200)},
	{"POST " + labPattern + "/snapshots", toStudent(409)},
	{"POST " + labPattern + "/download", toStudent(303)},
	{"GET " + labPattern + "/transfers/{transfer}", toStudent(404)},
	{"GET " + labPattern + "/snapshots/{home}/{snapshot}", toStudent(404)},
	{"GET " + labPattern + "/snapshots/{home}/{snapshot}/download", toStudent(404)},
	{"POST " + labPattern + "/snapshots/{home}/{snapshot}/restore", toStudent(404)},
	{"GET " + labPattern + "/assignments", toStudent(200)},
	{"POST " + labPattern + "/assignments/{assignment}/hand-in", toStudent(409)},
	{"POST " + labPattern + "/assignments/{assignment}/fresh-copy", toStudent(409)},
	{"GET " + labPattern + "/assignments/{assignment}/{part}", toStudent(404)},
	{"GET " + labPattern + "/requests/{transfer}", toStudent(404)},
	{"GET " + labPattern + "/board", toStudent(200)},
	{"POST " + labPattern + "/board", toStudent(422)},
	{"POST " + labPattern + "/board/{post}/copy", toStudent(422)},
	{"GET " + labPattern + "/board/{post}/take-down", toStudent(422)},
	{"POST " + labPattern + "/board/{post}/take-down", toStudent(303)},
	{"GET " + classPattern + "/assignments", toHelpers(200)},
	{"POST " + classPattern + "/sharing", toStaff(303)},
	{"POST " + classPattern + "/timetable/zone", toStaff(303)},
	{"POST " + classPattern + "/content", toStaff(409)},
	{"GET " + classPattern + "/hand-out", toStaff(409)},
	{"POST " + classPattern + "/hand-out", toStaff(400)},
	{"GET " + classPattern + "/board", toHelpers(200)},
	{"GET " + classPattern + "/board/{post}/download", toHelpers(422)},
	{"GET " + classPattern + "/board/{post}/take-down", toStaff(422)},
	{"POST " + classPattern + "/board/{post}/take-down", toStaff(303)},
	{"GET " + assignmentPattern, toHelpers(200)},
	{"POST " + assignmentPattern + "/times", toStaff(303)},
	{"GET " + assignmentPattern + "/material", toStaff(409)},
	{"POST " + assignmentPattern + "/material", toStaff(400)},
	{"GET " + assignmentPattern + "/material.zip", toHelpers(404)},
	{"POST " + assignmentPattern + "/collect", toHelpers(400)},
	{"GET " + assignmentPattern + "/collected.zip", toHelpers(409)},
	{"POST " + assignmentPattern + "/gather", toStaff(409)},
	{"GET " + assignmentPattern + "/feedback", toStaff(409)},
	{"POST " + assignmentPattern + "/feedback", toStaff(400)},
	{"GET " + assignmentPattern + "/students/{id}", toHelpers(200)},
	{"POST " + assignmentPattern + "/students/{id}/extension", toStaff(422)},
	{"GET " + assignmentPattern + "/students/{id}/collect", toHelpers(200)},
	{"POST " + assignmentPattern + "/students/{id}/collect", toHelpers(400)},
	{"GET " + assignmentPattern + "/students/{id}/{part}", toHelpers(404)},
	{"GET " + assignmentPattern + "/delete", toStaff(200)},
	{"POST " + assignmentPattern + "/delete", toStaff(303)},
	{"GET " + classPattern, toHelpers(200)},
	{"GET /join/{token}", toAll(404)},
	{"POST /join/{token}", toAll(404)},
	{"POST /sign-in", toAll(409)},
	{"GET /once/{token}", toAll(401)},
	{"POST /once/{token}", toAll(400)},
	{"POST " + labPattern + "/confirm", toStudent(303)},
	{"GET " + classPattern + "/timetable", toHelpers(200)},
	{"POST " + classPattern + "/timetable", toStaff(422)},
	{"POST " + classPattern + "/timetable/remove", toStaff(303)},
	{"GET " + classPattern + "/profile", toHelpers(200)},
	{"POST " + classPattern + "/profile", toStaff(400)},
	{"GET " + studentPattern + "/profile", toHelpers(200)},
	{"POST " + studentPattern + "/profile", toStaff(400)},
	{"GET " + classPattern + "/people", toStaff(200)},
	{"POST " + classPattern + "/people/assistants/remove", toStaff(303)},
	{"POST " + classPattern + "/people/link", toStaff(200)},
	{"POST " + classPattern + "/people/mail", toStaff(409)},
	{"POST " + studentPattern + "/mail", toStaff(409)},
	{"GET " + classPattern + "/people/join", toStaff(303)},
	{"POST " + classPattern + "/people/join", toStaff(422)},
	{"GET " + classPattern + "/usage", toHelpers(200)},
	{"GET " + classPattern + "/usage/export", toHelpers(200)},
	{"GET " + classPattern + "/history", toStaff(200)},
	{"GET " + classPattern + "/history/export", toStaff(200)},
	{"POST " + classPattern + "/people/assistants", toStaff(422)},
	{"GET " + classPattern + "/archive", toStaff(200)},
	{"POST " + classPattern + "/archive/{home}/{snapshot}", toStaff(409)},
	{"GET " + classPattern + "/stop", toStaff(200)},
	{"POST " + classPattern + "/stop", toStaff(303)},
	{"POST " + classPattern + "/start", toHelpers(303)},
	{"GET " + classPattern + "/restart", toHelpers(200)},
	{"POST " + classPattern + "/restart", toHelpers(303)},
	{"GET " + classPattern + "/roster", toStaff(200)},
	{"POST " + classPattern + "/roster", toStaff(200)},
	{"POST " + classPattern + "/roster/apply", toStaff(409)},
	{"GET " + classPattern + "/add", toStaff(200)},
	{"POST " + classPattern + "/add", toStaff(422)},
	{"GET " + classPattern + "/links", toStaff(200)},
	{"POST " + classPattern + "/links", toStaff(200)},
	{"GET " + classPattern + "/new-links", toStaff(200)},
	{"POST " + classPattern + "/new-links", toStaff(303)},
	{"POST " + classPattern + "/playground", toStaff(303)},
	{"POST " + classPattern + "/playground/stop", toStaff(303)},
	{"POST " + studentPattern + "/visit", toHelpers(409)},
	{"GET " + studentPattern + "/opening", toHelpers(409)},
	{"POST " + studentPattern + "/backups", toHelpers(303)},
	{"GET " + studentPattern + "/backups", toHelpers(200)},
	{"POST " + studentPattern + "/snapshots", toHelpers(409)},
	{"POST " + studentPattern + "/download", toHelpers(303)},
	{"GET " + studentPattern + "/transfers/{transfer}", toHelpers(404)},
	{"GET " + studentPattern + "/snapshots/{home}/{snapshot}", toHelpers(404)},
	{"GET " + studentPattern + "/snapshots/{home}/{snapshot}/download", toHelpers(404)},
	{"POST " + studentPattern + "/snapshots/{home}/{snapshot}/restore", toHelpers(404)},
	{"GET " + studentPattern, toHelpers(200)},
	{"POST " + studentPattern, toStaff(303)},
	{"POST " + studentPattern + "/stop", toStaff(303)},
	{"POST " + studentPattern + "/start", toHelpers(303)},
	{"POST " + studentPattern + "/restart", toHelpers(303)},
	{"POST " + studentPattern + "/suspend", toStaff(303)},
	{"POST " + studentPattern + "/resume", toStaff(303)},
	{"GET " + studentPattern + "/link", toStaff(303)},
	{"POST " + studentPattern + "/link", toStaff(303)},
	{"GET " + studentPattern + "/home", toStaff(200)},
	{"POST " + studentPattern + "/home", toStaff(409)},
	{"GET " + studentPattern + "/new-link", toStaff(200)},
	{"GET " + studentPattern + "/remove", toStaff(200)},
	{"POST " + studentPattern + "/new-link", toStaff(303)},
	{"POST " + studentPattern + "/remove", toStaff(303)},
}

// classWide routes answer before the operator has acted. Each says whether it leaves the playgrounds stopped.
var classWide = map[string]bool{"POST " + classPattern + "/stop": true, "POST " + classPattern + "/start": false}

// everyField would do for any of the forms.
func everyField() url.Values {
	return url.Values{"name": {"Kim Park"}, "email": {kim.Email}, "days": {"7"}, "pasted": {"new@example.edu"}, "people": {`[{"Email": "new@example.edu"}]`}, "home": {"unknown"}}
}

// request turns a pattern into a method and a path about Kim.
func (w *world) request(pattern string) (method, path string) {
	method, path, _ = strings.Cut(pattern, " ")
	if path == "/" {
		return method, "/nowhere"
	}
	if path == "/door" {
		return method, "/door?to=https://phys-s1.lab.example.edu/lab"
	}
	if strings.Contains(path, "{token}") {
		return method, strings.Replace(w.staffLink("phys", lecturer), class.LinkPath, strings.TrimSuffix(path, "{token}"), 1)
	}
	return method, strings.NewReplacer("{namespace}", w.Name, "{class}", "phys", "{id}", kim.ID, "{file}", "base.css", "{$}", "",
		"{home}", string(v1alpha1.NewHomeID()), "{snapshot}", "0123abcd", "{transfer}", "unknown", "{assignment}", "ps1", "{part}", "work.zip", "{post}", "unknown").Replace(path)
}

// asked is everything that people can ask of Kim's playground and of the class.
func (w *world) asked() []any {
	classroom, playground := w.classroom(), w.playground(kim.ID)
	return []any{classroom.Generation, classroom.Annotations, playground.Annotations[v1alpha1.AnnotationEnrolment], w.isStopped(kim.ID)}
}

func TestEveryRouteHasARowInTheAccessTable(t *testing.T) {
	var routes, rows []string
	for _, route := range new(Console).routes() {
		routes = append(routes, route.pattern)
	}
	for _, row := range access {
		rows = append(rows, row.pattern)
	}
	assert.ElementsMatch(t, routes, rows)
}

func TestEveryRouteAgainstEveryRole(t *testing.T) {
	for name, byOIDC := range map[string]bool{"by link": false, "by OIDC": true} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, kim, jose)
			provider := w.startProvider()
			w.createClass("chem", "chemist@example.edu")
			w.launch(kim.ID)
			w.Create(&v1alpha1.QiskitAssignment{ObjectMeta: w.Meta("ps1"), Spec: v1alpha1.AssignmentSpec{Classroom: "phys", Folder: "ps1"}})
			roles := []*browser{w.newBrowser(), w.student(kim.ID), w.student(jose.ID), w.assistant(), w.staff(), w.follow(w.staffLink("chem", "chemist@example.edu"))}
			if byOIDC {
				for i, email := range []string{kim.Email, jose.Email, assistant, lecturer, "chemist@example.edu"} {
					roles[i+1] = w.signIn(provider, email)
				}
			}
			for _, row := range access {
				method, path := w.request(row.pattern)
				for i, role := range roles {
					want, before, b := row.want[i], w.asked(), role.clone()
					if !byOIDC && i == 1 && row.pattern == "POST "+studentPattern+"/remove" {
						want = http.StatusUnauthorized // The row before replaced this student's link.
					}
					var got answer
					if fields := everyField(); method == http.MethodPost {
						if strings.HasSuffix(path, "/new-links") {
							fields.Set("revision", "outdated") // The student's sign-in is needed for later rows.
						}
						if strings.HasSuffix(path, "/assistants") {
							fields.Set("email", lecturer) // Kim is to stay a mere student.
						}
						got = b.post(path, fields)
					} else {
						got = b.get(path)
					}
					require.Equal(t, want, got.status, "role %d: %s\n%s", i, row.pattern, got.body)
					checkAnswer(t, row.pattern, i == 1, got)
					if wantStopped, all := classWide[row.pattern]; all && want < 400 {
						w.Eventually(func(c *assert.CollectT) { assert.Equal(c, wantStopped, w.isStopped(kim.ID)) })
					} else if method == http.MethodGet || want >= 400 {
						assert.Equal(t, before, w.asked(), "role %d: %s changed something", i, row.pattern)
					} else if row.pattern == "POST "+studentPattern+"/remove" {
						assert.Equal(t, row.want[5], roles[5].post(path, everyField()).status)
						break // There is no playground left to compare.
					}
				}
			}
		})
	}
}

func checkAnswer(t *testing.T, pattern string, isKim bool, got answer) {
	t.Helper()
	assert.Contains(t, got.header.Get("Content-Security-Policy"), "frame-ancestors 'none'", pattern)
	assert.Equal(t, "no-store", got.header.Get("Cache-Control"), pattern)
	assert.Equal(t, "same-origin", got.header.Get("Cross-Origin-Opener-Policy"), pattern)
	assert.Equal(t, "same-origin", got.header.Get("Referrer-Policy"), pattern)
	assert.Empty(t, got.header.Get("Access-Control-Allow-Origin"), pattern)
	assert.Equal(t, isKim && pattern == "GET "+labPattern+"/opening", strings.Contains(got.body+got.header.Get("Refresh"), "token-of"), "%s: who sees Jupyter's token", pattern)
	if got.status == http.StatusUnauthorized || got.status == http.StatusForbidden {
		assert.True(t, isKim || !strings.Contains(got.body, kim.Email), "%s: a refusal names the student", pattern)
	}
}

func TestAnOldBrowsersFormIsAcceptedBehindAProxyThatRewritesTheHost(t *testing.T) {
	w := newWorld(t)
	request, recorder := httptest.NewRequest(http.MethodPost, "http://console.svc/sign-out", nil), httptest.NewRecorder()
	request.Header.Set("Origin", consoleURL)
	w.console.ServeHTTP(recorder, request)
	assert.Equal(t, http.StatusSeeOther, recorder.Code)
}

func TestNoFormCanBeForged(t *testing.T) {
	const sibling = "https://phys-s2.lab.example.edu"
	w := newWorld(t, kim, jose)
	staff, student := w.staff(), w.student(kim.ID)
	before := w.asked()
	for _, row := range slices.DeleteFunc(slices.Clone(access), func(row accessRow) bool { return !strings.HasPrefix(row.pattern, "POST") }) {
		victim := staff
		if strings.HasPrefix(row.pattern, "POST "+labPattern) {
			victim = student
		}
		_, path := w.request(row.pattern)
		for name, header := range map[string]http.Header{
			"a sibling host":                      {"Sec-Fetch-Site": {"same-site"}, "Origin": {sibling}},
			"a sibling host that hides its name":  {"Sec-Fetch-Site": {"same-site"}, "Origin": {"null"}},
			"a sibling host, in an old browser":   {"Origin": {sibling}},
			"another port, in an old browser":     {"Origin": {consoleURL + ":8443"}},
			"a sandboxed page, in an old browser": {"Origin": {"null"}},
			"another site":                        {"Sec-Fetch-Site": {"cross-site"}},
		} {
			got := victim.postWith(path, everyField(), header)
			assert.Equal(t, http.StatusForbidden, got.status, "%s: %s", row.pattern, name)
			assert.Contains(t, got.body, errForged.Title, "%s: %s", row.pattern, name)
			assert.Empty(t, got.header.Values("Set-Cookie"), "%s: %s", row.pattern, name)
		}
	}
	assert.Equal(t, before, w.asked())
}
