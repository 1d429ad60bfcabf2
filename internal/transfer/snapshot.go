package transfer

import (
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/checksum"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func (j *Job) snapshot(ctx context.Context, action v1alpha1.SnapshotAction) (task.Report, error) {
	if j.bucket != nil { // Or else the gateway has done it.
		if err := j.bucket.PrepareHome(ctx, j.Owner, j.Home); err != nil {
			return task.Report{}, err
		}
	}
	backup, err := j.source()
	if err != nil {
		return task.Report{}, err
	}
	backup.Archive, backup.Progress = action.Archive, j.say(v1alpha1.ReasonCopying, "Copying the home to the store.")
	repository := j.repository(j.Home)
	snapshot, unread, err := repository.Backup(ctx, backup)
	if err != nil {
		return task.Report{}, err
	}
	report := task.Report{Reason: v1alpha1.ReasonCompleted, Message: fmt.Sprintf("The snapshot %s was taken.", snapshot.ShortID())}
	report.Result.Snapshot = new(snapshot.Of(j.Home))
	if len(unread) > 0 {
		report.Reason = v1alpha1.ReasonIncomplete
		report.Message = fmt.Sprintf("The snapshot %s lacks %d of the home's files or folders, such as %.150q, which could not be read. Make them readable, with chmod u+rX.", snapshot.ShortID(), len(unread), unread[0].Path)
	}
	if action.Verify {
		if len(unread) > 0 {
			return task.Report{}, failure.New(report.Reason, "%s", report.Message)
		}
		if report.Result.Checksum, err = j.verify(ctx, repository, snapshot); err != nil {
			return task.Report{}, err
		}
	}
	// Snapshots that lack files must not age out the ones that have them.
	if action.Keep != nil && len(unread) == 0 {
		j.say(v1alpha1.ReasonThinning, "Removing old snapshots.")
		if err := repository.Thin(ctx, ptr.Deref(action.Keep.Daily, v1alpha1.DefaultKeepDaily), ptr.Deref(action.Keep.Weekly, v1alpha1.DefaultKeepWeekly)); err != nil {
			report.Reason, report.Message = v1alpha1.ReasonNotThinned, report.Message+" Old ones were not removed. "+failure.Of(err).Message
		}
	}
	return report, nil
}

// source is the home. restic refuses to take a snapshot of nothing, so an empty home's has only a folder that every restore leaves out.
func (j *Job) source() (restic.Backup, error) {
	entries, err := os.ReadDir(j.HomeDir)
	if err != nil || slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return !slices.Contains(notTheUsers, entry.Name()) }) {
		return restic.Backup{Dir: j.HomeDir, Exclude: notTheUsers}, err
	}
	empty := filepath.Join(j.TempDir, "empty")
	return restic.Backup{Dir: empty}, os.MkdirAll(filepath.Join(empty, notTheUsers[0]), 0o700)
}

// verify reads all of the snapshot back from the store, and returns the checksum if the home has the same.
func (j *Job) verify(ctx context.Context, repository restic.Repository, snapshot restic.Snapshot) (string, error) {
	j.say(v1alpha1.ReasonVerifying, "Reading the snapshot back, to compare it with the home.")
	repository.CacheDir = ""
	var stored, live checksum.Tree
	group, ctx := errgroup.WithContext(ctx)
	archive, dumped := io.Pipe()
	group.Go(func() error {
		err := repository.Dump(ctx, snapshot.ID, "", restic.Tar, dumped)
		dumped.CloseWithError(err)
		return err
	})
	group.Go(func() (err error) {
		if stored, err = checksum.OfTar(archive, notTheUsers); err == nil {
			_, err = io.Copy(io.Discard, archive)
		}
		archive.CloseWithError(err)
		return err
	})
	group.Go(func() (err error) {
		live, err = checksum.OfDir(ctx, j.HomeDir, notTheUsers)
		return err
	})
	if err := group.Wait(); err != nil {
		return "", err
	}
	// restic dumps a pipe at the snapshot's root as an empty file, and leaves out those further down.
	differences := slices.DeleteFunc(live.Differences(stored), func(name string) bool {
		info, err := os.Lstat(filepath.Join(j.HomeDir, name))
		return err == nil && info.Mode().Type() == os.ModeNamedPipe
	})
	if len(differences) > 0 {
		return "", failure.New(v1alpha1.ReasonChecksumMismatch, "The snapshot %s differs from the home in %d places, such as %.150q. Stop whatever writes to the home, and try again.", snapshot.ShortID(), len(differences), differences[0])
	}
	return live.Sum(), nil
}
