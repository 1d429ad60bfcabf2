// Package parcel is the zip in which coursework travels. The same files always make the same bytes, so a parcel is named by its digest.
package parcel

import (
	"archive/zip"
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// Limits bound a set of files.
type Limits struct {
	Files int
	// Bytes is their size when unpacked.
	Bytes int64
}

// Max holds for every parcel.
var Max = Limits{Files: 5000, Bytes: 250_000_000}

// MaxZipBytes is the size of the largest parcel: files that do not compress, and their names.
const MaxZipBytes = 265_000_000

// Check refuses a count or a size that is past the limits.
func (l Limits) Check(files int, bytes int64) error {
	switch {
	case files > l.Files:
		return failure.New(v1alpha1.ReasonTooLarge, "There are more than %d files, which is the limit. Leave out what is not needed, such as a virtual environment.", l.Files)
	case bytes > l.Bytes:
		return failure.New(v1alpha1.ReasonTooLarge, "The files have more than %d MB, which is the limit. Leave out large data.", l.Bytes/1_000_000)
	default:
		return nil
	}
}

// File is a regular file that is in a parcel, or is to go in one.
type File struct {
	// Path has slashes between its folders.
	Path         string
	Size         int64
	IsExecutable bool
	Open         func() (io.ReadCloser, error)
}

// TextFile is one that is held in memory.
func TextFile(path, text string) File {
	return File{Path: path, Size: int64(len(text)), Open: func() (io.ReadCloser, error) { return io.NopCloser(strings.NewReader(text)), nil }}
}

// Mode is what the file gets in a zip and in a home.
func (f File) Mode() fs.FileMode {
	if f.IsExecutable {
		return 0o755
	}
	return 0o644
}

// CopyTo returns the SHA-256 of what it wrote. A file that has grown past its Size is cut there.
func (f File) CopyTo(w io.Writer) (v1alpha1.Digest, error) {
	content, err := f.Open()
	if err != nil {
		return "", err
	}
	defer content.Close()
	return Copy(w, io.LimitReader(content, f.Size))
}

// Copy returns the SHA-256 of what it wrote.
func Copy(w io.Writer, r io.Reader) (v1alpha1.Digest, error) {
	sum := sha256.New()
	_, err := io.Copy(io.MultiWriter(w, sum), r)
	return v1alpha1.Digest(hex.EncodeToString(sum.Sum(nil))), err
}

// SizeOf adds up the files' sizes.
func SizeOf(files []File) (bytes int64) {
	for _, file := range files {
		bytes += file.Size
	}
	return bytes
}

// AddTo writes the file to a zip.
func (f File) AddTo(archive *zip.Writer, modified time.Time) (v1alpha1.Digest, error) {
	header := &zip.FileHeader{Name: f.Path, Method: zip.Deflate, Modified: modified}
	header.SetMode(f.Mode())
	w, err := archive.CreateHeader(header)
	if err != nil {
		return "", err
	}
	return f.CopyTo(w)
}

// Packed is a parcel in a temporary file, which Close removes.
type Packed struct {
	v1alpha1.Parcel
	// Sums has the SHA-256 of each file, by its path.
	Sums map[string]v1alpha1.Digest
	*Spool
}

// packedAt is the time of every file, so that times do not change a digest.
var packedAt = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

// Pack makes a parcel in tempDir.
func Pack(files []File, tempDir string) (*Packed, error) {
	packed := &Packed{Parcel: v1alpha1.Parcel{Files: int64(len(files)), Bytes: SizeOf(files)}, Sums: map[string]v1alpha1.Digest{}}
	err := Max.Check(len(files), packed.Bytes)
	if err != nil {
		return nil, err
	}
	packed.Spool, packed.Digest, err = NewSpool(tempDir, func(w io.Writer) (err error) {
		archive := zip.NewWriter(w)
		for _, file := range slices.SortedFunc(slices.Values(files), func(a, b File) int { return cmp.Compare(a.Path, b.Path) }) {
			if packed.Sums[file.Path], err = file.AddTo(archive, packedAt); err != nil {
				return err
			}
		}
		return archive.Close()
	})
	return packed, err
}

// Spool is bytes in a temporary file, since a zip is read from its end and a store must be told a size.
type Spool struct {
	*io.SectionReader
	file *os.File
}

// NewSpool keeps what fill writes, and returns its SHA-256.
func NewSpool(tempDir string, fill func(io.Writer) error) (*Spool, v1alpha1.Digest, error) {
	file, err := os.CreateTemp(tempDir, "coursework-")
	if err != nil {
		return nil, "", err
	}
	spool, sum := &Spool{file: file}, sha256.New()
	var size int64
	if err = fill(io.MultiWriter(file, sum)); err == nil {
		size, err = file.Seek(0, io.SeekCurrent)
	}
	if err != nil {
		spool.Close()
		return nil, "", err
	}
	spool.SectionReader = io.NewSectionReader(file, 0, size)
	return spool, v1alpha1.Digest(hex.EncodeToString(sum.Sum(nil))), nil
}

// Close removes the file.
func (s *Spool) Close() {
	_ = s.file.Close() // Nothing in it is needed any more.
	_ = os.Remove(s.file.Name())
}

// ErrAltered is for a parcel that does not have its digest.
var ErrAltered = failure.New(v1alpha1.ReasonChecksumMismatch, "The files in the store are not those that were put there: their checksum differs. They were not used.")

// Fetched is a parcel that came from the store whole.
type Fetched struct {
	Files []File
	*Spool
}

// Fetch refuses content that does not have the digest.
func Fetch(content io.Reader, digest v1alpha1.Digest, tempDir string) (*Fetched, error) {
	spool, found, err := NewSpool(tempDir, func(w io.Writer) error {
		_, err := io.Copy(w, io.LimitReader(content, MaxZipBytes))
		return err
	})
	if err != nil {
		return nil, err
	}
	fetched := &Fetched{Spool: spool}
	if found != digest {
		err = ErrAltered
	} else if fetched.Files, err = readZip(spool, spool.Size(), Max, exactName); err == nil {
		err = checkPaths(fetched.Files)
	}
	if err != nil {
		spool.Close()
		return nil, err
	}
	return fetched, nil
}
