package class

import (
	"encoding/json"
	"fmt"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/test/property"
)

// laterStudent is a student as a later release might store them.
type laterStudent struct {
	v1alpha1.Student
	Later string `json:"later,omitempty"`
}

type laterClassroom struct {
	Spec struct {
		Students []laterStudent `json:"students,omitempty"`
	} `json:"spec"`
}

func TestAnEditNeverErasesAFieldThatItDoesNotKnow(t *testing.T) {
	property.Check(t, 100, func(t *rapid.T) {
		var stored, want laterClassroom
		var before, after []v1alpha1.Student
		for i := range rapid.IntRange(0, 6).Draw(t, "size") {
			student := laterStudent{v1alpha1.Student{ID: fmt.Sprint("s", i), Name: "Name", Email: fmt.Sprint(i, "@example.edu")}, fmt.Sprint("later", i)}
			stored.Spec.Students, before = append(stored.Spec.Students, student), append(before, student.Student)
			switch rapid.SampledFrom([]string{"keep", "remove", "edit", "unname", "rehome"}).Draw(t, "change") {
			case "remove":
				continue
			case "edit":
				student.Email, student.Suspend = "new"+student.Email, true
			case "unname":
				student.Name = ""
			case "rehome":
				student.ID, student.Namespace = "new"+student.ID, "own"
			}
			want.Spec.Students, after = append(want.Spec.Students, student), append(after, student.Student)
		}
		for i := range rapid.IntRange(0, 2).Draw(t, "added") {
			added := v1alpha1.Student{ID: fmt.Sprint("n", i), Email: fmt.Sprint("n", i, "@example.edu")}
			want.Spec.Students, after = append(want.Spec.Students, laterStudent{Student: added}), append(after, added)
		}

		patch, err := jsonpatch.DecodePatch(encode(t, studentChanges(before, after)))
		require.NoError(t, err)
		patched, err := patch.Apply(encode(t, stored))
		require.NoError(t, err)
		var got laterClassroom
		require.NoError(t, json.Unmarshal(patched, &got))
		assert.JSONEq(t, string(encode(t, want)), string(encode(t, got)))
	})
}

func encode(t require.TestingT, value any) []byte {
	encoded, err := json.Marshal(value)
	require.NoError(t, err)
	return encoded
}
