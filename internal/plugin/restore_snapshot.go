package plugin

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
)

var isSnapshotID = regexp.MustCompile(`(?i)^(latest|[0-9a-f]{8,64})$`).MatchString

// snapshotFlags are those of restore that choose what comes from a bucket.
type snapshotFlags struct {
	id, path string
	home     homeFlag
	store    storeFlag
}

func (f *snapshotFlags) bind(command *cobra.Command) {
	command.Flags().StringVar(&f.id, "snapshot", "", "The id of a snapshot, or latest, in place of FILE")
	command.Flags().StringVar(&f.path, "path", "", "One file or folder of the snapshot, as seen from the home (default: everything)")
	f.home.bind(command, "The id of the home that the snapshot is of (default: this one, or an earlier one of its name)")
	f.store.bind(command, homeStoreUsage)
	cobra.CheckErr(command.RegisterFlagCompletionFunc("snapshot", cobra.FixedCompletions([]string{"latest"}, cobra.ShellCompDirectiveNoFileComp)))
	cobra.CheckErr(command.RegisterFlagCompletionFunc("path", cobra.NoFileCompletions))
}

// checkRestoreArguments takes either a FILE or a snapshot.
func checkRestoreArguments(command *cobra.Command, args []string) error {
	flags := command.Flags()
	switch fromSnapshot := flags.Changed("snapshot"); {
	case fromSnapshot && len(args) == 2:
		return errors.New("give either a FILE or --snapshot; one file of a snapshot is named with --path")
	case fromSnapshot && flags.Changed("path") && flags.Lookup("path").Value.String() == "":
		return errors.New("--path is empty; name a file or a folder, or leave the flag out to restore everything")
	case fromSnapshot && !isSnapshotID(flags.Lookup("snapshot").Value.String()):
		return errors.New("--snapshot takes a snapshot's id, like 4f9c1e07, or latest; `kubectl qiskit snapshots NAME` lists them")
	case fromSnapshot:
		return arguments(1)(command, args)
	case flags.Changed("path") || flags.Changed("home") || flags.Changed("store"):
		return errors.New("--path, --home and --store need --snapshot too")
	default:
		return arguments(2)(command, args)
	}
}

// snapshotPath is a path as a transfer takes it. It is empty for the whole home.
func snapshotPath(typed string) (string, error) {
	if !utf8.ValidString(typed) {
		return "", fmt.Errorf("--path %q is not UTF-8; restore the folder that holds it", typed)
	}
	clean, err := homePath(filepath.ToSlash(typed))
	if err != nil {
		return "", fmt.Errorf("--path %w. If you typed ~, your shell has replaced it: leave out the ~/", err)
	}
	if clean == "." {
		return "", nil
	}
	return clean, nil
}

func (a *app) restoreSnapshot(ctx context.Context, name string, flags snapshotFlags, inPlace bool) error {
	wanted, err := snapshotPath(flags.path)
	if err != nil {
		return err
	}
	s, spec, err := a.findHome(ctx, name, flags.store)
	if err != nil {
		return err
	}
	spec.Restore = &v1alpha1.RestoreAction{Snapshot: strings.ToLower(flags.id), Home: v1alpha1.HomeID(flags.home), Path: wanted, InPlace: inPlace}
	request := transfer.New(s.namespace, "restore", spec)
	runner, done := a.transfers(s)
	err = runner.Run(ctx, request)
	if done(); err != nil {
		list := "kubectl qiskit snapshots " + name + flags.store.args() + a.namespaceFlag(s.namespace)
		return fmt.Errorf("the restore into %q did not finish: %w%s", name, err, afterFailedRestore(request, err, list))
	}
	a.warnOfOutcome(request)
	what := "the snapshot " + spec.Restore.Snapshot
	if restored := request.Status.Snapshot; restored != nil {
		what = fmt.Sprintf("the snapshot %s of %s", restored.ID, localTime(restored.Time.Time))
	}
	if wanted != "" {
		what = fmt.Sprintf("%q from %s", wanted, what)
	}
	if inPlace {
		a.result("Restored %s in place.", what)
	} else {
		a.result("Restored %s to %s, beside what was there.", what, plain(path.Join("~", request.Status.Folder, wanted)))
	}
	return nil
}

// afterFailedRestore says what to try, or in what state the home is. list is the command that lists its snapshots.
func afterFailedRestore(request *v1alpha1.QiskitTransfer, err error, list string) string {
	switch action := request.Spec.Restore; {
	case transfer.FailedWith(err, v1alpha1.ReasonSnapshotNotFound):
		return fmt.Sprintf(". `%s` lists this home's snapshots, and with --earlier those of a home that was lost", list)
	case transfer.FailedWith(err, v1alpha1.ReasonPathNotFound) && strings.Contains(action.Path, `\`):
		return `. In a home, folders are separated by / and not by \`
	case !errors.Is(err, transfer.ErrWithdrawn):
		return ""
	case action.InPlace:
		return ". If it had begun, some files are the snapshot's and some may be cut short; run it again to finish"
	default:
		return ". What was in the home is untouched, and the new folder appears only if it was already whole"
	}
}
