// Package archive reads and writes a home as a plain tar.gz. It trusts no
// archive: whatever it hands on is whole, and stays inside the home.
package archive

import (
	"archive/tar"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"
)

// Kind is the type of an entry.
type Kind string

// The kinds of entry that an archive may hold.
const (
	File      Kind = "file"
	Directory Kind = "directory"
	Symlink   Kind = "symlink"
	HardLink  Kind = "hardlink"
)

// Linux's limits, less room for the home's own path.
const maxName, maxPath = 255, 4000

// Entry is one name in a home.
type Entry struct {
	// Path is clean, relative to the home, and not necessarily UTF-8.
	Path string
	Kind Kind
	// Mode has only the nine permission bits.
	Mode    int64
	Size    int64
	ModTime time.Time
	// Target is a symlink's text, or the Path of a hard link's file.
	Target string
	// Sum is the SHA-256 of the content in hexadecimal, where it is known.
	Sum string
	// Implied marks a directory that the archive has no entry for, only entries in.
	Implied bool
}

func entryOf(header *tar.Header) (entry Entry, err error) {
	entry = Entry{Mode: header.Mode & 0o777, ModTime: header.ModTime}
	if entry.Path, err = inside(header.Name); err != nil {
		return entry, err
	}
	switch header.Typeflag {
	case tar.TypeReg, tar.TypeGNUSparse:
		entry.Kind, entry.Size = File, header.Size
	case tar.TypeDir:
		entry.Kind = Directory
	case tar.TypeSymlink:
		entry.Kind, entry.Target = Symlink, header.Linkname
		if entry.Target == "" || len(entry.Target) > maxPath {
			return entry, errors.New("is a symlink whose target is empty or too long")
		}
	case tar.TypeLink:
		entry.Kind = HardLink
		if entry.Target, err = inside(header.Linkname); err != nil {
			return entry, fmt.Errorf("is a hard link to %.200q, which %w", header.Linkname, err)
		}
	default:
		return entry, errors.New("is a device, a pipe or another special file")
	}
	if entry.Path == "." && entry.Kind != Directory {
		return entry, errors.New("would replace the home itself")
	}
	return entry, nil
}

// inside cleans a name, or says why it has no place in a home.
func inside(name string) (string, error) {
	parts := strings.Split(name, "/")
	switch {
	case path.IsAbs(name):
		return "", errors.New("is an absolute path")
	case slices.Contains(parts, ".."):
		return "", errors.New(`has ".." in its path`)
	case len(name) > maxPath || slices.ContainsFunc(parts, func(part string) bool { return len(part) > maxName }):
		return "", errors.New("has a name that is too long")
	}
	return path.Clean(name), nil
}
