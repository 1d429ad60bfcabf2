// Package submitted lays a class's work out as nbgrader expects it, in a zip or in a folder.
package submitted

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io"
	"path"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/roster"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// stampName is the file from which nbgrader reads when work was submitted.
const stampName = "timestamp.txt"

// List is the work of a class for one assignment.
type List struct {
	Classroom types.NamespacedName `json:"classroom"`
	Folder    string               `json:"folder"`
	Items     []Item               `json:"items"`
}

// Item is one student.
type Item struct {
	ID    string    `json:"id"`
	Name  string    `json:"name,omitempty"`
	Email string    `json:"email"`
	State string    `json:"state"`
	Due   time.Time `json:"due,omitzero"`
	Note  string    `json:"note,omitempty"`
	// Parcel is nil if no work is in.
	Parcel   *v1alpha1.Parcel `json:"parcel,omitempty"`
	IsHandIn bool             `json:"handIn,omitempty"`
	// At is when it came in, and Stamp is the time for nbgrader.
	At    time.Time `json:"at,omitzero"`
	Stamp time.Time `json:"stamp,omitzero"`
}

// Size counts the students whose work is in, and their bytes.
func (l List) Size() (students int, bytes int64) {
	for _, item := range l.Items {
		if item.Parcel != nil {
			students, bytes = students+1, bytes+item.Parcel.Bytes
		}
	}
	return students, bytes
}

// Sink takes one file, and returns its SHA-256.
type Sink func(file parcel.File, modified time.Time) (v1alpha1.Digest, error)

// WriteZip is Write into one zip.
func (l List) WriteZip(ctx context.Context, w io.Writer, bucket *store.Bucket, tempDir string) (unreadable []string, err error) {
	archive := zip.NewWriter(w)
	unreadable, err = l.Write(ctx, bucket, tempDir, func(file parcel.File, modified time.Time) (v1alpha1.Digest, error) {
		return file.AddTo(archive, modified)
	})
	if err != nil {
		return nil, err
	}
	return unreadable, archive.Close()
}

// Write gives the sink everyone's files, manifest.csv and SHA256SUMS. Work that is lost or damaged in the store is left out, and its ids are returned.
func (l List) Write(ctx context.Context, bucket *store.Bucket, tempDir string, sink Sink) (unreadable []string, _ error) {
	rows := [][]string{{"id", "name", "email", "state", "how", "time", "due", "last_change", "files", "bytes", "receipt", "sha256", "note"}}
	sums, _, err := parcel.NewSpool(tempDir, func(sums io.Writer) error {
		for _, item := range l.Items {
			if item.Parcel != nil {
				fetched, err := fetchWhole(ctx, bucket, store.SentPlace(v1alpha1.StudentRef{Classroom: l.Classroom, ID: item.ID}, item.Parcel.ID), item.Parcel.Digest, tempDir)
				if isOwnTrouble(err) {
					item.State, item.Note, unreadable = "unreadable", err.Error(), append(unreadable, item.ID)
				} else if err != nil {
					return err
				} else if err := l.writeWork(item, fetched, sums, sink); err != nil {
					return err
				}
			}
			rows = append(rows, item.row())
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	defer sums.Close()
	var manifest bytes.Buffer
	_ = roster.WriteCSV(&manifest, rows) // A buffer takes all.
	if _, err := sink(parcel.TextFile("manifest.csv", manifest.String()), time.Now()); err != nil {
		return nil, err
	}
	_, err = sink(parcel.File{Path: "SHA256SUMS", Size: sums.Size(), Open: func() (io.ReadCloser, error) { return io.NopCloser(sums), nil }}, time.Now())
	return unreadable, err
}

// fetchWhole reads every file once, since one that broke off in the sink would end everyone's. A student with a namespace of their own can store any zip.
func fetchWhole(ctx context.Context, bucket *store.Bucket, place store.Place, digest v1alpha1.Digest, tempDir string) (*parcel.Fetched, error) {
	fetched, err := bucket.FetchParcel(ctx, place, digest, tempDir)
	if err != nil {
		return nil, err
	}
	for _, file := range fetched.Files {
		if _, err := file.CopyTo(io.Discard); err != nil {
			fetched.Close()
			return nil, err
		}
	}
	return fetched, nil
}

func isOwnTrouble(err error) bool {
	return failure.Is(err, v1alpha1.ReasonNotOffered) || failure.Is(err, v1alpha1.ReasonChecksumMismatch) || failure.Is(err, v1alpha1.ReasonFilesUnfit) || failure.Is(err, v1alpha1.ReasonTooLarge)
}

func (l List) writeWork(item Item, fetched *parcel.Fetched, sums io.Writer, sink Sink) error {
	defer fetched.Close()
	for i, file := range fetched.Files {
		// The student's own would pass for ours, on a disk that ignores case too.
		if top, _, _ := strings.Cut(file.Path, "/"); strings.EqualFold(top, stampName) {
			fetched.Files[i].Path = fmt.Sprintf("%.8s-%s", item.Parcel.Digest, file.Path)
		}
	}
	for _, file := range append(fetched.Files, parcel.TextFile(stampName, item.Stamp.UTC().Format("2006-01-02 15:04:05.000000 MST"))) {
		file.Path = path.Join("submitted", item.ID, l.Folder, file.Path)
		sum, err := sink(file, item.At)
		if err == nil {
			_, err = fmt.Fprintf(sums, "%s  %s\n", sum, file.Path)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (i Item) row() []string {
	format := func(moment time.Time) string {
		if moment.IsZero() {
			return ""
		}
		return moment.Format(time.RFC3339)
	}
	if i.Parcel == nil {
		return []string{i.ID, i.Name, i.Email, i.State, "", "", format(i.Due), "", "", "", "", "", i.Note}
	}
	how, changed := "collected", time.Time{}
	if i.IsHandIn {
		how = "handed in"
	}
	if i.Parcel.ChangedAt != nil {
		changed = i.Parcel.ChangedAt.In(i.At.Location())
	}
	return []string{
		i.ID, i.Name, i.Email, i.State, how, format(i.At), format(i.Due), format(changed),
		strconv.FormatInt(i.Parcel.Files, 10), strconv.FormatInt(i.Parcel.Bytes, 10), i.Parcel.ID, string(i.Parcel.Digest), i.Note,
	}
}
