package console

import (
	"cmp"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

var errNoTransfer = &refusal{http.StatusNotFound, "That request is no longer on record", "A request is forgotten an hour or two after it was made. Files that it brought back are in a folder whose name begins with restored."}

// transferView is a transfer that a person asked for.
type transferView struct {
	*v1alpha1.QiskitTransfer
	class.Request
}

func newTransferView(transfer *v1alpha1.QiskitTransfer) transferView {
	return transferView{transfer, class.RequestOf(transfer)}
}

func (v transferView) IsRestore() bool { return v.Purpose == class.PurposeRestore }

func (v transferView) IsDownload() bool { return v.Purpose == class.PurposeDownload }

// IsIncomplete is true for one that succeeded without some files.
func (v transferView) IsIncomplete() bool { return v.Status.Reason == v1alpha1.ReasonIncomplete }

// WaitsForDisk is true while the playground keeps the transfer from the home.
func (v transferView) WaitsForDisk() bool { return v.Status.Reason == v1alpha1.ReasonClaimBusy }

// Failure is nil unless the transfer has failed.
func (v transferView) Failure() *problem {
	if v.Status.Phase != v1alpha1.TransferFailed {
		return nil
	}
	return explainBackup(v.Status.Reason, v.Status.Message)
}

// labTarget shows the folder that holds what was restored. JupyterLab opens no hidden folder.
func (v transferView) labTarget() string {
	folder := path.Join(v.Status.Folder, path.Dir(v.Restore.Path))
	if strings.Contains(folder, "/.") {
		folder = v.Status.Folder
	}
	return (&url.URL{Path: "/lab/tree/" + folder}).EscapedPath()
}

// progressView follows a transfer.
type progressView struct {
	transferView
	// Again is where a button posts to ask for the same again, and Open where one posts to see restored files. Either may be empty.
	Again, Open string
	// Last is offered in place of a download whose snapshot has failed. It may be nil.
	Last *v1alpha1.Snapshot
}

func (c *Console) showTransfer(call *call) error {
	transfer, err := c.requestInPath(call, true)
	if transfer == nil {
		return cmp.Or(err, error(errNoTransfer))
	}
	view := progressView{transferView: newTransferView(transfer)}
	switch {
	case !view.IsFinished():
	case view.Failure() != nil:
		view.Again = call.pathOfRequest(view.Request)
		if view.IsDownload() {
			view.Last = c.lastSnapshot(call)
		}
	case view.IsRestore() && call.isVisit() && checkVisit(*call.member) == nil:
		view.Open = withTarget(call.memberPath()+"/visit", view.labTarget())
	case view.IsRestore() && !call.isVisit() && !call.member.IsSuspended():
		view.Open = withTarget(call.memberPath(), view.labTarget())
	case view.IsDownload() && view.Status.Snapshot != nil && !view.IsIncomplete():
		call.leaveFor(snapshotPath(call.memberPath(), *view.Status.Snapshot) + "/download")
	}
	return call.render(http.StatusOK, "transfer", "Backups and downloads", view)
}

// pathOfRequest is empty if the visitor may no longer make it.
func (c *call) pathOfRequest(request class.Request) string {
	switch {
	case request.Purpose == class.PurposeDownload:
		return c.memberPath() + "/download"
	case !c.mayChangeFiles():
		return ""
	case request.Purpose == class.PurposeRestore:
		return snapshotPath(c.memberPath(), v1alpha1.Snapshot{Home: request.Restore.Home, ID: request.Restore.Snapshot}) + "/restore" + fileQuery(request.Restore.Path)
	default:
		return c.memberPath() + "/snapshots"
	}
}

// lastSnapshot is nil if there is none, or none can be read.
func (c *Console) lastSnapshot(call *call) *v1alpha1.Snapshot {
	store, err := c.openStore(call, call.member.SnapshotStore)
	if err != nil {
		return nil
	}
	read, _ := c.listSnapshots(call, store) // The page says why the transfer failed, which is likely the same.
	return read.newest()
}
