// Package store is the bucket: its Secret, its layout, and the restic repositories in it.
package store

import (
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"path"
	"strings"
	"time"

	"github.com/minio/minio-go/v7"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	// requestTimeout bounds a request that carries no data, with its retries.
	requestTimeout = 25 * time.Second
	// connectPatience outlasts a store's restart, and the time in which a busy node's network policies do not know a new pod yet.
	connectPatience = 45 * time.Second
)

// Bucket is one bucket of an S3 service, or a prefix of one. Its errors are *failure.Error.
type Bucket struct {
	client       *minio.Client
	transport    *http.Transport
	name, prefix string
	password     string
	env          []string
	ca           []byte
}

// Object is a file of the bucket.
type Object struct {
	Name string `json:"name"`
	Size int64  `json:"size"`
}

// list returns all that is below a folder, by its last name. A bucket that does not exist yet has nothing.
func (b *Bucket) list(ctx context.Context, folder string) ([]Object, error) {
	return b.listStartingWith(ctx, folder+"/")
}

// listStartingWith serves to look for one object too, since the answer to a HEAD would not say why it was refused.
// It is always the first request, and the client does not retry the look-up of the region that comes with that.
func (b *Bucket) listStartingWith(ctx context.Context, start string) (objects []Object, err error) {
	for deadline := time.Now().Add(connectPatience); ; time.Sleep(time.Second) {
		if objects, err = b.listOnce(ctx, start); !failure.Is(err, v1alpha1.ReasonStoreUnreachable) || ctx.Err() != nil || time.Now().After(deadline) {
			return objects, err
		}
	}
}

func (b *Bucket) listOnce(ctx context.Context, start string) ([]Object, error) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	silence := time.AfterFunc(requestTimeout, cancel)
	defer silence.Stop()
	objects := []Object{}
	for object := range b.client.ListObjectsIter(ctx, b.name, minio.ListObjectsOptions{Prefix: start, Recursive: true}) {
		if minio.ToErrorResponse(object.Err).Code == minio.NoSuchBucket {
			return objects, nil
		} else if object.Err != nil {
			return nil, explain(object.Err)
		}
		silence.Reset(requestTimeout)
		if !strings.HasSuffix(object.Key, "/") {
			objects = append(objects, Object{Name: path.Base(object.Key), Size: object.Size})
		}
	}
	return objects, explain(ctx.Err()) // The iterator ends in silence when it is cancelled.
}

func (b *Bucket) has(ctx context.Context, key string) (bool, error) {
	objects, err := b.listStartingWith(ctx, key)
	return len(objects) > 0, err
}

// put creates the bucket if that is missing.
func (b *Bucket) put(ctx context.Context, key string, content io.ReadSeeker, size int64) error {
	write := func() error {
		_, err := b.client.PutObject(ctx, b.name, key, content, size, minio.PutObjectOptions{DisableMultipart: true, SendContentMd5: true})
		return err
	}
	err := write()
	if minio.ToErrorResponse(err).Code == minio.NoSuchBucket {
		if err = b.client.MakeBucket(ctx, b.name, minio.MakeBucketOptions{}); err == nil || strings.HasPrefix(minio.ToErrorResponse(err).Code, "BucketAlready") {
			if _, err = content.Seek(0, io.SeekStart); err == nil {
				err = write()
			}
		}
	}
	return explainWrite(err)
}

func explainWrite(err error) error {
	if answer := minio.ToErrorResponse(err); answer.StatusCode == http.StatusInternalServerError || answer.StatusCode == http.StatusInsufficientStorage || strings.Contains(answer.Code, "Quota") {
		return failure.Full(answer.Error())
	}
	return explain(err)
}

func (b *Bucket) remove(ctx context.Context, key string) error {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	return explain(b.client.RemoveObject(ctx, b.name, key, minio.RemoveObjectOptions{}))
}

func explain(err error) error {
	answer := minio.ToErrorResponse(err)
	_, isUntrusted := errors.AsType[*tls.CertificateVerificationError](err)
	switch {
	case err == nil:
		return nil
	case isUntrusted:
		return failure.New(v1alpha1.ReasonStoreInvalid, "The store's certificate is not trusted (%v). Put its authority's in the Secret, as ca.crt.", err)
	case errors.Is(err, context.Canceled) || errors.Is(err, context.DeadlineExceeded):
		return failure.Unreachable("timed out")
	case answer.StatusCode == http.StatusForbidden || answer.StatusCode == http.StatusUnauthorized:
		return failure.WrongKey(answer.Error())
	case answer.StatusCode > 0 && answer.StatusCode < http.StatusInternalServerError:
		return failure.New(v1alpha1.ReasonStoreInvalid, "The store rejects the request (%s). Check endpoint, bucket and region in its Secret.", answer.Error())
	default:
		return failure.Unreachable(err.Error())
	}
}
