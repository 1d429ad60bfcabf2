package class

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// MaxWaitingRequests is how many of a member's requests of one kind may be unfinished.
	MaxWaitingRequests = 3
	// MaxHourlyRequests keeps one member from filling the queue by turns.
	MaxHourlyRequests = 30
	// patience is how long a request that has to expire may wait for its turn. A hand-in counts from when it was asked for, and so waits longer.
	patience       = time.Hour
	handInPatience = 23 * time.Hour
)

// The refusals of a Request.
var (
	ErrTooManyWaiting = errors.New("too many of the student's transfers are waiting")
	ErrTooManyLately  = errors.New("the student has had too many transfers within an hour")
	// ErrNoTransfers means that the operator is too old for transfers, or that the caller may not use them.
	ErrNoTransfers = errors.New("transfers are not available")
)

// Purpose is why a person asked for a transfer. It is the value of v1alpha1.LabelRequest.
type Purpose string

// A download takes a snapshot, as a backup does.
const (
	PurposeBackup   Purpose = "backup"
	PurposeDownload Purpose = "download"
	PurposeRestore  Purpose = "restore"
)

// The purposes of coursework. To pick is to send a folder that staff are about to hand out or return.
const (
	PurposeHandIn    Purpose = "hand-in"
	PurposeFreshCopy Purpose = "fresh-copy"
	PurposePost      Purpose = "post"
	PurposeCopyPost  Purpose = "copy-post"
	PurposePick      Purpose = "pick"
	PurposeGather    Purpose = "gather"
)

// IsOfBackups is false for coursework.
func (p Purpose) IsOfBackups() bool {
	return p == PurposeBackup || p == PurposeDownload || p == PurposeRestore
}

// sharesLimitsWith keeps other requests from using up a student's hand-ins.
func (p Purpose) sharesLimitsWith(other Purpose) bool {
	return p == other || p.IsOfBackups() && other.IsOfBackups()
}

// Request is a transfer of a member's home that a person asks for.
type Request struct {
	Purpose Purpose
	// At most one of the actions is set. With none, a snapshot is taken.
	Restore v1alpha1.RestoreAction
	Receive v1alpha1.ReceiveAction
	Send    v1alpha1.SendAction
	Gather  v1alpha1.GatherAction
	// Key is the same when a request is sent again.
	Key string
}

// RequestOf is what a transfer was made for, without its Key.
func RequestOf(transfer *v1alpha1.QiskitTransfer) Request {
	spec := transfer.Spec
	return Request{
		Purpose: Purpose(transfer.Labels[v1alpha1.LabelRequest]), Restore: ptr.Deref(spec.Restore, v1alpha1.RestoreAction{}),
		Receive: ptr.Deref(spec.Receive, v1alpha1.ReceiveAction{}), Send: ptr.Deref(spec.Send, v1alpha1.SendAction{}), Gather: ptr.Deref(spec.Gather, v1alpha1.GatherAction{}),
	}
}

// ifSet is nil for an action that is empty.
func ifSet[T comparable](action T) *T {
	if action == *new(T) {
		return nil
	}
	return &action
}

// Requested lists the transfers that people have asked for on the member's playground, newest first.
func (m Member) Requested(ctx context.Context, c client.Reader) ([]v1alpha1.QiskitTransfer, error) {
	if m.Playground == nil {
		return nil, ErrNoPlayground
	}
	var list v1alpha1.QiskitTransferList
	err := c.List(ctx, &list, client.InNamespace(m.Playground.Namespace), client.MatchingLabels{v1alpha1.LabelInstance: m.Playground.Name}, client.HasLabels{v1alpha1.LabelRequest})
	if err != nil {
		return nil, explainTransfers(err)
	}
	// An earlier playground of this name may have been someone else's.
	transfers := slices.DeleteFunc(list.Items, func(transfer v1alpha1.QiskitTransfer) bool {
		return !slices.ContainsFunc(transfer.OwnerReferences, func(owner metav1.OwnerReference) bool { return owner.UID == m.Playground.UID })
	})
	slices.SortFunc(transfers, func(a, b v1alpha1.QiskitTransfer) int {
		return cmp.Or(b.CreationTimestamp.Compare(a.CreationTimestamp.Time), cmp.Compare(a.Name, b.Name))
	})
	return transfers, nil
}

// Request returns the name of the transfer that does what is asked. It makes none for a request that was sent before, or
// while one for the same is unfinished. The client must not read from a cache, and the limits hold among callers who take turns.
func (m Member) Request(ctx context.Context, c client.Client, request Request, now time.Time) (name string, isNew bool, _ error) {
	earlier, err := m.Requested(ctx, c)
	if err != nil {
		return "", false, err
	}
	transfer := m.transferFor(request, now)
	var waiting, lately int
	for i := range earlier {
		other := &earlier[i]
		if other.Name == transfer.Name || !other.IsFinished() && RequestOf(other) == RequestOf(transfer) {
			return other.Name, false, nil
		}
		if !request.Purpose.sharesLimitsWith(RequestOf(other).Purpose) {
			continue
		}
		if !other.IsFinished() {
			waiting++
		}
		if now.Sub(other.CreationTimestamp.Time) < time.Hour {
			lately++
		}
	}
	switch {
	case waiting >= MaxWaitingRequests:
		return "", false, ErrTooManyWaiting
	case lately >= MaxHourlyRequests:
		return "", false, ErrTooManyLately
	default:
		err := c.Create(ctx, transfer)
		return transfer.Name, err == nil, explainTransfers(client.IgnoreAlreadyExists(err))
	}
}

func (m Member) transferFor(request Request, now time.Time) *v1alpha1.QiskitTransfer {
	playground := m.Playground
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %#v", playground.UID, request))
	transfer := &v1alpha1.QiskitTransfer{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: playground.Namespace, Name: fmt.Sprintf("%s-%.5x", playground.Name, digest),
			Labels:          map[string]string{v1alpha1.LabelInstance: playground.Name, v1alpha1.LabelRequest: string(request.Purpose)},
			OwnerReferences: []metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.PlaygroundKind.Kind, Name: playground.Name, UID: playground.UID}},
		},
		Spec: v1alpha1.TransferSpec{Playground: v1alpha1.DNSName(playground.Name), UseClassStore: m.IsBackedUpElsewhere()},
	}
	spec := &transfer.Spec
	spec.Restore, spec.Receive, spec.Send, spec.Gather = ifSet(request.Restore), ifSet(request.Receive), ifSet(request.Send), ifSet(request.Gather)
	switch request.Purpose {
	case PurposeBackup, PurposeDownload:
		spec.Snapshot = &v1alpha1.SnapshotAction{}
	case PurposeHandIn:
		spec.ExpiresAt = &metav1.Time{Time: now.Add(handInPatience)}
	default:
		spec.ExpiresAt = &metav1.Time{Time: now.Add(patience)}
	}
	return transfer
}

func explainTransfers(err error) error {
	if meta.IsNoMatchError(err) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return fmt.Errorf("%w: %w", ErrNoTransfers, err)
	}
	return err
}
