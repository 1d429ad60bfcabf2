package plugin

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

// standardInput is the file name that stands for it.
const standardInput = "-"

func newRoster(a *app) *cobra.Command {
	return family(a, &cobra.Command{Use: "roster", Short: "Work with a class list, without a cluster"}, newRosterCheck)
}

func newRosterCheck(a *app) *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE",
		Short: "Print the people in a roster as an import would read them",
		Long: `Print the people in a roster as an import would read them.

FILE is a CSV, TSV or .xlsx file or a list of addresses, or - for standard input.`,
		Args: arguments(1),
		RunE: func(_ *cobra.Command, args []string) error {
			people, err := a.readRoster(args[0])
			if err != nil {
				return err
			}
			rows := [][]string{{"email", "name"}}
			for _, person := range people {
				rows = append(rows, []string{person.Email, person.Name})
			}
			return roster.WritePlainCSV(a.Out, rows)
		},
	}
}

// readRoster also shows the reader's notes.
func (a *app) readRoster(path string) ([]class.Person, error) {
	source, name := a.In, "standard input"
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		source, name = file, plain(path)
	}
	found, err := roster.Read(source)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	for _, note := range found.Notes {
		a.say("%s: %s", name, note)
	}
	return found.People, nil
}
