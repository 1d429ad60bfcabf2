package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/class"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/history"
)

func newClassHistory(a *app) *cobra.Command {
	var student string
	var last uint
	command := &cobra.Command{
		Use:     "history CLASS",
		Short:   "Show who did what to a class, in the console or with this plugin, newest first",
		Example: "  kubectl qiskit class history phys --student kim@example.edu\n  kubectl qiskit class history phys -o csv >history.csv",
	}
	command.Flags().StringVar(&student, "student", "", "Only what concerns the student, past or present, with this address or id")
	command.Flags().UintVar(&last, "last", 0, "Only this many events (default: all)")
	format := addOutputFlag(command, "csv")
	return a.onClass(command, func(ctx context.Context, s *session, classroom *v1alpha1.QiskitClassroom) error {
		query := history.Query{Most: int(last)}
		if id, _ := studentID(classroom, student); student != "" { // A former student has none.
			query.Keeps = func(event history.Event) bool { return event.Concerns(student) || id != "" && event.Student == id }
		}
		bucket, openErr := a.openBucket(ctx, s, classroom)
		if errors.Is(openErr, errNoStore) {
			a.say("The class has no store, so only its last few thousand events are kept.")
			openErr = nil
		}
		events, readErr := history.Log{Client: s, Classroom: classroom}.Read(ctx, bucket, query)
		if err := a.printEvents(events, class.ZoneOf(classroom), format); err != nil {
			return err
		}
		if err := cmp.Or(openErr, readErr); err != nil {
			return fmt.Errorf("events may be missing: %w", err)
		}
		return nil
	})
}

func (a *app) printEvents(events []history.Event, zone *time.Location, format *output) error {
	if format.isData() {
		return a.printValue(format, itemsOf(events))
	} else if format.format == "csv" {
		return a.printCSV(history.Table(events))
	}
	rows := [][]any{{"TIME", "WHO", "VIA", "ACTION", "ABOUT", "DETAIL"}}
	for _, event := range events {
		rows = append(rows, []any{event.At.In(zone).Format("2006-01-02 15:04:05 MST"), event.Who, event.Via, event.Action, event.About, event.Detail})
	}
	return a.printTable(rows)
}
