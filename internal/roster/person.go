package roster

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var (
	colourCode = regexp.MustCompile(`\x1b\[[0-9;]*m`)
	// nameSuffix follows a comma without being a given name.
	nameSuffix = regexp.MustCompile(`^((?i:jr|sr|ph\.?d|esq)|II|III|IV|M\.?D|[BM]\.?Sc)\.?$`)
)

func isEmail(text string) bool {
	if !strings.Contains(text, "@") {
		return false
	}
	_, valid := class.ParseEmail(text)
	return valid
}

// tidy leaves what a person sees of a cell, on one line.
func tidy(text string) string {
	if strings.Contains(text, "\x1b") {
		text = colourCode.ReplaceAllString(text, "")
	}
	return class.Tidy(text)
}

// settle tidies text until that changes nothing, so that an export of it reads back the same.
func settle(text string) string {
	for {
		tidied := tidy(text)
		if tidied == text {
			return text
		}
		text = tidied
	}
}

// uninvert turns "Okafor, Ada" round, and leaves "Ada Okafor, Jr." alone.
func uninvert(name string) string {
	parts, suffixes := splitName(name)
	if len(parts) > 1 && !isEastAsian(strings.Join(parts, "")) {
		parts = append(parts[1:], parts[0])
	}
	return joinName(parts, suffixes)
}

// fullNameOf joins the halves of a name in the order that its script is written in.
func fullNameOf(given, family string) string {
	halves := []string{given, family}
	if isEastAsian(given + family) {
		halves = []string{family, given}
	}
	var words, suffixes []string
	for _, half := range halves {
		w, s := splitName(half)
		words, suffixes = append(words, w...), append(suffixes, s...)
	}
	return joinName(words, suffixes)
}

// isEastAsian reports whether a name is in Chinese, Japanese or Korean script, where the family name comes first.
func isEastAsian(name string) bool {
	has := func(scripts ...*unicode.RangeTable) bool {
		return strings.ContainsFunc(name, func(r rune) bool { return unicode.In(r, scripts...) })
	}
	return has(unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) && !has(unicode.Latin)
}

func splitName(name string) (parts, suffixes []string) {
	for part := range strings.SplitSeq(name, ",") {
		switch part = strings.TrimSpace(part); {
		case part == "":
		case len(parts) > 0 && nameSuffix.MatchString(part):
			suffixes = append(suffixes, part)
		default:
			parts = append(parts, part)
		}
	}
	return parts, suffixes
}

func joinName(parts, suffixes []string) string {
	return strings.Join(append([]string{strings.Join(parts, " ")}, suffixes...), ", ")
}

// letters reduces text to its letters, in lower case and without accents, for comparing.
func letters(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == 'ı':
			return 'i'
		case unicode.IsLetter(r):
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFKD.String(text))
}
