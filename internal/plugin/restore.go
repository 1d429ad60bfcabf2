package plugin

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
)

func newRestore(a *app) *cobra.Command {
	var (
		force    bool
		snapshot snapshotFlags
	)
	command := &cobra.Command{
		Use:   "restore NAME (FILE | --snapshot ID)",
		Short: "Bring a tar.gz or a snapshot into a playground's home, whether it runs or not",
		Long: `Bring a tar.gz or a snapshot into a playground's home, whether it runs or not. Nothing in the home is deleted.

A FILE is checked whole first. If the home has other versions of some of its files, nothing is changed without --force.

The files of a snapshot come back in a new folder, beside what is there. --force puts them where they were. NAME may
then be a kept claim. Ctrl-C withdraws the request.

To finish an interrupted restore, run it again.`,
		Example: `  kubectl qiskit restore demo demo.tar.gz
  kubectl qiskit restore demo --snapshot latest --path course/week1.ipynb
  kubectl qiskit restore demo --snapshot 4f9c1e07 --force`,
		Args: checkRestoreArguments,
		ValidArgsFunction: func(command *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if command.Flags().Changed("snapshot") {
				return a.completeHome()(command, args, typed)
			}
			return a.completeName("gz", "tgz")(command, args, typed)
		},
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 1 {
				return a.restoreSnapshot(command.Context(), args[0], snapshot, force)
			}
			return a.restore(command.Context(), args[0], args[1], force)
		},
	}
	command.Flags().BoolVar(&force, "force", false, "Overwrite files that differ from the archive's or the snapshot's")
	snapshot.bind(command)
	return command
}

func (a *app) restore(ctx context.Context, name, path string, force bool) error {
	info, err := os.Stat(path)
	if err != nil && isSnapshotID(path) {
		return fmt.Errorf("%w; for a snapshot, write --snapshot %s", err, path)
	} else if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%s is not a regular file; name a tar.gz, which is read twice", path)
	}
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	defer file.Close()
	s, playground, err := a.find(ctx, name)
	if err != nil {
		return err
	}
	entries, err := a.inspect(ctx, file, info.Size())
	if err != nil {
		return fmt.Errorf("nothing was restored from %s: %w", path, err)
	}
	mounted, err := s.mounter().Playground(ctx, playground, mount.ReadWrite)
	if err != nil {
		return err
	}
	defer mounted.Close()
	summary, err := mounted.Restore(ctx, io.NewSectionReader(file, 0, info.Size()), entries, force, a.progress)
	switch {
	case errors.Is(err, home.ErrConflict):
		return fmt.Errorf("nothing was restored: %w; rename them, or pass --force to overwrite them", err)
	case errors.Is(err, home.ErrMounted):
		return fmt.Errorf("nothing was restored: %w; give that mount another path, or restore into a playground without it", err)
	case err != nil:
		return fmt.Errorf("the restore into the playground %q did not finish, and can be run again: %w", name, err)
	}
	a.sayExceptions(summary)
	a.result("Restored %s; %d already there.", amount(summary), summary.Present)
	return nil
}

func (a *app) inspect(ctx context.Context, file *os.File, size int64) ([]archive.Entry, error) {
	bar := a.progress("Checking the archive", size)
	defer bar.Close()
	// Closing the file is what interrupts the reading.
	defer context.AfterFunc(ctx, func() { file.Close() })()
	entries, err := archive.Inspect(io.TeeReader(file, bar))
	if ctx.Err() != nil {
		return nil, context.Cause(ctx)
	}
	return entries, err
}
