// Package snapshots reads a store's snapshots for the console. It opens a home only for its owner, bounds the
// restic processes, and remembers what cannot change. Apart from the refusals for lack of room, its errors are *failure.Error.
package snapshots

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

const (
	// answerTimeout is how long a page waits to learn that the store is down.
	answerTimeout = 8 * time.Second
	// readTimeout bounds a read that is not a download.
	readTimeout = 40 * time.Second
)

// Reader is shared by all requests.
type Reader struct {
	slots *slots
	cache *cache
}

// NewReader returns one with an empty cache.
func NewReader() *Reader { return &Reader{slots: newSlots(), cache: newCache(cacheBytes)} }

// Store is one bucket, as one person reads it.
type Store struct {
	reader *Reader
	bucket *store.Bucket
	// revision changes with the Secret, which may then name another bucket.
	revision string
	person   string
}

// Open sends no request. The person is whoever the reads count against.
func (r *Reader) Open(secret *corev1.Secret, person string) (*Store, error) {
	bucket, err := store.Read(secret.Data)
	if err != nil {
		return nil, failure.Of(err)
	}
	return &Store{reader: r, bucket: bucket, revision: string(secret.UID) + "/" + secret.ResourceVersion, person: person}, nil
}

// Home fails with ReasonNotOwnHome unless the store has the home under the student's name.
func (s *Store) Home(ctx context.Context, student v1alpha1.StudentRef, id v1alpha1.HomeID) (*Home, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	switch isOwn, err := s.bucket.IsHomeOf(ctx, store.StudentOwner(student), id); {
	case err != nil:
		return nil, failure.Of(err)
	case !isOwn:
		return nil, failure.New(v1alpha1.ReasonNotOwnHome, "The store has no such home of this student.")
	default:
		repository := s.bucket.Home(id)
		repository.MaxMemory = maxMemory
		return &Home{store: s, id: id, repository: repository}, nil
	}
}

// SnapshotsOf lists a home's snapshots, newest first. There are none for one that is not the student's.
func (s *Store) SnapshotsOf(ctx context.Context, student v1alpha1.StudentRef, id v1alpha1.HomeID) ([]v1alpha1.Snapshot, error) {
	home, err := s.Home(ctx, student, id)
	if failure.Is(err, v1alpha1.ReasonNotOwnHome) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return home.snapshots(ctx)
}

// Size is how many bytes a home's snapshots take together.
func (s *Store) Size(ctx context.Context, id v1alpha1.HomeID) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	size, err := s.bucket.HomeSize(ctx, id)
	return size, asFailure(err)
}

// Manifest has the archived homes of every class that has had this name.
func (s *Store) Manifest(ctx context.Context, classroom types.NamespacedName) (read manifest.Manifest, err error) {
	asking, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	if isArchived, err := s.bucket.HasManifest(asking, classroom); !isArchived {
		return nil, asFailure(err)
	}
	err = s.browse(ctx, func(ctx context.Context) (err error) {
		read, err = s.bucket.ReadManifest(ctx, classroom)
		return err
	})
	return read, err
}

func (s *Store) browse(ctx context.Context, read func(context.Context) error) error {
	return s.reader.slots.run(ctx, turn{person: s.person}, func() error {
		ctx, cancel := context.WithTimeoutCause(ctx, readTimeout, failure.Unreachable("timed out"))
		defer cancel()
		return asFailure(read(ctx))
	})
}

func asFailure(err error) error {
	if err == nil {
		return nil
	}
	return failure.Of(err)
}
