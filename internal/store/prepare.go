package store

import (
	"context"
	"os"
	"path"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// PrepareHome makes a home's repository ready for a snapshot.
//
// Whoever calls it must be the only one of this host name who writes there. The operator sees to that: it
// runs one Job at a time for a claim, and names its pod's host after the claim.
func (b *Bucket) PrepareHome(ctx context.Context, owner Owner, id v1alpha1.HomeID) error {
	// The mark comes first, since a repository that has none could be anyone's.
	if err := b.markOwner(ctx, owner, id); err != nil {
		return err
	}
	return b.prepare(ctx, b.homeKey(id))
}

func (b *Bucket) prepare(ctx context.Context, key string) error {
	exists, err := b.has(ctx, path.Join(key, "config"))
	switch {
	case err != nil:
		return err
	case exists:
		return b.removeStaleLocks(ctx, key)
	default:
		return b.create(ctx, key)
	}
}

// create first removes the key that an interrupted init has left, for which restic would refuse to try again.
func (b *Bucket) create(ctx context.Context, key string) error {
	all, err := b.list(ctx, key)
	if err != nil {
		return err
	}
	keys, err := b.list(ctx, path.Join(key, "keys"))
	if err != nil {
		return err
	}
	if len(all) > len(keys) {
		return failure.New(v1alpha1.ReasonStoreInvalid, "The repository %s has data but has lost its file config, so it was left alone. Bring that file back, or move the repository aside to start a new one.", key)
	}
	for _, leftover := range keys {
		if err := b.remove(ctx, path.Join(key, "keys", leftover.Name)); err != nil {
			return err
		}
	}
	return b.repository(key).Init(ctx)
}

// removeStaleLocks removes at once those of a Job that was killed. Someone's own restic keeps its lock for as long as restic would let it.
func (b *Bucket) removeStaleLocks(ctx context.Context, key string) error {
	locks, err := b.list(ctx, path.Join(key, "locks"))
	if err != nil || len(locks) == 0 {
		return err
	}
	self, err := os.Hostname()
	if err != nil {
		return err
	}
	repository := b.repository(key)
	for _, lock := range locks {
		// A lock that cannot be read has been released meanwhile, or else the next command fails for the same cause.
		if holder, _ := repository.LockHolder(ctx, lock.Name); holder == self {
			if err := b.remove(ctx, path.Join(key, "locks", lock.Name)); err != nil {
				return err
			}
		}
	}
	return repository.RemoveLapsedLocks(ctx)
}
