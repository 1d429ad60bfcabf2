package coursework

import (
	"os"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client/fake"
	"sigs.k8s.io/yaml"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func readGolden(t *testing.T, name string, into any) {
	content, err := os.ReadFile("testdata/" + name)
	require.NoError(t, err)
	require.NoError(t, yaml.UnmarshalStrict(content, into))
}

func goldenRecord(t *testing.T) *corev1.Secret {
	secret := &corev1.Secret{Data: map[string][]byte{}}
	readGolden(t, "record-v1.yaml", secret)
	for key, value := range secret.StringData {
		secret.Data[key] = []byte(value)
	}
	return secret
}

func TestARecordOfVersion1IsReadAndWrittenWhole(t *testing.T) {
	secret := goldenRecord(t)
	record, err := Decode(secret)
	require.NoError(t, err)
	assert.Equal(t, secret.Data, record.Encode())

	assignment := dueAssignment()
	assignment.Spec.Material = v1alpha1.Digest(strings.Repeat("a", 64))
	assignment.Annotations = map[string]string{v1alpha1.AnnotationCollectFrom + kim.ID: "1"}
	standing := StandingOf(assignment, kim, secret)
	assert.Equal(t, StateLate, standing.State())
	assert.True(t, standing.HasMaterial())
	assert.False(t, standing.IsToBeCollected(due.AddDate(0, 1, 0)), "a press that was carried out is not carried out again")
	assert.Equal(t, "The copy was made 16 hours after it was due; with later changes in it. A symlink was left out.", standing.Remark())
}

func TestABoardOfVersion1HidesWhatWasTakenDown(t *testing.T) {
	removals, classroom := &corev1.ConfigMap{}, phys()
	readGolden(t, "board-v1.yaml", removals)
	cluster := fake.NewClientBuilder().WithObjects(goldenRecord(t), removals).Build()
	classroom.Spec.Sharing = true
	board, err := BoardOf(t.Context(), cluster, cluster, classroom)
	require.NoError(t, err)
	require.Len(t, board, 1)
	assert.Equal(t, "Teleportation", board[0].Title)
	assert.EqualValues(t, "coursework/teaching/phys/sent/kim/5e1f00000001.zip", board[0].Place())

	classroom.Spec.Students = nil
	board, err = BoardOf(t.Context(), cluster, cluster, classroom)
	require.NoError(t, err)
	assert.Empty(t, board, "the posts of someone who has left")
}

func TestARecordThatCannotBeReadIsOneStudentsTrouble(t *testing.T) {
	for key, cause := range map[string]string{"version": "this release reads version 1", "assignment.phys-ps1": "is damaged"} {
		secret := goldenRecord(t)
		secret.Data[key] = []byte("2")
		if record, err := Decode(secret); key == "version" {
			require.Error(t, err)
		} else {
			assert.True(t, record.IsDamaged("phys-ps1"))
			assert.Equal(t, secret.Data, record.Encode(), "nothing is written over it")
		}
		status := Tally(Records{kim.ID: secret}.Standings(phys(), dueAssignment()))
		require.Len(t, status.Problems, 1)
		assert.Equal(t, v1alpha1.ReasonRecordDamaged, status.Problems[0].Reason)
		assert.Contains(t, status.Problems[0].Message, cause)
	}
}
