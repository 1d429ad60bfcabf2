package snapshots

import (
	"context"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
)

const (
	// maxEntries is how many files of one folder are listed, and how many folders.
	maxEntries = 5000
	// maxSmallFile is the largest that does not count as a download, so that a notebook never waits for whole homes.
	maxSmallFile = 1 << 20
	// maxPath is the longest that a transfer takes.
	maxPath = 4096
	// overhead is about what the cache spends on an entry, beside its text.
	overhead = 256
)

var errNoPath = failure.New(v1alpha1.ReasonPathNotFound, "The snapshot has no such file or folder.")

// Home is the snapshots of one claim. Paths in them are as seen from the home, which is "".
type Home struct {
	store      *Store
	id         v1alpha1.HomeID
	repository restic.Repository
}

// Entry is one thing in a folder. A link is neither a file nor a folder.
type Entry struct {
	Name             string
	IsFile, IsFolder bool
	Size             int64
	Modified         time.Time
}

// IsGarbled is true for a name that is not UTF-8. restic lists that with a stand-in, by which it cannot be asked for.
func (e Entry) IsGarbled() bool { return strings.ContainsRune(e.Name, utf8.RuneError) }

func (e Entry) isHidden() bool { return strings.HasPrefix(e.Name, ".") }

// Folder has its folders, then its files, and last what JupyterLab hides, each by name. It is the cache's own.
type Folder struct {
	Entries []Entry
	// IsCut is true if the folder has more than is listed.
	IsCut bool
}

type snapshotKey struct {
	store    string
	home     v1alpha1.HomeID
	snapshot string
}

type folderKey struct {
	snapshotKey
	path string
}

func (h *Home) key(snapshot string) snapshotKey { return snapshotKey{h.store.revision, h.id, snapshot} }

func (h *Home) snapshots(ctx context.Context) (all []v1alpha1.Snapshot, err error) {
	err = h.store.browse(ctx, func(ctx context.Context) error {
		listed, err := h.repository.Snapshots(ctx)
		for _, one := range listed {
			snapshot := one.Of(h.id)
			h.store.reader.cache.add(h.key(snapshot.ID), snapshot, 2*overhead)
			all = append(all, snapshot)
		}
		return err
	})
	return all, err
}

// Snapshot finds one by its short id. That is the check for an id from a request.
func (h *Home) Snapshot(ctx context.Context, id string) (v1alpha1.Snapshot, error) {
	if snapshot, found := cached[v1alpha1.Snapshot](h.store.reader.cache, h.key(id)); found {
		return snapshot, nil
	}
	all, err := h.snapshots(ctx)
	if err != nil {
		return v1alpha1.Snapshot{}, err
	}
	if i := slices.IndexFunc(all, func(snapshot v1alpha1.Snapshot) bool { return snapshot.ID == id }); i >= 0 {
		return all[i], nil
	}
	return v1alpha1.Snapshot{}, failure.New(v1alpha1.ReasonSnapshotNotFound, "The home has no such snapshot.")
}

func isPath(name string) bool {
	return name == "" || name != "." && fs.ValidPath(name) && len(name) <= maxPath && !strings.ContainsAny(name, "\x00\uFFFD")
}

// Folder lists one folder of a snapshot.
func (h *Home) Folder(ctx context.Context, snapshot, name string) (Folder, error) {
	if !isPath(name) {
		return Folder{}, errNoPath
	}
	key := folderKey{h.key(snapshot), name}
	folder, found := cached[Folder](h.store.reader.cache, key)
	if found {
		return folder, nil
	}
	var folders, others []Entry
	weight := 2*overhead + len(name)
	err := h.store.browse(ctx, func(ctx context.Context) error {
		return h.repository.List(ctx, snapshot, name, func(node restic.Node) {
			kind := &others
			if node.Type == restic.Folder {
				kind = &folders
			}
			if len(*kind) == maxEntries {
				folder.IsCut = true
				return
			}
			*kind = append(*kind, Entry{Name: node.Name, IsFile: node.Type == restic.File, IsFolder: node.Type == restic.Folder, Size: node.Size, Modified: node.Modified})
			weight += overhead + len(node.Name)
		})
	})
	if err != nil {
		return Folder{}, err
	}
	all := slices.Concat(folders, others)
	hidden := slices.DeleteFunc(slices.Clone(all), func(entry Entry) bool { return !entry.isHidden() })
	folder.Entries = append(slices.DeleteFunc(all, Entry.isHidden), hidden...)
	h.store.reader.cache.add(key, folder, weight)
	return folder, nil
}

// Find returns what a path names, if its folder lists that.
func (h *Home) Find(ctx context.Context, snapshot, name string) (Entry, error) {
	if name == "" {
		return Entry{IsFolder: true}, nil
	} else if !isPath(name) {
		return Entry{}, errNoPath
	}
	parent, base := path.Split(name)
	folder, err := h.Folder(ctx, snapshot, strings.TrimSuffix(parent, "/"))
	if err != nil {
		return Entry{}, err
	}
	if i := slices.IndexFunc(folder.Entries, func(entry Entry) bool { return entry.Name == base }); i >= 0 {
		return folder.Entries[i], nil
	}
	return Entry{}, errNoPath
}

// Dump writes a file as it is, or a folder as a zip archive. After an error, that may look whole.
func (h *Home) Dump(ctx context.Context, snapshot, name string, to io.Writer) error {
	entry, err := h.Find(ctx, snapshot, name)
	if err != nil {
		return err
	}
	dump := func(ctx context.Context) error { return h.repository.Dump(ctx, snapshot, name, restic.Zip, to) }
	if entry.IsFile && entry.Size <= maxSmallFile {
		return h.store.browse(ctx, dump)
	}
	return h.store.reader.slots.run(ctx, turn{person: h.store.person, isDownload: true}, func() error { return asFailure(dump(ctx)) })
}
