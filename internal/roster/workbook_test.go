package roster

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
)

type sheet struct {
	name   string
	hidden bool
	rows   [][]any
}

var (
	students = sheet{name: "Students", rows: [][]any{{"Optics"}, {}, {nil, "No.", "Surname", "Given name", "Email"}, {nil, 1, "Okafor", "Ada", "ada.okafor@example.org"}, {nil, 2, "Müller", "Zoë", "zm@example.org"}}}
	tutors   = sheet{name: "Tutors", rows: [][]any{{"Email"}, {"t@example.org"}}}
)

func xlsx(t testing.TB, sheets ...sheet) string {
	t.Helper()
	file := excelize.NewFile()
	for _, sheet := range sheets {
		_, err := file.NewSheet(sheet.name)
		require.NoError(t, err)
		for i, row := range sheet.rows {
			require.NoError(t, file.SetSheetRow(sheet.name, fmt.Sprint("A", i+1), &row))
		}
		require.NoError(t, file.SetSheetVisible(sheet.name, !sheet.hidden))
	}
	data, err := file.WriteToBuffer()
	require.NoError(t, err)
	return data.String()
}

// forged is a workbook with the XML of its rows and shared strings given outright.
func forged(t *testing.T, rows, shared string) string {
	t.Helper()
	return withParts(t, map[string]string{
		"xl/worksheets/sheet1.xml": "<worksheet><sheetData>" + rows + "</sheetData></worksheet>",
		"xl/sharedStrings.xml":     `<sst xmlns="` + excelize.NameSpaceSpreadSheet.Value + `">` + shared + "</sst>",
	})
}

// withParts is a workbook of one student, with these parts replaced or added.
func withParts(t *testing.T, parts map[string]string) string {
	t.Helper()
	original := xlsx(t, sheet{name: "Sheet1", rows: [][]any{{"a@example.org"}}})
	source, err := zip.NewReader(strings.NewReader(original), int64(len(original)))
	require.NoError(t, err)
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, part := range source.File {
		if parts[part.Name] == "" {
			require.NoError(t, archive.Copy(part))
		}
	}
	for name, content := range parts {
		w, err := archive.Create(name)
		require.NoError(t, err)
		_, err = io.WriteString(w, content)
		require.NoError(t, err)
	}
	require.NoError(t, archive.Close())
	return data.String()
}

func TestAWorkbookGivesItsOneSheetOfPeople(t *testing.T) {
	for name, sheets := range map[string][]sheet{
		"after a cover":         {{name: "Cover", rows: [][]any{{"Winter term"}}}, students},
		"beside a hidden sheet": {students, {name: "Old", hidden: true, rows: tutors.rows}},
		"and its copy":          {students, {name: "Copy", rows: students.rows}},
		"all in one column":     {{name: "CSV", rows: [][]any{{"name;email"}, {"Ada Okafor;ada.okafor@example.org"}, {"Zoë Müller;zm@example.org"}}}},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, wholeClass, read(t, xlsx(t, sheets...)).People) })
	}
}

func TestRowsNeedNoNumbers(t *testing.T) {
	rows := `<row><c t="str"><v>a@example.org</v></c></row><row><c t="str"><v>b@example.org</v></c></row><row><c t="str"><v>c@example.org</v></c></row>`
	assert.Len(t, read(t, forged(t, rows, "")).People, 3)
}

func TestAWorkbookThatIsUnclearOrCostlyIsRefused(t *testing.T) {
	for name, test := range map[string]struct{ file, want string }{
		"two lists":        {xlsx(t, students, tutors), `"Students" and "Tutors" both list people`},
		"no one":           {xlsx(t), "no e-mail addresses"},
		"a bad address":    {xlsx(t, sheet{name: "A", rows: [][]any{{"Name", "Email"}, {}, {"Bo", "bo@"}}}), `sheet "A": row 3`},
		"cut short":        {xlsx(t, students)[:500], "damaged"},
		"broken XML":       {forged(t, `<row><c t="str"><v>a@example.org</v></c></row><row><c`, ""), "damaged"},
		"a zip bomb":       {forged(t, strings.Repeat(" ", MaxSize), ""), "unpacked"},
		"a cell in a cell": {forged(t, `<row><c t="s"><c><v>0</v></c></c></row>`, "<si><t>a@example.org</t></si>"), "damaged"},
		"sparse":           {forged(t, strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 5000), ""), "cells"},
		"endless":          {forged(t, `<row r="2000000000"><c><v>1</v></c></row>`, ""), "damaged"},
		"one long string in every cell": {
			forged(t, "<row>"+strings.Repeat(`<c t="s"><v>0</v></c>`, 10000)+"</row>", "<si><t>"+strings.Repeat("a", 30000)+"</t></si>"), "unpacked",
		},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := Read(strings.NewReader(test.file), Options{})
			assert.ErrorContains(t, err, test.want)
		})
	}
}
