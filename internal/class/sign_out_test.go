package class

import (
	"encoding/json"
	"os"
	"strconv"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestVersion1OfSignOutsIsReadAndWritten(t *testing.T) {
	const id = "MFRGGZDFMZTWQ2LK"
	golden, err := os.ReadFile("testdata/sign-outs-v1.json")
	require.NoError(t, err)
	object := &metav1.ObjectMeta{}
	require.NoError(t, json.Unmarshal(golden, &object.Annotations))
	noon := time.Date(2026, 10, 6, 12, 0, 0, 0, time.UTC)
	evening := noon.Add(9*time.Hour + 30*time.Minute)
	assert.True(t, IsSignedOut(object, id, evening))
	assert.True(t, IsSignedOut(object, "other", noon))
	assert.False(t, IsSignedOut(object, "other", evening))
	assert.Subset(t, object.Annotations, signOutChanges(nil, id, evening, evening, noon))
}

func TestSignOutsStayFewAndNoneIsForgottenEarly(t *testing.T) {
	now := time.Now().Truncate(time.Second)
	object := &metav1.ObjectMeta{Annotations: map[string]string{"other": "stays"}}
	signOut := func(id string) {
		for key, value := range signOutChanges(object.Annotations, id, now.Add(time.Hour), now.Add(2*time.Hour), now) {
			if delete(object.Annotations, key); value != nil {
				object.Annotations[key] = value.(string)
			}
		}
	}
	for i := range 3 * maxSignOuts {
		signOut(strconv.Itoa(i))
		require.LessOrEqual(t, len(object.Annotations), maxSignOuts+1)
	}
	for i := range 3 * maxSignOuts {
		assert.True(t, IsSignedOut(object, strconv.Itoa(i), now.Add(time.Hour)), i)
	}
	now = now.Add(3 * time.Hour)
	signOut("last")
	assert.Len(t, object.Annotations, 2)
	assert.Equal(t, "stays", object.Annotations["other"])
}
