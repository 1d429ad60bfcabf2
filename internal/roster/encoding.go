package roster

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/wlynxg/chardet/lookup"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
)

// ErrEncoding is wrapped by the errors that the right Options.Encoding would mend.
var ErrEncoding = errors.New(`save it as "CSV UTF-8", or choose its encoding`)

// Encoding is a choice in a menu of encodings.
type Encoding struct {
	// Name is a value for Options.Encoding.
	Name string
	// Label says which languages it is for.
	Label string
}

// Encodings are those that staff are likely to meet, in the order of a menu. Options.Encoding takes others too.
var Encodings = []Encoding{
	{"UTF-8", "Unicode"},
	{"windows-1252", "Western European"},
	{"macintosh", "Western European, Mac"},
	{"IBM850", "Western European, DOS"},
	{"windows-1250", "Central European"},
	{"ISO-8859-2", "Central European, ISO"},
	{"windows-1257", "Baltic"},
	{"windows-1254", "Turkish"},
	{"windows-1251", "Cyrillic"},
	{"KOI8-R", "Cyrillic, KOI8"},
	{"windows-1253", "Greek"},
	{"windows-1255", "Hebrew"},
	{"windows-1256", "Arabic"},
	{"windows-874", "Thai"},
	{"windows-1258", "Vietnamese"},
	{"Shift_JIS", "Japanese"},
	{"GBK", "Simplified Chinese"},
	{"Big5", "Traditional Chinese"},
	{"windows-949", "Korean"},
	{"UTF-16LE", "Unicode, little-endian"},
	{"UTF-16BE", "Unicode, big-endian"},
}

// String is how a message names the encoding, such as "Windows-1250 (Central European)".
func (e Encoding) String() string {
	title := strings.ToUpper(e.Name[:min(1, len(e.Name))]) + e.Name[min(1, len(e.Name)):]
	if e.Label == "" {
		return title
	}
	return title + " (" + e.Label + ")"
}

// aliases are names that chardet reports or that people type, and that neither index has.
var aliases = map[string]string{
	"utf-8-sig": "utf-8", "latin-1": "latin1", "macroman": "macintosh", "mac-roman": "macintosh",
	"cp932": "shift_jis", "cp949": "windows-949", "cp950": "big5",
}

// encodingNamed returns nil for a name that it does not know. The web's index comes first, since it takes
// ISO-8859-1 and its like for the Windows supersets that spreadsheets write.
func encodingNamed(name string) encoding.Encoding {
	name = strings.ToLower(strings.TrimSpace(name))
	name = cmp.Or(aliases[name], name)
	if found, err := htmlindex.Get(name); err == nil && found != encoding.Replacement {
		return found
	}
	found, _ := lookup.LookupEncoding(name)
	return found
}

// menuEntry gives an encoding the name that it has in Encodings, if it is there.
func menuEntry(name string) Encoding {
	for _, entry := range Encodings {
		if encodingNamed(entry.Name) == encodingNamed(name) {
			return entry
		}
	}
	return Encoding{Name: name}
}

func checkEncoding(name string) error {
	if name == "" || encodingNamed(name) != nil {
		return nil
	}
	var names []string
	for _, entry := range Encodings {
		names = append(names, entry.Name)
	}
	return fmt.Errorf("%s is not a known encoding; choose one of %s", excerpt(name), strings.Join(names, ", "))
}
