package console

import (
	"errors"
	"net/http"
	"slices"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
)

// maxShownRequests is how many finished requests the list of backups shows.
const maxShownRequests = 5

// snapshotList is the snapshots of every home that a member has had, newest first.
type snapshotList struct {
	Current []v1alpha1.Snapshot
	// Earlier has those of each earlier home that has any.
	Earlier [][]v1alpha1.Snapshot
}

// newest is nil if there is no snapshot at all.
func (h snapshotList) newest() *v1alpha1.Snapshot {
	if all := slices.Concat(h.Current, slices.Concat(h.Earlier...)); len(all) > 0 {
		return &all[0]
	}
	return nil
}

// listSnapshots returns what it has read so far with an error.
func (c *Console) listSnapshots(call *call, store *snapshots.Store) (read snapshotList, err error) {
	ids, idsErr := call.member.HomeIDs(call.ctx, c.store)
	current, currentErr := call.member.CurrentHomeID(call.ctx, c.store)
	if err := errors.Join(idsErr, currentErr); err != nil {
		return read, err
	}
	for _, id := range ids {
		switch taken, err := store.SnapshotsOf(call.ctx, call.member.Ref(), id); {
		case err != nil:
			return read, err
		case id == current:
			read.Current = taken
		case len(taken) > 0:
			read.Earlier = append(read.Earlier, taken)
		}
	}
	return read, nil
}

// backupsView is the list of a playground's backups.
type backupsView struct {
	snapshotList
	// HasStore is false if the class has nowhere to keep any.
	HasStore bool
	// Trouble is why the list is missing or incomplete, or nil.
	Trouble *refusal
	// CanCopy is false if the console cannot make transfers, and CanChange if this visitor may only download.
	CanCopy, CanChange bool
	Requests           []transferView
}

func (c *Console) showBackups(call *call) error {
	view := backupsView{HasStore: true, CanChange: call.mayChangeFiles()}
	requested, err := call.member.Requested(call.ctx, c.store.live)
	if view.CanCopy = err == nil; err != nil && !errors.Is(err, class.ErrNoTransfers) {
		return err
	}
	for i := range requested {
		transfer := newTransferView(&requested[i])
		if transfer.Purpose.IsOfBackups() && (!transfer.IsFinished() || transfer.IsRestore() && len(view.Requests) < maxShownRequests) {
			view.Requests = append(view.Requests, transfer)
		}
	}
	store, err := c.openStore(call, call.member.SnapshotStore)
	if err == nil {
		view.snapshotList, err = c.listSnapshots(call, store)
	}
	status := http.StatusOK
	if errors.Is(err, errNoStore) {
		view.HasStore = false
	} else if err = c.explainStore(call, err); err != nil {
		if view.Trouble = asRefusal(err); view.Trouble == nil {
			return err
		}
		status = view.Trouble.status
	}
	return call.render(status, "backups", "Backups and downloads", view)
}

// mayChangeFiles is false for an owner whom the end of term has left only downloads.
func (c *call) mayChangeFiles() bool { return c.isVisit() || !hasEnded(c.classroom) }
