package endofterm

import (
	"context"
	"errors"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/util/retry"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
)

var errWritten = errors.New("it has run or been written to since its snapshot was begun")

// archiveHome sees to it that the store has a verified snapshot of the home as it is. The entry is nil if there are no files.
func (a *Archiver) archiveHome(ctx context.Context, h *home) (_ *manifest.Entry, isReused bool, _ error) {
	if err := a.awaitSuspended(ctx, h); err != nil || !h.hasFiles() {
		return nil, false, err
	}
	// What an earlier run began or finished is taken up. If that proves useless, a second round starts afresh.
	for useless := ""; ; {
		r, isNew, err := a.begin(ctx, h, useless)
		if err != nil {
			return nil, false, err
		}
		isReused = r.Snapshot != nil
		if !isReused {
			if r, err = a.finish(ctx, h, r); err != nil {
				return nil, false, err
			}
		}
		entry := h.entry(r)
		if isNew || useless != "" {
			return &entry, isReused, nil
		}
		if isGood, err := a.isStillGood(ctx, h, entry); isGood || err != nil {
			return &entry, isReused, err
		}
		useless = r.Transfer
	}
}

// begin returns the claim's record if that still holds, and otherwise writes a new one. useless names a transfer
// whose record does not. isNew says that the record's transfer is yet to be made.
func (a *Archiver) begin(ctx context.Context, h *home, useless string) (r record, isNew bool, _ error) {
	err := a.withClaim(ctx, h, func() error {
		now, old := stampOf(a.Classroom, h), recordOn(h.claim)
		holds, isBegun := old != nil && old.Transfer != useless && !old.mayHaveRunBy(now), true
		if holds && old.Snapshot == nil {
			var err error
			begun := &v1alpha1.QiskitTransfer{}
			if isBegun, err = a.Find(ctx, h.key(old.Transfer), begun); err != nil {
				return err
			}
			holds = begun.Status.Phase != v1alpha1.TransferFailed && begun.DeletionTimestamp == nil
		}
		if r = (record{Transfer: "archive-" + rand.String(10)}); holds {
			r = *old
		}
		r.stamp, isNew = now, !holds || !isBegun
		return a.write(ctx, h.claim, r)
	})
	return r, isNew, err
}

// finish runs the record's transfer, or follows it if it exists, and adds the outcome to the record.
func (a *Archiver) finish(ctx context.Context, h *home, r record) (record, error) {
	if err := a.awaitNoWriter(ctx, h); err != nil {
		return r, err
	}
	request := &v1alpha1.QiskitTransfer{ObjectMeta: metav1.ObjectMeta{Namespace: h.namespace, Name: r.Transfer}, Spec: h.transferSpec()}
	request.Spec.Snapshot = &v1alpha1.SnapshotAction{Archive: true, Verify: true}
	if err := a.Run(ctx, request); err != nil {
		return r, err
	}
	if r.Snapshot, r.Checksum = request.Status.Snapshot, request.Status.Checksum; r.Snapshot == nil || r.Checksum == "" {
		return r, errors.New("its transfer succeeded, but reports no verified snapshot")
	}
	return r, a.withClaim(ctx, h, func() error {
		if current := recordOn(h.claim); current == nil || current.Transfer != r.Transfer {
			return errWritten
		}
		return a.write(ctx, h.claim, r)
	})
}

// isStillGood reports whether an earlier run's snapshot will do. The class may have another store by now, or that
// may have lost the home and kept the manifest, so only the home's own list tells.
func (a *Archiver) isStillGood(ctx context.Context, h *home, entry manifest.Entry) (bool, error) {
	if a.Purges && a.stored.At.Sub(entry.Time) > purgeWithin {
		return false, nil
	}
	// An entry is never changed, so a corrected name or address takes a new one.
	if stored := a.storedEntry(entry); stored != nil && entry.Email != "" && (stored.Name != entry.Name || stored.Email != entry.Email) {
		return false, nil
	}
	spec := h.transferSpec()
	spec.List = &v1alpha1.ListAction{}
	listed, err := a.Snapshots(ctx, h.namespace, spec)
	return slices.ContainsFunc(listed.Snapshots, func(snapshot v1alpha1.Snapshot) bool {
		return snapshot.Home == entry.Home && snapshot.ID == entry.Snapshot && snapshot.Archive
	}), err
}

// withClaim reads the home's claim anew for each try of act.
func (a *Archiver) withClaim(ctx context.Context, h *home, act func() error) error {
	return retry.RetryOnConflict(retry.DefaultRetry, func() error {
		claim := &corev1.PersistentVolumeClaim{}
		if err := a.Get(ctx, h.key(h.ref.ClaimName()), claim); err != nil {
			return err
		}
		h.claim = claim
		return act()
	})
}

func (h *home) transferSpec() v1alpha1.TransferSpec {
	return v1alpha1.TransferSpec{Claim: v1alpha1.DNSName(h.ref.ClaimName()), UseClassStore: true, Background: true}
}

// entry needs a record that has a snapshot.
func (h *home) entry(r record) manifest.Entry {
	entry, snapshot := h.owner(), r.Snapshot
	entry.Home, entry.Snapshot, entry.Time = snapshot.Home, snapshot.ID, snapshot.Time.UTC()
	entry.Files, entry.Bytes, entry.Checksum = snapshot.Files, snapshot.Bytes, r.Checksum
	return entry
}
