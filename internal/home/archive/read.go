package archive

import (
	"archive/tar"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"

	"github.com/klauspost/compress/gzip"
)

const (
	bufferSize = 256 << 10
	// endMarkSize is the two empty blocks that end a tar stream.
	endMarkSize = 1024

	howToMake = "make one with `tar -czf FILE -C FOLDER .`"
)

// Walk calls visit for each entry but the home itself, in the archive's order,
// and then checks the archive's end. It judges each entry alone; only Inspect
// judges them together.
func Walk(source io.Reader, visit func(Entry, io.Reader) error) error {
	unzipped, err := gzip.NewReader(bufio.NewReaderSize(source, bufferSize))
	if errors.Is(err, gzip.ErrHeader) || errors.Is(err, io.EOF) {
		return errors.New("it is not a tar.gz archive; " + howToMake)
	} else if err != nil {
		return damaged(err)
	}
	stream := &countingReader{Reader: unzipped}
	entries := tar.NewReader(stream)
	for {
		before := stream.count
		header, err := entries.Next()
		switch {
		case errors.Is(err, io.EOF) && stream.count-before < endMarkSize:
			// archive/tar takes a stream that was cut between two entries for a whole one.
			return damaged(io.ErrUnexpectedEOF)
		case errors.Is(err, io.EOF):
			return checkEnd(stream)
		case err != nil && !errors.Is(err, tar.ErrInsecurePath):
			return damaged(err)
		case header.Typeflag == tar.TypeXGlobalHeader:
			continue
		}
		entry, err := entryOf(header)
		if err != nil {
			return refused(header.Name, err)
		}
		content := contentReader{entries}
		if entry.Path != "." {
			if err := visit(entry, content); err != nil {
				return err
			}
		}
		if _, err := io.Copy(io.Discard, content); err != nil {
			return err
		}
	}
}

// checkEnd reads on to gzip's checksum, which comes after tar's padding.
func checkEnd(stream io.Reader) error {
	buffer := make([]byte, 32<<10)
	for {
		n, err := stream.Read(buffer)
		switch {
		case len(bytes.TrimLeft(buffer[:n], "\x00")) > 0:
			return damaged(errors.New("there is data after its end"))
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return damaged(err)
		}
	}
}

func damaged(cause error) error {
	return fmt.Errorf("the archive is damaged or incomplete (%w); use another copy of it", cause)
}

func refused(name string, why error) error {
	return fmt.Errorf("the archive's entry %.200q %w; leave it out, or %s", name, why, howToMake)
}

type countingReader struct {
	io.Reader
	count int64
}

func (r *countingReader) Read(buffer []byte) (int, error) {
	n, err := r.Reader.Read(buffer)
	r.count += int64(n)
	return n, err
}

// contentReader blames a failed read on the archive.
type contentReader struct{ entries *tar.Reader }

func (r contentReader) Read(buffer []byte) (int, error) {
	n, err := r.entries.Read(buffer)
	if err != nil && !errors.Is(err, io.EOF) {
		err = damaged(err)
	}
	return n, err
}
