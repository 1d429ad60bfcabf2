package roster

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/wlynxg/chardet"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	errNotText = fmt.Errorf("this is neither text nor an .xlsx workbook; export the roster as .xlsx or CSV; if it is UTF-16 text, %w", ErrEncoding)

	plainLineEnds = strings.NewReplacer("\x00", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
)

// readEncoded reads a text file in the encoding that options name, or else in the one that chardet finds.
func readEncoded(data []byte, options Options) (Roster, error) {
	name, isGuess := options.Encoding, false
	if name == "" {
		name = detectEncoding(data)
		isGuess = !strings.HasPrefix(name, "UTF-")
	}
	text, err := decode(data, name)
	if err != nil {
		return Roster{}, err
	}
	if before, _, damaged := strings.Cut(text, string(utf8.RuneError)); damaged && !isGuess && !utf8.Valid(data) {
		return Roster{}, fmt.Errorf("row %d is not %s text; %w", strings.Count(before, "\n")+1, menuEntry(name), ErrEncoding)
	}
	roster, err := readText(text, options.EmailDomain)
	if isGuess {
		return reportGuess(roster, err, menuEntry(name))
	}
	return roster, err
}

// reportGuess adds the guess to the outcome of a reading. It can be the cause of an error too, by garbling the headings.
func reportGuess(roster Roster, err error, guess Encoding) (Roster, error) {
	remark := fmt.Errorf("the file is not Unicode, and was read as %s; if names look wrong, %w", guess, ErrEncoding)
	switch {
	case errors.Is(err, ErrOnlyLogins):
		return Roster{}, err
	case err != nil:
		return Roster{}, fmt.Errorf("%w. Also, %w", err, remark)
	}
	roster.GuessedEncoding = guess.Name
	roster.Notes = append([]Note{{Text: remark.Error(), Remedy: ErrEncoding}}, roster.Notes...)
	return roster, nil
}

// detectEncoding does not ask about valid UTF-8, which chardet takes for something else if it has few accents.
func detectEncoding(data []byte) string {
	if utf8.Valid(data) && !isBinary(string(data)) {
		return "UTF-8"
	}
	return chardet.Detect(data).Charset
}

// decode returns data as UTF-8 with plain line ends. A byte order mark outranks the name.
func decode(data []byte, name string) (string, error) {
	source := encodingNamed(name)
	if source == nil {
		if isBinary(string(data)) {
			return "", errNotText
		}
		return "", fmt.Errorf("the file is not Unicode, and its encoding cannot be guessed; %w", ErrEncoding)
	}
	var decoder transform.Transformer = source.NewDecoder()
	// BOMOverride would take UTF-32's mark for UTF-16's.
	if !strings.Contains(strings.ToUpper(name), "UTF-32") {
		decoder = unicode.BOMOverride(decoder)
	}
	text, _, err := transform.String(decoder, string(data))
	if err != nil || isBinary(text) {
		return "", errNotText
	}
	text = strings.TrimRight(strings.TrimPrefix(text, byteOrderMark), "\x00\x1a")
	return plainLineEnds.Replace(strings.ToValidUTF8(text, string(utf8.RuneError))), nil
}

// isBinary allows for a database's export, which may have a stray NUL or be padded with them. Pictures and programs have many.
func isBinary(text string) bool {
	text = strings.TrimRight(text, "\x00")
	return strings.Count(text, "\x00") > 1+len(text)/1000
}
