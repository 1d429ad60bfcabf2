package class

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Person is one line of a roster.
type Person struct {
	Email, Name string
}

// Plan is the difference between a roster and a classroom. People are matched by their address.
type Plan struct {
	// Added are new to the class.
	Added []Person
	// Returning have files from an earlier enrolment. Each has the id and namespace of those files.
	Returning []v1alpha1.Student
	// Renamed have another name in the roster.
	Renamed []Rename
	// Absent are in the class but not in the roster.
	Absent    []v1alpha1.Student
	Unchanged int
}

// Rename is a student as they are, and their new name.
type Rename struct {
	Student v1alpha1.Student
	Name    string
}

// Choices are the two things that staff must agree to.
type Choices struct {
	// RemoveAbsent takes the absent off the roster. Their claims stay.
	RemoveAbsent bool
	// RestoreFiles says whether a returning student gets their old files or a new home.
	// An address may have passed to someone else. Nil means a new home for all.
	RestoreFiles func(v1alpha1.Student) bool
}

// Compare takes the former students from Former. A line without a name leaves a student's name as it is.
func Compare(classroom *v1alpha1.QiskitClassroom, people []Person, former []v1alpha1.Student) Plan {
	enrolled, returning, listed := byEmail(classroom.Spec.Students), byEmail(former), map[string]bool{}
	var plan Plan
	for _, person := range people {
		email := FoldEmail(person.Email)
		if listed[email] {
			continue
		}
		listed[email] = true
		student, isEnrolled := enrolled[email]
		before, wasEnrolled := returning[email]
		switch {
		case isEnrolled && person.Name != "" && person.Name != student.Name:
			plan.Renamed = append(plan.Renamed, Rename{Student: student, Name: person.Name})
		case isEnrolled:
			plan.Unchanged++
		case wasEnrolled:
			plan.Returning = append(plan.Returning, v1alpha1.Student{ID: before.ID, Namespace: before.Namespace, Email: person.Email, Name: person.Name})
		default:
			plan.Added = append(plan.Added, person)
		}
	}
	for _, student := range classroom.Spec.Students {
		if !listed[FoldEmail(student.Email)] {
			plan.Absent = append(plan.Absent, student)
		}
	}
	return plan
}

// Apply changes the classroom that the plan was made for. The caller stores it,
// with an update that fails if someone else has changed it since.
func (p Plan) Apply(classroom *v1alpha1.QiskitClassroom, choices Choices) error {
	if choices.RemoveAbsent && len(p.Absent) > 0 && len(p.Added)+len(p.Returning)+len(p.Renamed)+p.Unchanged == 0 {
		return errors.New("the roster names no one, so it would remove the whole class; check that it is the right file")
	}
	names, removed := map[string]string{}, map[string]bool{}
	for _, rename := range p.Renamed {
		names[rename.Student.ID] = rename.Name
	}
	for _, student := range p.Absent {
		removed[student.ID] = choices.RemoveAbsent
	}
	students := slices.DeleteFunc(slices.Clone(classroom.Spec.Students), func(student v1alpha1.Student) bool { return removed[student.ID] })
	for i := range students {
		if name, renamed := names[students[i].ID]; renamed {
			students[i].Name = name
		}
	}
	for _, student := range p.Returning {
		if choices.RestoreFiles == nil || !choices.RestoreFiles(student) {
			student.ID, student.Namespace = NewID(), ""
		}
		students = append(students, student)
	}
	for _, person := range p.Added {
		students = append(students, v1alpha1.Student{ID: NewID(), Name: person.Name, Email: person.Email})
	}
	if len(students) > v1alpha1.MaxStudents {
		return fmt.Errorf("the class would have %d students, and the most is %d; split it in two", len(students), v1alpha1.MaxStudents)
	}
	classroom.Spec.Students = students
	return nil
}

// NewID draws an id with 55 random bits, enough never to meet one that a kept
// claim has. The letter in front keeps YAML from reading it as a number.
func NewID() string { return "s" + strings.ToLower(rand.Text()[:11]) }

// byEmail keeps the last student of each address.
func byEmail(students []v1alpha1.Student) map[string]v1alpha1.Student {
	index := make(map[string]v1alpha1.Student, len(students))
	for _, student := range students {
		index[FoldEmail(student.Email)] = student
	}
	return index
}
