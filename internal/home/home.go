// Package home backs up, restores, mirrors, uploads and downloads the files of a home, as streams.
//
// It works through a small Python program that it sends to wherever the home
// is mounted. Every notebook image has Python, and unlike tar, the program can
// write each file atomically and never follows a symlink.
package home

import (
	"fmt"
	"io"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
)

// Home is a directory somewhere else.
type Home struct {
	// Exec runs a command where the home is mounted.
	Exec remote.Exec
	// Path is the home's own path there.
	Path string
	// Examples is where the image keeps the originals of the starter notebooks.
	Examples string
	// Content is the folder in the home into which course content is cloned, if any.
	Content string
	// Mounts are the paths in the home at which other volumes are mounted. Their files are not the home's.
	Mounts []string
}

// Progress starts showing a stage, and returns what its bytes are written to.
// A total of -1 is unknown.
type Progress func(stage string, total int64) io.WriteCloser

// Summary says what a transfer did.
type Summary struct {
	// Files and Bytes were transferred. Files counts links too.
	Files int
	Bytes int64
	// Present counts the files that were there already.
	Present int
	// Kept are Jupyter's own files, where the home's version stayed.
	Kept []string
	// Changed were written to or deleted while they were read.
	Changed []string
	// Special, such as sockets, and Unreadable were left out.
	Special, Unreadable []string
	// Mounted are the paths of other volumes, and Outward are symlinks that lead out of a download. Both were left out.
	Mounted, Outward []string
}

func (s *Summary) count(entry archive.Entry) {
	if entry.Kind != archive.Directory {
		s.Files++
		s.Bytes += entry.Size
	}
}

// note records a message that is about an entry, and reports whether it was one.
func (s *Summary) note(received message) bool {
	switch name := string(received.Path); received.Kind {
	case kindChanged:
		s.Changed = append(s.Changed, name)
	case kindUnreadable:
		s.Unreadable = append(s.Unreadable, name)
	case kindSpecial:
		s.Special = append(s.Special, name)
	case kindMounted:
		s.Mounted = append(s.Mounted, name)
	default:
		return false
	}
	return true
}

// Sample quotes the first few of some paths.
func Sample(paths []string) string {
	const most = 8
	quoted := make([]string, 0, most)
	for _, name := range paths[:min(len(paths), most)] {
		quoted = append(quoted, fmt.Sprintf("%q", name))
	}
	text := strings.Join(quoted, ", ")
	if len(paths) > most {
		text += fmt.Sprintf(" and %d more", len(paths)-most)
	}
	return text
}

func totalSize(entries []archive.Entry) (total int64) {
	for _, entry := range entries {
		total += entry.Size
	}
	return total
}
