package class

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

var (
	kim  = v1alpha1.Student{ID: "s1", Name: "Kim Lee", Email: "Kim@example.edu", Suspend: true}
	jose = v1alpha1.Student{ID: "s2", Name: "José Núñez", Email: "jose@example.edu"}
)

func imported(people []Person, former []v1alpha1.Student, choices Choices) ([]v1alpha1.Student, error) {
	classroom := &v1alpha1.QiskitClassroom{Spec: v1alpha1.ClassroomSpec{Students: []v1alpha1.Student{kim, jose}}}
	err := Compare(classroom, people, former).Apply(classroom, choices)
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

func TestOldFilesAreGivenBackOnlyIfStaffAgree(t *testing.T) {
	former := []v1alpha1.Student{{ID: "older", Email: "back@example.edu"}, {ID: "old", Email: "BACK@example.edu", Namespace: "own"}}
	for _, agree := range []bool{true, false} {
		students, err := imported([]Person{{Email: "back@example.edu"}}, former, Choices{RestoreFiles: func(v1alpha1.Student) bool { return agree }})
		require.NoError(t, err)
		assert.Equal(t, agree, students[2].ID == "old")
		assert.Equal(t, agree, students[2].Namespace == "own")
	}
}

func TestAClassCannotOutgrowItsLimit(t *testing.T) {
	var people []Person
	for i := range v1alpha1.MaxStudents - 1 {
		people = append(people, Person{Email: fmt.Sprint(i, "@example.edu")})
	}
	_, err := imported(people, nil, Choices{})
	assert.ErrorContains(t, err, "2001 students")
}
