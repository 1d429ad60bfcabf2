package home

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// ErrLocalConflict means that a download would overwrite something, and was not forced.
var ErrLocalConflict = errors.New("this machine has other versions of")

// download is one Copy on its way from a home, whose user controls every name in it.
type download struct {
	Copy
	// root is the local folder that nothing may leave, and base is the copy's name in it.
	root    *os.Root
	base    string
	force   bool
	summary Summary
}

// Download copies a file or a folder of the home to a local path, and makes the folders above that. It writes
// nothing else outside that path, deletes no folder, and changes nothing at all if it can foresee a conflict.
// Each file appears whole or not at all, so running it again finishes an interrupted one.
func (h Home) Download(ctx context.Context, c Copy, force bool, progress Progress) (Summary, error) {
	d := &download{Copy: c, force: force}
	entries, err := d.list(ctx, h, progress)
	if err != nil {
		return d.summary, err
	}
	folder := filepath.Dir(c.Local)
	if d.base = filepath.Base(c.Local); isFolderAndNoLink(c.Local) {
		folder, d.base = c.Local, "."
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return d.summary, err
	}
	if d.root, err = os.OpenRoot(folder); err != nil {
		return d.summary, err
	}
	defer d.root.Close()
	wanted, err := d.plan(ctx, entries)
	if err != nil || len(wanted) == 0 {
		return d.summary, err
	}
	bar := progress("Copying", totalSize(wanted))
	defer bar.Close()
	err = d.write(ctx, h, wanted, bar)
	return d.summary, cmp.Or(err, d.summary.unreadableError())
}

func isFolderAndNoLink(name string) bool {
	info, err := os.Lstat(name)
	return err == nil && info.IsDir()
}

// list returns what the copy consists of, beginning with its top.
func (d *download) list(ctx context.Context, h Home, progress Progress) ([]archive.Entry, error) {
	defer progress("Listing the files", -1).Close()
	if slices.ContainsFunc(h.Mounts, func(mount string) bool { return strings.HasPrefix(d.Remote+"/", mount+"/") }) {
		return nil, fmt.Errorf("%w %q", ErrMounted, d.Remote)
	}
	top, exists, err := h.stat(ctx, d.Remote)
	switch {
	case err != nil:
		return nil, err
	case !exists:
		return nil, fmt.Errorf("the home has no %q, or a symlink lies on the way to it", d.Remote)
	case top.Kind == archive.Symlink:
		return nil, fmt.Errorf("%q is a symlink to %q; name that instead", d.Remote, top.Target)
	}
	entries, err := h.listFrom(ctx, d.Remote, true, &d.summary)
	if d.Remote == "." {
		entries = slices.Insert(entries, 0, archive.Entry{Path: ".", Kind: archive.Directory, Mode: 0o755})
	}
	return entries, cmp.Or(err, d.summary.unreadableError())
}

// below is an entry's path from the top of the copy.
func (d *download) below(entry archive.Entry) string {
	switch d.Remote {
	case entry.Path:
		return "."
	case ".":
		return entry.Path
	default:
		return strings.TrimPrefix(entry.Path, d.Remote+"/")
	}
}

// name is an entry's path in the root.
func (d *download) name(entry archive.Entry) string {
	return filepath.Join(d.base, filepath.FromSlash(d.below(entry)))
}

// check refuses an entry that is not a plain name in a folder of the copy.
func (d *download) check(entry archive.Entry, kinds map[string]archive.Kind) error {
	below := d.below(entry)
	inFolder := entry.Path == d.Remote || kinds[path.Dir(entry.Path)] == archive.Directory
	// Windows takes a backslash for a separator, and some names for devices.
	isPlain := path.Clean(entry.Path) == entry.Path && filepath.IsLocal(below) && filepath.ToSlash(below) == below
	isKnown := slices.Contains([]archive.Kind{archive.File, archive.Directory, archive.Symlink}, entry.Kind)
	if !inFolder || !isPlain || !isKnown || kinds[entry.Path] != "" {
		return fmt.Errorf("the home names %.200q, which cannot be a file of the copy on this machine; rename it, or use `kubectl qiskit backup`", entry.Path)
	}
	kinds[entry.Path] = entry.Kind
	return nil
}

// leadsOut tells a symlink through which a later write could leave the copy. A target that
// is not clean may hide that, since ".." after another symlink goes to that one's parent.
func (d *download) leadsOut(link archive.Entry) bool {
	reached := path.Join(path.Dir(d.below(link)), link.Target)
	return d.below(link) == "." || path.IsAbs(link.Target) || path.Clean(link.Target) != link.Target ||
		!filepath.IsLocal(reached) || filepath.ToSlash(link.Target) != link.Target || filepath.VolumeName(link.Target) != ""
}

