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
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

const (
	// MaxWaitingRequests is how many of a member's requests may be unfinished.
	MaxWaitingRequests = 3
	// MaxHourlyRequests keeps one member from filling the queue by turns.
	MaxHourlyRequests = 30
	// restorePatience is how long a restore may wait for its turn.
	restorePatience = time.Hour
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

// Request is a transfer of a member's home that a person asks for.
type Request struct {
	Purpose Purpose
	// Restore is set for PurposeRestore.
	Restore v1alpha1.RestoreAction
	// Key is the same when a request is sent again.
	Key string
}

// RequestOf is what a transfer was made for, without its Key.
func RequestOf(transfer *v1alpha1.QiskitTransfer) Request {
	request := Request{Purpose: Purpose(transfer.Labels[v1alpha1.LabelRequest])}
	if transfer.Spec.Restore != nil {
		request.Restore = *transfer.Spec.Restore
	}
	return request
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
func (m Member) Request(ctx context.Context, c client.Client, request Request, now time.Time) (string, error) {
	earlier, err := m.Requested(ctx, c)
	if err != nil {
		return "", err
	}
	transfer := m.transferFor(request, now)
	var waiting, lately int
	for i := range earlier {
		other := &earlier[i]
		if other.Name == transfer.Name || !other.IsFinished() && RequestOf(other) == RequestOf(transfer) {
			return other.Name, nil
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
		return "", ErrTooManyWaiting
	case lately >= MaxHourlyRequests:
		return "", ErrTooManyLately
	default:
		return transfer.Name, explainTransfers(client.IgnoreAlreadyExists(c.Create(ctx, transfer)))
	}
}

func (m Member) transferFor(request Request, now time.Time) *v1alpha1.QiskitTransfer {
	playground := m.Playground
	digest := sha256.Sum256(fmt.Appendf(nil, "%q", []string{
		string(playground.UID), request.Key, string(request.Purpose), string(request.Restore.Home), request.Restore.Snapshot, request.Restore.Path,
	}))
	transfer := &v1alpha1.QiskitTransfer{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: playground.Namespace, Name: fmt.Sprintf("%s-%.5x", playground.Name, digest),
			Labels:          map[string]string{v1alpha1.LabelInstance: playground.Name, v1alpha1.LabelRequest: string(request.Purpose)},
			OwnerReferences: []metav1.OwnerReference{{APIVersion: v1alpha1.GroupVersion.String(), Kind: v1alpha1.PlaygroundKind.Kind, Name: playground.Name, UID: playground.UID}},
		},
		Spec: v1alpha1.TransferSpec{Playground: v1alpha1.DNSName(playground.Name), UseClassStore: m.IsBackedUpElsewhere()},
	}
	if request.Purpose == PurposeRestore {
		transfer.Spec.Restore, transfer.Spec.ExpiresAt = &request.Restore, &metav1.Time{Time: now.Add(restorePatience)}
	} else {
		transfer.Spec.Snapshot = &v1alpha1.SnapshotAction{}
	}
	return transfer
}

func explainTransfers(err error) error {
	if meta.IsNoMatchError(err) || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return fmt.Errorf("%w: %w", ErrNoTransfers, err)
	}
	return err
}
