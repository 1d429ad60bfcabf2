package home

import (
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// ErrUnreadable means that the notebook's user may not read some of the home.
var ErrUnreadable = errors.New("the notebook's user may not read")

// Backup writes the home as a tar.gz. After an error, what it wrote is not an archive.
func (h Home) Backup(ctx context.Context, destination io.Writer, skipUnreadable bool, progress Progress) (Summary, error) {
	var summary Summary
	entries, err := h.list(ctx, false, &summary)
	if err != nil {
		return summary, err
	}
	checkReadable := func() error {
		if skipUnreadable {
			return nil
		}
		return summary.unreadableError()
	}
	if err := checkReadable(); err != nil {
		return summary, err
	}
	bar := progress("Backing up", totalSize(entries))
	defer bar.Close()
	writer := archive.NewWriter(destination)
	err = h.read(ctx, entries, asHardLinks, &summary, func(entry archive.Entry, content io.Reader) error {
		summary.count(entry)
		return writer.Add(entry, io.TeeReader(content, bar))
	})
	if err != nil {
		return summary, err
	}
	if err := checkReadable(); err != nil {
		return summary, err
	}
	return summary, writer.Close()
}

func (s *Summary) unreadableError() error {
	if len(s.Unreadable) == 0 {
		return nil
	}
	return fmt.Errorf("%w %s", ErrUnreadable, Sample(s.Unreadable))
}
