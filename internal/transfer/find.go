package transfer

import (
	"context"
	"path"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
)

const latest = "latest"

// findHome says which home has the snapshot that a restore names, and whether that was backed up under this name.
func (j *Job) findHome(ctx context.Context, action v1alpha1.RestoreAction) (_ v1alpha1.HomeID, isOwn bool, _ error) {
	if j.bucket == nil {
		return j.NamedHome(), true, nil // A gateway serves no other.
	}
	homes, err := j.bucket.HomesOf(ctx, j.Owner)
	if err != nil || action.Home != "" || action.Snapshot == latest {
		return j.NamedHome(), slices.Contains(homes, j.NamedHome()), err
	}
	for _, home := range append([]v1alpha1.HomeID{j.Home}, homes...) {
		if found, err := j.bucket.HasSnapshot(ctx, home, action.Snapshot); found || err != nil {
			return home, slices.Contains(homes, home), err
		}
	}
	return "", false, failure.New(v1alpha1.ReasonSnapshotNotFound, "Neither this home nor an earlier one of its name has the snapshot %s. It may have been thinned since it was listed.", action.Snapshot)
}

func findSnapshot(ctx context.Context, repository restic.Repository, id string) (restic.Snapshot, error) {
	snapshots, damaged, err := repository.SnapshotsAndDamage(ctx)
	switch i := slices.IndexFunc(snapshots, func(snapshot restic.Snapshot) bool { return id == latest || strings.HasPrefix(snapshot.ID, id) }); {
	case err != nil:
		return restic.Snapshot{}, err
	case damaged > 0 && (id == latest || i < 0):
		return restic.Snapshot{}, failure.New(v1alpha1.ReasonTransferFailed, "%d of the home's snapshots cannot be read, and the one that was asked for may be among them. Name one that is listed, and run `restic check` on the repository.", damaged)
	case i >= 0:
		return snapshots[i], nil
	case len(snapshots) == 0:
		return restic.Snapshot{}, failure.New(v1alpha1.ReasonSnapshotNotFound, "The store has no snapshot of this home. If its claim was replaced, look among the earlier homes of its name.")
	default:
		return restic.Snapshot{}, failure.New(v1alpha1.ReasonSnapshotNotFound, "The home has no snapshot %s. It may have been thinned since it was listed.", id)
	}
}

// checkPath is needed because restic restores nothing, with success, for a path that is not there.
func checkPath(ctx context.Context, repository restic.Repository, snapshot restic.Snapshot, name string) error {
	folder, base := path.Split(name)
	found := false
	err := repository.List(ctx, snapshot.ID, folder, func(node restic.Node) { found = found || node.Name == base })
	if err == nil && !found || failure.Is(err, v1alpha1.ReasonPathNotFound) {
		return failure.New(v1alpha1.ReasonPathNotFound, "The snapshot %s has no file or folder %.200q. Write the path as seen from the home.", snapshot.ShortID(), name)
	}
	return err
}
