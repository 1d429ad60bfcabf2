// Package remote sends a Python program to a container and talks to it over its standard streams,
// so that the container's image needs nothing but python3.
//
// A program must keep reading its input after its last answer. A container runtime may drop the
// last output of a process that ends, so the caller hangs up first.
package remote

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
)

const (
	// bufferSize is also the longest line that a program may send.
	bufferSize = 1 << 20
	maxStderr  = 2 << 10
)

// Exec runs a command in a container, until it ends or ctx does.
type Exec func(ctx context.Context, command []string, stdin io.Reader, stdout, stderr io.Writer) error

// ErrCutOff means that a program could not be started, or that its answer ended early.
var ErrCutOff = errors.New("the connection to the pod ended early")

// Module is Python source that a program can import by name.
type Module struct{ Name, Source string }

// Program is Python source with its modules.
type Program string

// NewProgram bundles a script with its modules, of which each must come after those that it imports.
func NewProgram(script string, modules ...Module) Program {
	var text strings.Builder
	text.WriteString("import sys, types\n")
	for _, module := range modules {
		fmt.Fprintf(&text, "sys.modules[%+q] = types.ModuleType(%+[1]q)\n", module.Name)
		fmt.Fprintf(&text, "exec(compile(%+q, %+q, 'exec'), vars(sys.modules[%+[2]q]))\n", module.Source, module.Name)
	}
	fmt.Fprintf(&text, "exec(%+q)\n", script)
	return Program(text.String())
}

// Call runs the program once. send writes its input while receive reads its output.
func (p Program) Call(ctx context.Context, exec Exec, send func(io.Writer) error, receive func(*bufio.Reader) error) error {
	running, stop := context.WithCancel(ctx)
	defer stop()
	stdin, toProgram := io.Pipe()
	fromProgram, stdout := io.Pipe()
	var stderr tail

	ended, sent := make(chan error, 1), make(chan error, 1)
	go func() {
		// The program goes over stdin, since a command travels in a URL, whose length proxies limit.
		// -I keeps the user's own modules out of it.
		command := []string{"python3", "-I", "-c", fmt.Sprintf("import sys; exec(sys.stdin.buffer.read(%d))", len(p))}
		ended <- exec(running, command, stdin, stdout, &stderr)
		stdout.CloseWithError(ErrCutOff)
		stdin.Close()
	}()
	go func() {
		stream := bufio.NewWriterSize(toProgram, bufferSize)
		_, _ = stream.WriteString(string(p)) // A bufio.Writer repeats its error.
		err := send(stream)
		if err == nil {
			err = stream.Flush()
		}
		if err != nil {
			toProgram.Close() // The program then undoes what it had begun.
		}
		sent <- err
	}()

	err := receive(bufio.NewReaderSize(fromProgram, bufferSize))
	toProgram.Close()
	fromProgram.Close()
	if err != nil {
		stop()
	}
	execErr, sendErr := <-ended, <-sent
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case sendErr != nil && !errors.Is(sendErr, io.ErrClosedPipe):
		return sendErr
	case errors.Is(err, ErrCutOff):
		return cutOff{errors.Join(cmp.Or(execErr, err), stderr.asError())}
	default:
		return err
	}
}

// cutOff is ErrCutOff in the words of its cause.
type cutOff struct{ error }

func (c cutOff) Unwrap() []error { return []error{c.error, ErrCutOff} }

// WriteLine sends a value as a line of JSON.
func WriteLine(stream io.Writer, value any) error { return json.NewEncoder(stream).Encode(value) }

// ReadLine receives a line of JSON.
func ReadLine(stream *bufio.Reader, value any) error {
	line, err := stream.ReadSlice('\n')
	if err != nil {
		return err
	}
	if err := json.Unmarshal(line, value); err != nil {
		return fmt.Errorf("the pod sent the malformed line %.80q: %w", line, err)
	}
	return nil
}

// tail keeps the end of what a program prints, which is where Python names an exception.
type tail struct {
	mu   sync.Mutex
	text []byte
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.text = append(t.text, data...)
	t.text = t.text[max(0, len(t.text)-maxStderr):]
	return len(data), nil
}

func (t *tail) asError() error {
	t.mu.Lock()
	defer t.mu.Unlock()
	if text := strings.TrimSpace(string(t.text)); text != "" {
		return errors.New(text)
	}
	return nil
}
