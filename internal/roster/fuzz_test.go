package roster

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// FuzzRead checks that whatever is accepted would pass a classroom's schema and
// survive an export, and that no message can steer a terminal.
func FuzzRead(f *testing.F) {
	for _, text := range shapes {
		f.Add([]byte(text))
	}
	for _, text := range onlyLogins(f) {
		f.Add([]byte(text))
	}
	f.Add([]byte(xlsx(f, students)))
	f.Add([]byte("\xff\xfea\x00@\x00b\x00.\x00c\x00"))
	f.Add([]byte("name;email\n=Ren\xe9;a@example.org"))
	f.Fuzz(func(t *testing.T, data []byte) {
		printable := func(text string) {
			require.True(t, utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl), "%q", text)
		}
		roster, err := Read(bytes.NewReader(data), Options{})
		if errors.Is(err, ErrOnlyLogins) || errors.Is(err, errNoAddresses) {
			printable(err.Error())
			roster, err = Read(bytes.NewReader(data), withDomain)
		}
		if err != nil {
			printable(err.Error())
			return
		}
		for _, note := range roster.Notes {
			printable(note.String())
		}
		require.NotEmpty(t, roster.People)
		rows := [][]string{{"email", "name"}}
		for _, person := range roster.People {
			printable(person.Name + person.Email)
			require.Regexp(t, `^[^\x00-\x20@]+@[^\x00-\x20@]+$`, person.Email)
			require.LessOrEqual(t, len(person.Email), class.MaxEmailLength)
			require.LessOrEqual(t, utf8.RuneCountInString(person.Name), class.MaxNameLength)
			rows = append(rows, []string{person.Email, person.Name})
		}
		var export bytes.Buffer
		require.NoError(t, WriteCSV(&export, rows))
		again, err := Read(&export, Options{})
		require.NoError(t, err)
		require.Equal(t, roster.People, again.People)
	})
}
