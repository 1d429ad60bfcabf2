package console

import (
	"fmt"
	"net/http"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// personForm is a name and an address as they were typed.
type personForm struct {
	class.Person
	// Shown is what the student had when the form was made. By it, a save tells what its author changed from what others did.
	Shown   class.Person
	Mistake *fieldError
}

func (c *call) postedPerson() class.Person {
	return class.Person{Name: c.r.PostFormValue("name"), Email: c.r.PostFormValue("email")}
}

// rebased is the form as it would be had it been opened on stored: what its author typed stays, and the rest follows.
func (f personForm) rebased(stored class.Person) personForm {
	if f.Name == f.Shown.Name {
		f.Name = stored.Name
	}
	if f.Email == f.Shown.Email {
		f.Email = stored.Email
	}
	f.Shown = stored
	return f
}

// refused is the form to show again. Only a conflict has told its author what is stored now.
func (f personForm) refused(mistake *fieldError, stored class.Person) personForm {
	f.Mistake = mistake
	if mistake.status == http.StatusConflict {
		return f.rebased(stored)
	}
	return f
}

// checkNotOverwritten refuses to change a field from stored to saved if the form's author never saw stored.
func (f personForm) checkNotOverwritten(stored, saved class.Person) error {
	field := ""
	switch {
	case saved.Name != stored.Name && stored.Name != f.Shown.Name:
		field = "name"
	case saved.Email != stored.Email && stored.Email != f.Shown.Email:
		field = "email"
	default:
		return nil
	}
	return &fieldError{http.StatusConflict, field, fmt.Sprintf(
		"Someone changed this student to “%s”, %s, after you opened the page, so nothing was saved. Save again to replace their change.", stored.Name, stored.Email)}
}
