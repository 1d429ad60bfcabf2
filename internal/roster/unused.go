package roster

import (
	"slices"
	"strings"
)

// noteOtherAddresses names each column that has addresses which were passed over.
func (b *builder) noteOtherAddresses(header row, people []row, email int) {
	noted := map[int]bool{}
	for _, row := range people {
		for column, cell := range row.cells {
			if !noted[column] && isEmail(cell) && !strings.EqualFold(cell, row.cell(email)) {
				noted[column] = true
				b.note(0, "took the addresses from %s, not from %s", header.describe(email), header.describe(column))
			}
		}
	}
}

// noteOtherNames names each column that may have names which were passed over, at the first row where it does.
func (b *builder) noteOtherNames(header row, people []row, email int, names nameColumns) {
	for _, column := range possibleNameColumns(header, people, email, names) {
		i := slices.IndexFunc(people, func(r row) bool { return isWords(r.cell(column)) && !hasWords(names.of(r), r.cell(column)) })
		if i == none {
			continue
		}
		row := people[i]
		if used := names.usedBy(row); len(used) > 0 {
			b.note(row.number, "took the name from %s, and left out %s in %s; the same goes for the rows below", header.describe(used...), excerpt(row.cell(column)), header.describe(column))
		} else {
			b.note(row.number, `left out %s in %s; if that column has the names, head it "Name"`, excerpt(row.cell(column)), header.describe(column))
		}
	}
}

// possibleNameColumns are those headed as names or echoed by most addresses, and all where headings leave the name in doubt.
func possibleNameColumns(header row, people []row, email int, names nameColumns) []int {
	if names == noNames && header.cells != nil {
		// guessNameColumns has noted that there are no names.
		return nil
	}
	inDoubt := names.guessed || names.full == none && (names.given == none || names.family == none)
	var columns []int
	for column := range max(maxNameColumns, len(header.cells)) {
		switch kind := headingOf(header.cell(column)); {
		case column == email, kind == emailAddress, kind == login, kind == unknown && column >= maxNameColumns:
		case kind != unknown, inDoubt, 2*echoes(people, email, column, strings.Contains) > len(people):
			columns = append(columns, column)
		}
	}
	return columns
}

// hasWords reports whether name has every word of part, whatever their order, case and accents.
func hasWords(name, part string) bool {
	name = letters(name)
	return !slices.ContainsFunc(strings.Fields(strings.ReplaceAll(part, ",", " ")), func(word string) bool { return !strings.Contains(name, letters(word)) })
}
