package plugin

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

func newCp(a *app) *cobra.Command {
	var force bool
	command := &cobra.Command{
		Use:   "cp SOURCE... DESTINATION",
		Short: "Copy files and folders to or from a playground's home, whether it runs or not",
		Long: `Copy files and folders to or from a playground's home, whether it runs or not.

NAME:PATH is a path in the home of the playground NAME. A source goes into the destination if that is a folder or ends
in a slash, and otherwise gets its name. FOLDER/. stands for what a folder holds.

Nothing is deleted. If the other side has other versions of some files, they are not overwritten without --force.`,
		Example: "  kubectl qiskit cp data.csv ansatz.py demo:project/\n  kubectl qiskit cp demo:project/results .",
		Args: func(command *cobra.Command, args []string) error {
			return argumentsBetween(2, max(2, len(args)))(command, args)
		},
		ValidArgsFunction: a.completeLocation,
		RunE: func(command *cobra.Command, args []string) error {
			sources, destination, err := parseCopy(args)
			switch {
			case err != nil:
				return err
			case destination.playground != "":
				return a.copyIn(command.Context(), sources, destination, force)
			default:
				return a.copyOut(command.Context(), sources, destination, force)
			}
		},
	}
	command.Flags().BoolVar(&force, "force", false, "Overwrite files that differ from the source's")
	return command
}

// completeLocation offers the playgrounds whose names begin with what was typed, and otherwise leaves it to the shell's files.
func (a *app) completeLocation(command *cobra.Command, _ []string, typed string) (offers []string, _ cobra.ShellCompDirective) {
	if strings.Contains(typed, ":") {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	if typed != "" && !strings.ContainsAny(typed, `./\`) {
		for _, name := range a.names(command.Context(), &v1alpha1.QiskitPlaygroundList{}) {
			if strings.HasPrefix(name, typed) {
				offers = append(offers, name+":")
			}
		}
	}
	if len(offers) == 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	local, _ := filepath.Glob(typed + "*")
	return append(offers, local...), cobra.ShellCompDirectiveNoSpace
}

// mountForCopy uses the notebook's pod, which is quicker than a new one, unless an idle stop could end it.
func (a *app) mountForCopy(ctx context.Context, name string, access mount.Access) (*mount.Mount, error) {
	s, playground, err := a.find(ctx, name)
	if errors.Is(err, kube.ErrNoPlayground) && access == mount.ReadOnly {
		return s.mountKept(ctx, name, "", err)
	} else if err != nil {
		return nil, err
	}
	reach := s.mounter().Nearest
	if playground.Spec.IdleTimeout != nil {
		reach = s.mounter().Playground
	}
	mounted, err := reach(ctx, playground, access)
	if err == nil {
		mounted.Mounts = mount.OtherVolumes(playground)
	}
	return mounted, err
}

func (a *app) copyIn(ctx context.Context, sources []location, destination location, force bool) error {
	for _, source := range sources {
		if _, err := os.Stat(source.path); err != nil {
			return err
		}
	}
	mounted, err := a.mountForCopy(ctx, destination.playground, mount.ReadWrite)
	if err != nil {
		return err
	}
	defer mounted.Close()
	isFolder, err := mounted.IsFolder(ctx, destination.path)
	if err != nil {
		return err
	}
	var copies []home.Copy
	for _, source := range sources {
		name := source.nameIn(destination, isLocalFolder(source.path), isFolder)
		copies = append(copies, home.Copy{Local: source.path, Remote: path.Join(destination.path, name)})
	}
	upload, err := home.PlanUpload(ctx, copies)
	if err != nil {
		return err
	}
	summary, err := a.upload(ctx, mounted, upload, force)
	if err != nil {
		return fmt.Errorf("copying to %s: %w", destination, err)
	}
	if len(copies) == 1 {
		destination.path = copies[0].Remote
	}
	a.result("Copied %s to %s; %d already there.", amount(summary), destination, summary.Present)
	return nil
}

func (a *app) copyOut(ctx context.Context, sources []location, destination location, force bool) error {
	// The user chose this path, so a symlink in it is theirs to follow.
	if resolved, err := filepath.EvalSymlinks(destination.path); err == nil && isSymlink(destination.path) {
		destination.path = resolved
	}
	mounted, err := a.mountForCopy(ctx, sources[0].playground, mount.ReadOnly)
	if err != nil {
		return err
	}
	defer mounted.Close()
	for _, source := range sources {
		isFolder, err := mounted.IsFolder(ctx, source.path)
		if err != nil {
			return err
		}
		local := filepath.Join(destination.path, source.nameIn(destination, isFolder, isLocalFolder(destination.path)))
		summary, err := a.download(ctx, mounted, home.Copy{Local: local, Remote: source.path}, force)
		if err != nil {
			return fmt.Errorf("copying %s: %w", source, err)
		}
		a.result("Copied %s to %s; %d already there.", amount(summary), local, summary.Present)
	}
	return nil
}

func isSymlink(name string) bool {
	_, err := os.Readlink(name)
	return err == nil
}

func (a *app) upload(ctx context.Context, mounted *mount.Mount, upload *home.Upload, force bool) (home.Summary, error) {
	summary, err := mounted.Upload(ctx, upload, force, a.progress)
	return summary, a.explainCopy(summary, err)
}

func (a *app) download(ctx context.Context, mounted *mount.Mount, c home.Copy, force bool) (home.Summary, error) {
	summary, err := mounted.Download(ctx, c, force, a.progress)
	return summary, a.explainCopy(summary, err)
}

// explainCopy adds the remedy to the error of a copy, or names what one that succeeded left out.
func (a *app) explainCopy(summary home.Summary, err error) error {
	switch {
	case errors.Is(err, home.ErrConflict), errors.Is(err, home.ErrLocalConflict):
		return fmt.Errorf("%w; rename them, or pass --force to overwrite them", err)
	case errors.Is(err, home.ErrMounted):
		return fmt.Errorf("%w; only the home's own volume can be reached, so use `kubectl cp` for that", err)
	case errors.Is(err, home.ErrUnreadable):
		return fmt.Errorf("%w; change their modes", err)
	case err == nil:
		a.sayExceptions(summary)
	}
	return err
}
