package plugin

import (
	"cmp"
	"fmt"
	"strings"

	"k8s.io/cli-runtime/pkg/printers"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

// scope is where a listing looks. It is empty for every namespace.
type scope string

func (s *session) scope(everywhere bool) scope {
	if everywhere {
		return ""
	}
	return scope(s.namespace)
}

// ApplyToList implements client.ListOption.
func (s scope) ApplyToList(options *client.ListOptions) { options.Namespace = string(s) }

func (s scope) String() string {
	if s == "" {
		return "any namespace"
	}
	return fmt.Sprintf("the namespace %q", string(s))
}

// trim drops the first column, which is the namespace, if all rows have the same.
func (s scope) trim(rows [][]any) [][]any {
	if s != "" {
		for i := range rows {
			rows[i] = rows[i][1:]
		}
	}
	return rows
}

// printTable keeps each cell on one line, and shows an empty one as a dash.
func (a *app) printTable(rows [][]any) error {
	table := printers.GetNewTabWriter(a.Out)
	for _, row := range rows {
		cells := make([]string, len(row))
		for i, cell := range row {
			cells[i] = cmp.Or(plain(strings.Join(strings.Fields(fmt.Sprint(cell)), " ")), "-")
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	return table.Flush()
}

// printCSV keeps users' text from steering a terminal, or being a spreadsheet's formula.
func (a *app) printCSV(rows [][]string) error {
	for _, row := range rows {
		for i := range row {
			row[i] = plain(row[i])
		}
	}
	return roster.WriteCSV(a.Out, rows)
}
