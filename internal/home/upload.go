package home

import (
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// Upload is local files that have been read once, and are ready to be sent.
type Upload struct {
	entries []archive.Entry
	// sources has the local path of each entry that is not implied.
	sources map[string]string
	special []string
}

// PlanUpload lists local files, and computes their checksums. It follows a symlink that a copy names, and none below.
func PlanUpload(ctx context.Context, copies []Copy) (*Upload, error) {
	upload := &Upload{sources: map[string]string{}}
	for _, c := range copies {
		root, err := filepath.EvalSymlinks(c.Local)
		if err != nil {
			return nil, fmt.Errorf("reading %s: %w", c.Local, err)
		}
		upload.imply(path.Dir(c.Remote))
		err = filepath.Walk(root, func(local string, info fs.FileInfo, err error) error {
			if err != nil {
				return err
			}
			below, _ := filepath.Rel(root, local)
			return upload.add(ctx, local, path.Join(c.Remote, filepath.ToSlash(below)), info)
		})
		if err != nil {
			return nil, err
		}
	}
	return upload, nil
}

// imply adds a folder and its parents, for a home that lacks them.
func (u *Upload) imply(folder string) {
	if folder != "." && !slices.ContainsFunc(u.entries, func(entry archive.Entry) bool { return entry.Path == folder }) {
		u.imply(path.Dir(folder))
		u.entries = append(u.entries, archive.Entry{Path: folder, Kind: archive.Directory, Mode: 0o755, ModTime: time.Now(), Implied: true})
	}
}

func (u *Upload) add(ctx context.Context, local, remote string, info fs.FileInfo) (err error) {
	if other, taken := u.sources[remote]; taken && other != local {
		return fmt.Errorf("%s and %s would both be %q in the home; copy them one at a time", other, local, remote)
	} else if taken || remote == "." {
		return nil
	}
	entry := archive.Entry{Path: remote, Mode: int64(info.Mode().Perm()), ModTime: info.ModTime()}
	switch {
	case info.IsDir():
		entry.Kind = archive.Directory
	case info.Mode().IsRegular():
		entry.Kind, entry.Size = archive.File, info.Size()
		entry.Sum, err = checksum(ctx, os.Open, local)
	case info.Mode()&fs.ModeSymlink != 0:
		entry.Kind = archive.Symlink
		entry.Target, err = os.Readlink(local)
		entry.Target = filepath.ToSlash(entry.Target)
	default:
		u.special = append(u.special, local)
		return nil
	}
	u.entries, u.sources[remote] = append(u.entries, entry), local
	return err
}

// Upload puts local files into the home, on the terms of Restore.
func (h Home) Upload(ctx context.Context, upload *Upload, force bool, progress Progress) (Summary, error) {
	// Even force must not replace what merely lies on the way to the destination.
	if err := h.checkFolders(ctx, slices.DeleteFunc(slices.Clone(upload.entries), func(entry archive.Entry) bool { return !entry.Implied })); err != nil {
		return Summary{}, err
	}
	summary, err := h.merge(ctx, upload.entries, force, progress, origin{noun: "the source", verb: "a copy", stage: "Copying", walk: upload.walk})
	summary.Special = upload.special
	return summary, err
}

func (u *Upload) walk(wanted []archive.Entry, visit func(archive.Entry, io.Reader) error) error {
	for _, entry := range wanted {
		if err := u.open(entry, visit); err != nil {
			return err
		}
	}
	return nil
}

func (u *Upload) open(entry archive.Entry, visit func(archive.Entry, io.Reader) error) error {
	if entry.Kind != archive.File {
		return visit(entry, strings.NewReader(""))
	}
	file, err := os.Open(u.sources[entry.Path])
	if err != nil {
		return err
	}
	defer file.Close()
	return visit(entry, file)
}

// checkFolders fails if the home has anything but a folder at one of these paths.
func (h Home) checkFolders(ctx context.Context, folders []archive.Entry) error {
	if len(folders) == 0 {
		return nil
	}
	h.Content = "" // Examining the clone takes time, and tells nothing of this.
	found, err := h.compare(ctx, folders)
	for _, folder := range folders {
		if have, exists := found.entries[folder.Path]; exists && have.Kind != archive.Directory {
			return fmt.Errorf("%q in the home is a %s, where a folder is needed; name the real folder", folder.Path, have.Kind)
		}
	}
	return err
}
