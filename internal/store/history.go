package store

import (
	"bytes"
	"context"
	"io"
	"path"
	"slices"

	"github.com/minio/minio-go/v7"
	"k8s.io/apimachinery/pkg/types"
)

func (b *Bucket) historyKey(classroom types.NamespacedName) string {
	return b.key("history", classroom.Namespace, classroom.Name)
}

// PutHistory stores one file of a class's history. None is ever changed, so writers need no lock.
func (b *Bucket) PutHistory(ctx context.Context, classroom types.NamespacedName, name string, content []byte) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	return b.put(ctx, path.Join(b.historyKey(classroom), name), bytes.NewReader(content), int64(len(content)))
}

// HistoryFiles are the sorted names of those files. It asks once, since a person is waiting.
func (b *Bucket) HistoryFiles(ctx context.Context, classroom types.NamespacedName) (names []string, _ error) {
	objects, err := b.listOnce(ctx, b.historyKey(classroom)+"/")
	for _, object := range objects {
		names = append(names, object.Name)
	}
	slices.Sort(names)
	return names, err
}

// ReadHistory returns at most limit bytes of one of them.
func (b *Bucket) ReadHistory(ctx context.Context, classroom types.NamespacedName, name string, limit int64) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	content, _, _, err := minio.Core{Client: b.client}.GetObject(ctx, b.name, path.Join(b.historyKey(classroom), name), minio.GetObjectOptions{})
	if err != nil {
		return nil, explain(err)
	}
	defer content.Close()
	return io.ReadAll(io.LimitReader(download{content}, limit))
}
