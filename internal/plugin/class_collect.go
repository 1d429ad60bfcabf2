package plugin

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/plugin/atomicfile"
)

func newClassCollect(a *app) *cobra.Command {
	var now, force bool
	var student string
	command := &cobra.Command{
		Use:   "collect CLASS FOLDER [ZIP]",
		Short: "Show whose work is in, and save it for marking",
		Long: `Show whose work is in for an assignment and, with ZIP, save it in nbgrader's layout, with a manifest.

Work comes in when students hand it in, and at the due time. --now collects at once.`,
		Example: `  kubectl qiskit class collect phys ps1
  kubectl qiskit class collect phys ps1 ps1.zip --now`,
		Args:              argumentsBetween(2, 3),
		ValidArgsFunction: a.completeClass(cobra.ShellCompDirectiveDefault),
	}
	command.Flags().BoolVar(&now, "now", false, "First collect the folders of those who have not handed in; after the due time, only of those with no work in")
	command.Flags().StringVar(&student, "student", "", "With --now, collect only from the student with this address or id, even if their work is in")
	command.Flags().BoolVar(&force, "force", false, "Replace ZIP if it exists")
	command.RunE = func(command *cobra.Command, args []string) error {
		if student != "" && !now {
			return errors.New("--student goes with --now")
		}
		if len(args) == 3 {
			if _, err := os.Lstat(args[2]); err == nil && !force {
				return fmt.Errorf("%s exists; name another file, or pass --force", args[2])
			}
		}
		ctx := command.Context()
		s, classroom, err := a.findClass(ctx, args[0])
		if err != nil {
			return err
		}
		assignment, assignmentErr := s.assignment(ctx, classroom, args[1])
		id, studentErr := studentID(classroom, student)
		if err = cmp.Or(assignmentErr, studentErr); err == nil && now {
			assignment, err = coursework.Edit(ctx, s, assignment, func(newest *v1alpha1.QiskitAssignment) error {
				return coursework.Collect(newest, id, rand.Text(), time.Now())
			})
		}
		if err != nil {
			return err
		} else if now {
			a.recordOn(ctx, s, classroom, assignment, id, history.Collect)
		}
		standings, err := a.readStandings(ctx, s, classroom, assignment, now || len(args) == 3)
		if err == nil {
			err = a.printStandings(classroom, standings)
		}
		if err == nil && len(args) == 3 {
			err = a.saveWork(ctx, s, classroom, assignment, standings, args[2])
		}
		if err != nil || !now && len(args) == 2 {
			return err
		}
		return checkCollected(standings)
	}
	return command
}

// readStandings can wait for the collections that are under way. It gives up on those that fail, and at the timeout, so that the rest can be marked.
func (a *app) readStandings(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment, wait bool) (standings []coursework.Standing, _ error) {
	said := false
	err := kube.Poll(ctx, s.Timeout, func() (bool, error) {
		records, err := coursework.RecordsOf(ctx, s, classroom)
		standings = records.Standings(classroom, assignment)
		underWay := 0
		for _, standing := range standings {
			if standing.IsBeingCollected(time.Now()) {
				underWay++
			}
		}
		if wait && underWay > 0 && !said {
			said = true
			a.say("Waiting for the work of %s.", counted(underWay, "student"))
		}
		return !wait || underWay == 0, err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return standings, nil
	}
	return standings, err
}

func (a *app) printStandings(classroom *v1alpha1.QiskitClassroom, standings []coursework.Standing) error {
	rows := [][]any{{"ID", "EMAIL", "MATERIAL", "WORK", "TIME", "FEEDBACK", "NOTE"}}
	zone := class.ZoneOf(classroom)
	for _, standing := range standings {
		var at string
		notes := []string{standing.Remark()}
		if standing.Work != nil {
			at = standing.Work.At.In(zone).Format("2006-01-02 15:04 MST")
		}
		if standing.HasExtension() {
			notes = append(notes, fmt.Sprintf("Extension until %s.", class.FormatTime(standing.Due, zone)))
		}
		if trouble := standing.Trouble(); trouble != nil {
			notes = append(notes, trouble.Reason+": "+trouble.Message)
		} else if standing.IsToBeCollected(time.Now()) {
			notes = append(notes, "To be collected.")
		}
		rows = append(rows, []any{standing.ID, standing.Email, yesOrNothing(standing.HasMaterial()), standing.State(), at, yesOrNothing(standing.HasFeedback()), strings.Join(notes, " ")})
	}
	return a.printTable(rows)
}

func (a *app) saveWork(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom, assignment *v1alpha1.QiskitAssignment, standings []coursework.Standing, path string) error {
	list := coursework.ForMarking(classroom, assignment, standings)
	students, _ := list.Size()
	if students == 0 {
		return errors.New("no work is in, so nothing was saved; before the due time, --now collects it")
	}
	shelf, err := a.openShelf(ctx, s, classroom)
	if err != nil {
		return err
	}
	file, err := atomicfile.Create(path)
	if err != nil {
		return err
	}
	defer file.Discard()
	unreadable, err := list.WriteZip(ctx, file, shelf.Bucket, shelf.TempDir)
	if err == nil {
		err = file.Replace()
	}
	if err != nil {
		return err
	}
	a.recordOn(ctx, s, classroom, assignment, "", history.WorkTaken)
	a.say("Saved the work of %d of %s in %s.", students-len(unreadable), counted(len(standings), "student"), path)
	if len(unreadable) > 0 {
		return fmt.Errorf("the work of %s cannot be read from the store; manifest.csv says why", parcel.Some(unreadable))
	}
	return nil
}

func checkCollected(standings []coursework.Standing) error {
	var left []string
	for _, standing := range standings {
		if standing.IsToBeCollected(time.Now()) {
			left = append(left, standing.Email)
		}
	}
	if len(left) > 0 {
		return fmt.Errorf("the work of %s has not been collected yet; the table names any cause, and the operator keeps trying", parcel.Some(left))
	}
	return nil
}
