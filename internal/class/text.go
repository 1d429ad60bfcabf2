package class

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Tidy leaves what a person sees of a name or an address, on one line, so that it is the same whether it was typed or imported.
func Tidy(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '’' || r == '‘':
			// Word processors curl apostrophes, which is no change of name or address.
			return '\''
		case r == '\u200c' || r == '\u200d':
			// Persian and Indic names are spelled with these joiners.
			return r
		case unicode.In(r, unicode.Cc, unicode.Cf):
			return -1
		}
		return r
	}, text)
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}
