package roster

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// maxNameColumns is how many columns are searched for names that have no heading.
const maxNameColumns = 50

type nameColumns struct {
	full, given, family int
	// guessed is true if no heading chose them.
	guessed bool
}

var noNames = nameColumns{full: none, given: none, family: none}

func (c nameColumns) of(r row) string {
	if c.takesFull(r) {
		return uninvert(r.cell(c.full))
	}
	return fullNameOf(r.cell(c.given), r.cell(c.family))
}

func (c nameColumns) takesFull(r row) bool {
	return r.cell(c.full) != "" && (r.cell(c.given) == "" || r.cell(c.family) == "")
}

// usedBy returns the columns that a row's name is taken from.
func (c nameColumns) usedBy(r row) []int {
	if c.takesFull(r) {
		return []int{c.full}
	}
	return slices.DeleteFunc([]int{min(c.given, c.family), max(c.given, c.family)}, func(column int) bool { return r.cell(column) == "" })
}

func findNameColumns(b *builder, header row, people []row, email int) (nameColumns, error) {
	// A column of addresses is no name, even under the heading "Student".
	titles := row{cells: slices.Clone(header.cells)}
	if email < len(titles.cells) {
		titles.cells[email] = ""
	}
	names := nameColumns{full: titles.column(fullName), given: titles.column(givenName), family: titles.column(familyName)}
	switch bare := titles.column(bareName); {
	case bare == none:
	case names.given != none && names.family == none && !repeats(people, bare, names.given):
		names.family = bare
	case names.family != none && names.given == none && !repeats(people, bare, names.family):
		names.given = bare
	default:
		names.full = bare
	}
	if names != noNames {
		return names, nil
	}
	return guessNameColumns(b, header, people, email)
}

// repeats reports whether most cells of the column whole have those of part within them.
func repeats(body []row, whole, part int) bool {
	count := 0
	for _, row := range body {
		if cell, within := row.cell(whole), row.cell(part); within != "" && cell != within && strings.Contains(cell, " ") && strings.Contains(cell, within) {
			count++
		}
	}
	return 2*count > len(body)
}

// guessNameColumns serves a table whose headings are missing or unknown, by what the addresses say of the names.
func guessNameColumns(b *builder, header row, people []row, email int) (nameColumns, error) {
	columns := slices.DeleteFunc(wordColumns(people), func(column int) bool { return headingOf(header.cell(column)) == login })
	if len(columns) > 2 || header.cells != nil {
		echoed := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return echoes(people, email, column, strings.Contains) == 0 })
		if len(echoed) > 0 || header.cells != nil {
			columns = echoed
		}
	}
	names := noNames
	switch {
	case len(columns) == 1:
		names.full, names.guessed = columns[0], true
	case len(columns) == 2:
		names.given, names.family = orderNameColumns(people, email, columns[0], columns[1])
		names.guessed = true
		b.note(0, `took column %s as given names and column %s as family names; if that is wrong, head them "First name" and "Last name"`, columnName(names.given), columnName(names.family))
	case len(columns) > 2:
		return noNames, fmt.Errorf(`row %d: it is not clear which columns hold the name; add a header with "First name", "Last name" and "Email"`, people[0].number)
	case header.count(isFilled) > 1:
		b.note(header.number, `no column is headed "Name", "First name" or "Last name", so the students have no names`)
	}
	return names, nil
}

// orderNameColumns goes by where the addresses have each, and else keeps the order that the names are written in.
func orderNameColumns(people []row, email, left, right int) (given, family int) {
	lateness := func(column int) int {
		return echoes(people, email, column, strings.HasSuffix) - echoes(people, email, column, strings.HasPrefix)
	}
	eastAsian := 0
	for _, row := range people {
		if isEastAsian(row.cell(left) + row.cell(right)) {
			eastAsian++
		}
	}
	if lateness(left) > lateness(right) || 2*eastAsian > len(people) {
		return right, left
	}
	return left, right
}

// isWords reports whether a cell could be a name: it has letters, and no number or address.
func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !strings.ContainsAny(cell, "0123456789@")
}

// wordColumns hold what could be names, and not one value all the way down.
func wordColumns(people []row) []int {
	var columns []int
	for column := range maxNameColumns {
		words, varies := 0, len(people) < 3
		for _, row := range people {
			cell := row.cell(column)
			if isWords(cell) {
				words++
			}
			varies = varies || cell != people[0].cell(column)
		}
		if varies && 2*words >= len(people) && words > 0 {
			columns = append(columns, column)
		}
	}
	return columns
}

// echoes counts the people whose address, before its @, has their cell of the column in it.
func echoes(people []row, email, column int, within func(local, word string) bool) int {
	count := 0
	for _, row := range people {
		local, _, _ := strings.Cut(row.cell(email), "@")
		local, _, _ = strings.Cut(local, "+")
		if len(local) > class.MaxEmailLength || len(row.cell(column)) > 4*class.MaxNameLength {
			continue
		}
		local = letters(local)
		if slices.ContainsFunc(strings.Fields(row.cell(column)), func(word string) bool {
			word = letters(word)
			return len(word) > 1 && within(local, word)
		}) {
			count++
		}
	}
	return count
}
