package restic

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// host is on every snapshot, since restic compares a home only with snapshots from the same host.
const host = "--host=qiskit"

// Backup says what to take a snapshot of.
type Backup struct {
	// Dir has the files, which go at the snapshot's root. restic refuses one that is empty.
	Dir string
	// Exclude names entries of Dir itself.
	Exclude  []string
	Archive  bool
	Progress func(v1alpha1.Progress)
}

// Backup takes a snapshot, and returns the files that it could not read. A file that was deleted meanwhile is not among them.
func (r Repository) Backup(ctx context.Context, backup Backup) (snapshot Snapshot, unread []FileError, err error) {
	args := []string{"backup", host, "--retry-lock=10s"}
	for _, name := range backup.Exclude {
		args = append(args, "--exclude="+literal(backup.Dir+"/"+name))
	}
	if backup.Archive {
		args = append(args, "--tag="+archiveTag)
	}
	type message struct {
		totals
		Type       string    `json:"message_type"`
		ID         string    `json:"snapshot_id"`
		Start      time.Time `json:"backup_start"`
		FilesDone  int64     `json:"files_done"`
		TotalFiles int64     `json:"total_files"`
		BytesDone  int64     `json:"bytes_done"`
		TotalBytes int64     `json:"total_bytes"`
	}
	output := eachMessage(func(m message) {
		switch m.Type {
		case "status":
			backup.Progress(v1alpha1.Progress{Files: m.FilesDone, TotalFiles: m.TotalFiles, Bytes: m.BytesDone, TotalBytes: m.TotalBytes})
		case "summary":
			snapshot = Snapshot{ID: m.ID, Time: m.Start, Files: m.Files, Bytes: m.Bytes, Archive: backup.Archive}
		}
	})
	seen := map[string]bool{} // restic meets a folder twice: when it counts, and when it reads.
	err = r.run(ctx, command{args: append(args, "."), dir: backup.Dir, stdout: output, onFileError: func(file FileError) error {
		file.Path = strings.TrimPrefix(file.Path, backup.Dir+"/")
		if !seen[file.Path] && !strings.HasSuffix(file.Message, "no such file or directory") {
			unread, seen[file.Path] = append(unread, file), true
		}
		return nil
	}})
	if err != nil && !errors.Is(err, errIncomplete) {
		return Snapshot{}, nil, err
	}
	if snapshot.ID == "" {
		return Snapshot{}, nil, errors.New("restic ended without naming a snapshot")
	}
	if snapshot.Incomplete = len(unread) > 0; snapshot.Incomplete {
		// A tag gives the snapshot a new id.
		err := r.run(ctx, command{args: []string{"tag", "--add=" + incompleteTag, "--retry-lock=10s", snapshot.ID}, stdout: eachMessage(func(m struct {
			ID string `json:"new_snapshot_id"`
		}) {
			snapshot.ID = cmp.Or(m.ID, snapshot.ID)
		})})
		return snapshot, unread, err
	}
	return snapshot, nil, nil
}

// BackupFile takes a snapshot that has only this file, and is never thinned.
func (r Repository) BackupFile(ctx context.Context, name string, content []byte) error {
	return r.run(ctx, command{args: []string{"backup", host, "--tag=" + archiveTag, "--stdin", "--stdin-filename=" + name}, stdin: bytes.NewReader(content)})
}

// Thin removes snapshots, and the data that only they have. It keeps the last of so many days and weeks, the archives, and all that are
// within a day of the newest: otherwise a snapshot taken just after a mistake would replace the one that can undo it.
func (r Repository) Thin(ctx context.Context, daily, weekly int32) error {
	return r.run(ctx, command{args: []string{
		"forget", "--prune", "--group-by=", "--keep-within=24h", "--keep-tag=" + archiveTag,
		fmt.Sprint("--keep-daily=", daily), fmt.Sprint("--keep-weekly=", weekly),
	}})
}

// literal is the pattern that matches only this path.
func literal(path string) string {
	return strings.NewReplacer(`\`, `\\`, "*", `\*`, "?", `\?`, "[", `\[`).Replace(path)
}
