package console

import (
	"errors"
	"net/http"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
)

var (
	errOverAllowance = &refusal{http.StatusConflict, "Your backups take too much room", "So nothing was started. You can still download from the backups that there are, and your teacher can make a new one for you."}
	errNoTransfers   = &refusal{http.StatusServiceUnavailable, "The console cannot copy files here", "The cluster does not let it, so nothing was started. The class's administrator should check that the operator and the console's chart are up to date. You can still download from the backups that there are."}
)

func (c *Console) backUpNow(call *call) error {
	if !call.mayChangeFiles() {
		return errEnded
	}
	store, err := c.openStore(call, call.member.SnapshotStore)
	if err != nil {
		return err
	}
	return c.requestSnapshot(call, store, class.PurposeBackup)
}

func (c *Console) restoreFile(call *call) error {
	if !call.mayChangeFiles() {
		return errEnded
	}
	home, snapshot, err := c.snapshotInPath(call)
	if err != nil {
		return err
	}
	wanted := call.fileInQuery()
	if _, err := home.Find(call.ctx, snapshot.ID, wanted); err != nil {
		return err
	}
	return c.request(call, class.Request{Purpose: class.PurposeRestore, Restore: v1alpha1.RestoreAction{Home: snapshot.Home, Snapshot: snapshot.ID, Path: wanted}})
}

// downloadHome takes a snapshot first, unless the newest has the home as it is.
func (c *Console) downloadHome(call *call) error {
	store, err := c.openStore(call, call.member.SnapshotStore)
	if errors.Is(err, errNoStore) {
		return call.redirect(call.memberPath() + "/backups")
	} else if err != nil {
		return err
	}
	if current, err := c.currentSnapshot(call, store); err != nil {
		return err
	} else if current != nil {
		return call.redirect(snapshotPath(call.memberPath(), *current) + "/download")
	}
	return c.requestSnapshot(call, store, class.PurposeDownload)
}

// currentSnapshot is nil unless one is known to have the home as it is.
func (c *Console) currentSnapshot(call *call, store *snapshots.Store) (*v1alpha1.Snapshot, error) {
	requested, err := call.member.Requested(call.ctx, c.store.live)
	if err != nil {
		return nil, err
	}
	since, isKnown := call.member.UnchangedSince(requested, time.Now())
	if !isKnown {
		return nil, nil
	}
	id, idErr := call.member.CurrentHomeID(call.ctx, c.store)
	secret, recordErr := coursework.FindRecord(call.ctx, c.store, call.member.Ref())
	if err := errors.Join(idErr, recordErr); err != nil {
		return nil, err
	}
	record, unreadable := coursework.Decode(secret)
	taken, err := store.SnapshotsOf(call.ctx, call.member.Ref(), id)
	if len(taken) == 0 || taken[0].Incomplete || taken[0].Time.Time.Before(since) || unreadable != nil || !taken[0].Time.After(record.LastDelivery()) {
		return nil, err
	}
	return &taken[0], nil
}

// requestSnapshot keeps a student from filling the class's bucket, as nothing thins what they ask for until a schedule does.
func (c *Console) requestSnapshot(call *call, store *snapshots.Store, purpose class.Purpose) error {
	id, allowance, err := call.member.SnapshotAllowance(call.ctx, c.store)
	if err != nil {
		return err
	}
	if !call.isStaff && id != "" && allowance > 0 {
		// If the store cannot say, the transfer fails too, and its page says why.
		if size, _ := store.Size(call.ctx, id); size > allowance {
			return errOverAllowance
		}
	}
	return c.request(call, class.Request{Purpose: purpose})
}

// request leads to the progress of a transfer.
func (c *Console) request(call *call, request class.Request) error {
	name, err := c.askFor(call, *call.member, request)
	if err != nil {
		return err
	}
	return call.redirect(call.memberPath() + "/transfers/" + name)
}
