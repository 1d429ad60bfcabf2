package history

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
)

const (
	// maxDetail counts characters.
	maxDetail = 300
	// readers is how many of the store's files are fetched at once.
	readers = 16
)

// format is that of the outbox, and of each file in the store.
var format = class.ListFormat[Event]{Field: "events", Version: 1}

// Log is one class's history. An event goes first to an outbox, a ConfigMap beside the classroom, so that
// neither a class with no store nor a store that is down holds up a change. The client must not read from a cache.
type Log struct {
	Client    client.Client
	Classroom *v1alpha1.QiskitClassroom
}

func (l Log) outbox() class.Ledger[Event] {
	return class.Ledger[Event]{ListFormat: format, Classroom: l.Classroom, Name: l.Classroom.HistoryName()}
}

// Record adds events that have just happened, in their order.
func (l Log) Record(ctx context.Context, actor Actor, events ...Event) error {
	if len(events) == 0 {
		return nil
	}
	events = slices.Clone(events)
	batch, now := rand.Text()[:10], time.Now().UTC().Truncate(time.Millisecond)
	for i := range events {
		event := &events[i]
		event.ID, event.At, event.Actor, event.Detail = fmt.Sprintf("%s%04d", batch, i), now, actor, fmt.Sprintf("%.*s", maxDetail, event.Detail)
	}
	return l.outbox().Update(ctx, l.Client, func(waiting []Event) ([]Event, error) { return fitted(append(waiting, events...)), nil })
}

// fitted gives up the oldest events of an outbox that is full, and says so in their place.
func fitted(events []Event) []Event {
	for len(format.Encode(events)) > class.MaxLedgerBytes {
		cut := len(events)/10 + 1
		events = events[cut:]
		events[0] = Event{ID: events[0].ID, At: events[0].At, Action: Dropped, Detail: "The class had no store that took them."}
	}
	return events
}

// Waiting are the events that are not in the store yet, oldest first.
func (l Log) Waiting(ctx context.Context) ([]Event, error) { return l.outbox().Read(ctx, l.Client) }

// Flush moves the waiting events to the store, which it opens only if there are any. Several callers may do so at once.
func (l Log) Flush(ctx context.Context, open func() (*store.Bucket, error)) error {
	waiting, err := l.Waiting(ctx)
	if err != nil || len(waiting) == 0 {
		return err
	}
	bucket, err := open()
	if err != nil {
		return err
	}
	content, stored := format.Encode(waiting), byID(waiting)
	name := fmt.Sprintf("%s-%.4x.json", waiting[len(waiting)-1].At.Format("20060102T150405.000Z"), sha256.Sum256(content))
	if err := bucket.PutHistory(ctx, client.ObjectKeyFromObject(l.Classroom), name, content); err != nil {
		return err
	}
	return l.outbox().Update(ctx, l.Client, func(waiting []Event) ([]Event, error) {
		return slices.DeleteFunc(waiting, func(event Event) bool { return stored[event.ID].ID != "" }), nil
	})
}

func byID(events []Event) map[string]Event {
	set := make(map[string]Event, len(events))
	for _, event := range events {
		set[event.ID] = event
	}
	return set
}

// Query chooses events.
type Query struct {
	// Keeps may be nil, for all.
	Keeps func(Event) bool
	// Most, unless 0, ends the reading once that many are found.
	Most int
}

// Read returns events, newest first. The bucket may be nil. With an error from it, the result has all that could be read.
func (l Log) Read(ctx context.Context, bucket *store.Bucket, query Query) ([]Event, error) {
	// The outbox comes first, so that an event which is flushed meanwhile is found twice, and not never.
	waiting, err := l.Waiting(ctx)
	found := map[string]Event{}
	take := func(events []Event) {
		for _, event := range events {
			if query.Keeps == nil || query.Keeps(event) {
				found[event.ID] = event
			}
		}
	}
	take(waiting)
	if err == nil && bucket != nil {
		err = l.readStore(ctx, bucket, take, func() bool { return query.Most > 0 && len(found) >= query.Most })
	}
	events := slices.SortedFunc(maps.Values(found), func(a, b Event) int { return cmp.Or(b.At.Compare(a.At), cmp.Compare(b.ID, a.ID)) })
	return events[:min(len(events), cmp.Or(query.Most, len(events)))], err
}

// readStore goes on past a file that it cannot read, and then returns the first error.
func (l Log) readStore(ctx context.Context, bucket *store.Bucket, take func([]Event), hasEnough func() bool) error {
	key := client.ObjectKeyFromObject(l.Classroom)
	names, failed := bucket.HistoryFiles(ctx, key)
	slices.Reverse(names)
	for chunk := range slices.Chunk(names, readers) {
		var group errgroup.Group
		files := make([][]byte, len(chunk))
		for i, name := range chunk {
			group.Go(func() (err error) {
				files[i], err = bucket.ReadHistory(ctx, key, name, 2*class.MaxLedgerBytes)
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i, file := range files {
			events, err := format.Decode(file)
			if take(events); err != nil {
				failed = cmp.Or(failed, fmt.Errorf("the file %q of the class's history %w", chunk[i], err))
			}
		}
		if hasEnough() {
			break
		}
	}
	return failed
}
