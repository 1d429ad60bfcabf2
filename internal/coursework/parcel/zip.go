package parcel

import (
	"archive/zip"
	"errors"
	"io"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// ReadZip reads a zip that a person has made, and tidies its files. They can be opened for as long as content can be read.
func ReadZip(content io.ReaderAt, size int64, limits Limits) ([]File, error) {
	files, err := readZip(content, size, limits, typedName)
	if err != nil {
		return nil, err
	}
	return Tidy(files)
}

// exactName is for a zip that Pack has made.
func exactName(entry *zip.File) (string, error) { return entry.Name, nil }

// westernLetters are those that the code pages 437 and 850 have in the same places.
const westernLetters = "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜáíóúñÑß"

// typedName is empty for clutter. Windows writes a name in the computer's own code page, and does not say which that is. So
// only a western letter is taken, and only beside a plain one: the letters of other alphabets come in runs.
func typedName(entry *zip.File) (string, error) {
	name := entry.Name
	if !utf8.ValidString(name) {
		name, _ = charmap.CodePage437.NewDecoder().String(name) // Every byte has a character there.
		run := 0
		for _, r := range name {
			if run++; r < utf8.RuneSelf {
				run = 0
			} else if run > 2 || !strings.ContainsRune(westernLetters, r) {
				return "", unfit("The zip does not say in which alphabet the name %.200q is written, as happens on Windows. Upload the files without zipping them, or rename that one.", name)
			}
		}
	}
	name = strings.TrimPrefix(strings.ReplaceAll(name, `\`, "/"), "./") // PowerShell writes backslashes.
	if isClutter(name) {
		return "", nil
	}
	return name, nil
}

// indexBytesPerFile allows for long names, and for the entries of folders and clutter.
const indexBytesPerFile = 2 << 10

func readZip(content io.ReaderAt, size int64, limits Limits, nameOf func(*zip.File) (string, error)) (files []File, err error) {
	// The whole index is held in memory, before anything can be counted.
	metered := &meter{ReaderAt: content, left: int64(limits.Files) * indexBytesPerFile}
	archive, err := zip.NewReader(metered, size)
	switch {
	case metered.left < 0:
		return nil, limits.Check(limits.Files+1, 0)
	case err != nil && !errors.Is(err, zip.ErrInsecurePath): // checkPaths names the file.
		return nil, unfit("It is not a zip, or only a part of one (%v). Zip the folder again.", err)
	}
	metered.isOff = true
	var bytes int64
	for _, entry := range archive.File {
		name, err := nameOf(entry)
		if err != nil {
			return nil, err
		} else if name == "" || strings.HasSuffix(name, "/") || entry.Mode().IsDir() {
			continue
		}
		file := File{Path: name, Size: int64(min(entry.UncompressedSize64, uint64(limits.Bytes)+1)), IsExecutable: entry.Mode()&0o100 != 0}
		file.Open = func() (io.ReadCloser, error) {
			r, err := entry.Open()
			return &entryReader{ReadCloser: r, name: name, left: file.Size}, damaged(name, err)
		}
		files, bytes = append(files, file), bytes+file.Size
		if err := errors.Join(checkEntry(entry, name), limits.Check(len(files), bytes)); err != nil {
			return nil, err
		}
	}
	return files, nil
}

func checkEntry(entry *zip.File, name string) error {
	const encrypted = 1
	switch {
	case entry.Mode()&fs.ModeType != 0:
		return unfit("%.200q is a symlink or a special file, which would lead nowhere in another home. Put the file itself in its place.", path.Clean(name))
	case entry.Flags&encrypted != 0:
		return unfit("The zip has a password. Make one without.")
	case entry.Method != zip.Store && entry.Method != zip.Deflate:
		return unfit("%.200q is compressed in a way that few programs read (method %d). Zip the folder again with the standard settings.", name, entry.Method)
	default:
		return nil
	}
}

// meter fails once so many bytes have been read, until it is turned off.
type meter struct {
	io.ReaderAt
	left  int64
	isOff bool
}

func (m *meter) ReadAt(p []byte, offset int64) (int, error) {
	if !m.isOff {
		if m.left -= int64(len(p)); m.left < 0 {
			return 0, io.ErrShortBuffer
		}
	}
	return m.ReaderAt.ReadAt(p, offset)
}

// entryReader names a damaged file. It reads on past the last byte, since only then is the zip's checksum compared.
type entryReader struct {
	io.ReadCloser
	name string
	left int64
}

func (e *entryReader) Read(p []byte) (int, error) {
	n, err := e.ReadCloser.Read(p)
	if e.left -= int64(n); e.left <= 0 && err == nil {
		_, err = io.Copy(io.Discard, e.ReadCloser)
	}
	return n, damaged(e.name, err)
}

func damaged(name string, err error) error {
	if err == nil || errors.Is(err, io.EOF) {
		return err
	}
	return unfit("The zip is damaged: %.200q cannot be read (%v). Zip the folder again.", name, err)
}
