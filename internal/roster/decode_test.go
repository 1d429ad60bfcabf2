package roster

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// encoded is a roster of one student.
func encoded(t *testing.T, as encoding.Encoding, name string) string {
	t.Helper()
	file, err := as.NewEncoder().String("Name;Email\r\n" + name + ";a@example.org\r\n")
	require.NoError(t, err)
	return file
}

func TestUnicodeIsReadExactlyAndIsNoGuess(t *testing.T) {
	for _, as := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		utf32.UTF32(utf32.LittleEndian, utf32.UseBOM), utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
	} {
		for _, name := range []string{"Ada", "Zoë Müller", "Ã©"} {
			roster := read(t, encoded(t, as, name))
			assert.Equal(t, name, roster.People[0].Name, as)
			assert.Empty(t, roster.GuessedEncoding, as)
			assert.Empty(t, roster.Notes, as)
		}
	}
}

func TestOtherTextGetsAGuessAndANoteThatNamesIt(t *testing.T) {
	for _, test := range []struct{ encoding, name, note string }{
		{"windows-1252", "Søren Peña", "read as Windows-1252 (Western European)"},
		{"windows-1251", "Ольга Смирнова", "read as Windows-1251 (Cyrillic)"},
	} {
		roster := read(t, encoded(t, encodingNamed(test.encoding), test.name))
		assert.Equal(t, test.name, roster.People[0].Name)
		assert.Equal(t, test.encoding, roster.GuessedEncoding)
		require.Len(t, roster.Notes, 1)
		assert.Contains(t, roster.Notes[0].Text, test.note)
		assert.ErrorIs(t, roster.Notes[0].Remedy, ErrEncoding)
	}
}

func TestEveryEncodingOfTheMenuOverridesTheGuess(t *testing.T) {
	names := map[string]string{
		"UTF-8": "Zoë", "windows-1252": "Søren", "macintosh": "Zoë", "IBM850": "Müller", "windows-1250": "Łucja Dvořák",
		"ISO-8859-2": "Šárka", "windows-1257": "Jānis", "windows-1254": "Çağla Işık", "windows-1251": "Ольга", "KOI8-R": "Ольга",
		"windows-1253": "Ελένη", "windows-1255": "נועה", "windows-1256": "ليلى", "windows-874": "สมชาย", "windows-1258": "Đăng",
		"Shift_JIS": "山田", "GBK": "王芳", "Big5": "陳怡君", "windows-949": "박서연", "UTF-16LE": "Ольга", "UTF-16BE": "Ольга",
	}
	require.Len(t, Encodings, len(names))
	for _, entry := range Encodings {
		roster := readWith(t, encoded(t, encodingNamed(entry.Name), names[entry.Name]), Options{Encoding: entry.Name})
		assert.Equal(t, names[entry.Name], roster.People[0].Name, entry)
		assert.Empty(t, roster.GuessedEncoding, entry)
		assert.Empty(t, roster.Notes, entry)
	}
}

func TestAnEncodingHasItsUsualNames(t *testing.T) {
	for name, want := range map[string]string{
		"CP1250": "windows-1250", "latin1": "windows-1252", "ISO-8859-9": "windows-1254", "cp850": "IBM850", "MacRoman": "macintosh",
		"CP932": "Shift_JIS", "CP949": "windows-949", "EUC-KR": "windows-949", "GB2312": "GBK", "utf8": "UTF-8", "EUC-JP": "EUC-JP",
	} {
		require.NoError(t, checkEncoding(name))
		assert.Equal(t, want, menuEntry(name).Name)
	}
}

func TestAByteOrderMarkOutranksTheOption(t *testing.T) {
	assert.Equal(t, "Zoë", readWith(t, encoded(t, unicode.UTF8BOM, "Zoë"), Options{Encoding: "windows-1250"}).People[0].Name)
}

func TestTextThatIsNotInItsEncodingIsRefused(t *testing.T) {
	western := encoded(t, charmap.Windows1252, "Zoë")
	for name, test := range map[string]struct{ file, encoding, want string }{
		"an error after a guess": {western + "Bo;bo@", "", "was read as Windows-1252"},
		"an unknown name":        {western, "klingon", `"klingon" is not a known encoding; choose one of UTF-8, windows-1252`},
		"the wrong one":          {western, "utf-8", "row 2 is not UTF-8 (Unicode) text"},
		"a mark that is untrue":  {byteOrderMark + western, "", "row 2 is not UTF-8 (Unicode) text"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(test.file), Options{Encoding: test.encoding})
			assert.ErrorContains(t, err, test.want)
		})
	}
}

func TestUTF16WithNoMarkAndFewLatinLettersAsksForItsEncoding(t *testing.T) {
	file := encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "Ольга Смирнова")
	_, err := Read(strings.NewReader(file), Options{})
	assert.ErrorIs(t, err, ErrEncoding)
}
