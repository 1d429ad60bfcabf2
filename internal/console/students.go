package console

import (
	"errors"
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/usage"
)

func showAddForm(call *call) error {
	return call.render(http.StatusOK, "add", "Add a student", personForm{})
}

var errHasKeptHomes = errors.New("the address has files from an earlier enrolment")

// addStudent adds at once, unless there are kept homes to ask about.
func (c *Console) addStudent(call *call) error {
	typed := call.postedPerson()
	person, err := class.ParsePerson(typed.Name, typed.Email)
	one := importForm{Import: class.Import{People: []class.Person{person}}}
	if err == nil {
		err = c.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error { return c.addNewcomer(call, classroom, one) })
	}
	switch mistake := asFieldError(err); {
	case errors.Is(err, errHasKeptHomes):
		return c.preview(call, previewView{importForm: one})
	case errors.Is(err, errAlreadyApplied):
		return call.back("already-added", nil)
	case mistake != nil:
		return call.render(mistake.status, "add", "Add a student", personForm{Person: typed, Mistake: mistake})
	default:
		return call.back("added", err)
	}
}

func (c *Console) addNewcomer(call *call, classroom *v1alpha1.QiskitClassroom, one importForm) error {
	switch plan, err := c.plan(call, classroom, one); {
	case err != nil:
		return err
	case len(plan.Returning) > 0:
		return errHasKeptHomes
	case len(plan.Renamed) > 0:
		return class.ErrEmailTaken
	case len(plan.Added) == 0:
		return errAlreadyApplied
	default:
		return plan.Apply(classroom, class.Choices{})
	}
}

func personOf(student *v1alpha1.Student) class.Person {
	return class.Person{Name: student.Name, Email: student.Email}
}

// studentView is the staff's page about a student.
type studentView struct {
	personForm
	Choice v1alpha1.ProfileChoice
	Size   class.Size
	Usage  v1alpha1.Usage
	// Mail is nil if the console sends none.
	Mail *class.LinkMail
}

func showStudent(call *call) error {
	stored := personOf(&call.member.Student)
	return call.renderStudent(http.StatusOK, personForm{Person: stored, Shown: stored})
}

func (c *call) renderStudent(status int, form personForm) error {
	now := time.Now()
	view := studentView{personForm: form, Choice: c.member.Choice(now), Usage: usage.Of(c.member.Playground, now, class.ZoneOf(c.classroom))}
	profile, _ := class.FindProfile(c.classroom, view.Choice.Profile)
	view.Size = class.SizeOf(c.classroom, profile)
	if key, err := class.LoadLinkKey(c.ctx, c.console.store, c.classroom); err == nil && c.console.options.Mail.IsSet() {
		view.Mail = new(key.MailOf(*c.member))
	}
	return c.render(status, "student", newStudentState(*c.member).Title(), view)
}

func (c *Console) editStudent(call *call) error {
	stored := personOf(&call.member.Student)
	form := personForm{Person: call.postedPerson(), Shown: class.Person{Name: call.postedOr("shownName", stored.Name), Email: call.postedOr("shownEmail", stored.Email)}}
	err := c.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		student := classroom.Student(call.member.ID)
		if student == nil {
			return class.ErrNotEnrolled
		}
		stored = personOf(student)
		if err := setEditedFields(classroom, student.ID, form); err != nil {
			return err
		}
		return form.checkNotOverwritten(stored, personOf(student))
	})
	switch mistake := asFieldError(err); {
	case mistake != nil:
		return call.renderStudent(mistake.status, form.refused(mistake, stored))
	case form.Person == form.Shown:
		return call.back("not-edited", err)
	case form.rebased(stored).Person != form.Person:
		return call.back("saved-merged", err)
	default:
		return call.back("saved", err)
	}
}

// setEditedFields leaves alone what the form's author did, so that a colleague's
// change stays, and an address from before today's rule need not pass it.
func setEditedFields(classroom *v1alpha1.QiskitClassroom, id string, form personForm) error {
	if form.Name != form.Shown.Name {
		if err := class.SetName(classroom, id, form.Name); err != nil {
			return err
		}
	}
	if form.Email != form.Shown.Email {
		return class.SetEmail(classroom, id, form.Email)
	}
	return nil
}

func (c *Console) setSuspended(suspend bool, notice string) func(*call) error {
	return func(call *call) error {
		return call.back(notice, c.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
			return class.SetSuspended(classroom, call.member.ID, suspend)
		}))
	}
}

func (c *Console) removeStudent(call *call) error {
	err := c.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		class.Remove(classroom, call.member.ID)
		return nil
	})
	if err != nil {
		return err
	}
	return call.redirect(classPath(call.classroom) + "?done=removed")
}
