package class

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestVersion1OfTheVisitsIsReadAndWritten(t *testing.T) {
	golden, err := os.ReadFile("testdata/visits-v1.json")
	require.NoError(t, err)
	visits, err := visitsFormat.Decode(golden)
	require.NoError(t, err)
	at := time.Date(2026, 10, 6, 9, 30, 0, 0, time.UTC)
	assert.Equal(t, []Visit{{Email: "lecturer@example.edu", StaffID: "3f9a1c7be042", At: at}}, visits)
	assert.Equal(t, golden, visitsFormat.Encode(visits))
	assert.Equal(t, "visits.json", Member{Classroom: inZurich()}.visitLedger().key())
	assert.Equal(t, at.Add(VisitLength), VisitEnd(visits, "Lecturer@example.edu"))
	assert.Zero(t, VisitEnd(visits, "other@example.edu"))
}

func TestVisitsThatCannotBeReadAreNotTakenForNone(t *testing.T) {
	for text, why := range map[string]string{"": "damaged", `{"version":2}`: "version 2"} {
		_, err := visitsFormat.Decode([]byte(text))
		assert.ErrorContains(t, err, why, text)
	}
}
