package restic

import (
	"context"
	"fmt"
	"path"
	"path/filepath"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// Restore says what to bring back, and where.
type Restore struct {
	Snapshot string
	// Path is one file or folder, or empty for everything. Target stands for the snapshot's root, so Path keeps its parents.
	Path, Target string
	// Exclude names entries of the root that are neither written nor deleted. It and Delete apply only to everything.
	Exclude []string
	// Delete removes what the snapshot lacks.
	Delete   bool
	Progress func(v1alpha1.Progress)
}

// Restore writes over what is there. It takes no lock, so it works on a store that is full; what it reads is checked against its hash.
func (r Repository) Restore(ctx context.Context, restore Restore) error {
	parent, base := path.Split(path.Join("/", restore.Path))
	// Other attributes, such as SELinux's, are the volume's own, and may not be set.
	args := []string{"restore", "--no-lock", "--sparse", "--include-xattr=user.*", "--target=" + filepath.Join(restore.Target, parent)}
	if base != "" {
		args = append(args, "--include=/"+literal(base))
	} else {
		for _, name := range restore.Exclude {
			args = append(args, "--exclude=/"+literal(name))
		}
		if restore.Delete {
			args = append(args, "--delete")
		}
	}
	type message struct {
		TotalFiles    int64 `json:"total_files"`
		FilesRestored int64 `json:"files_restored"`
		FilesSkipped  int64 `json:"files_skipped"`
		TotalBytes    int64 `json:"total_bytes"`
		BytesRestored int64 `json:"bytes_restored"`
		BytesSkipped  int64 `json:"bytes_skipped"`
	}
	output := eachMessage(func(m message) {
		restore.Progress(v1alpha1.Progress{
			Files: m.FilesRestored + m.FilesSkipped, TotalFiles: m.TotalFiles + m.FilesSkipped,
			Bytes: m.BytesRestored + m.BytesSkipped, TotalBytes: m.TotalBytes + m.BytesSkipped,
		})
	})
	var failed []FileError
	ownerErrors := 0
	err := r.run(ctx, command{args: append(args, "--", restore.Snapshot+":"+parent), stdout: output, onFileError: func(file FileError) error {
		if strings.Contains(file.Message, "no space left on device") || strings.Contains(file.Message, "disk quota exceeded") {
			return failure.HomeFull()
		}
		// A file's former owner may not exist in this pod's user namespace. It belongs to the notebook's user all the same.
		if strings.HasPrefix(file.Message, "lchown ") {
			ownerErrors++
		} else {
			failed = append(failed, file)
		}
		return nil
	}})
	if err != nil && strings.HasSuffix(err.Error(), fmt.Sprintf("There were %d errors", ownerErrors)) {
		return nil
	}
	if err != nil && ctx.Err() == nil && len(failed) > 0 && failure.Of(err).Reason == v1alpha1.ReasonTransferFailed {
		return failure.New(v1alpha1.ReasonIncomplete, "Not everything could be restored. The first of %d errors was at %q: %s.", len(failed), path.Join(parent, failed[0].Path)[1:], failed[0].Message)
	}
	return err
}
