package plugin

import (
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
)

// companions are the copies that --with asks for. A file keeps its place
// beside the notebook, and one from elsewhere goes straight into workdir.
func companions(notebook string, files []string, workdir string) (copies []home.Copy) {
	folder, _ := filepath.Abs(filepath.Dir(notebook))
	for _, file := range files {
		absolute, _ := filepath.Abs(file)
		name, err := filepath.Rel(folder, absolute)
		if err != nil || !filepath.IsLocal(name) {
			name = filepath.Base(absolute)
		}
		copies = append(copies, home.Copy{Local: file, Remote: path.Join(workdir, filepath.ToSlash(name))})
	}
	return copies
}

// checkFetches comes before the run, so that none is wasted.
func checkFetches(paths []string) error {
	for _, given := range paths {
		if !filepath.IsLocal(given) || filepath.Clean(given) == "." {
			return fmt.Errorf("--fetch: %q is not below the folder in which the notebook runs; name a path such as results/energies.csv, or use `kubectl qiskit cp`", given)
		}
	}
	return nil
}

// fetch copies what --fetch names to the same place beside the result. One that fails does not hold up the others.
func (r *attachment) fetch(ctx context.Context, workdir string) error {
	var failures []error
	for _, given := range r.options.fetch {
		if err := r.fetchOne(ctx, workdir, given); err != nil {
			failures = append(failures, fmt.Errorf("--fetch %s: %w", given, err))
		}
	}
	if len(failures) > 0 {
		failures = append(failures, fmt.Errorf("`%s` fetches again, without running again; add --force to it to overwrite", r.attachCommand()))
	}
	return errors.Join(failures...)
}

func (r *attachment) fetchOne(ctx context.Context, workdir, given string) error {
	remote, err := homePath(path.Join(workdir, filepath.ToSlash(given)))
	if err != nil {
		return err
	}
	local := filepath.Join(filepath.Dir(r.file.path), given)
	summary, err := r.download(ctx, r.mounted, home.Copy{Local: local, Remote: remote}, r.options.force)
	if err == nil {
		r.say("Fetched %s to %s; %d already there.", amount(summary), local, summary.Present)
	}
	return err
}
