package usage

import (
	"fmt"
	"slices"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

// Row is one playground's usage, behind the cells that say whose it is.
type Row struct {
	Whose []string
	v1alpha1.Usage
}

// Table is a header and rows of text, for a file or a terminal. By day, it has a row for each day on which a playground ran.
func Table(whose []string, rows []Row, byDay bool) [][]string {
	if byDay {
		whose = append(slices.Clone(whose), "day")
	}
	table := [][]string{slices.Concat(whose, []string{"running_hours", "cpu_hours", "memory_gib_hours"})}
	for _, row := range rows {
		if !byDay {
			table = append(table, slices.Concat(row.Whose, cells(row.UsedHours)))
			continue
		}
		for _, day := range row.Days {
			table = append(table, slices.Concat(row.Whose, []string{day.Day}, cells(day.UsedHours)))
		}
	}
	return table
}

func cells(used v1alpha1.UsedHours) (texts []string) {
	for _, hours := range []v1alpha1.Hours{used.RunningHours, used.CPUHours, used.MemoryGiBHours} {
		texts = append(texts, fmt.Sprintf("%.3f", hours.Float()))
	}
	return texts
}

// ClassTable is the Table of a class's students.
func ClassTable(classroom *v1alpha1.QiskitClassroom, members []class.Member, byDay bool, now time.Time) [][]string {
	zone, rows := class.ZoneOf(classroom), make([]Row, len(members))
	for i, member := range members {
		rows[i] = Row{Whose: []string{member.ID, member.Name, member.Address()}, Usage: Of(member.Playground, now, zone)}
	}
	return Table([]string{"id", "name", "email"}, rows, byDay)
}
