package roster

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// sampleSize is how much of a file is looked at to tell its separator.
const sampleSize = 64 << 10

// maxLine has room for a whole class pasted on one line. Splitting a line takes many times its size in memory.
const maxLine = 512 << 10

// separatorLine is how a file tells Excel its separator.
var separatorLine = regexp.MustCompile(`^"?(?i:sep)=([,;|:\t ])"?[,;\t ]*\n`)

// readText reads a table with any separator, or a pasted list of addresses.
func readText(text, domain string) (Roster, error) {
	if strings.TrimSpace(text) == "" {
		return Roster{}, errors.New("the roster is empty; check that it is the right file")
	}
	if start := strings.ToLower(strings.TrimSpace(text[:min(len(text), 100)])); strings.HasPrefix(start, "<!doctype") ||
		strings.HasPrefix(start, "<html") || strings.HasPrefix(start, "<?xml") || strings.HasPrefix(start, `{\rtf`) {
		return Roster{}, errors.New("this is a web page or a document; export the roster as .xlsx or CSV")
	}
	number := 0
	for line := range strings.Lines(text) {
		if number++; len(line) > maxLine {
			return Roster{}, fmt.Errorf("row %d is longer than %d KB; check that it is the right file", number, maxLine>>10)
		}
	}
	separators := ",;\t|"
	if match := separatorLine.FindStringSubmatch(text); match != nil {
		separators, text = match[1], "\n"+text[len(match[0]):]
	}
	sample := text[:min(len(text), sampleSize)]
	separator, head := likeliestSeparator(sample, separators)
	onlyLogins := head.isLoginList() && (domain != "" || head.rows[0].column(login) != none)
	if !onlyLogins && hasAt(text) && head.isAddressList(sample) {
		return readAddressList(text)
	}
	table, err := split(text, separator)
	if err != nil {
		return Roster{}, err
	}
	if onlyLogins && table.findHeader() == none {
		// Row 0 is not in the file, and no message shows it.
		table.rows = slices.Insert(table.rows, 0, row{cells: []string{"Login"}, width: 1})
	}
	return table.read(domain)
}

// likeliestSeparator is the one that lays bare the most headings and addresses, and then the most cells.
func likeliestSeparator(sample, separators string) (best rune, head *table) {
	bestScore, bestCells := -1, 0
	for _, separator := range separators {
		// The sample may end in mid-row. A true fault shows again when all is split.
		table, _ := split(sample, separator)
		score := 0
		if header := table.findHeader(); header >= 0 {
			score = 2 * table.rows[header].knownHeadings()
		}
		for _, row := range table.rows {
			score += min(row.count(isEmail), 1)
		}
		if score > bestScore || score == bestScore && table.cells > bestCells {
			best, head, bestScore, bestCells = separator, table, score, table.cells
		}
	}
	return best, head
}

// split also returns the rows that came before an error.
func split(text string, separator rune) (*table, error) {
	table, err := splitWith(text, separator, false)
	if _, badQuote := errors.AsType[*csv.ParseError](err); !badQuote {
		return table, err
	}
	// To a lenient reader, a quote that a space follows does not end its cell.
	padding := regexp.MustCompile(`(?m)" +(` + regexp.QuoteMeta(string(separator)) + `|$)`)
	return splitWith(padding.ReplaceAllString(text, `"$1`), separator, true)
}

func splitWith(text string, separator rune, lenient bool) (*table, error) {
	table := &table{}
	if strings.Count(text, string(separator)) > 2*maxCells {
		return table, errTooManyCells
	}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes, reader.ReuseRecord = separator, -1, lenient, true
	reader.TrimLeadingSpace = separator != '\t'
	for {
		cells, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return table, nil
		}
		if err != nil {
			return table, err
		}
		line, _ := reader.FieldPos(0)
		for _, cell := range cells {
			if _, rest, _ := strings.Cut(cell, "\n"); lenient && strings.Contains(rest, "@") {
				return table, fmt.Errorf("row %d: a quotation mark is not closed, which hides the rows after it; close or remove it", line)
			}
		}
		if err := table.append(line, cells, len(cells)); err != nil {
			return table, err
		}
	}
}
