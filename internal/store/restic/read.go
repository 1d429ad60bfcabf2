package restic

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// Nothing in this file takes a lock, so it all works on a store that is full, and leaves nothing behind.

const (
	// archiveTag is on the snapshots that are never thinned.
	archiveTag = "archive"
	// incompleteTag is on those that lack files which could not be read.
	incompleteTag = "incomplete"
)

// Snapshot is a home as it was at one time.
type Snapshot struct {
	// ID is the whole id.
	ID                  string
	Time                time.Time
	Files, Bytes        int64
	Archive, Incomplete bool
}

// ShortID is the id as restic shows it.
func (s Snapshot) ShortID() string { return s.ID[:min(8, len(s.ID))] }

// Of describes the snapshot as one of this home.
func (s Snapshot) Of(home v1alpha1.HomeID) v1alpha1.Snapshot {
	return v1alpha1.Snapshot{ID: s.ShortID(), Home: home, Time: metav1.NewTime(s.Time), Files: s.Files, Bytes: s.Bytes, Archive: s.Archive, Incomplete: s.Incomplete}
}

// totals are in a stored snapshot's summary, and in that of a backup.
type totals struct {
	Files int64 `json:"total_files_processed"`
	Bytes int64 `json:"total_bytes_processed"`
}

// Snapshots lists all that can be read, newest first. A repository that does not exist has none.
func (r Repository) Snapshots(ctx context.Context) ([]Snapshot, error) {
	snapshots, _, err := r.SnapshotsAndDamage(ctx)
	return snapshots, err
}

// SnapshotsAndDamage also counts the snapshots that cannot be read. restic only warns of those, and of a listing that has failed.
func (r Repository) SnapshotsAndDamage(ctx context.Context) (_ []Snapshot, damaged int, _ error) {
	var listed []struct {
		ID      string    `json:"id"`
		Time    time.Time `json:"time"`
		Tags    []string  `json:"tags"`
		Summary totals    `json:"summary"`
	}
	var listErr error
	err := r.decode(ctx, &listed, command{args: []string{"snapshots", "--no-lock"}, onWarning: func(line string) {
		if cause, found := strings.CutPrefix(line, "could not load snapshots: "); found {
			listErr = explainStoreError("List", cause)
		} else if strings.HasPrefix(line, "Ignoring ") {
			damaged++
		}
	}})
	if err = cmp.Or(err, listErr); err != nil && !errors.Is(err, ErrNoRepository) {
		return nil, 0, err
	}
	snapshots := make([]Snapshot, len(listed))
	for i, one := range listed {
		snapshots[i] = Snapshot{
			ID: one.ID, Time: one.Time, Files: one.Summary.Files, Bytes: one.Summary.Bytes,
			Archive: slices.Contains(one.Tags, archiveTag), Incomplete: slices.Contains(one.Tags, incompleteTag),
		}
	}
	slices.SortFunc(snapshots, func(a, b Snapshot) int { return b.Time.Compare(a.Time) })
	return snapshots, damaged, nil
}

// The types of a Node, beside those of pipes and devices.
const (
	File    = "file"
	Folder  = "dir"
	Symlink = "symlink"
)

// Node is an entry of a folder. In a name that is not UTF-8, U+FFFD stands for the bad bytes, so only its folder can be asked for.
type Node struct {
	Name     string    `json:"name"`
	Type     string    `json:"type"`
	Size     int64     `json:"size"`
	Modified time.Time `json:"mtime"`
}

// List passes each entry of one folder to visit, in the order of their names. The folder is as seen from the home, and "" is the home.
func (r Repository) List(ctx context.Context, snapshot, folder string, visit func(Node)) error {
	type message struct {
		Node
		Kind string `json:"message_type"`
	}
	return r.read(ctx, eachMessage(func(m message) {
		if m.Kind == "node" {
			visit(m.Node)
		}
	}), "ls", "--", snapshot+":"+path.Join("/", folder), "/")
}

// Format is that of an archive.
type Format string

// The formats in which a folder can be dumped.
const (
	Zip Format = "zip"
	Tar Format = "tar"
)

// Dump writes a file as it is, or a folder as an archive that has the folder's name at its top. For the path "" that is the whole snapshot.
// After an error, what was written may look whole, since restic closes the archive.
func (r Repository) Dump(ctx context.Context, snapshot, name string, format Format, to io.Writer) error {
	parent, base := path.Split(path.Join("/", name))
	// dump ends an archive, with success, at the first folder that it cannot load. ls fails there. A tar is only made to be compared.
	if format == Zip {
		if err := r.read(ctx, io.Discard, "ls", "--recursive", "--", snapshot+":"+parent, "/"+base); err != nil {
			return err
		}
	}
	// A pipe of os/exec's own would be closed exitPatience after restic's end, even if a slow reader had yet to get the rest.
	output, input, err := os.Pipe()
	if err != nil {
		return err
	}
	copied := make(chan error, 1)
	go func() {
		defer output.Close() // That ends a restic whose reader has failed.
		_, err := io.Copy(to, output)
		copied <- err
	}()
	err = r.read(ctx, input, "dump", "--archive="+string(format), "--", snapshot+":"+parent, "/"+base)
	input.Close()
	return cmp.Or(<-copied, err)
}

func (r Repository) read(ctx context.Context, to io.Writer, args ...string) error {
	err := r.run(ctx, command{args: append([]string{"--no-lock"}, args...), stdout: to, isStrict: true})
	if errors.Is(err, ErrNoRepository) {
		return failure.New(v1alpha1.ReasonSnapshotNotFound, "The store has no snapshot of this home.")
	}
	return err
}
