package roster

import (
	"encoding/csv"
	"io"
	"regexp"
	"strings"
)

// byteOrderMark makes Excel read a CSV file as UTF-8.
const byteOrderMark = "\ufeff"

// A formula can also begin after a semicolon or a tab, where a spreadsheet set
// for another country starts a new cell. Apostrophes that are already there get
// one more, so that taking one away always gives the text back.
var (
	formula = regexp.MustCompile(`(^|[;\t\r\n])([\s\pZ"']*[=+\-@＝＋－＠])`)
	guarded = regexp.MustCompile(`(^|;)'([\s\pZ"']*[=+\-@＝＋－＠])`)
)

// WriteCSV writes rows for a spreadsheet to open. A cell that would be taken for
// a formula gets an apostrophe in front, which Read takes off again.
func WriteCSV(w io.Writer, rows [][]string) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	return WritePlainCSV(w, rows)
}

// WritePlainCSV is WriteCSV without the byte order mark, for terminals and scripts.
func WritePlainCSV(w io.Writer, rows [][]string) error {
	safe := make([][]string, len(rows))
	for i, row := range rows {
		for _, cell := range row {
			safe[i] = append(safe[i], formula.ReplaceAllString(cell, "$1'$2"))
		}
	}
	return csv.NewWriter(w).WriteAll(safe)
}

func unguard(cell string) string {
	if !strings.Contains(cell, "'") {
		return cell
	}
	return guarded.ReplaceAllString(cell, "$1$2")
}
