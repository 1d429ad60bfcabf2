package archive

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"path"
	"time"
)

// Inspect reads a whole archive, and returns its entries with their checksums
// if it is safe to unpack. Each path comes once, after its directory, and a
// hard link has the Sum and Mode of its file.
func Inspect(source io.Reader) ([]Entry, error) {
	seen := index{position: map[string]int{}}
	buffer := make([]byte, bufferSize)
	err := Walk(source, func(entry Entry, content io.Reader) error {
		if entry.Kind == File {
			digest := sha256.New()
			if _, err := io.CopyBuffer(digest, content, buffer); err != nil {
				return err
			}
			entry.Sum = hex.EncodeToString(digest.Sum(nil))
		}
		if err := seen.add(entry); err != nil {
			return refused(entry.Path, err)
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return seen.entries, nil
}

type index struct {
	entries  []Entry
	position map[string]int
}

func (x *index) find(name string) *Entry {
	if position, found := x.position[name]; found {
		return &x.entries[position]
	}
	return nil
}

func (x *index) add(entry Entry) error {
	if err := x.addParent(path.Dir(entry.Path)); err != nil {
		return err
	}
	if entry.Kind == HardLink {
		file := x.find(entry.Target)
		if file == nil || file.Sum == "" {
			return fmt.Errorf("is a hard link to %.200q, which is not an earlier file of the archive", entry.Target)
		}
		entry.Sum, entry.Mode = file.Sum, file.Mode
	}
	switch earlier := x.find(entry.Path); {
	case earlier == nil:
		x.position[entry.Path] = len(x.entries)
		x.entries = append(x.entries, entry)
	case earlier.Kind == Directory && entry.Kind == Directory:
		*earlier = entry
	case earlier.Sum != "" && earlier.Sum == entry.Sum, earlier.Kind == entry.Kind && entry.Kind == Symlink && earlier.Target == entry.Target:
		// tar repeats what its command line names twice.
	default:
		return errors.New("comes twice, as two different things")
	}
	return nil
}

func (x *index) addParent(name string) error {
	switch parent := x.find(name); {
	case name == ".":
		return nil
	case parent == nil:
		return x.add(Entry{Path: name, Kind: Directory, Mode: 0o755, ModTime: time.Now(), Implied: true})
	case parent.Kind != Directory:
		return fmt.Errorf("leads through the %s %.200q", parent.Kind, name)
	default:
		return nil
	}
}
