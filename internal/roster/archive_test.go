package roster

import (
	"runtime"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// filled is a part with one piece repeated to nearly the size limit, where inside has a *.
func filled(root, inside, piece string) string {
	return "<" + root + ` xmlns="` + excelize.NameSpaceSpreadSheet.Value + `">` +
		strings.Replace(inside, "*", strings.Repeat(piece, 10_000_000/len(piece)), 1) + "</" + root + ">"
}

// readCounting also returns how many bytes were allocated, which is more than were ever held at once.
func readCounting(file string) (roster Roster, allocated uint64, err error) {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	roster, err = Read(strings.NewReader(file), Options{})
	runtime.ReadMemStats(&after)
	return roster, after.TotalAlloc - before.TotalAlloc, err
}

func TestPartsThatARosterDoesNotNeedCostNoMemory(t *testing.T) {
	for part, content := range map[string]string{
		"xl/styles.xml":       filled("styleSheet", "<cellXfs>*</cellXfs>", "<xf/>"),
		"xl/calcChain.xml":    filled("calcChain", "*", "<c/>"),
		"xl/theme/theme1.xml": filled("theme", "*", "<a>"),
		"xl/media/image1.bmp": strings.Repeat("\x00", 10_000_000),
		"customXml/item1.xml": "\xff\xfe<\x00a\x00/\x00>\x00",
	} {
		t.Run(part, func(t *testing.T) {
			roster, allocated, err := readCounting(withParts(t, map[string]string{part: content}))
			require.NoError(t, err)
			assert.Equal(t, []class.Person{{Email: "a@example.org"}}, roster.People)
			assert.Less(t, allocated, uint64(16<<20))
		})
	}
}

func TestAPartThatWouldFillMemoryIsRefusedByName(t *testing.T) {
	const sheet, shared = "xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"
	for name, test := range map[string]struct{ part, content, want string }{
		"empty strings":   {shared, filled("sst", "*", "<si/>"), "more than 150000 entries"},
		"runs of text":    {shared, filled("sst", "<si>*</si>", "<r/>"), "more than 150000 entries"},
		"runs in a cell":  {sheet, filled("worksheet", "<sheetData><row><c><is>*</is></c></row></sheetData>", "<r/>"), "more than 150000 entries"},
		"defined names":   {"xl/workbook.xml", filled("workbook", "<definedNames>*</definedNames>", "<definedName/>"), "more than 150000 entries"},
		"relationships":   {"xl/_rels/workbook.xml.rels", filled("Relationships", "*", "<Relationship/>"), "more than 150000 entries"},
		"nesting":         {sheet, filled("worksheet", "*", "<row>"), "nested more than 64 deep"},
		"an endless tag":  {sheet, filled("worksheet", "<row */>", `a="" `), "more than 512 KB"},
		"many attributes": {sheet, filled("worksheet", "*", "<row"+strings.Repeat(` a=""`, 1000)+"/>"), "more than 256 attributes"},
	} {
		t.Run(name, func(t *testing.T) {
			_, allocated, err := readCounting(withParts(t, map[string]string{test.part: test.content}))
			require.ErrorContains(t, err, test.want)
			require.ErrorContains(t, err, test.part)
			assert.Less(t, allocated, uint64(128<<20))
		})
	}
}

func TestOneLongStringAmongManyShortOnesIsRead(t *testing.T) {
	rows := `<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c>` + strings.Repeat(`<c t="s"><v>2</v></c>`, 1000) + "</row>"
	shared := "<si><t>a@example.org</t></si><si><t>" + strings.Repeat("1", 30000) + "</t></si><si><t>1</t></si>"
	assert.Len(t, read(t, forged(t, rows, shared)).People, 1)
}

func TestUnreadableTextIsNotTakenForNone(t *testing.T) {
	for _, part := range []string{"xl/worksheets/sheet1.xml", "xl/sharedStrings.xml"} {
		_, err := Read(strings.NewReader(withParts(t, map[string]string{part: "\xff"})), Options{})
		assert.ErrorIs(t, err, errNotWorkbook, part)
	}
}
