package roster

import (
	"fmt"
	"slices"
	"strings"
)

// none is the index of a row or column that is not there.
const none = -1

// columnName is a spreadsheet's: A, B, and on to AA.
func columnName(column int) string {
	if column < 0 {
		return ""
	}
	return columnName(column/26-1) + string(rune('A'+column%26))
}

// describe names columns in a message: by their letters, and by their headings if all have one.
func (r row) describe(columns ...int) string {
	var names, titles []string
	for _, column := range columns {
		names = append(names, columnName(column))
		if title := r.cell(column); title != "" && r.number > 0 {
			titles = append(titles, excerpt(title))
		}
	}
	text := "column " + strings.Join(names, " and ")
	if len(columns) > 1 {
		text = "columns " + strings.Join(names, " and ")
	}
	if len(titles) < len(columns) {
		return text
	}
	return text + " (" + strings.Join(titles, " and ") + ")"
}

// findEmailColumn goes by content, since Canvas keeps addresses under "SIS Login ID".
// Headings only choose between columns that hold addresses.
func findEmailColumn(header row, body []row) (int, error) {
	var counts []int
	for _, row := range body {
		for column, cell := range row.cells {
			if hasAt(cell) {
				counts = append(counts, make([]int, max(0, column+1-len(counts)))...)
				counts[column]++
			}
		}
	}
	if len(counts) == 0 {
		return none, missingAddresses(header)
	}
	var titled, candidates []int
	most := slices.Max(counts)
	for column, count := range counts {
		if count > 0 && headingOf(header.cell(column)) == emailAddress {
			titled = append(titled, column)
		}
		if 2*count > most {
			candidates = append(candidates, column)
		}
	}
	if titled != nil {
		candidates = titled
	}
	best := slices.MaxFunc(candidates, func(a, b int) int { return counts[a] - counts[b] })
	for _, row := range body {
		for _, other := range candidates {
			if cell := row.cell(other); hasAt(cell) && !strings.EqualFold(cell, row.cell(best)) {
				return none, fmt.Errorf(`row %d: %s both hold e-mail addresses; give only the students' own the heading "Email"`,
					row.number, header.describe(min(best, other), max(best, other)))
			}
		}
	}
	return best, nil
}

func missingAddresses(header row) error {
	switch {
	case header.cells == nil:
		return errNoAddresses
	case header.column(emailAddress) != none:
		return fmt.Errorf("%w (there are none under the header in row %d)", errNoAddresses, header.number)
	default:
		return fmt.Errorf("%w (the header in row %d has only %s)", errNoAddresses, header.number, header.excerpt())
	}
}
