// Package runs starts notebooks inside a playground, and follows them. A run is a process
// of the notebook's container that saves to the home, so it needs no connection to go on.
//
// The package sends its Python along with each request. run_store.py describes what is stored.
package runs

import (
	"bufio"
	"context"
	"embed"
	"errors"
	"io"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
)

//go:embed run_*.py
var sources embed.FS

func module(name string) remote.Module {
	source, _ := sources.ReadFile(name + ".py") // A name that is not there makes every call fail.
	return remote.Module{Name: name, Source: string(source)}
}

var (
	reader  = remote.NewProgram(module("run_reader").Source, module("run_store"), module("run_protocol"))
	starter = remote.NewProgram(module("run_starter").Source, module("run_store"), module("run_protocol"), module("run_outputs"), module("run_kernel"), module("run_runner"))
)

// ErrNotFound means that a playground keeps no run of an ID.
var ErrNotFound = errors.New("there is no such run")

// Client reaches the runs of one playground. Survey, Start and Cancel need the notebook's own container, and the rest only its home.
type Client struct {
	Exec remote.Exec
	// Home is the home's path there, and Spare is a folder for what the home cannot hold.
	Home, Spare string
}

type request map[string]any

// answer is a line from a program, which sets a few of the fields.
type answer struct {
	Survey
	Run     *Record
	Event   *Event
	Problem string
	// Size bytes of the run's notebook follow the line.
	Size   *int64
	Failed string
	End    bool
}

func (c Client) ask(ctx context.Context, program remote.Program, verb string, asked request, take func(answer, io.Reader) error) error {
	asked["verb"], asked["home"], asked["spare"], asked["port"] = verb, c.Home, c.Spare, v1alpha1.NotebookPort
	return program.Call(ctx, c.Exec, func(stream io.Writer) error { return remote.WriteLine(stream, asked) }, func(stream *bufio.Reader) error {
		for {
			var received answer
			switch err := remote.ReadLine(stream, &received); {
			case err != nil || received.End:
				return err
			case received.Failed != "":
				return errors.New(received.Failed)
			case take != nil:
				if err := take(received, stream); err != nil {
					return err
				}
			}
		}
	})
}

// askForRecord makes a request that one record answers.
func (c Client) askForRecord(ctx context.Context, program remote.Program, verb string, asked request) (Record, error) {
	var record *Record
	err := c.ask(ctx, program, verb, asked, func(received answer, _ io.Reader) error {
		record = received.Run
		return nil
	})
	switch {
	case err != nil:
		return Record{}, err
	case record == nil:
		return Record{}, ErrNotFound
	default:
		return *record, nil
	}
}

// Survey is what to know of a playground before starting a run.
type Survey struct {
	// Kernels are the names that Jupyter offers, in lower case.
	Kernels    []string
	HasWorkdir bool
}

// Survey asks what kernels there are, and whether the home has the folder workdir.
func (c Client) Survey(ctx context.Context, workdir string) (survey Survey, err error) {
	err = c.ask(ctx, starter, "survey", request{"workdir": workdir}, func(received answer, _ io.Reader) error {
		survey = received.Survey
		return nil
	})
	return survey, err
}

// Spec describes a run. ID, Notebook, Workdir and Replaces go into its Record.
type Spec struct {
	ID, Notebook, Workdir, Replaces string
	Document                        *notebook.Notebook
	// Kernel is empty for the default one, and CellTimeout is 0 for none.
	Kernel      string
	CellTimeout time.Duration
}

// Start clears the document's outputs, and returns once the run is on its own. It first removes old runs.
func (c Client) Start(ctx context.Context, spec Spec) (Record, error) {
	return c.askForRecord(ctx, starter, "start", request{
		"id": spec.ID, "notebook": spec.Notebook, "workdir": spec.Workdir, "replaces": spec.Replaces, "kernel": spec.Kernel,
		"steps": spec.Document.Prepare(), "document": spec.Document,
		"cellTimeout": max(0, spec.CellTimeout.Seconds()), "cellTimeoutText": spec.CellTimeout.String(),
	})
}

// Describe reads one run's record.
func (c Client) Describe(ctx context.Context, id string) (Record, error) {
	return c.askForRecord(ctx, reader, "describe", request{"id": id})
}

// List returns the records, and says why any others cannot be read.
func (c Client) List(ctx context.Context) (records []Record, problems []string, err error) {
	err = c.ask(ctx, reader, "list_runs", request{}, func(received answer, _ io.Reader) error {
		if received.Run != nil {
			records = append(records, *received.Run)
		} else {
			problems = append(problems, received.Problem)
		}
		return nil
	})
	return records, problems, err
}

// Cancel asks a run to end, and does not wait for that. One that has ended is left as it is.
func (c Client) Cancel(ctx context.Context, id string) error {
	return c.ask(ctx, reader, "cancel", request{"id": id}, nil)
}

// Collect notes that someone has a run's notebook, which lets the playground remove its copy sooner.
func (c Client) Collect(ctx context.Context, id string) error {
	return c.ask(ctx, reader, "collect", request{"id": id}, nil)
}
