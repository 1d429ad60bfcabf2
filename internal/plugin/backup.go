package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin/atomicfile"
)

type backupOptions struct {
	force, skipUnreadable bool
	image                 string
}

func newBackup(a *app) *cobra.Command {
	var options backupOptions
	command := &cobra.Command{
		Use:   "backup NAME FILE",
		Short: "Save a playground's home as a tar.gz, whether it runs or not",
		Long: `Save a playground's home as a tar.gz, whether it runs or not.

If there is no playground NAME, the PersistentVolumeClaim that one of that name left is saved, or else the claim NAME.
"list --kept" shows the claims of deleted playgrounds and removed students.`,
		Example:           "  kubectl qiskit backup demo demo.tar.gz",
		Args:              arguments(2),
		ValidArgsFunction: a.completeHome("gz", "tgz"),
		RunE: func(command *cobra.Command, args []string) error {
			return a.backup(command.Context(), args[0], args[1], options)
		},
	}
	command.Flags().BoolVar(&options.force, "force", false, "Replace FILE if it exists, once the new backup is whole")
	command.Flags().BoolVar(&options.skipUnreadable, "skip-unreadable", false, "Leave out what the notebook's user may not read, instead of failing")
	command.Flags().StringVar(&options.image, "image", "", "The image that reads a claim that has no playground (default: its class's, or else the operator's)")
	return command
}

func (a *app) backup(ctx context.Context, name, path string, options backupOptions) error {
	if path == "-" {
		return errors.New("a backup goes to a file, so that a failed one leaves nothing behind; name one")
	}
	file, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	commit := file.Replace
	if !options.force {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s exists; choose another name, or pass --force", path)
		}
		commit = file.Commit
	}
	var mounted *mount.Mount
	s, playground, err := a.find(ctx, name)
	if errors.Is(err, kube.ErrNoPlayground) {
		mounted, err = s.mountKept(ctx, name, options.image, err)
	} else if err == nil {
		mounted, err = s.mounter().Playground(ctx, playground, mount.ReadOnly)
	}
	if err != nil {
		return err
	}
	defer mounted.Close()
	summary, err := mounted.Backup(ctx, file, options.skipUnreadable, a.progress)
	if err == nil {
		err = commit()
	}
	if errors.Is(err, home.ErrUnreadable) {
		err = fmt.Errorf("%w; change their modes, or pass --skip-unreadable", err)
	}
	if err != nil {
		return fmt.Errorf("no backup of the playground %q was written: %w", name, err)
	}
	a.sayExceptions(summary)
	a.result("Backed up %s to %s.", amount(summary), path)
	return nil
}
