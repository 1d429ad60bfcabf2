package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
)

type timetableFlags struct {
	add, remove []string
	at, zone    string
	length      time.Duration
}

func newClassTimetable(a *app) *cobra.Command {
	var flags timetableFlags
	command := &cobra.Command{
		Use:   "timetable CLASS",
		Short: "Show or change the lessons for which playgrounds are started",
		Example: `  kubectl qiskit class timetable phys --time-zone Europe/Zurich --add Tue,Thu --at 10:00 --for 2h
  kubectl qiskit class timetable phys --remove Thu --at 10:00`,
	}
	command.Flags().StringSliceVar(&flags.add, "add", nil, "Add a lesson on these days of the week")
	command.Flags().StringSliceVar(&flags.remove, "remove", nil, "Remove the lessons that begin on these days at --at")
	command.Flags().StringVar(&flags.at, "at", "", "When the lesson begins, such as 10:00")
	command.Flags().Var(durationFlag{&flags.length, false}, "for", "How long a new lesson lasts, such as 2h or 90m")
	command.Flags().StringVar(&flags.zone, "time-zone", "", "Set the class's time zone, such as Europe/Zurich")
	command.MarkFlagsMutuallyExclusive("add", "remove")
	command.MarkFlagsRequiredTogether("add", "for")
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		if (flags.at != "") != (len(flags.add)+len(flags.remove) > 0) {
			return errors.New("name a lesson by its days and its time, as in --add Tue,Thu --at 10:00 --for 2h, or --remove Thu --at 10:00")
		}
		written, err := a.editClass(ctx, s, classroom, flags.apply)
		if err != nil {
			return err
		}
		return a.printTimetable(written)
	})
}

func (f timetableFlags) apply(classroom *v1alpha1.QiskitClassroom) error {
	if f.zone != "" {
		if err := class.SetTimeZone(classroom, f.zone); err != nil {
			return err
		}
	}
	if f.at == "" {
		return nil
	}
	lesson, err := class.ParseLesson(slices.Concat(f.add, f.remove), f.at, cmp.Or(f.length, time.Hour))
	switch {
	case err != nil:
		return err
	case len(f.add) > 0:
		return class.AddLesson(classroom, lesson)
	case !class.RemoveDays(classroom, lesson):
		return fmt.Errorf("no lesson begins at %s on those days; without flags, this command lists them", lesson.At)
	default:
		return nil
	}
}

func (a *app) printTimetable(classroom *v1alpha1.QiskitClassroom) error {
	zone, err := class.LoadZone(classroom.Spec.TimeZone)
	for _, lesson := range classroom.Spec.Timetable {
		a.result("%s", class.DescribeLesson(lesson))
	}
	coming := class.Meetings(classroom, time.Now())
	current, isOn := class.CurrentMeeting(classroom, time.Now())
	switch {
	case err != nil:
		return fmt.Errorf("no lesson starts any playground until --time-zone is corrected. %w", err)
	case len(coming) == 0:
		a.say("No lesson is to come. Times are in %s.", zone)
	case isOn && current.IsCalledOff(classroom):
		a.say("Times are in %s. The lesson of %s starts no more playgrounds, since the class was stopped.", zone, class.FormatTime(current.Start, zone))
	case coming[0].Start.Before(time.Now()):
		a.say("Times are in %s. The lesson of %s is on.", zone, class.FormatTime(coming[0].Start, zone))
	default:
		a.say("Times are in %s. The next lesson is on %s, and playgrounds begin to start %.0f minutes before it.", zone, class.FormatTime(coming[0].Start, zone), class.Lead(classroom).Minutes())
	}
	return nil
}
