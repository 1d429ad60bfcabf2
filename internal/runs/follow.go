package runs

import (
	"context"
	"fmt"
	"io"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
)

// Event is a line of a run's log. It has one of its fields.
type Event struct {
	// Cell is the number of a cell that has begun.
	Cell   int
	Stdout string
}

// Follower follows one run, over one connection after another.
type Follower struct {
	ID string
	// OnRecord is called as each connection begins, and when the record gets a HomeProblem.
	OnRecord func(Record)
	// OnEvent gets each event once, from the run's first. Its error ends Follow.
	OnEvent func(Event) error

	seen int
}

// Result is a run that has ended.
type Result struct {
	Record
	Document *notebook.Notebook
}

// Follow waits until the run has ended. After an error it can be called again, and goes on where it was.
func (f *Follower) Follow(ctx context.Context, c Client) (*Result, error) {
	var result *Result
	position := 0
	err := c.ask(ctx, reader, "follow", request{"id": f.ID}, func(received answer, stream io.Reader) error {
		switch {
		case received.Event != nil:
			if position++; position > f.seen {
				f.seen = position
				return f.OnEvent(*received.Event)
			}
		case received.Run != nil && received.Size != nil:
			document, err := notebook.ReadResult(io.LimitReader(stream, *received.Size))
			if err != nil {
				return fmt.Errorf("reading %q: %w", received.Run.Path(), err)
			}
			result = &Result{Record: *received.Run, Document: document}
		case received.Run != nil:
			f.OnRecord(*received.Run)
		}
		return nil
	})
	if err == nil && result == nil {
		err = ErrNotFound
	}
	return result, err
}
