package console

import (
	"encoding/csv"
	"fmt"
	"html"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/test/harness"
)

func TestAnEditKeepsTheStudentsIdentityAndLink(t *testing.T) {
	w := newWorld(t, kim)
	link := w.studentLink(kim.ID)
	w.staff().change(w.path+"/students/s1", url.Values{"name": {" Kim  Park "}, "email": {"park@example.edu"}, "namespace": {"default"}})
	assert.Equal(t, []v1alpha1.Student{{ID: kim.ID, Name: "Kim Park", Email: "park@example.edu"}}, w.classroom().Spec.Students)
	assert.Contains(t, w.newBrowser().get(link).body, "Kim Park")
}

func TestAMistakeInAFormIsShownBesideWhatWasTyped(t *testing.T) {
	w := newWorld(t, kim, jose)
	staff := w.staff()
	for _, path := range []string{w.path + "/add", w.path + "/students/s1"} {
		for _, test := range []struct{ name, email, advice string }{
			{"Ada", "ada", "one e-mail address"},
			{"Tim", "tim@example", "one e-mail address"},
			{"Ada", "a@example.edu, b@example.edu", "one e-mail address"},
			{"Ada", "JOSE@example.edu", "Another student"},
			{"A\x00da", "ada@example.edu", "ordinary text"},
			{strings.Repeat("é", 201), "ada@example.edu", "at most 200"},
		} {
			got := staff.post(path, url.Values{"name": {test.name}, "email": {test.email}})
			assert.Equal(t, http.StatusUnprocessableEntity, got.status, test)
			assert.Contains(t, got.body, test.advice)
			assert.Contains(t, got.body, `value="`+test.email+`"`)
		}
	}
	assert.Equal(t, []string{kim.Name, jose.Name}, w.names())
}

func TestStartingStoppingAndRestartingAClass(t *testing.T) {
	w := newWorld(t, kim, jose)
	w.createClass("chem", lecturer, kim)
	staff := w.staff()
	staff.change(w.path+"/stop", nil)
	w.Eventually(func(c *assert.CollectT) { assert.Contains(c, staff.get(w.path).body, "<strong>2</strong> Stopping") })
	w.Eventually(func(c *assert.CollectT) { assert.True(c, w.isStopped(kim.ID) && w.isStopped(jose.ID)) })
	assert.False(t, harness.Get[v1alpha1.QiskitPlayground](w.Namespace, "chem-s1").WantsStop())

	staff.change(w.path+"/students/s2/suspend", nil)
	staff.change(w.path+"/start", nil)
	w.Eventually(func(c *assert.CollectT) { assert.False(c, w.isStopped(kim.ID)) })
	assert.True(t, w.isStopped(jose.ID))

	staff.change(w.path+"/restart", nil)
	harness.Await(w.Namespace, "phys-s1", func(c *assert.CollectT, playground *v1alpha1.QiskitPlayground) {
		assert.Contains(c, playground.Annotations, v1alpha1.AnnotationRestart)
	})

	assert.Equal(t, w.path+"?done=stopping&q=lee", staff.change(w.path+"/students/s1/stop", url.Values{"q": {"lee"}, "show": {""}}), "a row's button keeps the search")
}

func TestAnAddressThatPredatesTheRuleDoesNotBlockANewName(t *testing.T) {
	w := newWorld(t, v1alpha1.Student{ID: "s1", Name: "Tim", Email: "Tim@example"})
	staff, page := w.staff(), w.path+"/students/s1"
	staff.change(page, staff.get(page).formWith("name", "Tim Berg", "email", "Tim@example"))
	assert.Equal(t, []v1alpha1.Student{{ID: "s1", Name: "Tim Berg", Email: "Tim@example"}}, w.classroom().Spec.Students)
}

func TestAnOldFormDoesNotUndoAColleaguesEdit(t *testing.T) {
	w := newWorld(t, kim)
	staff, page := w.staff(), w.path+"/students/s1"
	old := staff.get(page)
	stored := func() class.Person { return personOf(w.classroom().Student(kim.ID)) }
	staff.change(page, old.formWith("name", "Kim Park", "email", kim.Email))

	assert.Contains(t, staff.press(page, old.formWith("name", kim.Name, "email", kim.Email)).body, "You changed nothing")
	assert.Contains(t, staff.press(page, old.formWith("name", kim.Name, "email", "park@example.edu")).body, "their change was kept")
	assert.Equal(t, class.Person{Name: "Kim Park", Email: "park@example.edu"}, stored())

	conflict := staff.post(page, old.formWith("name", "Kimberly Lee", "email", kim.Email))
	assert.Equal(t, http.StatusConflict, conflict.status)
	assert.Contains(t, conflict.body, "“Kim Park”")
	assert.Contains(t, conflict.body, `value="Kimberly Lee"`)
	assert.Equal(t, "Kim Park", stored().Name)

	staff.change(page, conflict.formWith("name", "Kimberly Lee", "email", "park@example.edu"))
	assert.Equal(t, class.Person{Name: "Kimberly Lee", Email: "park@example.edu"}, stored())
}

func TestEightStaffAddFortyStudentsAtOnceOnTwoReplicas(t *testing.T) {
	w := newWorld(t)
	replicas := w.twoReplicas()
	w.staff().atOnce(8, replicas, func(i int, b *browser) {
		for j := range 5 {
			got := b.post(w.path+"/add", url.Values{"email": {fmt.Sprintf("s%d.%d@example.edu", i, j)}})
			assert.Equal(t, w.path+"?done=added", got.header.Get("Location"), got.status)
		}
	})
	assert.Len(t, w.classroom().Spec.Students, 40)
}

func TestHostileNamesStayTextInPagesAndExports(t *testing.T) {
	w := newWorld(t, kim)
	staff, student := w.staff(), w.student(kim.ID)
	for name, cell := range map[string]string{
		"<script>x</script>": "<script>x</script>",
		`"><img src=x>`:      `"><img src=x>`,
		"{{ .Values }}":      "{{ .Values }}",
		"=1+1":               "'=1+1",
	} {
		staff.change(w.path+"/students/s1", url.Values{"name": {name}, "email": {kim.Email}})
		for page, got := range map[string]answer{
			"table":    staff.get(w.path),
			"search":   staff.get(w.path + "?q=" + url.QueryEscape(name)),
			"student":  staff.get(w.path + "/students/s1"),
			"homes":    staff.get(w.path + "/students/s1/home"),
			"new link": staff.get(w.path + "/students/s1/new-link"),
			"removal":  staff.get(w.path + "/students/s1/remove"),
			"link":     staff.press(w.path+"/students/s1/link", url.Values{"days": {"1"}}),
			"preview":  staff.upload("ada@example.edu"),
			"welcome":  student.get(w.labPath(kim.ID)),
		} {
			assert.Contains(t, html.UnescapeString(got.body), name, page)
			assert.NotRegexp(t, `<script>x|<img src=x`, got.body, page)
		}
		export := staff.post(w.path+"/links", url.Values{"days": {"7"}})
		assert.Equal(t, `attachment; filename="phys-links.csv"`, export.header.Get("Content-Disposition"))
		rows, err := csv.NewReader(strings.NewReader(export.body)).ReadAll()
		require.NoError(t, err)
		require.Len(t, rows, 2)
		assert.Equal(t, []string{cell, kim.Email}, rows[1][:2])
		w.follow(strings.TrimPrefix(rows[1][2], consoleURL))
	}
	assert.Equal(t, http.StatusBadRequest, staff.post(w.path+"/links", url.Values{"days": {"9999"}}).status)
}
