package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/client-go/tools/remotecommand"
	"k8s.io/client-go/util/exec"
	"k8s.io/kubectl/pkg/util/term"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// asNamedUser runs its arguments. Where the cluster picks a UID that the image does not know, the image's
// entrypoint names it through variables, which a command from outside has to borrow from a process that has them.
const asNamedUser = `if ! id -un >/dev/null 2>&1; then
  named=$(grep -lsz ^NSS_WRAPPER_PASSWD= /proc/[0-9]*/environ | head -n 1)
  for name in ${named:+NSS_WRAPPER_PASSWD NSS_WRAPPER_GROUP LD_PRELOAD}; do
    export "$name=$(tr '\0' '\n' <"$named" | sed -n "s/^$name=//p")"
  done
fi
exec "$@"`

func newExec(a *app) *cobra.Command {
	var stdin, tty bool
	command := &cobra.Command{
		Use:   "exec NAME -- COMMAND [ARGUMENT...]",
		Short: "Run a command in a playground's home, starting the playground if need be",
		Long: `Run a command in a playground's home, starting the playground if need be. The exit status is the command's.

It does not count as use, so a playground that has an idleTimeout may be stopped meanwhile.`,
		Example: "  kubectl qiskit exec demo -- pip list\n  kubectl qiskit exec demo -it -- bash",
		Args: func(command *cobra.Command, args []string) error {
			if command.ArgsLenAtDash() != 1 || len(args) < 2 {
				return errors.New("name the playground, and put the command after --, as in `kubectl qiskit exec NAME -it -- bash`")
			}
			return nil
		},
		ValidArgsFunction: a.completeName(),
		RunE: func(command *cobra.Command, args []string) error {
			return a.exec(command.Context(), args[0], args[1:], stdin, tty)
		},
	}
	command.Flags().BoolVarP(&stdin, "stdin", "i", false, "Pass standard input to the command")
	command.Flags().BoolVarP(&tty, "tty", "t", false, "With -i, give the command a terminal")
	return command
}

func (a *app) exec(ctx context.Context, name string, words []string, stdin, tty bool) error {
	s, playground, err := a.find(ctx, name)
	if err != nil {
		return err
	}
	if err := s.Start(ctx, playground); err != nil {
		return err
	}
	pod, err := s.Pod(ctx, playground)
	if pod == nil {
		return cmp.Or(err, errPodEnded(name))
	}
	terminal, streams := a.streams(stdin, tty)
	err = terminal.Safe(func() error {
		return s.Exec(ctx, pod, v1alpha1.NotebookContainer, append([]string{"/bin/sh", "-c", asNamedUser, "sh"}, words...), streams)
	})
	if exited, ok := errors.AsType[exec.CodeExitError](err); ok {
		return exitStatus(exited.Code)
	}
	return err
}

func errPodEnded(name string) error {
	return fmt.Errorf("the pod of the playground %q has just ended; try again", name)
}

// streams connects a command as kubectl does: it gets a terminal only if its input is one.
func (a *app) streams(stdin, tty bool) (term.TTY, remotecommand.StreamOptions) {
	terminal, streams := term.TTY{Out: a.Out}, remotecommand.StreamOptions{Stdout: a.Out, Stderr: a.ErrOut}
	if stdin {
		terminal.In, streams.Stdin = a.In, a.In
	}
	switch {
	case tty && terminal.IsTerminalIn():
		terminal.Raw, streams.Tty, streams.Stderr = true, true, nil
		if sizes := terminal.MonitorSize(terminal.GetSize()); sizes != nil {
			streams.TerminalSizeQueue = sizeQueue{sizes}
		}
	case tty:
		a.say("The command gets no terminal, since that takes -i and a terminal as input.")
	}
	return terminal, streams
}

// sizeQueue joins kubectl's type for a terminal's size to client-go's.
type sizeQueue struct{ term.TerminalSizeQueue }

func (q sizeQueue) Next() *remotecommand.TerminalSize {
	return (*remotecommand.TerminalSize)(q.TerminalSizeQueue.Next())
}
