// Package endofterm puts every home of a class in its store, with a manifest of whose is which, and then may free
// the claims and the personal data. It acts with the user's own rights, asks no question, and can be run again after any step.
package endofterm

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/transfer"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

const (
	// homesAtOnce keeps the operator's queue filled, and the API server from being asked about thousands of transfers at a time.
	homesAtOnce = 16
	// purgeWithin is the age of the oldest snapshot that a purge goes by. In longer, a pod that we know nothing of may have come and gone.
	purgeWithin = 24 * time.Hour
)

// Archiver ends the term of one class. Call Check, Archive and then, if Purges is set, Purge.
type Archiver struct {
	transfer.Runner
	// Classroom is as it was last written or waited for.
	Classroom *v1alpha1.QiskitClassroom
	// Purges says that Purge is to follow.
	Purges bool
	// Say tells the user of a stage. It and the Runner's Observe are called from several goroutines.
	Say func(format string, args ...any)

	// stored is the manifest as it was last read from the bucket.
	stored transfer.Reading
}

// Result is what an archiving came to.
type Result struct {
	// Archived are the entries of the homes that are verified, and in the manifest.
	Archived manifest.Manifest
	// Reused counts those of them that an earlier run had copied.
	Reused int
	// Empty counts those who have no claim, or one that has never had a volume.
	Empty int
	// Lost are those of them who have only earlier snapshots.
	Lost []Lost
	// Copies are the class's claims that are no one's home, such as those that moves left behind. They are not touched.
	Copies []client.ObjectKey
}

// Archive suspends the class, and archives every home that it can. If any fails, the error is a Failures, and the result has the others.
func (a *Archiver) Archive(ctx context.Context) (Result, error) {
	a.Say("Reading the manifest, to see that the store works.")
	if err := a.addToManifest(ctx, nil); err != nil {
		return Result{}, err
	}
	if err := a.suspend(ctx); err != nil {
		return Result{}, err
	}
	found, err := a.survey(ctx)
	if err != nil {
		return Result{}, err
	}
	result, failures := a.archiveAll(ctx, found.homes)
	result.Copies = found.copies
	if ctx.Err() != nil {
		return Result{}, context.Cause(ctx)
	}
	if err := a.checkSuspended(ctx); err != nil {
		return Result{}, err
	}
	if missing := a.missing(result.Archived); len(missing) > 0 {
		a.Say("Writing the manifest, and reading it back.")
		if err := a.addToManifest(ctx, missing); err != nil {
			return Result{}, errors.Join(err, failures.orNil())
		}
	}
	if missing := a.missing(result.Archived); len(missing) > 0 {
		return Result{}, fmt.Errorf("the manifest that was read back from the bucket lacks %d of the homes, such as that of %s", len(missing), missing[0].Student)
	}
	return result, failures.orNil()
}

func (a *Archiver) addToManifest(ctx context.Context, added manifest.Manifest) (err error) {
	if a.stored, err = a.Manifest(ctx, client.ObjectKeyFromObject(a.Classroom), nil, added); err != nil {
		return fmt.Errorf("reaching the class's manifest: %w", err)
	}
	return nil
}

func (a *Archiver) missing(entries manifest.Manifest) manifest.Manifest {
	return slices.DeleteFunc(slices.Clone(entries), func(entry manifest.Entry) bool { return a.storedEntry(entry) != nil })
}

// storedEntry is what the bucket's manifest says of the same snapshot, or nil.
func (a *Archiver) storedEntry(entry manifest.Entry) *manifest.Entry {
	for i, stored := range a.stored.Manifest {
		if stored.Home == entry.Home && stored.Snapshot == entry.Snapshot {
			return &a.stored.Manifest[i]
		}
	}
	return nil
}

func (a *Archiver) suspend(ctx context.Context) error {
	written, err := class.SetAllSuspended(ctx, a, a.Classroom, true)
	if err != nil {
		return fmt.Errorf("suspending the class: %w", err)
	}
	a.Classroom = written
	a.Say("Suspending every playground of the class.")
	return a.awaitOperator(ctx)
}

// awaitOperator waits until the operator has been through the class's spec, which must stay as it is.
func (a *Archiver) awaitOperator(ctx context.Context) error {
	err := kube.Poll(ctx, a.Timeout, func() (bool, error) {
		err := a.refresh(ctx)
		return a.Classroom.Status.ObservedGeneration >= a.Classroom.Generation, err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return fmt.Errorf("%w: the operator has not acted on the class; check that it runs", err)
	}
	return err
}

// refresh reads the class's status anew, or returns ErrReopened or class.ErrChanged.
func (a *Archiver) refresh(ctx context.Context) error {
	fresh, err := a.Cluster.Classroom(ctx, client.ObjectKeyFromObject(a.Classroom))
	if err != nil {
		return err
	}
	if !fresh.Spec.Template.Suspend {
		return ErrReopened
	}
	if fresh.UID != a.Classroom.UID || fresh.Generation != a.Classroom.Generation {
		return class.ErrChanged
	}
	a.Classroom = fresh
	return nil
}

// archiveAll gives each home its own outcome, so that one which fails holds up no other.
func (a *Archiver) archiveAll(ctx context.Context, homes []*home) (result Result, failures Failures) {
	var (
		group errgroup.Group
		lock  sync.Mutex
		done  int
	)
	group.SetLimit(homesAtOnce)
	for _, h := range homes {
		if ctx.Err() != nil {
			break
		}
		group.Go(func() error {
			entry, isReused, err := a.archiveHome(ctx, h)
			lock.Lock()
			defer lock.Unlock()
			outcome := "archived and verified"
			switch done++; {
			case ctx.Err() != nil:
				return nil
			case err != nil:
				failures, outcome = append(failures, h.failure(err)), "failed"
			case entry == nil:
				result.Empty, outcome = result.Empty+1, "has no files"
				if lost := a.lost(h); lost != nil {
					result.Lost, outcome = append(result.Lost, *lost), "has lost its claim"
				}
			case isReused:
				result.Reused, outcome = result.Reused+1, "was archived already"
				fallthrough
			default:
				result.Archived = append(result.Archived, *entry)
			}
			a.Say("[%d/%d] %s: %s.", done, len(homes), h.ref.PlaygroundName(), outcome)
			return nil
		})
	}
	_ = group.Wait() // The errors are in failures.
	return result, failures
}
