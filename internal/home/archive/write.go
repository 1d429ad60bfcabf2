package archive

import (
	"archive/tar"
	"bufio"
	"cmp"
	"io"

	"github.com/klauspost/compress/gzip"
)

var typeFlags = map[Kind]byte{File: tar.TypeReg, Directory: tar.TypeDir, Symlink: tar.TypeSymlink, HardLink: tar.TypeLink}

// Writer writes an archive. It records no owners, since each cluster has its own.
type Writer struct {
	buffer  *bufio.Writer
	zipper  *gzip.Writer
	entries *tar.Writer
}

// NewWriter returns a writer that the caller must Close.
func NewWriter(destination io.Writer) *Writer {
	buffer := bufio.NewWriterSize(destination, bufferSize)
	zipper := gzip.NewWriter(buffer)
	return &Writer{buffer: buffer, zipper: zipper, entries: tar.NewWriter(zipper)}
}

// Add writes an entry. Only a file's content is read.
func (w *Writer) Add(entry Entry, content io.Reader) error {
	header := &tar.Header{Typeflag: typeFlags[entry.Kind], Name: entry.Path, Linkname: entry.Target, Mode: entry.Mode, Size: entry.Size, ModTime: entry.ModTime}
	if entry.Kind == Directory {
		header.Name += "/"
	}
	if err := w.entries.WriteHeader(header); err != nil || entry.Kind != File {
		return err
	}
	_, err := io.Copy(w.entries, content)
	return err
}

// Close ends the archive, but does not close the destination.
func (w *Writer) Close() error {
	return cmp.Or(w.entries.Close(), w.zipper.Close(), w.buffer.Flush())
}
