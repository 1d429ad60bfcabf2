package class

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/property"
)

var (
	kim  = v1alpha1.Student{ID: "s1", Name: "Kim Lee", Email: "Kim@example.edu", Suspend: true}
	jose = v1alpha1.Student{ID: "s2", Name: "José Núñez", Email: "jose@example.edu"}
)

func imported(people []Person, kept []Home, choices Choices) ([]v1alpha1.Student, error) {
	classroom := &v1alpha1.QiskitClassroom{Spec: v1alpha1.ClassroomSpec{Students: []v1alpha1.Student{kim, jose}}}
	err := Compare(classroom, Import{People: people}, kept).Apply(classroom, choices)
	return classroom.Spec.Students, err
}

func TestNoOneIsRemovedUnlessStaffAsk(t *testing.T) {
	renamed := kim
	renamed.Name = "Kim Park"
	for remove, want := range map[bool][]v1alpha1.Student{false: {renamed, jose}, true: {renamed}} {
		students, err := imported([]Person{{"kim@example.edu", "Kim Park"}}, nil, Choices{RemoveAbsent: remove})
		require.NoError(t, err)
		assert.Equal(t, want, students)
	}
	students, err := imported(nil, nil, Choices{RemoveAbsent: true})
	require.ErrorContains(t, err, "names no one")
	assert.Len(t, students, 2)
}

func TestABareAddressKeepsItsName(t *testing.T) {
	students, err := imported([]Person{{Email: "kim@example.edu"}}, nil, Choices{})
	require.NoError(t, err)
	assert.Equal(t, []v1alpha1.Student{kim, jose}, students)
}

func TestSimilarAddressesGetDifferentIDs(t *testing.T) {
	const long = "a-very-long-prefix-that-two-addresses-have-in-common-and-more"
	students, err := imported([]Person{{Email: "a.b@example.edu"}, {Email: "a-b@example.edu"}, {Email: long + "1@example.edu"}, {Email: long + "2@example.edu"}}, nil, Choices{RemoveAbsent: true})
	require.NoError(t, err)
	ids := map[string]bool{}
	for _, student := range students {
		assert.Regexp(t, `^[a-z][a-z0-9]{11}$`, student.ID)
		ids[student.ID] = true
	}
	assert.Len(t, ids, 4)
}

func TestAClassCannotOutgrowItsLimit(t *testing.T) {
	var people []Person
	for i := range v1alpha1.MaxStudents - 1 {
		people = append(people, Person{Email: fmt.Sprint(i, "@example.edu")})
	}
	_, err := imported(people, nil, Choices{})
	assert.ErrorContains(t, err, "2001 students")
}

func TestAReturningStudentGetsTheHomeThatStaffChoose(t *testing.T) {
	kept := []Home{
		{Person{"BACK@example.edu", "Ada Newer"}, "newer", "own", time.Unix(2, 0)},
		{Person{"back@example.edu", "Ada Older"}, "older", "", time.Unix(1, 0)},
		{Person{"other@example.edu", "Bo"}, "others", "", time.Unix(0, 0)},
	}
	for choice, want := range map[string]v1alpha1.Student{
		"newer":  {ID: "newer", Name: "Ada Newer", Namespace: "own"},
		"older":  {ID: "older", Name: "Ada Older"},
		"others": {},
		"":       {},
	} {
		students, err := imported([]Person{{Email: "back@example.edu"}}, kept, Choices{Homes: []string{choice}})
		require.NoError(t, err)
		if want.Email = "back@example.edu"; want.ID == "" {
			assert.Len(t, students[2].ID, 12)
			want.ID = students[2].ID
		}
		assert.Equal(t, want, students[2], choice)
	}
}

func TestAGuessedEncodingRenamesNoOne(t *testing.T) {
	classroom := &v1alpha1.QiskitClassroom{Spec: v1alpha1.ClassroomSpec{Students: []v1alpha1.Student{kim, jose}}}
	plan := Compare(classroom, Import{EncodingGuessed: true, People: []Person{{kim.Email, "Kim Park"}, {jose.Email, "Josй Nъсez"}}}, nil)
	require.NoError(t, plan.Apply(classroom, Choices{RemoveAbsent: true}))
	assert.Equal(t, []Rename{{jose, "Josй Nъсez"}}, plan.NotRenamed)
	assert.Equal(t, jose, classroom.Spec.Students[1])
	assert.Equal(t, "Kim Park", classroom.Spec.Students[0].Name, "no guess bears on ASCII")
}

func TestImportingTwiceChangesNothing(t *testing.T) {
	email := rapid.SampledFrom([]string{"a@example.edu", "A@example.edu", "b@example.edu", "c@example.edu", "d@example.edu", "kim@example.edu"})
	name := rapid.SampledFrom([]string{"", "Ada", "Bo", "Zoë"})
	person := rapid.Custom(func(t *rapid.T) Person { return Person{Email: email.Draw(t, "email"), Name: name.Draw(t, "name")} })
	property.Check(t, 100, func(t *rapid.T) {
		classroom := &v1alpha1.QiskitClassroom{}
		for i, enrolled := range rapid.SliceOfN(person, 0, 4).Draw(t, "enrolled") {
			classroom.Spec.Students = append(classroom.Spec.Students, v1alpha1.Student{ID: fmt.Sprint("e", i), Name: enrolled.Name, Email: enrolled.Email})
		}
		var kept []Home
		for i, former := range rapid.SliceOfN(person, 0, 4).Draw(t, "former") {
			kept = append(kept, Home{Person: former, ID: fmt.Sprint("k", i)})
		}
		roster := Import{People: rapid.SliceOfN(person, 1, 6).Draw(t, "people"), EncodingGuessed: rapid.Bool().Draw(t, "guessed")}
		choices := Choices{RemoveAbsent: rapid.Bool().Draw(t, "remove"), Homes: rapid.SliceOf(rapid.SampledFrom([]string{"k0", "k1", "k2", "k3"})).Draw(t, "homes")}

		require.NoError(t, Compare(classroom, roster, kept).Apply(classroom, choices))
		once := classroom.DeepCopy()
		require.NoError(t, Compare(classroom, roster, kept).Apply(classroom, choices))
		assert.Equal(t, once, classroom)
		assert.Len(t, ids(once.Spec.Students), len(once.Spec.Students), "an id was given twice")
	})
}
