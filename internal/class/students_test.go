package class

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestATypedPersonIsStoredAsAnImportWouldStoreThem(t *testing.T) {
	person, err := ParsePerson(" Zoe\u0308  O’Brien\u200e", "<Zoe.O’Brien@Example.edu> ")
	require.NoError(t, err)
	assert.Equal(t, Person{Name: "Zoë O'Brien", Email: "zoe.o'brien@example.edu"}, person)
}

func TestATypedPersonIsRefusedWithTheCause(t *testing.T) {
	for typed, want := range map[Person]error{
		{Email: "tim@example"}:                                               ErrInvalidEmail,
		{Email: "a@example.edu, b@example.edu"}:                              ErrInvalidEmail,
		{Email: "a@example.edu", Name: "\xff"}:                               ErrInvalidName,
		{Email: "a@example.edu", Name: strings.Repeat("Ж", MaxNameLength+1)}: ErrInvalidName,
	} {
		_, err := ParsePerson(typed.Name, typed.Email)
		assert.ErrorIs(t, err, want, typed)
	}
}
