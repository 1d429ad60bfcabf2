package console

import (
	"context"
	"errors"
	"net/http"
	"os"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

const (
	// maxSpooling bounds the console's temporary files, at two parcels and an upload for each.
	maxSpooling = 3
	// recentFor is how old a student's list of assignments may be. A press goes by the newest.
	recentFor = 2 * time.Second
)

var (
	errNoCoursework = &refusal{http.StatusServiceUnavailable, "Coursework is not set up here", "The cluster does not let the console read assignments. The class's administrator should check that the operator and the console's chart are up to date."}
	errNoAssignment = &refusal{http.StatusNotFound, "There is no such assignment", "It may have been deleted. The list of assignments has all that there are."}
	errNoShelf      = &refusal{http.StatusConflict, "This class has no place to keep coursework", "So nothing can be handed out, handed in or shared. The class's administrator can give it a store."}
	errNoHomeYet    = &refusal{http.StatusConflict, "There is no playground yet", "Coursework can be opened once it has been set up, which usually takes a few seconds. If it takes longer, the class's staff can see why."}
	errSpoolingBusy = &refusal{http.StatusServiceUnavailable, "The console is busy with other people's files", "It takes a few uploads and large downloads at a time. Nothing was changed; try again in a minute."}
)

// courseworkCauses are for failures whose own message is written for an administrator.
var courseworkCauses = map[string]string{
	v1alpha1.ReasonStoreNotFound:    "The class has no place to keep coursework.",
	v1alpha1.ReasonSecretNotFound:   "The key to the place where coursework is kept is missing.",
	v1alpha1.ReasonStoreInvalid:     "The place where coursework is kept is not set up correctly.",
	v1alpha1.ReasonWrongKey:         "The place where coursework is kept does not let the class in.",
	v1alpha1.ReasonStoreUnreachable: "The place where coursework is kept does not answer.",
	v1alpha1.ReasonStoreFull:        "The place where coursework is kept is full.",
	v1alpha1.ReasonRecordDamaged:    "The record of this coursework cannot be read.",
	v1alpha1.ReasonContentNotSynced: "The course material could not be updated from its repository.",
}

// explainCoursework has no Detail if the message is one that a student can act on.
func explainCoursework(reason, message string) *problem {
	switch reason {
	case v1alpha1.ReasonHomeFull, v1alpha1.ReasonPathNotFound, v1alpha1.ReasonPathInUse, v1alpha1.ReasonTooLarge,
		v1alpha1.ReasonFilesUnfit, v1alpha1.ReasonPastDue, v1alpha1.ReasonNotOffered, v1alpha1.ReasonChecksumMismatch:
		return &problem{Text: message, Reason: reason}
	}
	if cause := courseworkCauses[reason]; cause != "" {
		return &problem{Text: cause, Reason: reason, Detail: message}
	}
	return explainBackup(reason, message)
}

// isOwnPage is false on the staff's pages about the class, and about a student.
func (c *call) isOwnPage() bool { return c.member != nil && !c.isVisit() }

// courseworkHome is the page, of the class or of a playground, below which the visitor's coursework is.
func (c *call) courseworkHome() string {
	if c.isOwnPage() {
		return c.memberPath()
	}
	return classPath(c.classroom)
}

// inCoursework finds the assignment in the path, of which a student knows nothing until it is released, and words failures.
func (c *Console) inCoursework(handle func(*call) error) func(*call) error {
	return func(call *call) error {
		if call.isOwnPage() && call.member.IsSuspendedOnPurpose() {
			return errSuspended
		} else if call.isOwnPage() && call.member.Playground == nil { // Until there is one, what has the student's id may be a former student's.
			return errNoHomeYet
		}
		if call.wayOut = (link{call.courseworkHome() + "/assignments", "Back to the assignments"}); call.r.PathValue("post") != "" {
			call.wayOut = link{call.courseworkHome() + "/board", "Back to the board"}
		}
		if name := call.r.PathValue("assignment"); name != "" {
			all, err := c.assignments(call.ctx, call.classroom, true)
			if err != nil {
				return err
			}
			found := all.Named(name)
			if found == nil || !call.isStaff && !coursework.IsReleased(found, time.Now()) {
				return errNoAssignment
			}
			if call.assignment = found; !call.isOwnPage() {
				call.wayOut = link{assignmentPath(call.classroom, found), "Back to the assignment"}
			}
		}
		return c.explainShelf(call, handle(call))
	}
}

// assignments must not be changed. Unless they must be the newest, they may be a moment old.
func (c *Console) assignments(ctx context.Context, classroom *v1alpha1.QiskitClassroom, mustBeNewest bool) (coursework.Assignments, error) {
	key := client.ObjectKeyFromObject(classroom)
	if recent, found := c.recentAssignments.Get(key); found && !mustBeNewest {
		all, _ := recent.(coursework.Assignments)
		return all, nil
	}
	all, err := coursework.AssignmentsOf(ctx, c.store.live, classroom)
	if meta.IsNoMatchError(err) || apierrors.IsForbidden(err) || apierrors.IsNotFound(err) {
		return nil, errNoCoursework
	} else if err == nil {
		c.recentAssignments.Set(key, all, recentFor)
	}
	return all, err
}

func (c *Console) openShelf(call *call) (coursework.Shelf, error) {
	opened, err := c.openBucket(call.ctx, call.classroom)
	if errors.Is(err, errNoStore) {
		err = errNoShelf
	}
	return coursework.Shelf{Bucket: opened, Classroom: call.classroom, TempDir: os.TempDir()}, err
}

// explainShelf turns a failure into a refusal. The log gets only its reason, since its message may name a file.
func (c *Console) explainShelf(call *call, err error) error {
	failed, isFailure := errors.AsType[*failure.Error](err)
	switch {
	case apierrors.IsNotFound(err) && call.assignment != nil:
		return errNoAssignment
	case !isFailure:
		return err
	case call.ctx.Err() != nil:
		return call.ctx.Err()
	}
	cause := explainCoursework(failed.Reason, failed.Message)
	if cause.Detail == "" {
		return &refusal{http.StatusUnprocessableEntity, "That could not be done", cause.Text}
	}
	c.options.Log.Error("Could not use the store", "class", client.ObjectKeyFromObject(call.classroom).String(), "reason", failed.Reason)
	text := cause.Text + " Try again later, and tell your teacher if this lasts."
	if call.isStaff {
		text = cause.Text + forAdministrator + cause.Reason + ": " + cause.Detail
	}
	return &refusal{http.StatusServiceUnavailable, "The files cannot be reached just now", text}
}

// spool runs work that keeps coursework in temporary files.
func (c *Console) spool(work func() error) error {
	select {
	case c.spooling <- struct{}{}:
		defer func() { <-c.spooling }()
		return work()
	default:
		return errSpoolingBusy
	}
}
