package roster

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	utf "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// sampleSize is how much of a file is looked at to tell its encoding and separator.
const sampleSize = 64 << 10

var errNotText = errors.New("this is neither text nor an .xlsx workbook; export the roster as .xlsx or CSV")

// decode returns data as UTF-8 with plain line ends, and a note if it had to guess.
func decode(data []byte) (text string, notes []Note, err error) {
	if wide := wideEncoding(data); wide != nil {
		if data, err = wide.NewDecoder().Bytes(data); err != nil {
			return "", nil, errNotText
		}
	}
	data = bytes.TrimRight(bytes.TrimPrefix(data, []byte(byteOrderMark)), "\x00\x1a")
	// A database's export may have a stray NUL. Pictures and programs have many.
	if bytes.Count(data, []byte{0}) > 1+len(data)/1000 {
		return "", nil, errNotText
	}
	text = strings.NewReplacer("\x00", "", "\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(string(data))
	if utf8.ValidString(text) {
		return text, nil, nil
	}
	page := likeliestCodePage(text)
	note := Note{Text: fmt.Sprintf(`the file is not Unicode, and was read as %s; if names look wrong, save it as "CSV UTF-8"`, page.name)}
	return page.decode(text), []Note{note}, nil
}

// wideEncoding recognises UTF-32 by its mark, and UTF-16 also by the zero that goes with each ASCII character.
func wideEncoding(data []byte) encoding.Encoding {
	var zeros [2]int
	sample := data[:min(len(data), sampleSize)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	startsWith := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case startsWith("\xff\xfe\x00\x00"), startsWith("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case startsWith("\xff\xfe"), startsWith("\xfe\xff"), zeros[1] > len(sample)/8+4*zeros[0]:
		return utf.UTF16(utf.LittleEndian, utf.UseBOM)
	case zeros[0] > len(sample)/8+4*zeros[1]:
		return utf.UTF16(utf.BigEndian, utf.UseBOM)
	}
	return nil
}

type codePage struct {
	name     string
	encoding encoding.Encoding
	// alphabets are the letters beyond ASCII that each of its languages has.
	alphabets []string
	// scripts stand in for alphabets where those are not Latin.
	scripts []*unicode.RangeTable
	// hints are headings in its languages that it takes no special letter to spell.
	hints []string
}

var western = []string{"äöüßé", "áéíóúüñ", "àâæçéèêëîïôœùûüÿ", "áàâãçéêíóôõú", "àèéìòù", "åäöéšž", "æøåé", "áðéíóúýþæö"}

// codePages are in order of preference.
var codePages = []codePage{
	{name: "Windows-1252 (Western European)", encoding: charmap.Windows1252, alphabets: western},
	{
		name: "Windows-1250 (Central European)", encoding: charmap.Windows1250,
		alphabets: []string{"ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ"},
		hints:     []string{"nazwisko", "jmeno", "priezvisko", "vezeteknev", "prezime", "priimek", "prenume"},
	},
	{name: "Windows-1254 (Turkish)", encoding: charmap.Windows1254, alphabets: []string{"çğıiöşüâ"}, hints: []string{"soyad", "soyadi", "eposta"}},
	{name: "Mac Roman", encoding: charmap.Macintosh, alphabets: western},
	{name: "DOS code page 850", encoding: charmap.CodePage850, alphabets: western},
	{name: "Windows-1251 (Cyrillic)", encoding: charmap.Windows1251, scripts: []*unicode.RangeTable{unicode.Cyrillic}},
	{name: "Windows-1253 (Greek)", encoding: charmap.Windows1253, scripts: []*unicode.RangeTable{unicode.Greek}},
	{name: "Windows-1255 (Hebrew)", encoding: charmap.Windows1255, scripts: []*unicode.RangeTable{unicode.Hebrew}},
	{name: "Windows-1256 (Arabic)", encoding: charmap.Windows1256, scripts: []*unicode.RangeTable{unicode.Arabic}},
	{name: "Windows-949 (Korean)", encoding: korean.EUCKR, scripts: []*unicode.RangeTable{unicode.Hangul}},
	{name: "Shift JIS (Japanese)", encoding: japanese.ShiftJIS, scripts: []*unicode.RangeTable{unicode.Han, unicode.Hiragana, fullWidthKatakana}},
	{name: "GBK (Simplified Chinese)", encoding: simplifiedchinese.GBK, scripts: []*unicode.RangeTable{unicode.Han}},
	{name: "Big5 (Traditional Chinese)", encoding: traditionalchinese.Big5, scripts: []*unicode.RangeTable{unicode.Han}},
}

// fullWidthKatakana leaves out the half-width forms, as which most bytes of other code pages would pass.
var fullWidthKatakana = &unicode.RangeTable{R16: []unicode.Range16{{Lo: 0x30a1, Hi: 0x30fc, Stride: 1}}}

// decode keeps the lines that are UTF-8 already, since a file may have been put together from two.
func (p codePage) decode(text string) string {
	var out strings.Builder
	decoder := p.encoding.NewDecoder()
	_, singleByte := p.encoding.(*charmap.Charmap)
	for line := range strings.Lines(text) {
		if !singleByte || !utf8.ValidString(line) {
			// These decoders replace what they cannot read, and never fail.
			line, _ = decoder.String(line)
		}
		out.WriteString(line)
	}
	return out.String()
}

// likeliestCodePage is the one that gives the most known headings and the fewest impossible words.
func likeliestCodePage(text string) codePage {
	sample := text[:min(len(text), sampleSize)]
	costs := make([]int, len(codePages))
	for i, page := range codePages {
		number := 0
		for line := range strings.Lines(page.decode(sample)) {
			costs[i] += page.cost(line, number < maxTitleRows)
			number++
		}
	}
	return codePages[slices.Index(costs, slices.Min(costs))]
}

func (p codePage) cost(line string, mayBeHeader bool) int {
	cost := 0
	for word := range strings.FieldsFuncSeq(line, endsWord) {
		ascii := utf8.RuneCountInString(word) == len(word) && !strings.ContainsRune(word, utf8.RuneError)
		switch {
		case !ascii && !p.spells(word):
			cost += 2
		case !mayBeHeader:
		case slices.Contains(p.hints, letters(word)):
			cost -= 4
		case !ascii && headingOf(word) != unknown:
			cost -= 3
		}
	}
	return cost
}

func endsWord(r rune) bool {
	return r < utf8.RuneSelf && !unicode.IsLetter(r) || r == '\u3000'
}

// spells reports whether word could be written in one of the page's languages.
func (p codePage) spells(word string) bool {
	// Punctuation is believable only where it belongs: O’Hara, or a dash that stands alone.
	if word = strings.Trim(word, "\u00a0"); word == "" || word == "–" {
		return true
	}
	if runes := []rune(word); len(runes) > 3 && runes[1] == '’' && strings.ContainsRune("ODLN", runes[0]) && unicode.IsUpper(runes[2]) {
		word = string(runes[2:])
	}
	var special []rune
	previous, capitals := ' ', 0
	for _, r := range word {
		if unicode.IsUpper(r) {
			capitals++
		}
		wrongCase := unicode.IsUpper(r) && unicode.IsLower(previous) && max(r, previous) >= utf8.RuneSelf ||
			unicode.IsLower(r) && unicode.IsUpper(previous) && previous >= utf8.RuneSelf && capitals > 1
		if wrongCase || p.scripts != nil && !unicode.In(r, p.scripts...) {
			return false
		}
		if r >= utf8.RuneSelf {
			special = append(special, unicode.ToLower(r))
		}
		previous = r
	}
	if p.scripts != nil {
		// Where a script has capitals, names begin with one.
		return !unicode.IsLower([]rune(word)[0])
	}
	if len(special) > 2 && len(special) == utf8.RuneCountInString(word) {
		return false
	}
	return slices.ContainsFunc(p.alphabets, func(alphabet string) bool {
		return !slices.ContainsFunc(special, func(r rune) bool { return !strings.ContainsRune(alphabet, r) })
	})
}
