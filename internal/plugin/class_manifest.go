package plugin

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

func newClassManifest(a *app) *cobra.Command {
	var store storeFlag
	command := &cobra.Command{
		Use:   "manifest CLASS [EMAIL-or-ID]",
		Short: "List the archived homes of a class, and whose each is",
		Long: `List the archived homes of a class, and whose each is. The class need not exist any more.

To give someone their files, restore their HOME and SNAPSHOT into any playground.`,
		Example: `  kubectl qiskit class manifest phys kim@example.edu
  kubectl qiskit create kim
  kubectl qiskit restore kim --home HOME --snapshot SNAPSHOT --force`,
		Args:              argumentsBetween(1, 2),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveNoFileComp),
	}
	store.bind(command, "The Secret of the bucket (default: the class's, or else the console's)")
	format := addOutputFlag(command, "csv")
	command.RunE = func(command *cobra.Command, args []string) error {
		ctx := command.Context()
		s, err := a.connect()
		if err != nil {
			return err
		}
		runner, done := a.transfers(s)
		read, err := runner.Manifest(ctx, s.key(args[0]), store.store(), nil)
		if done(); err != nil {
			return fmt.Errorf("cannot read the manifest of the class %q: %w", args[0], err)
		}
		if len(read.Manifest) == 0 {
			return fmt.Errorf("the store has no archive of a class %q of the namespace %q; if it went to another bucket, name that one's Secret with --store", args[0], s.namespace)
		}
		entries := entriesOf(read.Manifest, args[1:])
		if len(entries) == 0 {
			return fmt.Errorf("the archive has no home of %q; without that argument, this command lists all", args[1])
		}
		if err := a.printManifest(entries, format); err != nil || format.format != "" {
			return err
		}
		// A playground outside the class does not find the class's own store by itself.
		if classroom := (&v1alpha1.QiskitClassroom{}); store == "" && s.Get(ctx, s.key(args[0]), classroom) == nil {
			consoles, _ := class.FindConsoles(ctx, s, s.namespace) // At worst the advice lacks a flag.
			store = storeFlag(class.StoreOf(classroom, consoles))
		}
		home, snapshot := v1alpha1.HomeID("HOME"), "SNAPSHOT"
		if len(args) == 2 {
			home, snapshot = entries[0].Home, entries[0].Snapshot
		}
		a.say("`kubectl qiskit restore NAME --home %s --snapshot %s%s%s` brings the files into the playground NAME.",
			plain(shellWord(string(home))), plain(shellWord(snapshot)), store.args(), a.namespaceFlag(s.namespace))
		return nil
	}
	return command
}

// entriesOf returns those of the one whom who names by address or id, or else of everyone. They are sorted by address, and then newest first.
func entriesOf(all manifest.Manifest, who []string) manifest.Manifest {
	entries := slices.DeleteFunc(slices.Clone(all), func(entry manifest.Entry) bool {
		return len(who) > 0 && entry.Student != who[0] && (entry.Email == "" || class.FoldEmail(entry.Email) != class.FoldEmail(who[0]))
	})
	slices.SortStableFunc(entries, func(a, b manifest.Entry) int {
		// A home that its owner had left comes after the one that they ended the term with.
		return cmp.Or(cmp.Compare(class.FoldEmail(a.Email), class.FoldEmail(b.Email)), cmp.Compare(yesOrNothing(a.Former), yesOrNothing(b.Former)), b.Time.Compare(a.Time))
	})
	return entries
}

func (a *app) printManifest(entries manifest.Manifest, format *output) error {
	switch {
	case format.isData():
		return a.printValue(format, itemsOf(entries))
	case format.format == "csv":
		rows := [][]string{{"id", "name", "email", "role", "home", "snapshot", "time", "files", "bytes"}}
		for _, entry := range entries {
			rows = append(rows, []string{entry.Student, entry.Name, entry.Email, roleOf(entry), string(entry.Home), entry.Snapshot,
				entry.Time.Format(time.RFC3339), strconv.FormatInt(entry.Files, 10), strconv.FormatInt(entry.Bytes, 10)})
		}
		return a.printCSV(rows)
	default:
		rows := [][]any{{"ID", "NAME", "EMAIL", "ROLE", "HOME", "SNAPSHOT", "TIME", "SIZE"}}
		for _, entry := range entries {
			rows = append(rows, []any{entry.Student, entry.Name, entry.Email, roleOf(entry), entry.Home, entry.Snapshot, localTime(entry.Time), byteSize(entry.Bytes)})
		}
		return a.printTable(rows)
	}
}

func roleOf(entry manifest.Entry) string {
	switch {
	case entry.Staff:
		return "staff"
	case entry.Former:
		return "former"
	default:
		return "student"
	}
}
