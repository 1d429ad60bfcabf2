package home

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// ErrConflict means that a restore or an upload would overwrite something, and was not forced.
var ErrConflict = errors.New("the home has other versions of")

// ErrMounted means that a restore or an upload would put files where another volume is mounted, which would take or hide them.
var ErrMounted = errors.New("the playground mounts another volume in the place of")

// ownState matches what Jupyter and the image write by themselves. It differs
// between any two homes, and is nobody's work.
var ownState = regexp.MustCompile(`^(\.cache/|\.local/state/qiskit-playground/|\.jupyter/(migrated$|lab/workspaces/)` +
	`|\.local/share/jupyter/(runtime/|nbsignatures\.db|notebook_secret$)|\.ipython/profile_default/(history\.sqlite|db/|startup/README$))` +
	`|(^|/)(\.ipynb_checkpoints|__pycache__)/`)

// Restore unpacks source, whose entries archive.Inspect returned. It deletes
// nothing, and changes nothing at all if it can foresee a conflict or a full
// volume. Running it again finishes an interrupted one.
func (h Home) Restore(ctx context.Context, source io.Reader, entries []archive.Entry, force bool, progress Progress) (Summary, error) {
	return h.merge(ctx, entries, force, progress, origin{noun: "the archive", verb: "a restore", stage: "Restoring",
		walk: func(_ []archive.Entry, visit func(archive.Entry, io.Reader) error) error {
			return archive.Walk(source, visit)
		}})
}

// origin is where the entries of a merge come from.
type origin struct {
	// noun, verb and stage word it for the user.
	noun, verb, stage string
	// walk visits at least the wanted entries that are not directories.
	walk func(wanted []archive.Entry, visit func(archive.Entry, io.Reader) error) error
}

// merge adds entries to the home, on the terms of Restore.
func (h Home) merge(ctx context.Context, entries []archive.Entry, force bool, progress Progress, from origin) (Summary, error) {
	waiting := progress("Comparing with the home", -1)
	found, err := h.compare(ctx, entries)
	waiting.Close()
	if err != nil {
		return Summary{}, err
	}
	wanted, summary, err := planMerge(entries, found, h.Mounts, force, from)
	if err != nil || len(wanted) == 0 {
		return summary, err
	}
	bar := progress(from.stage, summary.Bytes)
	defer bar.Close()
	return summary, h.write(ctx, func(put putFunc) error {
		write := func(entry archive.Entry, content io.Reader) error {
			_, replace := found.entries[entry.Path]
			return put(entry, content, replace)
		}
		pending := map[string]archive.Entry{}
		for _, entry := range wanted {
			if entry.Kind != archive.Directory {
				pending[entry.Path] = entry
			} else if err := write(entry, nil); err != nil {
				return err
			}
		}
		err := from.walk(wanted, func(read archive.Entry, content io.Reader) error {
			entry, needed := pending[read.Path]
			if !needed {
				return ctx.Err()
			}
			delete(pending, read.Path)
			return write(entry, io.TeeReader(content, bar))
		})
		if err == nil && len(pending) > 0 {
			return fmt.Errorf("%s changed while it was being read", from.noun)
		}
		return err
	})
}

// planMerge picks the entries to write.
func planMerge(entries []archive.Entry, found comparison, mounts []string, force bool, from origin) (wanted []archive.Entry, summary Summary, err error) {
	var conflicts, blocked, covered []string
	var growth int64
	kept := map[string]bool{}
	for _, entry := range entries {
		have, exists := found.entries[entry.Path]
		mayReplace := force || found.stock[entry.Path]
		switch {
		case exists && sameContent(entry, have) && (sameMode(entry, have) || !mayReplace):
			if entry.Kind != archive.Directory {
				summary.Present++
			}
		case slices.ContainsFunc(mounts, func(mount string) bool { return strings.HasPrefix(entry.Path+"/", mount+"/") }):
			// The node leaves a folder or an empty file in the home to mount on, and a backup has those.
			if entry.Kind != archive.Directory && (entry.Size > 0 || !slices.Contains(mounts, entry.Path)) {
				covered = append(covered, entry.Path)
			}
		case have.Kind == archive.Directory && entry.Kind != archive.Directory:
			blocked = append(blocked, entry.Path)
		case exists && !mayReplace && entry.Kind != archive.Directory && ownState.MatchString(entry.Path):
			kept[entry.Path] = true
			summary.Kept = append(summary.Kept, entry.Path)
		case exists && !mayReplace:
			conflicts = append(conflicts, entry.Path)
		case entry.Kind == archive.HardLink && kept[entry.Target]:
			conflicts = append(conflicts, entry.Target)
		default:
			wanted = append(wanted, entry)
			summary.count(entry)
			growth += entry.Size - have.Size
		}
	}
	switch {
	case len(covered) > 0:
		err = fmt.Errorf("%w %s", ErrMounted, Sample(covered))
	case len(blocked) > 0:
		err = fmt.Errorf("the home has folders where %s has files or links, and %s never deletes a folder: rename %s", from.noun, from.verb, Sample(blocked))
	case len(conflicts) > 0:
		err = fmt.Errorf("%w %s", ErrConflict, Sample(conflicts))
	case growth > found.free:
		err = fmt.Errorf("the home has %d MiB free and %s needs %d MiB more than it holds; delete some files, or raise spec.storage.size", found.free>>20, from.noun, (growth-1)>>20+1)
	}
	return wanted, summary, err
}
