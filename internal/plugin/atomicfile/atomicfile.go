// Package atomicfile writes a local file so that its name never holds a part of it.
package atomicfile

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// File is a hidden file beside its final name. The caller must call Discard, even after a commit.
type File struct {
	*os.File
	path string
}

// Create starts a file that only its owner can read, or that has the mode of the one that it is to replace.
// If path is a symlink, the file that it leads to is meant.
func Create(path string) (*File, error) {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	old, err := os.Stat(path)
	if err == nil && !old.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file; name one", path)
	}
	temporary, err := os.CreateTemp(filepath.Dir(path), ".kubectl-qiskit-*.partial")
	if err != nil {
		return nil, fmt.Errorf("cannot write in the folder of %s: %w", path, errors.Unwrap(err))
	}
	if old != nil {
		_ = temporary.Chmod(old.Mode().Perm()) // Some filesystems have no modes.
	}
	return &File{File: temporary, path: path}, nil
}

// Replace gives the file its name, in place of any file that has it.
func (f *File) Replace() error {
	if err := cmp.Or(f.Sync(), f.Close()); err != nil {
		return err
	}
	return os.Rename(f.Name(), f.path)
}

// Commit gives the file its name, or fails with fs.ErrExist if that is taken.
func (f *File) Commit() error {
	if err := cmp.Or(f.Sync(), f.Close()); err != nil {
		return err
	}
	if os.Link(f.Name(), f.path) == nil {
		return nil
	}
	// Either the name is taken, or the filesystem has no hard links, as on many USB drives.
	if _, err := os.Lstat(f.path); err == nil {
		return fmt.Errorf("%s: %w", f.path, fs.ErrExist)
	}
	return os.Rename(f.Name(), f.path)
}

// Discard removes the hidden name.
func (f *File) Discard() {
	_ = f.Close()
	_ = os.Remove(f.Name())
}
