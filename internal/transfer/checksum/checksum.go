// Package checksum sums up a home: the name, type, permission bits and SHA-256 of each folder, file and symlink in it.
package checksum

import (
	"archive/tar"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
)

// Tree has a digest for each path.
type Tree map[string][sha256.Size]byte

func (t Tree) add(path string, mode fs.FileMode, content io.Reader) error {
	hash := sha256.New()
	if mode.Type() == fs.ModeSymlink {
		mode = fs.ModeSymlink // Its permissions mean nothing, and cannot be set.
	}
	fmt.Fprintf(hash, "%s\n", mode&(fs.ModeType|fs.ModePerm))
	_, err := io.Copy(hash, content)
	t[path] = [sha256.Size]byte(hash.Sum(nil))
	return err
}

// OfDir reads a folder, but for these entries of its own. It follows no symlink.
func OfDir(ctx context.Context, dir string, skipped []string) (Tree, error) {
	tree := Tree{}
	return tree, filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		name := strings.TrimPrefix(path, dir+"/")
		switch {
		case err != nil || path == dir:
			return err
		case ctx.Err() != nil:
			return ctx.Err()
		case !slices.Contains(skipped, name):
			return tree.addEntry(name, path, entry)
		case entry.IsDir():
			return fs.SkipDir
		default:
			return nil
		}
	})
}

func (t Tree) addEntry(name, path string, entry fs.DirEntry) error {
	info, err := entry.Info()
	if err != nil {
		return err
	}
	switch info.Mode().Type() {
	case fs.ModeDir:
		return t.add(name, info.Mode(), strings.NewReader(""))
	case fs.ModeSymlink:
		target, err := os.Readlink(path)
		return errors.Join(err, t.add(name, info.Mode(), strings.NewReader(target)))
	case 0:
		// The flags are for a file that has become a symlink or a pipe since it was listed.
		file, err := os.OpenFile(path, os.O_RDONLY|syscall.O_NOFOLLOW|syscall.O_NONBLOCK, 0)
		if err != nil {
			return err
		}
		defer file.Close()
		return t.add(name, info.Mode(), file)
	default:
		return nil // A socket or a pipe holds no data.
	}
}

// OfTar reads an archive that restic has dumped, but for these entries.
func OfTar(archive io.Reader, skipped []string) (Tree, error) {
	tree, entries := Tree{}, tar.NewReader(archive)
	for {
		header, err := entries.Next()
		if errors.Is(err, io.EOF) {
			return tree, nil
		} else if err != nil {
			return nil, err
		}
		if name := strings.TrimSuffix(header.Name, "/"); !slices.Contains(skipped, name) {
			if err := tree.add(name, header.FileInfo().Mode(), io.MultiReader(strings.NewReader(header.Linkname), entries)); err != nil {
				return nil, err
			}
		}
	}
}

// Sum is one checksum for all. Manifests store it, so how it is made must not change.
func (t Tree) Sum() string {
	hash := sha256.New()
	for _, path := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(hash, "%s\x00%x\n", path, t[path])
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// Differences are the paths that only one tree has, or that are not the same in both, in order.
func (t Tree) Differences(other Tree) []string {
	all := maps.Clone(t)
	maps.Copy(all, other)
	return slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(path string) bool { return t[path] == other[path] })
}
