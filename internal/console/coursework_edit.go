package console

import (
	"cmp"
	"net/http"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

// fieldLayout is that of a browser's field for a day and a time.
const fieldLayout = "2006-01-02T15:04"

var deleteAssignmentQuestion = question{"Delete this assignment?", "Delete the assignment", []string{
	"It is no longer handed out or collected, and its work can no longer be downloaded here. Download that first.",
	"Students keep their folders, and any feedback that they have got.",
	"If you hand the folder out again, it is a new assignment, with no work in.",
}}

var collectAgainQuestion = question{"Replace the work that is in?", "Collect again", []string{
	"Their folder is taken as it is now, and that is what goes to marking. That cannot be undone.",
	"If a file in it was saved after their due time, they count as late.",
	"After the due time, what was in on time can still be downloaded from their page.",
}}

// inField writes a time, which may be nil, for such a field.
func inField(moment *metav1.Time, zone *time.Location) string {
	if moment == nil {
		return ""
	}
	return moment.In(zone).Format(fieldLayout)
}

// postedTime is nil for an empty field. One that was left as it was shown gives current, which someone else may have changed meanwhile.
func (c *call) postedTime(field string, current *metav1.Time) (*metav1.Time, error) {
	switch typed := strings.TrimSpace(c.r.PostFormValue(field)); typed {
	case c.r.PostFormValue(field + "Shown"):
		return current, nil
	case "":
		return nil, nil
	default:
		moment, err := class.ParseTime(typed, c.classroom)
		return &metav1.Time{Time: moment}, err
	}
}

func (c *call) setPostedTimes(assignment *v1alpha1.QiskitAssignment) error {
	release, releaseErr := c.postedTime("release", assignment.Spec.ReleaseAt)
	due, dueErr := c.postedTime("due", assignment.Spec.DueAt)
	return cmp.Or(releaseErr, dueErr, coursework.SetTimes(assignment, release, due, time.Now()))
}

// backTo ends a change of an assignment, on its page or on that of the student in the path.
func (c *call) backTo(assignment *v1alpha1.QiskitAssignment, notice string, err error) error {
	if err != nil {
		return err
	}
	page := assignmentPath(c.classroom, assignment)
	if c.member != nil {
		page += "/students/" + c.member.ID
	}
	return c.redirect(page + "?done=" + notice)
}

func (c *Console) editAssignment(call *call, action history.Action, notice string, edit func(*v1alpha1.QiskitAssignment) error) error {
	var before string
	written, err := coursework.Edit(call.ctx, c.store.live, call.assignment, func(newest *v1alpha1.QiskitAssignment) error {
		before = newest.ResourceVersion
		return edit(newest)
	})
	if err == nil && written.ResourceVersion != before {
		call.note(action, history.TimesOf(call.classroom, written, call.r.PathValue("id")))
	}
	return call.backTo(call.assignment, notice, err)
}

func (c *Console) handOut(call *call, shelf coursework.Shelf, given coursework.Given) error {
	files, folder, err := given.AsMaterial(call.r.PostFormValue("folder"))
	if err != nil {
		return err
	}
	assignment := coursework.New(call.classroom, folder)
	if err := call.setPostedTimes(assignment); err != nil {
		return err
	}
	if assignment, err = shelf.HandOut(call.ctx, c.store.live, assignment, files); err == nil {
		call.assignment = assignment
		call.note(history.HandedOut, history.TimesOf(call.classroom, assignment, ""))
	}
	return call.backTo(assignment, "handed-out", err)
}

func (c *Console) correct(call *call, shelf coursework.Shelf, given coursework.Given) error {
	changes, err := shelf.Correct(call.ctx, c.store.live, call.assignment, given, !call.r.PostForm.Has("replace"))
	if err != nil || len(changes.Sentences()) == 0 {
		return call.backTo(call.assignment, "same-material", err)
	}
	call.note(history.Corrected, strings.Join(changes.Sentences(), " "))
	return call.render(http.StatusOK, "corrected", "The new version is stored", changes)
}

// returnedView says whom an upload of feedback was for.
type returnedView struct {
	To, Without int
	Strangers   string
}

func (c *Console) returnFeedback(call *call, shelf coursework.Shelf, given coursework.Given) error {
	returned, err := shelf.Return(call.ctx, c.store.live, call.assignment, given.Files)
	if err != nil {
		return err
	}
	call.note(history.Returned, "to "+countStudents(len(returned.To)))
	view := returnedView{To: len(returned.To), Without: returned.Without, Strangers: parcel.Some(returned.Strangers)}
	return call.render(http.StatusOK, "returned", "The feedback is stored", view)
}

func (c *Console) saveTimes(call *call) error {
	return c.editAssignment(call, history.TimesSet, "times", call.setPostedTimes)
}

func (c *Console) extend(call *call) error {
	var due time.Time
	if typed := call.r.PostFormValue("due"); !call.r.PostForm.Has("remove") {
		var err error
		if due, err = class.ParseTime(typed, call.classroom); err != nil {
			return err
		}
	}
	return c.editAssignment(call, history.ExtensionSet, "extended", func(assignment *v1alpha1.QiskitAssignment) error {
		return coursework.Extend(assignment, call.member.ID, due, time.Now())
	})
}

// collect is for the student in the path, or else for the class.
func (c *Console) collect(call *call) error {
	key := call.r.PostFormValue("key")
	if key == "" {
		return errBadForm
	}
	return c.editAssignment(call, history.Collect, "collecting", func(assignment *v1alpha1.QiskitAssignment) error {
		return coursework.Collect(assignment, call.r.PathValue("id"), key, time.Now())
	})
}

func confirmCollectAgain(call *call) error {
	call.wayOut.Path += "/students/" + call.member.ID
	return call.confirmAbout(collectAgainQuestion, cmp.Or(call.member.Name, call.member.Email))
}

func confirmDeleteAssignment(call *call) error {
	return call.confirmAbout(deleteAssignmentQuestion, call.assignment.Spec.Folder)
}

// deleteAssignment succeeds for one that is gone, as on a second press.
func (c *Console) deleteAssignment(call *call) error {
	all, err := c.assignments(call.ctx, call.classroom, true)
	if assignment := all.Named(call.r.PathValue("assignment")); assignment != nil {
		if err = c.store.live.Delete(call.ctx, assignment.DeepCopy()); err == nil {
			call.note(history.AssignmentDeleted, assignment.Spec.Folder)
		}
	}
	if client.IgnoreNotFound(err) != nil {
		return err
	}
	return call.redirect(classPath(call.classroom) + "/assignments?done=deleted")
}

func (c *Console) saveSharing(call *call) error {
	return c.editSection(call, "assignments", "settings", func(classroom *v1alpha1.QiskitClassroom) error {
		classroom.Spec.Sharing = call.r.PostFormValue("sharing") == "on"
		return nil
	})
}

func (c *Console) updateContent(call *call) error {
	if call.classroom.Spec.Template.Content == nil {
		return &refusal{http.StatusConflict, "This class has no git repository", "So there is no material to update. Its administrator can give it one."}
	}
	written, err := class.UpdateContent(call.ctx, c.store.live, call.classroom)
	if err != nil {
		return err
	}
	c.store.awaitCache(call.ctx, written, &v1alpha1.QiskitClassroom{})
	return call.redirect(classPath(call.classroom) + "/assignments?done=updating")
}
