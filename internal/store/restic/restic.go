// Package restic runs the program restic, from PATH, on one repository.
package restic

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"slices"
	"time"
)

const (
	// exitPatience is how long restic gets to remove its lock once it has been told to end.
	exitPatience = 3 * time.Second
	// maxLine bounds what is held of restic's output. The list of some thousands of snapshots is one line.
	maxLine = 16 << 20
)

// Repository says where a repository is, and how it is opened.
type Repository struct {
	// Location is as for restic's --repo.
	Location string
	Password string
	// Env has the backend's credentials.
	Env []string
	// CA, if set, has the only certificates that are trusted.
	CA []byte
	// CacheDir speeds up commands that read all of a snapshot's folders. Without it nothing is cached.
	CacheDir string
	// MaxMemory, if set, bounds each run of restic, which loads every folder that it meets whole.
	MaxMemory uint64
}

// command is one run of restic.
type command struct {
	args   []string
	dir    string
	stdin  io.Reader
	stdout io.Writer
	// onFileError is told of each file that restic had to leave out. If it returns an error, restic is ended with that.
	onFileError func(FileError) error
	// onWarning is told of the other lines of text on standard error.
	onWarning func(string)
	// isStrict makes an error of a request that has failed, even if restic ends with success.
	isStrict bool
}

// run returns what restic's trouble means, as a *failure.Error where that is known.
func (r Repository) run(ctx context.Context, c command) error {
	args := []string{"--json", "--stuck-request-timeout=1m", "--option=s3.retries=3", "--no-cache"}
	if r.CacheDir != "" {
		args[len(args)-1] = "--cache-dir=" + r.CacheDir
	}
	if len(r.CA) > 0 {
		file, err := writeTemp(r.CA)
		if err != nil {
			return err
		}
		defer os.Remove(file)
		args = append(args, "--cacert="+file)
	}
	ctx, end := context.WithCancelCause(ctx)
	defer end(nil)
	trouble := &troubleWatch{end: end, onFileError: c.onFileError, onWarning: c.onWarning, failing: map[string]failingRequest{}}

	process := exec.CommandContext(ctx, "restic", append(args, c.args...)...)
	process.Env = slices.Concat(os.Environ(), r.Env, []string{"RESTIC_REPOSITORY=" + r.Location, "RESTIC_PASSWORD=" + r.Password, "RESTIC_PROGRESS_FPS=1"})
	process.Dir, process.Stdin, process.Stdout, process.Stderr = c.dir, c.stdin, c.stdout, &lineWriter{each: trouble.read}
	process.Cancel, process.WaitDelay = func() error { return process.Process.Signal(os.Interrupt) }, exitPatience
	err := r.runWithinMemory(process)
	if ctx.Err() != nil {
		return context.Cause(ctx)
	}
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return trouble.explain(exit)
	}
	if err == nil && c.isStrict && len(trouble.failing) > 0 {
		return trouble.firstFailure()
	}
	return err
}

func (r Repository) runWithinMemory(process *exec.Cmd) error {
	if r.MaxMemory == 0 {
		return process.Run()
	}
	process.Env = append(process.Env, fmt.Sprint("GOMEMLIMIT=", r.MaxMemory/2))
	if err := process.Start(); err != nil {
		return err
	}
	limitErr := limitMemory(process.Process.Pid, r.MaxMemory)
	return cmp.Or(process.Wait(), limitErr)
}

// decode runs a command that prints one line of JSON.
func (r Repository) decode(ctx context.Context, into any, c command) error {
	decodeErr := errors.New("restic printed nothing")
	c.stdout = &lineWriter{each: func(line []byte) { decodeErr = json.Unmarshal(line, into) }}
	if err := r.run(ctx, c); err != nil {
		return err
	}
	return decodeErr
}

func writeTemp(content []byte) (name string, err error) {
	file, err := os.CreateTemp("", "restic-")
	if err != nil {
		return "", err
	}
	_, err = file.Write(content)
	return file.Name(), errors.Join(err, file.Close())
}

// lineWriter passes on whole lines.
type lineWriter struct {
	each    func(line []byte)
	pending []byte
}

func (w *lineWriter) Write(data []byte) (int, error) {
	if w.pending = append(w.pending, data...); len(w.pending) > maxLine {
		return 0, bufio.ErrTooLong
	}
	for {
		used, line, _ := bufio.ScanLines(w.pending, false) // It never fails.
		if used == 0 {
			return len(data), nil
		}
		w.each(line)
		w.pending = w.pending[used:]
	}
}

// eachMessage decodes the lines that are JSON. Even with --json, restic prints some that are not.
func eachMessage[T any](each func(T)) io.Writer {
	return &lineWriter{each: func(line []byte) {
		var message T
		if json.Unmarshal(line, &message) == nil {
			each(message)
		}
	}}
}
