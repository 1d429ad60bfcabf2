package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/runs"
)

// collect writes the notebook of a run that has ended, fetches its files, and returns how it failed, if it did.
func (r *attachment) collect(ctx context.Context, result *runs.Result) error {
	if result.Traceback != "" {
		r.say("%s", result.Traceback)
	}
	failure := failureOf(result.Record)
	if failure != nil && result.Ran == 0 {
		return failure // Writing would only clear the outputs of an earlier run.
	}
	document := cmp.Or(r.document, result.Document)
	if err := document.TakeOutputs(result.Document); err != nil {
		return fmt.Errorf("%s was left alone, because %w; `%s --to FILE` gets that notebook as it is", r.file.path, err, r.bareAttachCommand())
	}
	written, saveErr := r.file.save(document)
	if written == "" {
		return errors.Join(failure, fmt.Errorf("%w; `%s --to FILE` tries again", saveErr, r.bareAttachCommand()))
	}
	r.say("Ran %s, and wrote %s.", counted(result.Ran, "cell"), written)
	fetchErr := r.fetch(ctx, result.Workdir)
	if fetchErr == nil {
		ctx, stop := context.WithTimeout(context.WithoutCancel(ctx), reconnectPatience)
		defer stop()
		// If this fails, the playground merely keeps its copy for longer.
		_ = runsIn(r.mounted).Collect(ctx, r.follower.ID)
	}
	return errors.Join(failure, saveErr, fetchErr)
}

func failureOf(record runs.Record) error {
	where := "before its first cell"
	if record.Ran > 0 {
		where = fmt.Sprint("in cell ", record.Cell)
	}
	switch {
	case record.State == runs.Succeeded:
		return nil
	case record.State == runs.Cancelled:
		return fmt.Errorf("the run was cancelled %s", where)
	case record.State == runs.CutShort:
		return fmt.Errorf("the run was cut short %s, as happens when the playground restarts or stops; run it again to finish", where)
	case record.Ran == 0:
		return errors.New(record.Error)
	default:
		return fmt.Errorf("cell %d failed: %s", record.Cell, record.Error)
	}
}
