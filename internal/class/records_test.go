package class

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func TestVersion1OfTheHomeRecordIsReadAndWritten(t *testing.T) {
	golden, err := os.ReadFile("testdata/homes-v1.json")
	require.NoError(t, err)
	secret := &corev1.Secret{Data: map[string][]byte{"homes.json": golden}}
	record, err := ReadHomeRecord(secret)
	require.NoError(t, err)
	assert.Equal(t, HomeRecord{"s1": "kim", "s7f3a9c2": "ada"}, record)
	assert.Equal(t, secret.Data, record.SecretData())
}

func TestAHomeRecordThatCannotBeReadIsNotTakenForEmpty(t *testing.T) {
	for text, why := range map[string]string{"": "damaged", `{"version":1,"namespaces":[]}`: "damaged", `{"version":2}`: "version 2"} {
		_, err := ReadHomeRecord(&corev1.Secret{Data: map[string][]byte{"homes.json": []byte(text)}})
		assert.ErrorContains(t, err, why, text)
	}
}

func TestAStudentsSecretKeepsItsKeys(t *testing.T) {
	stored := map[string][]byte{"name": []byte("kim"), "email": []byte("kim@example.edu"), "enrolment": []byte("first")}
	assert.Equal(t, stored, Member{Student: v1alpha1.Student{Email: "kim@example.edu"}}.SecretData(Enrolment{Secret: "first"}, ""))
	assert.Equal(t, Person{Email: "kim@example.edu"}, PersonIn(&corev1.Secret{Data: stored}), "the stand-in for a name came back as one")
}

func TestTheOptionalKeysOfASecretKeepTheirNames(t *testing.T) {
	data := Member{Student: v1alpha1.Student{Email: "t@example.edu"}, IsStaff: true}.SecretData(Enrolment{Secret: "first", Revision: "r1"}, "https://lab.example.edu")
	assert.Subset(t, data, map[string][]byte{"replace-links": []byte("r1"), "console-url": []byte("https://lab.example.edu"), "staff": []byte("true")})
}
