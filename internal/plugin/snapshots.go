package plugin

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newSnapshots(a *app) *cobra.Command {
	var (
		store   storeFlag
		home    homeFlag
		earlier bool
	)
	command := &cobra.Command{
		Use:   "snapshots NAME",
		Short: "List the snapshots of a home, newest first",
		Long: `List the snapshots of a home, newest first. NAME may be a kept PersistentVolumeClaim.

A new claim is a new home, with no snapshots. --earlier lists those of the homes that had its name before.`,
		Example:           "  kubectl qiskit snapshots demo\n  kubectl qiskit snapshots demo --earlier",
		Args:              arguments(1),
		ValidArgsFunction: a.completeHome(),
	}
	store.bind(command, homeStoreUsage)
	home.bind(command, "List those of the home with this id instead")
	command.Flags().BoolVar(&earlier, "earlier", false, "List those of the earlier homes of this name instead, such as one whose claim was lost")
	command.MarkFlagsMutuallyExclusive("earlier", "home")
	format := addOutputFlag(command, "wide", "name")
	command.RunE = func(command *cobra.Command, args []string) error {
		s, spec, err := a.findHome(command.Context(), args[0], store)
		if err != nil {
			return err
		}
		spec.List = &v1alpha1.ListAction{Earlier: earlier, Home: v1alpha1.HomeID(home)}
		runner, done := a.transfers(s)
		found, err := runner.Snapshots(command.Context(), s.namespace, spec)
		if done(); err != nil {
			return fmt.Errorf("cannot list the snapshots of %q: %w", args[0], err)
		}
		if err := a.printSnapshots(found.Snapshots, format, earlier); err != nil {
			return err
		}
		a.sayOfListing(args[0], store.args()+a.namespaceFlag(s.namespace), *spec.List, found)
		return nil
	}
	return command
}

func (a *app) printSnapshots(snapshots []v1alpha1.Snapshot, format *output, withHome bool) error {
	switch {
	case format.isData():
		return a.printValue(format, itemsOf(snapshots))
	case format.format == "name" || len(snapshots) == 0:
		for _, snapshot := range snapshots {
			a.result("%s", snapshot.ID)
		}
		return nil
	}
	rows := [][]any{{"ID", "TIME", "AGE", "FILES", "SIZE", "ARCHIVE", "INCOMPLETE", "HOME"}}
	for _, snapshot := range snapshots {
		rows = append(rows, []any{snapshot.ID, localTime(snapshot.Time.Time), ago(snapshot.Time.Time), snapshot.Files, byteSize(snapshot.Bytes), yesOrNothing(snapshot.Archive), yesOrNothing(snapshot.Incomplete), snapshot.Home})
	}
	if !withHome && format.format != "wide" {
		for i, row := range rows {
			rows[i] = row[:len(row)-1]
		}
	}
	return a.printTable(rows)
}

// sayOfListing tells what a listing leaves out. flags are what a suggested command needs to find the same home and bucket.
func (a *app) sayOfListing(name, flags string, asked v1alpha1.ListAction, found v1alpha1.TransferResult) {
	isOwn, isEmpty := asked == v1alpha1.ListAction{}, len(found.Snapshots) == 0
	switch {
	case len(found.Snapshots) >= v1alpha1.MaxListedSnapshots:
		a.say("These are the newest %d; there may be more.", len(found.Snapshots))
	case isEmpty && asked.Earlier:
		a.say("The bucket has no snapshot of an earlier home named %q in this namespace.", name)
	case isEmpty && !isOwn:
		a.say("The bucket has no snapshot of the home %s.", asked.Home)
	case isEmpty && found.EarlierHomes == 0:
		a.say("The home of %q has no snapshot. `kubectl qiskit snapshot %[1]s%s` takes one.", name, flags)
	case isEmpty:
		a.say("The present home of %q has no snapshot.", name)
	case asked.Earlier:
		a.say("`kubectl qiskit restore %s --snapshot ID --force%s` puts the files of one in place.", name, flags)
	}
	if isOwn && found.EarlierHomes > 0 {
		a.say("The bucket also has %s of this name. `kubectl qiskit snapshots %s --earlier%s` lists those snapshots.", counted(int(found.EarlierHomes), "earlier home"), name, flags)
	}
}
