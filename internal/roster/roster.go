// Package roster reads class lists in the shapes that teaching staff have them,
// and writes tables that are safe to open in a spreadsheet.
package roster

import (
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// MaxSize is the most bytes that a roster may have, packed or unpacked.
const MaxSize = 10 << 20

// Note tells staff of something that was skipped, merged or assumed.
type Note struct {
	// Row counts from 1. It is 0 in a note on the whole file.
	Row  int
	Text string
	// Remedy is ErrEncoding or ErrOnlyLogins if the note asks for that option, and else nil.
	Remedy error
}

func (n Note) String() string {
	if n.Row == 0 {
		return n.Text
	}
	return fmt.Sprintf("row %d: %s", n.Row, n.Text)
}

// Roster is what a file says.
type Roster struct {
	// People are in the file's order. Each has an address of their own, and would pass a classroom's validation.
	People []class.Person
	Notes  []Note
	// GuessedEncoding names the encoding if it was a guess, which may have misspelled the names.
	// It is the Name in Encodings, where that has the encoding.
	GuessedEncoding string
}

// Options say what a file cannot. The zero value suits most files.
type Options struct {
	// Encoding is the name of a text file's encoding. Empty means that it is detected.
	Encoding string
	// EmailDomain turns logins into addresses, for the students who have none.
	EmailDomain string
}

var (
	errNoAddresses = errors.New(`the roster has no e-mail addresses; add a column "Email" with each student's address`)
	errTooLarge    = fmt.Errorf("the roster is larger than %d MB; keep only the names and e-mail addresses", MaxSize>>20)
	errTooMany     = fmt.Errorf("the roster has more than %d students; split the class in two", v1alpha1.MaxStudents)
)

// Read tells the format from the content. Its errors are written for staff, and
// a roster with no one in it is one.
func Read(r io.Reader, options Options) (Roster, error) {
	if err := checkEncoding(options.Encoding); err != nil {
		return Roster{}, err
	}
	domain, err := parseDomain(options.EmailDomain)
	if err != nil {
		return Roster{}, err
	}
	options.EmailDomain = domain
	data, err := io.ReadAll(io.LimitReader(r, MaxSize+1))
	switch {
	case err != nil:
		return Roster{}, fmt.Errorf("reading the roster: %w", err)
	case len(data) > MaxSize:
		return Roster{}, errTooLarge
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return readWorkbook(data, domain)
	case bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")):
		return Roster{}, errors.New("this is an old .xls workbook, or one with a password; save it as .xlsx or CSV, without a password")
	case bytes.HasPrefix(data, []byte("%PDF-")):
		return Roster{}, errors.New("this is a PDF; export the roster as .xlsx or CSV")
	}
	return readEncoded(data, options)
}

// builder gathers people, whatever the format.
type builder struct {
	roster Roster
	seen   map[string]sighting
}

type sighting struct{ row, index int }

// maxNotes keeps a wrong file from filling a screen with them.
const maxNotes = 200

func (b *builder) note(row int, format string, args ...any) {
	b.addNote(Note{Row: row, Text: fmt.Sprintf(format, args...)})
}

func (b *builder) addNote(note Note) {
	switch count := len(b.roster.Notes); {
	case count < maxNotes:
		b.roster.Notes = append(b.roster.Notes, note)
	case count == maxNotes:
		b.roster.Notes = append(b.roster.Notes, Note{Row: note.Row, Text: "there are more notes from here on, which are not shown"})
	}
}

func (b *builder) add(row int, address, name string) error {
	address, name = settle(address), settle(name)
	email, valid := class.ParseEmail(address)
	if !valid {
		return fmt.Errorf("row %d: %s is not an e-mail address; correct it or remove the row", row, excerpt(address))
	}
	if len([]rune(name)) > class.MaxNameLength {
		return fmt.Errorf("row %d: the name %s has more than %d characters; shorten it", row, excerpt(name), class.MaxNameLength)
	}
	if first, repeated := b.seen[email]; repeated {
		b.merge(row, first, name)
		return nil
	}
	if len(b.roster.People) == v1alpha1.MaxStudents {
		return errTooMany
	}
	if b.seen == nil {
		b.seen = map[string]sighting{}
	}
	b.seen[email] = sighting{row: row, index: len(b.roster.People)}
	b.roster.People = append(b.roster.People, class.Person{Email: email, Name: name})
	return nil
}

func (b *builder) merge(row int, first sighting, name string) {
	person := &b.roster.People[first.index]
	if person.Name == "" {
		person.Name = name
	}
	if name == "" || name == person.Name {
		b.note(row, "merged with row %d, which also has %s", first.row, person.Email)
		return
	}
	b.note(row, "merged with row %d, which also has %s; kept the name %s, not %s", first.row, person.Email, excerpt(person.Name), excerpt(name))
}

func (b *builder) finish() (Roster, error) {
	if len(b.roster.People) == 0 {
		return Roster{}, errNoAddresses
	}
	return b.roster, nil
}

// excerpt quotes a user's text for a message, short and without control characters.
func excerpt(text string) string {
	const most = 60
	count := 0
	for offset := range text {
		if count++; count > most {
			return fmt.Sprintf("%q", text[:offset]+"…")
		}
	}
	return fmt.Sprintf("%q", text)
}
