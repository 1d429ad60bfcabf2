package home

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"os"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/archive"
)

// Copy is a file or a folder, with the name that it is to have on the other side.
type Copy struct {
	// Local is a path of this machine.
	Local string
	// Remote is clean and relative to the home, which is itself ".".
	Remote string
}

// IsFolder reports whether the home has a folder at a path, reached through no symlink.
func (h Home) IsFolder(ctx context.Context, remote string) (bool, error) {
	entry, _, err := h.stat(ctx, remote)
	return entry.Kind == archive.Directory, err
}

func (h Home) stat(ctx context.Context, remote string) (entry archive.Entry, exists bool, err error) {
	if remote == "." {
		return archive.Entry{Path: remote, Kind: archive.Directory}, true, nil
	}
	h.Content = ""
	found, err := h.compare(ctx, []archive.Entry{{Path: remote}})
	entry, exists = found.entries[remote]
	return entry, exists, err
}

// checksum reads a local file, unless ctx ends first.
func checksum(ctx context.Context, open func(string) (*os.File, error), name string) (string, error) {
	file, err := open(name)
	if err != nil {
		return "", err
	}
	defer file.Close()
	defer context.AfterFunc(ctx, func() { file.Close() })()
	digest := sha256.New()
	_, err = io.Copy(digest, file)
	if ctx.Err() != nil {
		return "", context.Cause(ctx)
	}
	return hex.EncodeToString(digest.Sum(nil)), err
}
