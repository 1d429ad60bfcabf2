package parcel

import (
	"io"
	"io/fs"
	"path"
	"strings"
)

// Listing is what a file or folder on a disk has for a parcel.
type Listing struct {
	Files []File
	// Infos are those of Files.
	Infos []fs.FileInfo
	// LeftOut are the symlinks, the special files, and those whose names cannot travel.
	LeftOut []string
}

// List takes a file by its name, and a folder's files by their paths in it. It follows no symlink below name, and ends as soon as it is past the limits.
func List(disk fs.FS, name string, limits Limits) (found Listing, _ error) {
	var bytes int64
	err := fs.WalkDir(disk, name, func(full string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		file := File{Path: strings.TrimPrefix(full, name+"/"), Open: func() (io.ReadCloser, error) { return disk.Open(full) }}
		if full == name {
			if entry.IsDir() {
				return nil
			}
			file.Path = path.Base(name)
		}
		switch isUnfit := flawOf(file.Path) != ""; {
		case isClutter(file.Path):
			return skip(entry)
		case isUnfit || !entry.IsDir() && !entry.Type().IsRegular():
			found.LeftOut = append(found.LeftOut, file.Path)
			if err := limits.Check(len(found.LeftOut), 0); err != nil {
				return err
			}
			return skip(entry)
		case entry.IsDir():
			return nil
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		file.Size, file.IsExecutable = info.Size(), info.Mode()&0o100 != 0
		found.Files, found.Infos, bytes = append(found.Files, file), append(found.Infos, info), bytes+file.Size
		return limits.Check(len(found.Files), bytes)
	})
	return found, err
}

func skip(entry fs.DirEntry) error {
	if entry.IsDir() {
		return fs.SkipDir
	}
	return nil
}
