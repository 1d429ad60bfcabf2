package store

import (
	"bytes"
	"context"
	"io"
	"io/fs"
	"path"

	"github.com/minio/minio-go/v7"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// HomeFiles are the files of one home's repository, still encrypted, by restic's kind and name.
type HomeFiles struct {
	bucket *Bucket
	root   string
}

// FilesOf serves a gateway, which passes them on.
func (b *Bucket) FilesOf(id v1alpha1.HomeID) HomeFiles { return HomeFiles{b, b.homeKey(id)} }

// key follows restic's layout for S3, where data has a folder for the first byte of each name.
func (f HomeFiles) key(kind, name string) string {
	if kind == "data" {
		return path.Join(f.root, kind, name[:2], name)
	}
	return path.Join(f.root, kind, name)
}

// List returns the files of a kind.
func (f HomeFiles) List(ctx context.Context, kind string) ([]Object, error) {
	return f.bucket.list(ctx, path.Join(f.root, kind))
}

// Size fails with fs.ErrNotExist if there is no such file.
func (f HomeFiles) Size(ctx context.Context, kind, name string) (int64, error) {
	info, err := f.bucket.client.StatObject(ctx, f.bucket.name, f.key(kind, name), minio.StatObjectOptions{})
	return info.Size, explainRead(err)
}

// Open reads a file, or the part that an HTTP Range names, and says how long that is. It fails like Size.
func (f HomeFiles) Open(ctx context.Context, kind, name, byteRange string) (io.ReadCloser, int64, error) {
	var options minio.GetObjectOptions
	if byteRange != "" {
		options.Set("Range", byteRange)
	}
	content, info, _, err := minio.Core{Client: f.bucket.client}.GetObject(ctx, f.bucket.name, f.key(kind, name), options)
	return content, info.Size, explainRead(err)
}

// Write stores a file.
func (f HomeFiles) Write(ctx context.Context, kind, name string, content []byte) error {
	return f.bucket.put(ctx, f.key(kind, name), bytes.NewReader(content), int64(len(content)))
}

// Remove deletes a file.
func (f HomeFiles) Remove(ctx context.Context, kind, name string) error {
	return f.bucket.remove(ctx, f.key(kind, name))
}

func explainRead(err error) error {
	if minio.ToErrorResponse(err).Code == minio.NoSuchKey {
		return fs.ErrNotExist
	}
	return explain(err)
}
