package console

import (
	"errors"
	"net/http"
	"net/url"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// fieldError is what is wrong with a field of a form, or with all of it if Field is empty.
type fieldError struct {
	status      int
	Field, Text string
}

func (e *fieldError) Error() string { return e.Text }

// asFieldError returns nil for an error that no change to the form would mend.
func asFieldError(err error) *fieldError {
	_, isLimit := errors.AsType[*class.LimitError](err)
	_, isRefusal := errors.AsType[*class.Refusal](err)
	switch {
	case errors.Is(err, class.ErrInvalidName):
		return &fieldError{http.StatusUnprocessableEntity, "name", sentence(err)}
	case errors.Is(err, class.ErrInvalidEmail), errors.Is(err, class.ErrEmailTaken):
		return &fieldError{http.StatusUnprocessableEntity, "email", sentence(err)}
	case isLimit || isRefusal:
		return &fieldError{http.StatusUnprocessableEntity, "", sentence(err)}
	}
	mistake, _ := errors.AsType[*fieldError](err)
	return mistake
}

// typedForm lets a page show a form again as it was typed, with what is wrong. It is zero on a first visit.
type typedForm struct {
	posted url.Values
	// Form names the one of the page's forms that was refused.
	Form, Mistake string
}

// Typed is what a field of the refused form had, or else its usual value.
func (f typedForm) Typed(field, usual string) string {
	if f.posted.Has(field) {
		return f.posted.Get(field)
	}
	return usual
}

// Ticked reports whether the refused form had a box ticked.
func (f typedForm) Ticked(field, value string) bool { return slices.Contains(f.posted[field], value) }

// orShowAgain returns err, unless a change to the form would mend it. Then it has show render the page.
func (c *call) orShowAgain(form string, err error, show func(*call, int, typedForm) error) error {
	if mistake := asFieldError(err); mistake != nil {
		return show(c, mistake.status, typedForm{posted: c.r.PostForm, Form: form, Mistake: mistake.Text})
	}
	return err
}
