package console

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// search is the folded words that staff typed.
type search []string

func parseSearch(text string) search { return strings.Fields(fold(text)) }

// finds reports whether each word is part of shown, the folded text of the student's row. An id is
// random and not on the page, so it matches only whole, alone or as the playground's name.
func (s search) finds(student *studentState, shown string) bool {
	return !slices.ContainsFunc(s, func(word string) bool {
		return !strings.Contains(shown, word) && word != student.ID && word != student.Ref().PlaygroundName()
	})
}

// apostrophes are what keyboards, phones and spreadsheets put in O'Brien.
const apostrophes = "'`‘’ʼʻ´"

// fold drops case, accents and apostrophes, so that "nunez" finds Núñez and sorts beside it.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if (r < 'a' || r > 'z') && strings.ContainsRune(apostrophes, r) || r > unicode.MaxASCII && unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(text))
}
