package plugin

import (
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
)

// standardInput is the file name that stands for it.
const standardInput = "-"

func newRoster(a *app) *cobra.Command {
	return family(a, &cobra.Command{Use: "roster", Short: "Work with a class list, without a cluster"}, newRosterCheck)
}

func newRosterCheck(a *app) *cobra.Command {
	var flags rosterFlags
	command := &cobra.Command{
		Use:   "check FILE",
		Short: "Print the people in a roster as an import would read them",
		Long: `Print the people in a roster as an import would read them.

FILE is a CSV, TSV or .xlsx file or a list of addresses, or - for standard input.`,
		Args: arguments(1),
		RunE: func(_ *cobra.Command, args []string) error {
			found, err := a.readRoster(args[0], flags)
			if err != nil {
				return err
			}
			rows := [][]string{{"email", "name"}}
			for _, person := range found.People {
				rows = append(rows, []string{person.Email, person.Name})
			}
			return roster.WritePlainCSV(a.Out, rows)
		},
	}
	flags.bind(command.Flags())
	return command
}

// rosterFlags belong to every command that reads a roster.
type rosterFlags struct{ roster.Options }

func (f *rosterFlags) bind(flags *pflag.FlagSet) {
	flags.StringVar(&f.Encoding, "encoding", "", "The roster's encoding, such as windows-1250, in place of a guess")
	flags.StringVar(&f.EmailDomain, "email-domain", "", "Gives the address LOGIN@DOMAIN to each student who has only a login in the roster")
}

// readRoster also shows the reader's notes.
func (a *app) readRoster(path string, flags rosterFlags) (roster.Roster, error) {
	source, name := a.In, "standard input"
	if path != standardInput {
		file, err := os.Open(path)
		if err != nil {
			return roster.Roster{}, err
		}
		defer file.Close()
		source, name = file, plain(path)
	}
	found, err := roster.Read(source, flags.Options)
	if err != nil {
		return roster.Roster{}, fmt.Errorf("%s: %w%s", name, err, flagHint(err))
	}
	for _, note := range found.Notes {
		a.say("%s: %s%s", name, note, flagHint(note.Remedy))
	}
	return found, nil
}

// flagHint shows the flag that a message of the reader asks for, if any.
func flagHint(err error) string {
	switch {
	case errors.Is(err, roster.ErrEncoding):
		return " (--encoding NAME)"
	case errors.Is(err, roster.ErrOnlyLogins):
		return " (--email-domain DOMAIN)"
	default:
		return ""
	}
}
