package home

import (
	"context"
	"fmt"
	"io"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// Mirror makes target the same as source, deleting whatever else it holds, and
// then reads both again to verify that. It sends only what differs, so running
// it again resumes it. Nothing else may write to either meanwhile.
func Mirror(ctx context.Context, source, target Home, progress Progress) (Summary, error) {
	var summary Summary
	want, have, err := listBoth(ctx, source, target, &summary, progress("Computing checksums", -1))
	if err != nil {
		return summary, err
	}
	missing, surplus := difference(want, have)
	if err := target.remove(ctx, surplus); err != nil {
		return summary, err
	}
	if err := copyEntries(ctx, source, target, missing, &summary, progress("Copying", totalSize(missing))); err != nil {
		return summary, err
	}
	for _, entry := range want {
		if entry.Kind != archive.Directory {
			summary.Present++
		}
	}
	summary.Present -= summary.Files

	if want, have, err = listBoth(ctx, source, target, &Summary{}, progress("Verifying checksums", -1)); err != nil {
		return summary, err
	}
	missing, surplus = difference(want, have)
	var paths []string
	for _, entry := range slices.Concat(missing, surplus) {
		paths = append(paths, entry.Path)
	}
	if len(paths) > 0 {
		return summary, fmt.Errorf("the copy differs from the original in %s; stop whatever else writes to either", Sample(paths))
	}
	return summary, nil
}

func listBoth(ctx context.Context, source, target Home, notes *Summary, waiting io.Closer) (want, have []archive.Entry, err error) {
	defer waiting.Close()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() (err error) {
		if want, err = source.list(ctx, true, notes); err != nil {
			return err
		}
		return notes.unreadableError()
	})
	group.Go(func() (err error) {
		have, err = target.list(ctx, true, &Summary{})
		return err
	})
	err = group.Wait()
	return want, have, err
}

// difference returns what to write, and what to remove before that, deepest first.
func difference(want, have []archive.Entry) (missing, surplus []archive.Entry) {
	wanted, held := byPath(want), byPath(have)
	for _, entry := range want {
		if other := held[entry.Path]; !sameContent(entry, other) || !sameMode(entry, other) {
			missing = append(missing, entry)
		}
	}
	for _, entry := range slices.Backward(have) {
		if wanted[entry.Path].Kind != entry.Kind {
			surplus = append(surplus, entry)
		}
	}
	return missing, surplus
}

// copyEntries streams entries from one home into the other, which checks each against its listed checksum.
func copyEntries(ctx context.Context, source, target Home, entries []archive.Entry, summary *Summary, bar io.WriteCloser) error {
	defer bar.Close()
	listed := byPath(entries)
	return target.write(ctx, func(put putFunc) error {
		return source.read(ctx, entries, asHardLinks, summary, func(entry archive.Entry, content io.Reader) error {
			entry.Sum = listed[entry.Path].Sum
			summary.count(entry)
			return put(entry, io.TeeReader(content, bar), true)
		})
	})
}
