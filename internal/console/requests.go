package console

import (
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

var (
	errTooManyWaiting = &refusal{http.StatusTooManyRequests, "Too many requests are waiting", fmt.Sprintf("A playground can have %d at a time, so nothing was started. Try again when one of them has finished.", class.MaxWaitingRequests)}
	errTooManyLately  = &refusal{http.StatusTooManyRequests, "That is too many requests for one hour", fmt.Sprintf("A playground can have %d, so nothing was started. Try again later.", class.MaxHourlyRequests)}
)

// askFor returns the name of the transfer. Requests for one playground take turns, so that a burst cannot pass its limits.
func (c *Console) askFor(call *call, member class.Member, request class.Request) (name string, err error) {
	if request.Key = call.r.PostFormValue("key"); request.Key == "" {
		return "", errBadForm
	}
	if member.Playground == nil {
		return "", class.ErrNoPlayground
	}
	var isNew bool
	err = inTurn(c.requesting, member.Playground.UID, func() (err error) {
		name, isNew, err = member.Request(call.ctx, c.store.live, request, time.Now())
		return err
	})
	if action := requestActions[request.Purpose]; isNew && action != "" {
		call.note(action, request.Send.Title)
	}
	return name, err
}

// requestActions lack a pick, which is only a step of handing out.
var requestActions = map[class.Purpose]history.Action{
	class.PurposeBackup: history.Backup, class.PurposeDownload: history.Backup, class.PurposeRestore: history.Restore,
	class.PurposeHandIn: history.HandIn, class.PurposeFreshCopy: history.FreshCopy, class.PurposeGather: history.Gather,
	class.PurposePost: history.Post, class.PurposeCopyPost: history.CopyPost,
}

// requestInPath is nil unless the member has such a request, for backups or else for coursework.
func (c *Console) requestInPath(call *call, isOfBackups bool) (*v1alpha1.QiskitTransfer, error) {
	requested, err := call.member.Requested(call.ctx, c.store.live)
	index := slices.IndexFunc(requested, func(transfer v1alpha1.QiskitTransfer) bool {
		return transfer.Name == call.r.PathValue("transfer") && class.RequestOf(&transfer).Purpose.IsOfBackups() == isOfBackups
	})
	if index < 0 {
		return nil, err
	}
	return &requested[index], nil
}
