package console

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/console/snapshots"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

var (
	errNoStore = &refusal{http.StatusConflict, "This class has no place to keep backups", "So the console has no copy of any files. Only the class's administrator can set one up."}
	// errNoSnapshot is also the answer for someone else's, so that no one can tell the two apart.
	errNoSnapshot  = &refusal{http.StatusNotFound, "There is no such backup", "Older backups are cleared away in time. The list of backups has all that are kept."}
	errNotSetUp    = &refusal{http.StatusConflict, "There is no playground yet", "Its backups can be opened once it has been set up, which usually takes a few seconds. If it takes longer, the class's staff can see why."}
	errReadersBusy = &refusal{http.StatusServiceUnavailable, "Too many people are reading backups", "The console serves a few at a time. Try again in a minute."}
	errDownloading = &refusal{http.StatusTooManyRequests, "You already have a download running", "Wait until it has finished, or cancel it in your browser, and try again."}
)

// memberPath is the page about the call's playground for this visitor, below which its backups are.
func (c *call) memberPath() string {
	if c.isVisit() {
		return studentPath(c.classroom, c.member.ID)
	}
	return labPath(c.classroom, c.member.ID)
}

// openBackups records a visit, since staff may read a student's backups only during one.
func (c *Console) openBackups(call *call) error {
	if call.member.Playground == nil {
		return errNotSetUp
	}
	if err := c.recordVisit(call, "the backups"); err != nil {
		return err
	}
	return call.redirect(call.memberPath() + "/backups")
}

// inBackups lets through an owner who is not suspended, and staff whose visit is on record.
func (c *Console) inBackups(handle func(*call) error) func(*call) error {
	return func(call *call) error {
		switch {
		case !call.isVisit() && call.member.IsSuspendedOnPurpose():
			return errSuspended
		case call.member.Playground == nil: // Until there is one, what has the student's id may be a former student's.
			return errNotSetUp
		case call.isVisit():
			visits, err := call.member.Visits(call.ctx, c.store.live)
			if err != nil {
				return err
			}
			if !time.Now().Before(class.VisitEnd(visits, call.identity.email)) {
				return call.redirect(call.memberPath() + "?done=backups-visit-needed")
			}
		}
		call.wayOut = link{call.memberPath() + "/backups", "Back to the backups"}
		return c.explainStore(call, handle(call))
	}
}

func (c *Console) openStore(call *call, choose func(class.Consoles) v1alpha1.DNSName) (*snapshots.Store, error) {
	secret, err := c.storeSecret(call.ctx, call.classroom, choose)
	if err != nil {
		return nil, err
	}
	return c.snapshots.Open(secret, class.FoldEmail(call.identity.email))
}

// storeSecret reads no Secret but one in the classroom's namespace, since a Secret says which address to call.
func (c *Console) storeSecret(ctx context.Context, classroom *v1alpha1.QiskitClassroom, choose func(class.Consoles) v1alpha1.DNSName) (*corev1.Secret, error) {
	consoles, err := class.FindConsoles(ctx, c.store.live, classroom.Namespace)
	if err != nil && !apierrors.IsForbidden(err) { // The chart that gave a role without this right brought no store.
		return nil, err
	}
	key, secret := client.ObjectKey{Namespace: classroom.Namespace, Name: string(choose(consoles))}, &corev1.Secret{}
	if key.Name == "" {
		return nil, errNoStore
	}
	if err := c.store.live.Get(ctx, key, secret); apierrors.IsNotFound(err) {
		return nil, &failure.Error{Reason: v1alpha1.ReasonSecretNotFound, Message: "The Secret " + key.String() + " does not exist."}
	} else if err != nil {
		return nil, err
	}
	return secret, nil
}

// snapshotInPath opens a home only if both the cluster and the store say that it is the member's.
func (c *Console) snapshotInPath(call *call) (*snapshots.Home, v1alpha1.Snapshot, error) {
	id := v1alpha1.HomeID(call.r.PathValue("home"))
	ids, err := call.member.HomeIDs(call.ctx, c.store)
	if err != nil {
		return nil, v1alpha1.Snapshot{}, err
	} else if !slices.Contains(ids, id) {
		return nil, v1alpha1.Snapshot{}, errNoSnapshot
	}
	store, err := c.openStore(call, call.member.SnapshotStore)
	if err != nil {
		return nil, v1alpha1.Snapshot{}, err
	}
	home, err := store.Home(call.ctx, call.member.Ref(), id)
	if err != nil {
		return nil, v1alpha1.Snapshot{}, err
	}
	snapshot, err := home.Snapshot(call.ctx, call.r.PathValue("snapshot"))
	return home, snapshot, err
}

// explainStore turns a store's failure into a refusal. The log gets only its reason, since its message may name a file.
func (c *Console) explainStore(call *call, err error) error {
	failed, isFailure := errors.AsType[*failure.Error](err)
	switch {
	case !isFailure:
		return err
	case call.ctx.Err() != nil:
		return call.ctx.Err()
	case failed.Reason == v1alpha1.ReasonNotOwnHome || failed.Reason == v1alpha1.ReasonSnapshotNotFound:
		return errNoSnapshot
	case failed.Reason == v1alpha1.ReasonPathNotFound:
		return errNoFile
	}
	c.options.Log.Error("Could not read the store", "class", client.ObjectKeyFromObject(call.classroom).String(), "reason", failed.Reason)
	text := explainBackup(failed.Reason, "").Text + " Try again later, and tell your teacher if this lasts."
	if call.isStaff {
		text = explainBackup(failed.Reason, "").Text + forAdministrator + failed.Reason + ": " + failed.Message
	}
	return &refusal{http.StatusServiceUnavailable, "The backups cannot be read just now", text}
}