// plan picks the entries to write.
func (d *download) plan(ctx context.Context, entries []archive.Entry) (wanted []archive.Entry, err error) {
	var conflicts, blocked []string
	kinds, newFolders := map[string]archive.Kind{}, map[string]bool{}
	for _, entry := range entries {
		if err := d.check(entry, kinds); err != nil {
			return nil, err
		}
		if entry.Kind == archive.Symlink && d.leadsOut(entry) {
			d.summary.Outward = append(d.summary.Outward, entry.Path)
			continue
		}
		var have archive.Entry
		if !newFolders[path.Dir(entry.Path)] {
			if have, err = d.examine(ctx, entry); err != nil {
				return nil, err
			}
		}
		newFolders[entry.Path] = entry.Kind == archive.Directory && have.Kind != archive.Directory
		switch local := filepath.Join(d.root.Name(), d.name(entry)); {
		case sameContent(entry, have):
			if entry.Kind != archive.Directory {
				d.summary.Present++
			}
		case have.Kind == archive.Directory:
			blocked = append(blocked, local)
		case have.Kind != "" && !d.force:
			conflicts = append(conflicts, local)
		default:
			wanted = append(wanted, entry)
		}
	}
	switch {
	case len(blocked) > 0:
		err = fmt.Errorf("this machine has folders where the home has files or links, and a copy never deletes a folder: rename %s", Sample(blocked))
	case len(conflicts) > 0:
		err = fmt.Errorf("%w %s", ErrLocalConflict, Sample(conflicts))
	}
	return wanted, err
}

// examine describes what this machine has in the place of an entry. It has no Kind if there is nothing.
func (d *download) examine(ctx context.Context, entry archive.Entry) (have archive.Entry, err error) {
	name := d.name(entry)
	switch info, statErr := d.root.Lstat(name); {
	case errors.Is(statErr, fs.ErrNotExist):
	case statErr != nil:
		err = statErr
	case info.IsDir():
		have.Kind = archive.Directory
	case info.Mode()&fs.ModeSymlink != 0:
		have.Kind = archive.Symlink
		have.Target, err = d.root.Readlink(name)
	case !info.Mode().IsRegular():
		err = fmt.Errorf("%q is a device, a pipe or a socket, which a copy never replaces; name a file", filepath.Join(d.root.Name(), name))
	case entry.Kind == archive.File && info.Size() == entry.Size:
		have.Kind = archive.File
		have.Sum, err = checksum(ctx, d.root.Open, name)
	default:
		have.Kind, have.Sum = archive.File, "of another size"
	}
	return have, err
}

// write makes symlinks last, so that nothing goes through one even where two names differ only in case.
func (d *download) write(ctx context.Context, h Home, wanted []archive.Entry, bar io.Writer) error {
	byKind := map[archive.Kind][]archive.Entry{}
	for _, entry := range wanted {
		byKind[entry.Kind] = append(byKind[entry.Kind], entry)
	}
	for _, folder := range byKind[archive.Directory] {
		if err := d.makeFolder(folder); err != nil {
			return err
		}
	}
	pending := byPath(byKind[archive.File])
	err := h.read(ctx, byKind[archive.File], asCopies, &d.summary, func(entry archive.Entry, content io.Reader) error {
		if _, asked := pending[entry.Path]; !asked || entry.Kind != archive.File {
			return fmt.Errorf("the home sent %.200q, which it had not listed as a file; try again", entry.Path)
		}
		delete(pending, entry.Path)
		return d.place(entry, func(partial string) error { return d.writeFile(partial, entry, io.TeeReader(content, bar)) })
	})
	if err != nil {
		return err
	}
	for _, link := range byKind[archive.Symlink] {
		if err := d.place(link, func(partial string) error { return d.root.Symlink(filepath.FromSlash(link.Target), partial) }); err != nil {
			return err
		}
	}
	return nil
}

func (d *download) makeFolder(folder archive.Entry) error {
	name := d.name(folder)
	if info, err := d.root.Lstat(name); err == nil && !info.IsDir() && d.force {
		if err := d.root.Remove(name); err != nil {
			return err
		}
	}
	return d.root.Mkdir(name, fs.FileMode(folder.Mode).Perm()|0o700)
}

// place has create make an entry under a hidden name, and then gives it its own.
func (d *download) place(entry archive.Entry, create func(partial string) error) error {
	name := d.name(entry)
	partial := filepath.Join(filepath.Dir(name), ".kubectl-qiskit-"+rand.Text()+".partial")
	defer func() { _ = d.root.Remove(partial) }()
	if err := create(partial); err != nil {
		return fmt.Errorf("writing %q: %w", filepath.Join(d.root.Name(), name), err)
	}
	if _, err := d.root.Lstat(name); err == nil && !d.force {
		return fmt.Errorf("%w %q, which appeared during the copy", ErrLocalConflict, filepath.Join(d.root.Name(), name))
	}
	d.summary.count(entry)
	return d.root.Rename(partial, name)
}

func (d *download) writeFile(name string, entry archive.Entry, content io.Reader) error {
	file, err := d.root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, fs.FileMode(entry.Mode).Perm())
	if err != nil {
		return err
	}
	_, err = io.CopyN(file, content, entry.Size)
	return cmp.Or(err, file.Close(), d.root.Chtimes(name, entry.ModTime, entry.ModTime))
}
