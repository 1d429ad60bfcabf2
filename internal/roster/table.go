package roster

import (
	"fmt"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Bounds on the work that a file can cause. They leave room for a full class
// that is listed several times over, or with a gradebook's columns.
const (
	maxRows      = 10 * v1alpha1.MaxStudents
	maxCells     = 1000 * v1alpha1.MaxStudents
	maxTitleRows = 50
)

var (
	errTooManyRows  = fmt.Errorf("the roster has more than %d rows, and a class has at most %d students; check that it is the right file", maxRows, v1alpha1.MaxStudents)
	errTooManyCells = fmt.Errorf("the roster spans more than %d cells; copy the names and e-mail addresses into a new sheet", maxCells)
)

// table holds the rows that have something in them.
type table struct {
	rows  []row
	cells int
}

type row struct {
	number int
	// cells lack the empty ones at the end, which width counts.
	cells []string
	width int
}

func (t *table) append(number int, raw []string, width int) error {
	for len(raw) > 0 && strings.TrimSpace(raw[len(raw)-1]) == "" {
		raw = raw[:len(raw)-1]
	}
	if t.cells += len(raw); t.cells > maxCells {
		return errTooManyCells
	}
	if len(raw) == 0 {
		return nil
	}
	if len(t.rows) == maxRows {
		return errTooManyRows
	}
	cells := make([]string, len(raw))
	for i, cell := range raw {
		if cell != "" {
			cells[i] = unguard(tidy(cell))
		}
	}
	t.rows = append(t.rows, row{number: number, cells: cells, width: width})
	return nil
}

// cell is empty for a column that the row lacks, such as none.
func (r row) cell(column int) string {
	if column < 0 || column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r *row) set(column int, cell string) {
	r.cells = append(r.cells, make([]string, max(0, column+1-len(r.cells)))...)
	r.cells[column] = cell
}

func (r row) count(matches func(string) bool) int {
	count := 0
	for _, cell := range r.cells {
		if matches(cell) {
			count++
		}
	}
	return count
}

func (r row) knownHeadings() int {
	return r.count(func(cell string) bool { return cell != "" && headingOf(cell) != unknown })
}

// column is the first with this heading, or none.
func (r row) column(kind heading) int {
	return slices.IndexFunc(r.cells, func(cell string) bool { return headingOf(cell) == kind })
}

// columns are all with this heading.
func (r row) columns(kind heading) []int {
	var columns []int
	for column, cell := range r.cells {
		if headingOf(cell) == kind {
			columns = append(columns, column)
		}
	}
	return columns
}

func (r row) excerpt() string {
	return excerpt(strings.Join(slices.DeleteFunc(slices.Clone(r.cells), func(cell string) bool { return cell == "" }), ", "))
}

func isFilled(cell string) bool { return cell != "" }
func hasAt(cell string) bool    { return strings.Contains(cell, "@") }

// findHeader returns the index of the row with the most known headings, or none.
func (t *table) findHeader() int {
	best, most, belowAddresses := none, 0, false
	for i, row := range t.rows[:min(len(t.rows), maxTitleRows)] {
		if row.count(isEmail) > 0 {
			belowAddresses = true
			continue
		}
		// One word, such as "Students", is as likely to be a title or someone's name.
		known := row.knownHeadings()
		if known > most && (known > 1 || !belowAddresses && (row.column(emailAddress) != none || row.column(login) != none || row.count(isFilled) > 1)) {
			best, most = i, known
		}
	}
	return best
}

// divide returns the rows above the header, the header, which may be empty, and the rows below it.
func (t *table) divide() (titles []row, header row, body []row) {
	i := t.findHeader()
	if i == none {
		return nil, row{}, t.rows
	}
	return t.rows[:i], t.rows[i], t.rows[i+1:]
}

func (t *table) read(domain string) (Roster, error) {
	var b builder
	titles, header, body := t.divide()
	for _, title := range titles {
		if title.count(hasAt) > 0 {
			b.note(title.number, "skipped %s, which is above the header", title.excerpt())
		}
	}
	email, err := b.findAddresses(header, body, domain)
	if err != nil {
		return Roster{}, err
	}
	people := slices.DeleteFunc(slices.Clone(body), func(r row) bool { return !hasAt(r.cell(email)) })
	names, err := findNameColumns(&b, header, people, email)
	if err != nil {
		return Roster{}, err
	}
	b.noteOtherAddresses(header, people, email)
	b.noteOtherNames(header, people, email, names)
	for _, row := range body {
		if err := b.addRow(header, row, email, names); err != nil {
			return Roster{}, err
		}
	}
	return b.finish()
}

func (b *builder) addRow(header, r row, email int, names nameColumns) error {
	address, name := splitMailbox(r.cell(email))
	switch {
	case header.cells != nil && len(r.cells) > header.width && r.count(hasAt) > 0:
		return fmt.Errorf("row %d has %d cells, but the header has %d; put quotation marks round a name with a comma in it, or give each column a heading", r.number, len(r.cells), header.width)
	case !hasAt(address) && r.count(isEmail) > 0:
		b.note(r.number, "skipped %s, which has no e-mail address in column %s", r.excerpt(), columnName(email))
		return nil
	case !hasAt(address), r.count(isFilled) == 1 && strings.Count(address, " ") > 1 && strings.Count(address, "@") == 1:
		b.note(r.number, "skipped %s, which has no e-mail address", r.excerpt())
		return nil
	case strings.Count(address, "@") > 1:
		return fmt.Errorf("row %d: %s is not one e-mail address; keep one for each student", r.number, excerpt(address))
	}
	if own := names.of(r); own != "" {
		if !hasWords(own, name) {
			b.note(r.number, "took the name %s, not %s in %s", excerpt(own), excerpt(name), header.describe(email))
		}
		name = own
	}
	return b.add(r.number, address, name)
}
