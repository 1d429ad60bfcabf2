package class

import (
	"cmp"
	"errors"
	"slices"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Import is what a roster says.
type Import struct {
	People []Person
	// EncodingGuessed is set if the file's letters beyond ASCII may have been misread.
	EncodingGuessed bool
}

// Plan is the difference between a roster and a classroom. People are matched by their address.
type Plan struct {
	// Added are new to the class.
	Added []Person
	// Returning have files from an earlier enrolment.
	Returning []Returning
	// Renamed have another name in the roster.
	Renamed []Rename
	// NotRenamed have one too, but keep theirs, since the difference may come from a wrong guess of the encoding.
	NotRenamed []Rename
	// Absent are in the class but not in the roster.
	Absent []v1alpha1.Student
	// Unchanged counts those of the roster for whom nothing changes, NotRenamed included.
	Unchanged int
}

// Returning is a person whose address has kept homes, of which the newest comes first.
type Returning struct {
	Person
	Homes []Home
}

// Rename is a student as they are, and their new name.
type Rename struct {
	Student v1alpha1.Student
	Name    string
}

// Choices are the two things that staff must agree to.
type Choices struct {
	// RemoveAbsent takes the absent off the roster. Their homes are kept.
	RemoveAbsent bool
	// Homes are the ids of the kept homes that returning students get back.
	// The others get a new one, since an address may have passed to someone else.
	Homes []string
}

// Compare takes the homes from KeptHomes. A line without a name leaves a student's name as it is.
func Compare(classroom *v1alpha1.QiskitClassroom, roster Import, kept []Home) Plan {
	enrolled, homes, listed := map[string]v1alpha1.Student{}, map[string][]Home{}, map[string]bool{}
	for _, student := range classroom.Spec.Students {
		enrolled[FoldEmail(student.Email)] = student
	}
	taken := ids(classroom.Spec.Students)
	for _, home := range kept {
		if email := FoldEmail(home.Email); !taken[home.ID] {
			homes[email] = append(homes[email], home)
		}
	}
	var plan Plan
	for _, person := range roster.People {
		email := FoldEmail(person.Email)
		switch student, isEnrolled := enrolled[email]; {
		case listed[email]:
		case isEnrolled:
			plan.compareNames(student, person.Name, roster.EncodingGuessed)
		case len(homes[email]) > 0:
			plan.Returning = append(plan.Returning, Returning{Person: person, Homes: homes[email]})
		default:
			plan.Added = append(plan.Added, person)
		}
		listed[email] = true
	}
	for _, student := range classroom.Spec.Students {
		if !listed[FoldEmail(student.Email)] {
			plan.Absent = append(plan.Absent, student)
		}
	}
	return plan
}

func (p *Plan) compareNames(student v1alpha1.Student, name string, encodingGuessed bool) {
	switch {
	case name == "" || name == student.Name:
		p.Unchanged++
	case encodingGuessed && utf8.RuneCountInString(name) < len(name):
		p.Unchanged++
		p.NotRenamed = append(p.NotRenamed, Rename{Student: student, Name: name})
	default:
		p.Renamed = append(p.Renamed, Rename{Student: student, Name: name})
	}
}

// ErrRemovesEveryone refuses an empty roster in place of a class.
var ErrRemovesEveryone = errors.New("the roster names no one, so it would remove the whole class; check that it is the right file")

// Apply changes the classroom that the plan was made for, or returns ErrRemovesEveryone or a LimitError. Edit stores the result.
func (p Plan) Apply(classroom *v1alpha1.QiskitClassroom, choices Choices) error {
	students := slices.Clone(classroom.Spec.Students)
	if choices.RemoveAbsent && len(p.Absent) > 0 {
		if len(p.Added)+len(p.Returning)+len(p.Renamed)+p.Unchanged == 0 {
			return ErrRemovesEveryone
		}
		absent := ids(p.Absent)
		students = slices.DeleteFunc(students, func(student v1alpha1.Student) bool { return absent[student.ID] })
	}
	names := map[string]string{}
	for _, rename := range p.Renamed {
		names[rename.Student.ID] = rename.Name
	}
	for i, student := range students {
		students[i].Name = cmp.Or(names[student.ID], student.Name)
	}
	for _, returning := range p.Returning {
		student := newStudent(returning.Person)
		if i := slices.IndexFunc(returning.Homes, func(home Home) bool { return slices.Contains(choices.Homes, home.ID) }); i >= 0 {
			returning.Homes[i].giveTo(&student)
		}
		students = append(students, student)
	}
	for _, person := range p.Added {
		students = append(students, newStudent(person))
	}
	if err := checkSize(classroom.Spec.Students, students); err != nil {
		return err
	}
	classroom.Spec.Students = students
	return nil
}

func newStudent(person Person) v1alpha1.Student {
	return v1alpha1.Student{ID: NewID(), Name: person.Name, Email: person.Email}
}
