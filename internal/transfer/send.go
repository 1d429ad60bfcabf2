package transfer

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"syscall"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// sendTries is how often files are read again because one was saved meanwhile.
const sendTries = 5

func (j *Job) send(ctx context.Context, action v1alpha1.SendAction) (task.Report, error) {
	root, err := os.OpenRoot(j.HomeDir)
	if err != nil {
		return task.Report{}, err
	}
	defer root.Close()
	j.say(v1alpha1.ReasonCopying, "Copying files to the store.")
	packed, err := j.pack(root, action.Assignment != "")
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && errors.Is(err, fs.ErrPermission) {
		return task.Report{}, failure.New(v1alpha1.ReasonFilesUnfit, "%.200q cannot be read. Give it back its permissions with chmod u+rX.", pathErr.Path)
	} else if err != nil {
		return task.Report{}, err
	}
	defer packed.Close()
	packed.Untouched = action.Assignment != "" && maps.Equal(packed.Sums, readHandedOut(root, j.Folder))
	report := task.Report{Reason: v1alpha1.ReasonCompleted, Message: "The files are in the store.", Result: v1alpha1.TransferResult{Parcel: &packed.Parcel}}
	return report, store.Ticket(j.Secret).Put(ctx, packed)
}

// pack tries again while a file changes, since Jupyter saves in place, and half a notebook cannot be opened. A file that never
// rests, such as a log, is in the end taken as it is: no one may keep their work from being collected.
func (j *Job) pack(root *os.Root, mustBeFolder bool) (*parcel.Packed, error) {
	for try := 1; ; try++ {
		listing, err := j.listSource(root, mustBeFolder)
		var packed *parcel.Packed
		if err == nil {
			packed, err = parcel.Pack(listing.Files, j.TempDir)
		}
		if errors.Is(err, fs.ErrNotExist) && try < sendTries { // A file has gone since it was listed.
			continue
		} else if err != nil {
			return nil, err
		}
		// Listed again, so that the time covers whatever was read.
		after, err := j.listSource(root, mustBeFolder)
		changed := lastChange(listing)
		if isSteady := err == nil && !lastChange(after).After(changed); !isSteady && try < sendTries {
			packed.Close()
			time.Sleep(time.Second / 4)
			continue
		} else if !isSteady {
			changed = time.Now()
		}
		packed.ChangedAt = &metav1.Time{Time: changed}
		if len(listing.LeftOut) > 0 {
			packed.LeftOut = fmt.Sprintf("Left out as symlinks, special files or unusable names: %s.", parcel.Some(listing.LeftOut))
		}
		return packed, nil
	}
}

func (j *Job) listSource(root *os.Root, mustBeFolder bool) (parcel.Listing, error) {
	// Stat follows a symlink that stays in the home, so that a student may keep the folder elsewhere.
	info, err := root.Stat(j.Folder)
	switch {
	case errors.Is(err, fs.ErrPermission):
		return parcel.Listing{}, err
	case errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ENOTDIR):
		return parcel.Listing{}, failure.New(v1alpha1.ReasonPathNotFound, "The playground has no %.200q. It may have been renamed, moved or deleted.", j.Folder)
	case err != nil:
		return parcel.Listing{}, failure.New(v1alpha1.ReasonPathNotFound, "%.200q is a symlink that cannot be followed. Put the files themselves there.", j.Folder)
	case mustBeFolder && !info.IsDir():
		return parcel.Listing{}, failure.New(v1alpha1.ReasonPathNotFound, "%.200q is a file in the home, and not a folder.", j.Folder)
	}
	listing, err := parcel.List(root.FS(), j.Folder, parcel.Max)
	switch {
	case err != nil || len(listing.Files) > 0:
		return listing, err
	case len(listing.LeftOut) > 0:
		return listing, failure.New(v1alpha1.ReasonPathNotFound, "%.200q has only symlinks, special files or unusable names, which are not sent: %s.", j.Folder, parcel.Some(listing.LeftOut))
	default:
		return listing, failure.New(v1alpha1.ReasonPathNotFound, "There are no files in %.200q.", j.Folder)
	}
}

// lastChange goes by the time of the last change of status, which, unlike that of modification, no user can set.
func lastChange(listing parcel.Listing) (last time.Time) {
	for _, info := range listing.Infos {
		if changed := changeTime(info); changed.After(last) {
			last = changed
		}
	}
	return last
}
