package console

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

var (
	errAlreadyApplied = errors.New("the class has these changes already")
	errStalePreview   = errors.New("the class has changed since that preview, so this press changed nothing. This is what the roster would change now")
)

// importForm is the people of a preview. Its form carries them back, so that no replica has to remember them.
type importForm struct {
	class.Import
	// Whole is true for a roster, and false for one student, beside whom no one counts as absent.
	Whole bool
}

// EncodedPeople is the value of the form's field.
func (f importForm) EncodedPeople() (string, error) {
	encoded, err := json.Marshal(f.People)
	return string(encoded), err
}

func (c *call) postedImport() (importForm, error) {
	form := importForm{Whole: c.r.PostFormValue("whole") == "true"}
	form.EncodingGuessed = c.r.PostFormValue("guessed") == "true"
	if json.Unmarshal([]byte(c.r.PostFormValue("people")), &form.People) != nil || len(form.People) == 0 {
		return importForm{}, errBadForm
	}
	return form, nil
}

// proposal is a plan that staff are yet to agree to.
type proposal struct {
	class.Plan
	// AtRisk are those of the absent whose files would go with them.
	AtRisk []class.Member
}

func (c *Console) plan(call *call, classroom *v1alpha1.QiskitClassroom, form importForm) (proposal, error) {
	kept, err := class.KeptHomes(call.ctx, c.store, classroom)
	if err != nil {
		return proposal{}, err
	}
	plan := class.Compare(classroom, form.Import, kept)
	if !form.Whole {
		plan.Absent = nil
	}
	atRisk, err := plan.AbsentAtRisk(call.ctx, c.store, classroom)
	return proposal{plan, atRisk}, err
}

// Changes reports whether the plan does anything, with or without the removal of the absent.
func (p proposal) Changes(removeAbsent bool) bool {
	return len(p.Added)+len(p.Returning)+len(p.Renamed) > 0 || removeAbsent && len(p.Absent) > 0
}

// Identical counts the unchanged students whom the page does not list.
func (p proposal) Identical() int { return p.Unchanged - len(p.NotRenamed) }

// Fingerprint covers only what the plan does, so that a colleague's change to other students spoils no preview.
func (p proposal) Fingerprint() string { return digest(p.Added, p.Returning, p.Renamed) }

// AbsentFingerprint counts only if the absent are to be removed.
func (p proposal) AbsentFingerprint() string { return digest(p.Absent, len(p.AtRisk)) }

// LikelyHome is the id of the newest home that was left under the person's name. It is empty if there is none.
func (proposal) LikelyHome(person class.Returning) string {
	if i := slices.IndexFunc(person.Homes, func(home class.Home) bool { return home.Name == person.Name }); i >= 0 {
		return person.Homes[i].ID
	}
	return ""
}

func digest(values ...any) string {
	encoded, _ := json.Marshal(values) // Callers pass plain data, which always encodes.
	return fmt.Sprintf("%.16x", sha256.Sum256(encoded))
}

type previewView struct {
	importForm
	Plan  proposal
	Notes []roster.Note
	// Upload is set if the roster can be read again with other options.
	Upload *uploadForm
	// Mistake says why the last press of Apply changed nothing.
	Mistake string
}

// preview returns a class.LimitError if no choice on the page could make the people fit.
func (c *Console) preview(call *call, view previewView) (err error) {
	if view.Plan, err = c.plan(call, call.classroom, view.importForm); err != nil {
		return err
	}
	if err := view.Plan.Apply(call.classroom.DeepCopy(), class.Choices{RemoveAbsent: true}); err != nil {
		return err
	}
	return call.render(http.StatusOK, "preview", "Check the changes", view)
}

// applyRoster does what the preview showed, once. If it cannot, it shows the preview as it would be now.
func (c *Console) applyRoster(call *call) error {
	if call.hasNewOptions() {
		return c.previewUpload(call, "You changed how the roster is read, so nothing was applied yet. This is what it would change now.")
	}
	form, err := call.postedImport()
	if err != nil {
		return err
	}
	view := previewView{importForm: form}
	err = c.editClass(call, func(classroom *v1alpha1.QiskitClassroom) (err error) {
		if view.Plan, err = c.plan(call, classroom, form); err != nil {
			return err
		}
		return call.applyAgreed(view.Plan, classroom)
	})
	previewAgain := func(status int) error {
		view.Mistake = sentence(err)
		return call.render(status, "preview", "Check the changes", view)
	}
	switch _, tooLarge := errors.AsType[*class.LimitError](err); {
	case errors.Is(err, errAlreadyApplied):
		return call.back("already-applied", nil)
	case errors.Is(err, errStalePreview):
		return previewAgain(http.StatusConflict)
	case tooLarge:
		return previewAgain(http.StatusUnprocessableEntity)
	default:
		return call.back("applied", err)
	}
}

func (c *call) applyAgreed(plan proposal, classroom *v1alpha1.QiskitClassroom) error {
	posted := c.r.PostForm
	choices := class.Choices{RemoveAbsent: posted.Has("remove"), Homes: posted["restore"]}
	switch {
	case !plan.Changes(choices.RemoveAbsent):
		return errAlreadyApplied
	case plan.Fingerprint() != posted.Get("fingerprint"), choices.RemoveAbsent && plan.AbsentFingerprint() != posted.Get("absent"):
		return errStalePreview
	default:
		return plan.Apply(classroom, choices)
	}
}
