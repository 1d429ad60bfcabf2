package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

// handout is what the flags of the verb ask for.
type handout struct {
	folder, release, due, student string
	replace                       bool
}

func newClassHandout(a *app) *cobra.Command {
	var h handout
	command := &cobra.Command{
		Use:   "handout CLASS [PATH]",
		Short: "Hand a folder, a zip or a file out to a class, or correct it",
		Long: `Hand a folder, a zip or a file out to a class. If the class has an assignment with that folder, it is corrected, which never writes over a student's edits.

Without PATH, only the times of --folder are changed. Times are in the class's time zone, unless they end in an offset.`,
		Example: `  kubectl qiskit class handout phys release/ps1 --due "2027-03-05 17:00"
  kubectl qiskit class handout phys --folder ps1 --student kim@example.edu --due "2027-03-08 17:00"`,
		Args:              argumentsBetween(1, 2),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveDefault),
	}
	flags := command.Flags()
	flags.StringVar(&h.folder, "folder", "", "The folder's name in each home (default: that of PATH)")
	flags.StringVar(&h.release, "release", "", `When students get it, or "now" (default: now, or as it is)`)
	flags.StringVar(&h.due, "due", "", `When it is collected, or "never" (default: never, or as it is)`)
	flags.StringVar(&h.student, "student", "", `Make --due an extension for the student with this address or id; "never" removes it`)
	flags.BoolVar(&h.replace, "replace", false, "In a correction, take away the files that PATH lacks, unless a student has changed them")
	command.RunE = func(command *cobra.Command, args []string) error {
		switch {
		case h.student != "" && (h.due == "" || h.release != "" || len(args) == 2):
			return errors.New("--student grants an extension; give it --folder and --due, and nothing else")
		case len(args) == 1 && (h.folder == "" || h.release == "" && h.due == ""):
			return errors.New("name what to hand out, or give --folder with --release or --due")
		}
		ctx := command.Context()
		s, classroom, err := a.findClass(ctx, args[0])
		if err != nil {
			return err
		}
		if len(args) == 1 {
			return a.changeTimes(ctx, s, classroom, h)
		}
		return withLocalFiles(args[1], parcel.Max, func(given coursework.Given) error { return a.handOut(ctx, s, classroom, h, given) })
	}
	return command
}

func (a *app) handOut(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, h handout, given coursework.Given) error {
	files, folder, err := given.AsMaterial(h.folder)
	if err != nil {
		return err
	}
	all, err := s.assignments(ctx, classroom)
	if err != nil {
		return err
	}
	existing := all.WithFolder(folder)
	wanted := cmp.Or(existing, coursework.New(classroom, folder)).DeepCopy()
	if err := h.setTimes(classroom, wanted); err != nil {
		return err
	}
	shelf, err := a.openShelf(ctx, s, classroom)
	if err != nil {
		return err
	}
	action := history.HandedOut
	outcome := fmt.Sprintf("Stored %s as the assignment %q.", filesAndBytes(int64(len(files)), parcel.SizeOf(files)), folder)
	if existing == nil {
		wanted, err = shelf.HandOut(ctx, s, wanted, files)
	} else if wanted, err = coursework.Edit(ctx, s, existing, func(newest *v1alpha1.QiskitAssignment) error { return h.setTimes(classroom, newest) }); err == nil {
		// The times come first, so that a new version which is to be released later does not go out now.
		var changes coursework.Changes
		changes, err = shelf.Correct(ctx, s, wanted, given, !h.replace)
		action, outcome = history.TimesSet, fmt.Sprintf("The assignment %q already has these files.", folder)
		if sentences := changes.Sentences(); len(sentences) > 0 {
			action, outcome = history.Corrected, fmt.Sprintf("Stored a correction of %q. %s", folder, strings.Join(sentences, " "))
		}
	}
	if err != nil {
		return err
	}
	a.recordOn(ctx, s, classroom, wanted, "", action)
	a.result("%s %s", outcome, describeTimes(classroom, wanted))
	a.say("`kubectl qiskit class collect %s %s%s` shows who has got it, and whose work is in.", classroom.Name, shellWord(folder), a.namespaceFlag(s.namespace))
	return nil
}

func (a *app) changeTimes(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, h handout) error {
	assignment, assignmentErr := s.assignment(ctx, classroom, h.folder)
	id, studentErr := studentID(classroom, h.student)
	if err := cmp.Or(assignmentErr, studentErr); err != nil {
		return err
	}
	written, err := coursework.Edit(ctx, s, assignment, func(newest *v1alpha1.QiskitAssignment) error {
		if id == "" {
			return h.setTimes(classroom, newest)
		}
		due, err := flagTime(classroom, "--due", h.due, "never", nil)
		return cmp.Or(err, coursework.Extend(newest, id, ptr.Deref(due, metav1.Time{}).Time, time.Now()))
	})
	switch {
	case err != nil:
		return err
	case id != "" && written.Spec.DueAt != nil:
		a.recordOn(ctx, s, classroom, written, id, history.ExtensionSet)
		a.result("%q is due for %s on %s.", written.Spec.Folder, plain(h.student), class.FormatTime(coursework.DueFor(written, id), class.ZoneOf(classroom)))
	default:
		a.recordOn(ctx, s, classroom, written, "", history.TimesSet)
		a.result("Saved the times of %q. %s", written.Spec.Folder, describeTimes(classroom, written))
	}
	return nil
}

func (h handout) setTimes(classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment) error {
	release, releaseErr := flagTime(classroom, "--release", h.release, "now", assignment.Spec.ReleaseAt)
	due, dueErr := flagTime(classroom, "--due", h.due, "never", assignment.Spec.DueAt)
	return cmp.Or(releaseErr, dueErr, coursework.SetTimes(assignment, release, due, time.Now()))
}

// flagTime is nil for the word none, and current for a flag that was not given.
func flagTime(classroom *v1alpha1.QiskitClassroom, flag, typed, none string, current *metav1.Time) (*metav1.Time, error) {
	switch typed {
	case "":
		return current, nil
	case none:
		return nil, nil
	}
	moment, err := class.ParseTime(typed, classroom)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", flag, err)
	}
	return &metav1.Time{Time: moment}, nil
}

func describeTimes(classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment) string {
	zone, release, due := class.ZoneOf(classroom), "It is released", "has no due time"
	if !coursework.IsReleased(assignment, time.Now()) {
		release = "It is to be released on " + class.FormatTime(assignment.Spec.ReleaseAt.Time, zone)
	}
	if at := assignment.Spec.DueAt; at != nil && at.After(time.Now()) {
		due = "is due on " + class.FormatTime(at.Time, zone)
	} else if at != nil {
		due = "was due on " + class.FormatTime(at.Time, zone)
	}
	return release + ", and " + due + "."
}
