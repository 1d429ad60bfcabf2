package class

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// MaxRosterBytes is the most that a class's students may take as JSON. It leaves
// a third of the 1.5 MiB that etcd stores of an object for the template and the status.
const MaxRosterBytes = 1 << 20

// The refusals of a change to the roster.
var (
	ErrInvalidName  = fmt.Errorf("a name has at most %d characters of ordinary text", MaxNameLength)
	ErrInvalidEmail = errors.New("write one e-mail address, such as kim@example.edu")
	ErrEmailTaken   = errors.New("another student of this class has that address")
)

// LimitError means that a change would make the class too large.
type LimitError struct{ text string }

func (e *LimitError) Error() string { return e.text }

// Person is a name and an address, as one line of a roster or a form has them.
type Person struct {
	Email, Name string
}

// ParsePerson checks a name and an address that were typed, and returns them as they are stored.
func ParsePerson(name, email string) (Person, error) {
	name, err := parseName(name)
	if err != nil {
		return Person{}, err
	}
	email, valid := ParseEmail(email)
	if !valid {
		return Person{}, ErrInvalidEmail
	}
	return Person{Name: name, Email: email}, nil
}

func parseName(text string) (string, error) {
	name, isGarbled := Tidy(text), func(r rune) bool { return unicode.IsControl(r) && !unicode.IsSpace(r) }
	if utf8.RuneCountInString(name) > MaxNameLength || !utf8.ValidString(text) || strings.ContainsFunc(text, isGarbled) {
		return "", ErrInvalidName
	}
	return name, nil
}

// WithEmail returns the students who have an address. Only an edit of the resource can give one to several.
func WithEmail(classroom *v1alpha1.QiskitClassroom, email string) (students []v1alpha1.Student) {
	email = FoldEmail(email)
	for _, student := range classroom.Spec.Students {
		if FoldEmail(student.Email) == email {
			students = append(students, student)
		}
	}
	return students
}

// SetName renames a student.
func SetName(classroom *v1alpha1.QiskitClassroom, id, typed string) error {
	return change(classroom, id, func(student *v1alpha1.Student) (err error) {
		student.Name, err = parseName(typed)
		return err
	})
}

// SetEmail gives a student another address. They keep their files and their links.
func SetEmail(classroom *v1alpha1.QiskitClassroom, id, typed string) error {
	email, valid := ParseEmail(typed)
	if !valid {
		return ErrInvalidEmail
	}
	if slices.ContainsFunc(WithEmail(classroom, email), func(other v1alpha1.Student) bool { return other.ID != id }) {
		return ErrEmailTaken
	}
	return change(classroom, id, func(student *v1alpha1.Student) error {
		student.Email, student.UnconfirmedEmail = email, ""
		return nil
	})
}

// SetSuspended suspends a student, or lifts that.
func SetSuspended(classroom *v1alpha1.QiskitClassroom, id string, suspended bool) error {
	return change(classroom, id, func(student *v1alpha1.Student) error {
		student.Suspend = suspended
		return nil
	})
}

// Remove takes a student off the roster, if they are on it. Their home is kept.
func Remove(classroom *v1alpha1.QiskitClassroom, id string) {
	classroom.Spec.Students = slices.DeleteFunc(classroom.Spec.Students, func(student v1alpha1.Student) bool { return student.ID == id })
}

func change(classroom *v1alpha1.QiskitClassroom, id string, edit func(*v1alpha1.Student) error) error {
	student := classroom.Student(id)
	if student == nil {
		return ErrNotEnrolled
	}
	return edit(student)
}

// NewID draws an id with 55 random bits, enough never to meet one that a kept
// claim has. The letter in front keeps YAML from reading it as a number.
func NewID() string { return "s" + strings.ToLower(rand.Text()[:11]) }

func ids(students []v1alpha1.Student) map[string]bool {
	set := make(map[string]bool, len(students))
	for _, student := range students {
		set[student.ID] = true
	}
	return set
}

// checkSize counts only names and addresses towards growth, so that staff can suspend or remove a student of any class.
func checkSize(before, after []v1alpha1.Student) error {
	if len(after) > v1alpha1.MaxStudents {
		return &LimitError{fmt.Sprintf("the class would have %d students, and the most is %d; split it in two", len(after), v1alpha1.MaxStudents)}
	}
	encoded, _ := json.Marshal(after) // Students always encode.
	if len(encoded) > MaxRosterBytes && textBytes(after) > textBytes(before) {
		return &LimitError{fmt.Sprintf("the class's names and addresses would take %d KB, and the most is %d KB; shorten the names, or split the class in two", len(encoded)>>10+1, MaxRosterBytes>>10)}
	}
	return nil
}

func textBytes(students []v1alpha1.Student) (total int) {
	for _, student := range students {
		total += len(student.Name) + len(student.Email) + len(student.UnconfirmedEmail)
	}
	return total
}
