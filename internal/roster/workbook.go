package roster

import (
	"bytes"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/xuri/excelize/v2"
)

// Bounds on the work that a workbook can cause.
const (
	maxSheets = 32
	maxParts  = 1000
)

var (
	errNotWorkbook = errors.New("this is not an .xlsx workbook, or it is damaged; save the roster as .xlsx or CSV")
	errUnpacked    = fmt.Errorf("unpacked, %w", errTooLarge)
)

// readWorkbook reads the one visible sheet that lists people.
func readWorkbook(data []byte, domain string) (roster Roster, err error) {
	if data, err = trimArchive(data); err != nil {
		return Roster{}, err
	}
	// excelize trusts some of a file's indexes, and an upload must not bring the console down.
	defer func() {
		if recover() != nil {
			roster, err = Roster{}, errNotWorkbook
		}
	}()
	// With equal limits, excelize writes no temporary files.
	file, err := excelize.OpenReader(bytes.NewReader(data), excelize.Options{UnzipSizeLimit: MaxSize, UnzipXMLSizeLimit: MaxSize})
	if err != nil {
		return Roster{}, errNotWorkbook
	}
	defer file.Close()
	sheets := file.GetSheetList()
	switch {
	case len(sheets) == 0:
		return Roster{}, errNotWorkbook
	case len(sheets) > maxSheets:
		return Roster{}, fmt.Errorf("the workbook has more than %d sheets; copy the roster into one of its own", maxSheets)
	}
	book := workbook{file: file, domain: domain}
	return book.chooseSheet(sheets)
}

type workbook struct {
	file   *excelize.File
	domain string
	// cells and text count what all sheets have yielded so far.
	cells, text int
}

func (w *workbook) chooseSheet(sheets []string) (Roster, error) {
	var (
		chosen   Roster
		source   string
		skipped  []Note
		noPeople error
	)
	for _, sheet := range sheets {
		if visible, _ := w.file.GetSheetVisible(sheet); !visible {
			skipped = append(skipped, Note{Text: "skipped the hidden sheet " + excerpt(sheet)})
			continue
		}
		cellsBefore := w.cells
		roster, err := w.readSheet(sheet)
		switch {
		case errors.Is(err, errNoAddresses), errors.Is(err, ErrOnlyLogins):
			if noPeople == nil || errors.Is(err, ErrOnlyLogins) {
				noPeople = err
			}
			if w.cells > cellsBefore {
				skipped = append(skipped, Note{Text: fmt.Sprintf("skipped the sheet %s, which has no e-mail addresses", excerpt(sheet))})
			}
		case err != nil:
			return Roster{}, fmt.Errorf("sheet %s: %w", excerpt(sheet), err)
		case chosen.People == nil:
			chosen, source = roster, sheet
		case !slices.Equal(chosen.People, roster.People):
			return Roster{}, fmt.Errorf("the sheets %s and %s both list people; hide or delete the one that is not the class, or put all on one sheet", excerpt(source), excerpt(sheet))
		}
	}
	switch {
	case chosen.People != nil:
		chosen.Notes = append(skipped, chosen.Notes...)
		return chosen, nil
	case noPeople != nil:
		return Roster{}, noPeople
	default:
		return Roster{}, errNoAddresses
	}
}

func (w *workbook) readSheet(sheet string) (Roster, error) {
	rows, err := w.file.Rows(sheet)
	if err != nil {
		return Roster{}, errNotWorkbook
	}
	defer rows.Close()
	var (
		table  table
		hidden []Note
	)
	for number := 1; rows.Next(); number++ {
		isHidden := rows.GetRowOpts().Hidden
		cells, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil || number > excelize.TotalRows {
			return Roster{}, errNotWorkbook
		}
		if err := w.charge(cells); err != nil {
			return Roster{}, err
		}
		// A sheet's cells cannot slip sideways, so none of its rows is too wide.
		if err := table.append(number, cells, math.MaxInt); err != nil {
			return Roster{}, err
		}
		if isHidden && hidden == nil && slices.ContainsFunc(cells, hasAt) {
			hidden = []Note{{Row: number, Text: "hidden and filtered rows, such as this one, are read too; delete those that do not belong"}}
		}
	}
	if rows.Error() != nil {
		return Roster{}, errNotWorkbook
	}
	roster, err := readSheetTable(&table, w.domain)
	roster.Notes = append(roster.Notes, hidden...)
	return roster, err
}

func (w *workbook) charge(cells []string) error {
	w.cells += len(cells)
	for _, cell := range cells {
		w.text += len(cell)
	}
	switch {
	case w.cells > maxCells:
		return errTooManyCells
	case w.text > MaxSize:
		return errUnpacked
	}
	return nil
}

// readSheetTable takes a lone column as text: a pasted list, or a CSV that was opened with the wrong separator.
func readSheetTable(t *table, domain string) (Roster, error) {
	if len(t.rows) == 0 || t.cells > len(t.rows) {
		return t.read(domain)
	}
	var text strings.Builder
	line := 1
	for _, row := range t.rows {
		text.WriteString(strings.Repeat("\n", row.number-line) + row.cell(0))
		line = row.number
	}
	if !hasAt(text.String()) {
		return t.read(domain)
	}
	return readText(text.String(), domain)
}
