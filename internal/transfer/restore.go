package transfer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/checksum"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func (j *Job) restore(ctx context.Context, action v1alpha1.RestoreAction) (report task.Report, err error) {
	if j.hasExpired() {
		return report, failure.New(v1alpha1.ReasonExpired, "Its Job did not start before its expiresAt, so nothing was restored. Create another transfer if it is still wanted.")
	}
	home, isOwn, err := j.findHome(ctx, action)
	if err != nil {
		return report, err
	}
	repository := j.repository(home)
	snapshot, err := findSnapshot(ctx, repository, action.Snapshot)
	if err == nil && action.Path != "" {
		err = checkPath(ctx, repository, snapshot, action.Path)
	}
	if err != nil {
		return report, err
	}
	root, err := os.OpenRoot(j.HomeDir)
	if err != nil {
		return report, err
	}
	defer root.Close()
	if err := removeAll(root, stagingFolder); err != nil { // That of a Job which was killed.
		return report, err
	}
	restore := restic.Restore{Snapshot: snapshot.ID, Path: action.Path, Exclude: notTheUsers, Progress: j.say(v1alpha1.ReasonCopying, "Copying files from the store.")}
	report.Reason, report.Result.Snapshot = v1alpha1.ReasonCompleted, new(snapshot.Of(home))
	if !action.InPlace {
		report.Result.Folder, err = restoreBeside(ctx, repository, root, snapshot, restore)
		report.Message = fmt.Sprintf("The files of the snapshot %s are in the folder %s.", snapshot.ShortID(), report.Result.Folder)
		return report, err
	}
	restore.Delete = j.IsCopy && action.Checksum != ""
	if err := restoreInPlace(ctx, repository, root, restore); err != nil {
		return report, err
	}
	if action.Path == "" && home != j.Home && isOwn {
		report.Adopt = home
	}
	report.Message, report.Result.Checksum = fmt.Sprintf("The files of the snapshot %s are back in place.", snapshot.ShortID()), action.Checksum
	return report, j.checkSum(ctx, action.Checksum)
}

// restoreBeside returns the name of a new folder, which appears only once it is whole.
func restoreBeside(ctx context.Context, repository restic.Repository, root *os.Root, snapshot restic.Snapshot, restore restic.Restore) (_ string, err error) {
	if restore.Path == "" {
		if err := checkRoom(root.Name(), snapshot.Bytes); err != nil {
			return "", err
		}
	}
	defer func() { err = errors.Join(err, removeAll(root, stagingFolder)) }()
	if err := makeFolders(root, path.Join(stagingFolder, path.Dir(restore.Path))); err != nil {
		return "", err
	}
	restore.Target = filepath.Join(root.Name(), stagingFolder)
	if err := repository.Restore(ctx, restore); err != nil {
		return "", err
	}
	return publish(root, "restored-"+snapshot.Time.UTC().Format("2006-01-02-1504"))
}

func restoreInPlace(ctx context.Context, repository restic.Repository, root *os.Root, restore restic.Restore) error {
	if err := makeFolders(root, path.Dir(restore.Path)); err != nil {
		return err
	}
	restore.Target = root.Name()
	if err := repository.Restore(ctx, restore); err != nil {
		known := failure.Of(err)
		return failure.New(known.Reason, "%s Some files may be half restored until this is run again.", known.Message)
	}
	return nil
}

// makeFolders refuses a symlink on the way. restic replaces those that it meets below its target, but follows those that lead to it.
func makeFolders(root *os.Root, folder string) error {
	reached := ""
	for name := range strings.SplitSeq(folder, "/") {
		reached = path.Join(reached, name)
		switch info, err := root.Lstat(reached); {
		case errors.Is(err, fs.ErrNotExist):
			if err := root.Mkdir(reached, 0o755); isFull(err) {
				return failure.HomeFull()
			} else if err != nil {
				return err
			}
		case err != nil:
			return err
		case !info.IsDir():
			return failure.New(v1alpha1.ReasonTransferFailed, "%.200q is a folder in the snapshot, but a file or a symlink in the home, so nothing was restored. Rename it, or restore into a new folder.", reached)
		}
	}
	return nil
}

// checkRoom spares a running notebook the while in which a restore that cannot fit would fill its home.
func checkRoom(dir string, needed int64) error {
	free, err := freeBytes(dir)
	if err != nil {
		return err
	}
	if uint64(needed) > free {
		return failure.New(v1alpha1.ReasonHomeFull, "A second copy of everything needs %d MiB, and the home has %d MiB free, so nothing was restored. Restore one file or folder, or raise storage.size.", needed>>20+1, free>>20)
	}
	return nil
}

func (j *Job) checkSum(ctx context.Context, wanted string) error {
	if wanted == "" {
		return nil
	}
	j.say(v1alpha1.ReasonVerifying, "Reading the home, to compare it with the checksum.")
	tree, err := checksum.OfDir(ctx, j.HomeDir, notTheUsers)
	if err == nil && tree.Sum() != wanted {
		return failure.New(v1alpha1.ReasonChecksumMismatch, "The files were restored, but the home does not have the checksum that was asked for. It has other files too, or that is another snapshot's checksum.")
	}
	return err
}
