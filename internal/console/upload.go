package console

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

var errStalePreview = &refusal{http.StatusConflict, "The class has changed since this preview", "Nothing was applied. Upload the roster again, to see what it would change now."}

// rosterForm is the upload page, with what was wrong last time.
type rosterForm struct {
	Pasted, Mistake string
}

// proposal is a plan that staff are yet to agree to. Its form carries the people
// back, so that no replica has to remember it.
type proposal struct {
	class.Plan
	People string
	// Whole is true for a roster, and false for one student, beside whom no one counts as absent.
	Whole bool
	// Fingerprint differs if the roster or the plan does.
	Fingerprint string
	Notes       []roster.Note
}

// Changes reports whether there is anything to agree to.
func (p proposal) Changes() bool {
	return len(p.Added)+len(p.Returning)+len(p.Renamed)+len(p.Absent) > 0
}

func showRosterForm(call *call) error {
	return call.render(http.StatusOK, "roster", "Upload a roster", rosterForm{})
}

func (c *Console) previewRoster(call *call) error {
	form := rosterForm{Pasted: call.r.PostFormValue("pasted")}
	refuse := func(why string) error {
		form.Mistake = why
		return call.render(http.StatusUnprocessableEntity, "roster", "Upload a roster", form)
	}
	var source io.Reader = strings.NewReader(form.Pasted)
	file, _, err := call.r.FormFile("file")
	if err == nil {
		defer file.Close()
		source = file
	}
	switch hasFile, hasText := err == nil, strings.TrimSpace(form.Pasted) != ""; {
	case hasFile && hasText:
		return refuse("Choose a file or paste a list, not both.")
	case !hasFile && !hasText:
		return refuse("Choose a file, or paste a list of e-mail addresses.")
	}
	read, err := roster.Read(source, roster.Options{})
	switch {
	case err != nil:
		return refuse(sentence(err))
	case len(read.People) == 0:
		return refuse("That roster names no one. Check that it is the right file.")
	default:
		return c.preview(call, read.People, read.Notes, true)
	}
}

func (c *Console) preview(call *call, people []class.Person, notes []roster.Note, whole bool) error {
	proposed, err := c.propose(call, call.classroom, people, whole)
	if err != nil {
		return err
	}
	proposed.Notes = notes
	return call.render(http.StatusOK, "preview", "Check the changes", proposed)
}

func (c *Console) propose(call *call, classroom *v1alpha1.QiskitClassroom, people []class.Person, whole bool) (proposal, error) {
	former, err := class.KeptHomes(call.ctx, c.store, classroom)
	if err != nil {
		return proposal{}, err
	}
	p := proposal{Plan: class.Compare(classroom, class.Import{People: people}, former), Whole: whole}
	if !whole {
		p.Absent = nil
	}
	// Structs of strings always encode.
	encoded, _ := json.Marshal(people)
	basis, _ := json.Marshal([]any{classroom.UID, classroom.Spec.Students, p.Plan})
	p.People, p.Fingerprint = string(encoded), fmt.Sprintf("%x", sha256.Sum256(basis))
	return p, nil
}

func (p proposal) apply(classroom *v1alpha1.QiskitClassroom, choices class.Choices) error {
	if err := p.Apply(classroom, choices); err != nil {
		return &refusal{http.StatusUnprocessableEntity, "Nothing was changed", sentence(err)}
	}
	return nil
}

func (c *Console) applyRoster(call *call) error {
	form := call.r.PostForm
	var people []class.Person
	if json.Unmarshal([]byte(form.Get("people")), &people) != nil {
		return errBadForm
	}
	return call.back("applied", c.store.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		proposed, err := c.propose(call, classroom, people, form.Get("whole") == "true")
		if err != nil {
			return err
		}
		if proposed.Fingerprint != form.Get("fingerprint") {
			return errStalePreview
		}
		return proposed.apply(classroom, class.Choices{
			RemoveAbsent: form.Has("remove"),
			Homes:        form["restore"],
		})
	}))
}

func sentence(err error) string {
	text := strings.TrimSuffix(err.Error(), ".") + "."
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}
