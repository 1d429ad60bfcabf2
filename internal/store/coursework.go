package store

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path"

	"github.com/minio/minio-go/v7"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// Place is where a parcel is, in any bucket.
type Place string

func placeOf(classroom types.NamespacedName, parts ...string) Place {
	return Place(path.Join("coursework", classroom.Namespace, classroom.Name, path.Join(parts...)) + ".zip")
}

// MaterialPlace is that of a version of what is handed out.
func MaterialPlace(classroom types.NamespacedName, digest v1alpha1.Digest) Place {
	return placeOf(classroom, "material", string(digest))
}

// FeedbackPlace is that of a version of one student's feedback.
func FeedbackPlace(student v1alpha1.StudentRef, digest v1alpha1.Digest) Place {
	return placeOf(student.Classroom, "feedback", student.ID, string(digest))
}

// SentPlace is that of a parcel from a member's home. No id can lead to another member's.
func SentPlace(member v1alpha1.StudentRef, id string) Place {
	return placeOf(member.Classroom, "sent", member.ID, path.Base("/"+id))
}

// PutParcel stores a parcel, or stores it again.
func (b *Bucket) PutParcel(ctx context.Context, place Place, packed *parcel.Packed) error {
	return b.put(ctx, b.key(string(place)), io.NewSectionReader(packed, 0, packed.Size()), packed.Size())
}

// FetchParcel brings a parcel into tempDir, and checks it.
func (b *Bucket) FetchParcel(ctx context.Context, place Place, digest v1alpha1.Digest, tempDir string) (*parcel.Fetched, error) {
	content, err := b.openParcel(ctx, place)
	if err != nil {
		return nil, err
	}
	defer content.Close()
	return parcel.Fetch(download{content}, digest, tempDir)
}

// CopyParcel writes the zip itself. Only at the end can it tell that the digest is wrong.
func (b *Bucket) CopyParcel(ctx context.Context, w io.Writer, place Place, digest v1alpha1.Digest) error {
	content, err := b.openParcel(ctx, place)
	if err != nil {
		return err
	}
	defer content.Close()
	found, err := parcel.Copy(w, io.LimitReader(download{content}, parcel.MaxZipBytes))
	if err == nil && found != digest {
		return parcel.ErrAltered
	}
	return err
}

func (b *Bucket) openParcel(ctx context.Context, place Place) (io.ReadCloser, error) {
	content, _, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, b.key(string(place)), minio.GetObjectOptions{})
	return content, explainParcel(err)
}

// RemoveParcel succeeds for one that is not there.
func (b *Bucket) RemoveParcel(ctx context.Context, place Place) error {
	return b.remove(ctx, b.key(string(place)))
}

// AwaitAnswer is for a new pod, which a node's network policies may not know yet.
func (b *Bucket) AwaitAnswer(ctx context.Context) error {
	_, err := b.has(ctx, b.key("coursework", "none"))
	return err
}

// Check asks the store once, so that a person is told soon if it is down.
func (b *Bucket) Check(ctx context.Context) error {
	_, err := b.listOnce(ctx, b.key("coursework", "none"))
	return err
}

func explainParcel(err error) error {
	if err = explainRead(err); errors.Is(err, fs.ErrNotExist) {
		return failure.New(v1alpha1.ReasonNotOffered, "The class's store no longer has these files. They were deleted, or the class has been given another store.")
	}
	return err
}

// download tells a store that breaks off from a disk that is full.
type download struct{ io.Reader }

func (d download) Read(p []byte) (int, error) {
	n, err := d.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		return n, failure.Unreachable(err.Error())
	}
	return n, err
}
