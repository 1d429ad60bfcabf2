package console

import (
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/charmap"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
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

func TestAStalePreviewIsShownAgainAsItWouldBeNow(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	preview := staff.upload("Ada Obi <ada@example.edu>")
	staff.change(w.path+"/add", url.Values{"name": {jose.Name}, "email": {jose.Email}})

	again := staff.post(w.path+"/roster/apply", preview.formWith("remove", "on"))
	assert.Equal(t, http.StatusConflict, again.status)
	assert.Contains(t, again.body, "Not in this roster: 2 students")
	assert.Equal(t, []string{kim.Name, jose.Name}, w.names())

	staff.change(w.path+"/roster/apply", preview.form())
	assert.Equal(t, []string{kim.Name, jose.Name, "Ada Obi"}, w.names(), "without removals, the newcomer is no obstacle")
}

func TestARosterOfLoginsAsksForTheDomainAndIsNotLost(t *testing.T) {
	const logins = "Name,Login\nAda Obi,aobi\n"
	w := newWorld(t)
	staff := w.staff()
	pasted := staff.post(w.path+"/roster", url.Values{"pasted": {logins}})
	assert.Contains(t, pasted.body, logins+"</textarea>")
	assert.Contains(t, pasted.body, `id="domain-hint"`)
	assert.Contains(t, staff.post(w.path+"/roster", url.Values{"pasted": {logins}, "domain": {"example.edu"}}).body, "aobi@example.edu")

	uploaded := staff.upload(logins)
	assert.Equal(t, http.StatusUnprocessableEntity, uploaded.status)
	assert.Contains(t, uploaded.body, `id="domain-hint"`)
	mistyped := staff.post(w.path+"/roster", uploaded.formWith("domain", "example"))
	assert.Contains(t, mistyped.body, "is not an e-mail domain")
	w.serve(nil)
	staff.change(w.path+"/roster/apply", staff.post(w.path+"/roster", mistyped.formWith("domain", "example.edu")).form())
	assert.Len(t, class.WithEmail(w.classroom(), "aobi@example.edu"), 1)
}

func TestAGuessedEncodingRenamesNoOneUntilItIsChosen(t *testing.T) {
	w := newWorld(t, kim)
	staff := w.staff()
	assert.NotContains(t, staff.upload("Łucja <kim@example.edu>").body, `name="encoding"`)
	file, err := charmap.Windows1250.NewEncoder().String("Name,Email\nŁucja Wałęsa,kim@example.edu\nAda Obi,ada@example.edu\n")
	require.NoError(t, err)

	guessed := staff.upload(file)
	assert.Contains(t, guessed.body, "Not renamed: 1 student")
	assert.NotContains(t, guessed.body, "with no change", "no one is counted twice")
	guess := regexp.MustCompile(`<option value="([^"]+)" selected>`).FindStringSubmatch(guessed.body)
	require.NotNil(t, guess)

	unseen := staff.post(w.path+"/roster/apply", guessed.formWith("encoding", "windows-1250"))
	assert.Contains(t, unseen.text(), "nothing was applied yet")
	assert.Contains(t, unseen.body, "Łucja Wałęsa")
	assert.Equal(t, []string{kim.Name}, w.names(), "Apply was pressed in place of Read again")

	staff.change(w.path+"/roster/apply", guessed.formWith("encoding", guess[1]))
	assert.Equal(t, []string{kim.Name, "Ada Obi"}, w.names())

	w.serve(nil)
	chosen := staff.post(w.path+"/roster", guessed.formWith("encoding", "windows-1250"))
	assert.Contains(t, chosen.body, `<option value="windows-1250" selected>`)
	staff.change(w.path+"/roster/apply", chosen.formWith("encoding", "windows-1250"))
	assert.Equal(t, []string{"Łucja Wałęsa", "Ada Obi"}, w.names())
}

func TestAFullClassOfLongNamesIsImportedOrRefusedAtThePreview(t *testing.T) {
	w := newWorld(t)
	w.setOperatorDown(true) // It would make 2,000 playgrounds.
	staff := w.staff()
	file := func(mailbox string) string {
		rows := []string{"Name,Email"}
		for i := range v1alpha1.MaxStudents {
			rows = append(rows, fmt.Sprintf("Я%s,%s%d@example.edu", strings.Repeat("я", class.MaxNameLength-1), mailbox, i))
		}
		return strings.Join(rows, "\n")
	}
	refused := staff.upload(file(strings.Repeat("a", 100)))
	assert.Equal(t, http.StatusUnprocessableEntity, refused.status)
	assert.Contains(t, refused.body, "the most is 1024 KB")

	staff.change(w.path+"/roster/apply", staff.upload(file(strings.Repeat("a", 55))).form())
	assert.Len(t, w.names(), v1alpha1.MaxStudents)

	oneMore := staff.post(w.path+"/add", url.Values{"email": {kim.Email}})
	assert.Equal(t, http.StatusUnprocessableEntity, oneMore.status)
	assert.Contains(t, oneMore.body, "the most is 2000")
}
