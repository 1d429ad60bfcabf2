package class

import (
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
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
