package console

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// search is the folded words that staff typed.
type search []string

func parseSearch(text string) search { return strings.Fields(fold(text)) }

// finds reports whether each word is part of shown, the folded text of the student's row. An id is
// random and not on the page, so it matches only whole, alone or as the playground's name.
func (s search) finds(student v1alpha1.StudentRef, shown string) bool {
	return !slices.ContainsFunc(s, func(word string) bool {
		return !strings.Contains(shown, word) && word != student.ID && word != student.PlaygroundName()
	})
}

// apostrophes are what keyboards, phones and spreadsheets put in O'Brien.
const apostrophes = "'`‘’ʼʻ´"

// strokes are the letters whose mark Unicode does not treat as an accent.
var strokes = map[rune]rune{'ł': 'l', 'ø': 'o', 'đ': 'd', 'ı': 'i'}

// fold drops case, accents and apostrophes, so that "nunez" finds Núñez and sorts beside it.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		switch r = unicode.ToLower(r); {
		case 'a' <= r && r <= 'z':
			return r
		case strings.ContainsRune(apostrophes, r), r > unicode.MaxASCII && unicode.Is(unicode.Mn, r):
			return -1
		default:
			return cmp.Or(strokes[r], r)
		}
	}, norm.NFD.String(text))
}
