package transfer

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"syscall"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// publish gives the staging folder this name or, if that is taken, the name with a number.
func publish(root *os.Root, first string) (string, error) {
	for name, n := first, 2; ; name, n = fmt.Sprint(first, "-", n), n+1 {
		if _, err := root.Lstat(name); errors.Is(err, fs.ErrNotExist) {
			return name, root.Rename(stagingFolder, name)
		} else if err != nil {
			return "", err
		}
	}
}

// withStaging calls work with the home and an empty staging folder, which is gone afterwards. It refuses at once if the bytes do not fit.
func (j *Job) withStaging(bytes int64, work func(*os.Root) error) error {
	if j.hasExpired() {
		return failure.New(v1alpha1.ReasonExpired, "Its Job did not start before its expiresAt, so the home was left as it is.")
	}
	root, err := os.OpenRoot(j.HomeDir)
	if err != nil {
		return err
	}
	defer root.Close()
	if err := removeAll(root, stagingFolder); err != nil { // That of a Job which was killed.
		return err
	}
	free, err := freeBytes(j.HomeDir)
	if err == nil && uint64(bytes) > free {
		err = syscall.ENOSPC
	}
	if err == nil {
		err = errors.Join(work(root), removeAll(root, stagingFolder))
	}
	if isFull(err) {
		return failure.New(v1alpha1.ReasonHomeFull, "The home is full: the files need %d MB, and it has %d MB free. Delete files that are no longer needed, and empty the trash.", bytes/1_000_000+1, free/1_000_000)
	}
	return err
}

// stage writes a file to its path in the staging folder, and returns its SHA-256.
func stage(root *os.Root, file parcel.File) (v1alpha1.Digest, error) {
	name := path.Join(stagingFolder, file.Path)
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return "", err
	}
	staged, err := root.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, file.Mode())
	if err != nil {
		return "", err
	}
	sum, err := file.CopyTo(staged)
	return sum, errors.Join(err, staged.Close())
}

func freeBytes(dir string) (uint64, error) {
	var volume syscall.Statfs_t
	err := syscall.Statfs(dir, &volume)
	return volume.Bavail * uint64(volume.Bsize), err
}

func isFull(err error) bool { return errors.Is(err, syscall.ENOSPC) || errors.Is(err, syscall.EDQUOT) }

// removeAll gets through folders that were restored as read-only, too.
func removeAll(root *os.Root, name string) error {
	if info, err := root.Lstat(name); err == nil && info.IsDir() {
		_ = root.Chmod(name, 0o700) // What fails here fails again below.
		if folder, err := root.Open(name); err == nil {
			entries, _ := folder.ReadDir(0)
			folder.Close()
			for _, entry := range entries {
				if entry.IsDir() {
					_ = removeAll(root, path.Join(name, entry.Name()))
				}
			}
		}
	}
	return root.RemoveAll(name)
}
