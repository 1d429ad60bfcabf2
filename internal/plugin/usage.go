package plugin

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/usage"
)

// usageFlags are those that both verbs have.
type usageFlags struct {
	byDay  bool
	format *output
}

func (f *usageFlags) bind(command *cobra.Command) {
	command.Flags().BoolVar(&f.byDay, "by-day", false, "Give a row for each of the last 100 days on which a playground ran")
	f.format = addOutputFlag(command, "csv")
}

func newUsage(a *app) *cobra.Command {
	var flags usageFlags
	var everywhere bool
	command := &cobra.Command{
		Use:   "usage",
		Short: "Show how long each playground has run, and the CPU and memory that it reserved meanwhile",
		Long: `Show how long each playground has run, and the CPU and memory that it and its workers reserved meanwhile.

The figures go with their playground. "class usage" has a class's, with the students' names.`,
		Example: "  kubectl qiskit usage\n  kubectl qiskit usage -A --by-day -o csv >usage.csv",
		Args:    arguments(0),
		RunE: func(command *cobra.Command, _ []string) error {
			s, err := a.connect()
			if err != nil {
				return err
			}
			rows, err := s.usageRows(command.Context(), s.scope(everywhere))
			if err != nil {
				return err
			}
			return a.printUsage(usage.Table([]string{"namespace", "playground", "class"}, rows, flags.byDay), flags.format)
		},
	}
	command.Flags().BoolVarP(&everywhere, "all-namespaces", "A", false, "Show the playgrounds of every namespace")
	flags.bind(command)
	return command
}

func (s *session) usageRows(ctx context.Context, where scope) (rows []usage.Row, _ error) {
	var list v1alpha1.QiskitPlaygroundList
	err := s.List(ctx, &list, where)
	now, zones := time.Now(), map[types.NamespacedName]*time.Location{}
	for i := range list.Items {
		playground := &list.Items[i]
		classroom := v1alpha1.StudentOf(playground).Classroom
		if zones[classroom] == nil {
			zones[classroom] = class.ZoneOf(class.ClassOf(ctx, s, playground))
		}
		rows = append(rows, usage.Row{Whose: []string{playground.Namespace, playground.Name, classroom.Name}, Usage: usage.Of(playground, now, zones[classroom])})
	}
	return rows, err
}

func newClassUsage(a *app) *cobra.Command {
	var flags usageFlags
	command := &cobra.Command{Use: "usage CLASS", Short: "Show each student's running hours, and the CPU and memory that they reserved"}
	flags.bind(command)
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		members, err := class.Members(ctx, s, classroom)
		if err != nil {
			return err
		}
		if i := slices.IndexFunc(members, func(member class.Member) bool { return member.State() == class.StateUnknown }); i >= 0 {
			a.say("warning: you cannot see some playgrounds, such as that of %s, so their hours show as 0.", members[i].ID)
		}
		return a.printUsage(usage.ClassTable(classroom, members, flags.byDay, time.Now()), flags.format)
	})
}

func (a *app) printUsage(table [][]string, format *output) error {
	if format.format == "csv" {
		return a.printCSV(table)
	}
	rows, items := make([][]any, len(table)), make([]map[string]string, len(table))
	for i, row := range table {
		items[i] = map[string]string{}
		for column, cell := range row {
			if items[i][table[0][column]] = cell; i == 0 {
				cell = strings.ToUpper(strings.ReplaceAll(cell, "_", "-"))
			}
			rows[i] = append(rows[i], cell)
		}
	}
	if format.isData() {
		return a.printValue(format, itemsOf(items[1:]))
	}
	return a.printTable(rows)
}
