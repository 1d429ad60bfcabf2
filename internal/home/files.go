package home

import (
	"context"
	"fmt"
	"io"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
)

// list returns the home's entries, each after its directory. What it leaves out goes into notes.
func (h Home) list(ctx context.Context, withSums bool, notes *Summary) ([]archive.Entry, error) {
	return h.listFrom(ctx, ".", withSums, notes)
}

// listFrom is list for one path and all that is below it.
func (h Home) listFrom(ctx context.Context, root string, withSums bool, notes *Summary) (entries []archive.Entry, err error) {
	err = h.ask(ctx, request{Verb: "list", Sums: withSums}, naming([]archive.Entry{{Path: root}}), func(received message, _ io.Reader) error {
		if !notes.note(received) {
			entries = append(entries, received.entry())
		}
		return nil
	})
	return entries, err
}

// linking says how the later names of a file are read.
type linking bool

const (
	asHardLinks linking = false
	asCopies    linking = true
)

// read visits entries as they are by now. visit must read all content.
func (h Home) read(ctx context.Context, entries []archive.Entry, links linking, notes *Summary, visit func(archive.Entry, io.Reader) error) error {
	return h.ask(ctx, request{Verb: "read", Copies: bool(links)}, naming(entries), func(received message, stream io.Reader) error {
		if notes.note(received) {
			return nil
		}
		return visit(received.entry(), io.LimitReader(stream, received.Size))
	})
}

// putFunc writes an entry, which must have its Sum if it is a file. Without replace, its path must be vacant.
type putFunc func(entry archive.Entry, content io.Reader, replace bool) error

// write puts into the home whatever produce gives it.
func (h Home) write(ctx context.Context, produce func(putFunc) error) error {
	return h.ask(ctx, request{Verb: "write"}, func(stream io.Writer) error {
		return produce(func(entry archive.Entry, content io.Reader, replace bool) error {
			line := messageOf(entry)
			line.Replace = replace
			if err := remote.WriteLine(stream, line); err != nil || entry.Kind != archive.File {
				return err
			}
			if _, err := io.CopyN(stream, content, entry.Size); err != nil {
				return fmt.Errorf("sending %q: %w", entry.Path, err)
			}
			return nil
		})
	}, nil)
}

// remove deletes entries, of which a directory must come after what it holds.
func (h Home) remove(ctx context.Context, entries []archive.Entry) error {
	if len(entries) == 0 {
		return nil
	}
	return h.ask(ctx, request{Verb: "remove"}, naming(entries), nil)
}

// comparison are what a home has at some paths.
type comparison struct {
	entries map[string]archive.Entry
	// stock are the files that a start of the playground put there, and that nobody has changed.
	stock map[string]bool
	free  int64
}

// compare looks up the paths of entries, through no symlink.
func (h Home) compare(ctx context.Context, entries []archive.Entry) (comparison, error) {
	found := comparison{entries: map[string]archive.Entry{}, stock: map[string]bool{}}
	err := h.ask(ctx, request{Verb: "compare"}, naming(entries), func(received message, _ io.Reader) error {
		switch received.Kind {
		case kindFree:
			found.free = received.Size
		case kindStock:
			found.stock[string(received.Path)] = true
		default:
			found.entries[string(received.Path)] = received.entry()
		}
		return nil
	})
	return found, err
}

func byPath(entries []archive.Entry) map[string]archive.Entry {
	indexed := make(map[string]archive.Entry, len(entries))
	for _, entry := range entries {
		indexed[entry.Path] = entry
	}
	return indexed
}

// sameContent reports whether have, which a home holds, is what want describes, whatever its mode.
func sameContent(want, have archive.Entry) bool {
	if want.Kind == archive.File || want.Kind == archive.HardLink {
		return have.Kind == archive.File && want.Sum == have.Sum
	}
	return want.Kind == have.Kind && want.Target == have.Target
}

// sameMode passes over symlinks, whose mode means nothing on Linux.
func sameMode(want, have archive.Entry) bool {
	return want.Mode == have.Mode || want.Kind == archive.Symlink || want.Implied
}
