package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/runs"
)

const (
	// reconnectPatience is how long a lost run is looked for. That tells a restart of the pod from a lost connection.
	reconnectPatience = 15 * time.Second
	// cancelPatience bounds the wait for the notebook of a cancelled run.
	cancelPatience = 2 * time.Minute
)

// attachment is a terminal's tie to one run.
type attachment struct {
	*app
	session    *session
	playground *v1alpha1.QiskitPlayground
	mounted    *mount.Mount
	options    runOptions
	follower   runs.Follower

	file resultFile
	// document is the notebook that was sent, if this process sent it.
	document *notebook.Notebook
	// contacts counts the answers that showed the run to be within reach.
	contacts     int
	warnedOfHome bool
}

func (a *app) newAttachment(s *session, playground *v1alpha1.QiskitPlayground, mounted *mount.Mount, id string, options runOptions) *attachment {
	r := &attachment{app: a, session: s, playground: playground, mounted: mounted, options: options}
	r.follower = runs.Follower{ID: id, OnRecord: r.note, OnEvent: r.show}
	return r
}

func (r *attachment) close() { r.mounted.Close() }

func (a *app) attach(ctx context.Context, name string, options runOptions) error {
	if !runs.IsID(options.attach) {
		return fmt.Errorf("--attach: %q is not the ID of a run; `kubectl qiskit runs %s` lists them", options.attach, name)
	}
	s, playground, err := a.find(ctx, name)
	if err != nil {
		return err
	}
	mounted, err := s.mounter().Nearest(ctx, playground, mount.ReadWrite)
	if err != nil {
		return err
	}
	r := a.newAttachment(s, playground, mounted, options.attach, options)
	defer r.close()
	record, err := runsIn(mounted).Describe(ctx, options.attach)
	if errors.Is(err, runs.ErrNotFound) {
		return fmt.Errorf("the playground %q has no run %s; `kubectl qiskit runs %s` lists those that it keeps", name, options.attach, r.target())
	} else if err != nil {
		return err
	}
	if r.file, err = newResultFile(cmp.Or(options.to, options.source, notebookName(record.Notebook))); err != nil {
		return err
	}
	if options.to == "" {
		r.file.replaces = record.Replaces
	}
	if record.State == runs.Running {
		a.say("Following the run %s. It goes on without this terminal; Ctrl-C cancels it.", options.attach)
	}
	return r.finish(ctx)
}

func (r *attachment) note(record runs.Record) {
	r.contacts++
	if record.HomeProblem != "" && !r.warnedOfHome {
		r.warnedOfHome = true
		r.say("warning: the run cannot be saved in the home (%s), so its outputs last only as long as the pod, unless that is mended before it ends. "+
			"If the home is full, delete some files, or raise spec.storage.size.", plain(record.HomeProblem))
	}
}

func (r *attachment) show(event runs.Event) error {
	if event.Cell > 0 {
		r.say("Running cell %d.", event.Cell)
		return nil
	}
	_, err := io.WriteString(r.Out, event.Stdout)
	return err
}

// finish follows the run to its end, and brings its results here.
func (r *attachment) finish(ctx context.Context) error {
	defer surviveBrokenPipe()()
	result, err := r.follow(ctx)
	if err != nil && pressedCtrlC(ctx) {
		// What the run has made so far is still to be fetched.
		ctx = context.WithoutCancel(ctx)
		cancelling, stop := context.WithTimeout(ctx, cancelPatience)
		defer stop()
		r.say("Cancelling the run.")
		if err := runsIn(r.mounted).Cancel(cancelling, r.follower.ID); err != nil {
			return fmt.Errorf("the run %s could not be cancelled (%w); try again with `%s` and Ctrl-C", r.follower.ID, err, r.attachCommand())
		}
		result, err = r.follow(cancelling)
	}
	switch {
	case errors.Is(err, runs.ErrNotFound):
		return fmt.Errorf("the run %s is gone: its pod ended while its outputs were on no claim, or someone deleted its folder", r.follower.ID)
	case errors.Is(err, kube.ErrNoPlayground):
		return fmt.Errorf("the run %s was cut short, because the playground %q was deleted; if its claim was kept, the outputs so far are in its folder qiskit-runs",
			r.follower.ID, r.playground.Name)
	case err != nil:
		return fmt.Errorf("detached from the run %s (%w); pick it up with `%s`", r.follower.ID, err, r.attachCommand())
	default:
		return r.collect(ctx, result)
	}
}

// follow waits for the run's end, and looks for it again if the connection breaks.
func (r *attachment) follow(ctx context.Context) (*runs.Result, error) {
	result, err := r.follower.Follow(ctx, runsIn(r.mounted))
	for lostAt := time.Now(); errors.Is(err, remote.ErrCutOff) && time.Since(lostAt) < reconnectPatience; {
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(time.Second):
		}
		if err = r.remount(ctx); err != nil {
			continue
		}
		before := r.contacts
		if result, err = r.follower.Follow(ctx, runsIn(r.mounted)); r.contacts > before {
			lostAt = time.Now()
		}
	}
	return result, err
}

// remount finds the home again, in whichever pod has it now. Its error is ErrCutOff if trying again may help.
func (r *attachment) remount(ctx context.Context) error {
	playground, err := r.session.Playground(ctx, r.session.key(r.playground.Name))
	var mounted *mount.Mount
	if err == nil {
		mounted, err = r.session.mounter().Nearest(ctx, playground, mount.ReadWrite)
	}
	switch {
	case err == nil:
		r.close()
		r.mounted = mounted
		return nil
	case errors.Is(err, kube.ErrNoPlayground), apierrors.IsUnauthorized(err), ctx.Err() != nil:
		return err
	default:
		return fmt.Errorf("%w: %w", remote.ErrCutOff, err)
	}
}

// target names the playground in a suggested command.
func (r *attachment) target() string {
	return r.playground.Name + r.namespaceFlag(r.playground.Namespace)
}

func (r *attachment) bareAttachCommand() string {
	return fmt.Sprintf("kubectl qiskit run %s --attach %s", r.target(), r.follower.ID)
}

// attachCommand finishes what this command line began.
func (r *attachment) attachCommand() string {
	words := []string{r.bareAttachCommand()}
	// As NOTEBOOK, unlike --to, the file is spared if it is edited meanwhile.
	if file := cmp.Or(r.options.to, r.options.source); file != "" {
		words = append(words, shellWord(file))
	}
	for _, path := range r.options.fetch {
		words = append(words, "--fetch", shellWord(path))
	}
	if r.options.force && len(r.options.fetch) > 0 {
		words = append(words, "--force")
	}
	return strings.Join(words, " ")
}
