package console

import (
	"errors"
	"net/http"
	"net/mail"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// fieldError is what is wrong with a field of a form.
type fieldError struct {
	Field, Text string
}

func (m *fieldError) Error() string { return m.Text }

var errAddressTaken = &fieldError{"email", "Another student of this class has that address."}

// personForm is a name and an address as they were typed.
type personForm struct {
	class.Person
	Mistake *fieldError
}

type studentView struct {
	Standing studentState
	Form     personForm
}

func (c *call) postedPerson() (class.Person, error) {
	person := class.Person{Name: strings.Join(strings.Fields(c.r.PostFormValue("name")), " "), Email: strings.TrimSpace(c.r.PostFormValue("email"))}
	address, err := mail.ParseAddress(person.Email)
	switch {
	case utf8.RuneCountInString(person.Name) > 200 || !utf8.ValidString(person.Name) || strings.ContainsFunc(person.Name, unicode.IsControl):
		return person, &fieldError{"name", "Use at most 200 characters of ordinary text."}
	case err != nil || address.Address != person.Email || len(person.Email) > 254:
		return person, &fieldError{"email", "Write one e-mail address, such as kim@example.edu."}
	default:
		return person, nil
	}
}

func showAddForm(call *call) error {
	return call.render(http.StatusOK, "add", "Add a student", personForm{})
}

// addStudent adds at once, unless there are old files to ask about.
func (c *Console) addStudent(call *call) error {
	person, err := call.postedPerson()
	if err == nil {
		err = c.store.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
			proposed, err := c.propose(call, classroom, []class.Person{person}, false)
			switch {
			case err != nil:
				return err
			case len(proposed.Returning) > 0:
				return errAskAboutFiles
			case len(proposed.Added) == 0:
				return errAddressTaken
			default:
				return proposed.apply(classroom, class.Choices{})
			}
		})
	}
	if errors.Is(err, errAskAboutFiles) {
		return c.preview(call, []class.Person{person}, nil, false)
	}
	if wrong, ok := errors.AsType[*fieldError](err); ok {
		return call.render(http.StatusUnprocessableEntity, "add", "Add a student", personForm{person, wrong})
	}
	return call.back("added", err)
}

var errAskAboutFiles = errors.New("the address has files from an earlier enrolment")

func showStudent(call *call) error {
	return call.renderStudent(http.StatusOK, personForm{Person: class.Person{Name: call.student.Name, Email: call.student.Email}})
}

func (c *call) renderStudent(status int, form personForm) error {
	view := studentView{c.studentState(), form}
	return c.render(status, "student", view.Standing.Title(), view)
}

func (c *Console) editStudent(call *call) error {
	person, err := call.postedPerson()
	if err == nil {
		err = c.changeStudent(call, func(classroom *v1alpha1.QiskitClassroom, student *v1alpha1.Student) error {
			if slices.ContainsFunc(classroom.Spec.Students, func(other v1alpha1.Student) bool {
				return other.ID != student.ID && class.FoldEmail(other.Email) == class.FoldEmail(person.Email)
			}) {
				return errAddressTaken
			}
			student.Name, student.Email = person.Name, person.Email
			return nil
		})
	}
	if wrong, ok := errors.AsType[*fieldError](err); ok {
		return call.renderStudent(http.StatusUnprocessableEntity, personForm{person, wrong})
	}
	return call.back("saved", err)
}

func (c *Console) setSuspended(suspend bool, notice string) func(*call) error {
	return func(call *call) error {
		return call.back(notice, c.changeStudent(call, func(_ *v1alpha1.QiskitClassroom, student *v1alpha1.Student) error {
			student.Suspend = suspend
			return nil
		}))
	}
}

func (c *Console) removeStudent(call *call) error {
	err := c.store.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		classroom.Spec.Students = slices.DeleteFunc(classroom.Spec.Students, func(student v1alpha1.Student) bool { return student.ID == call.student.ID })
		return nil
	})
	if err != nil {
		return err
	}
	return call.redirect(classPath(call.classroom) + "?done=removed")
}

func (c *Console) changeStudent(call *call, change func(*v1alpha1.QiskitClassroom, *v1alpha1.Student) error) error {
	return c.store.editClass(call, func(classroom *v1alpha1.QiskitClassroom) error {
		student := classroom.Student(call.student.ID)
		if student == nil {
			return errNoStudent
		}
		return change(classroom, student)
	})
}
