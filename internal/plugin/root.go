// Package plugin is the command line of `kubectl qiskit`. Each verb has a file and
// a constructor, which read flags and word the outcome; other packages do the work.
package plugin

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	project "github.com/qiskit-playground/qiskit-playground-operator"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// exitInterrupted is what a shell reports for a process that Ctrl-C ended.
const exitInterrupted = 130

// exitStatus ends the plugin with the status of a command that it ran, which has said all that there is to say.
type exitStatus int

func (s exitStatus) Error() string { return fmt.Sprint("exit status ", int(s)) }

// groups are the sections of the help, with their verbs.
func groups() []group {
	return []group{
		{"Playgrounds", []verb{newCreate, newOpen, newRun, newRuns, newExec, newList, newLogs, newStart, newStop, newRestart, newScale, newToken, newUsage, newDelete}},
		{"Files", []verb{newCp, newBackup, newSnapshot, newSnapshots, newRestore, newMove}},
		{"Classes", []verb{newClass, newRoster}},
	}
}

type (
	verb  func(*app) *cobra.Command
	group struct {
		title string
		verbs []verb
	}
)

// Run runs a command line, and returns its exit status.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	root := newRoot(newApp(streams))
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	if err == nil {
		return 0
	}
	if status, ok := errors.AsType[exitStatus](err); ok {
		return int(status)
	}
	fmt.Fprintln(streams.ErrOut, "error:", kube.Explain(err))
	if ctx.Err() != nil {
		return exitInterrupted
	}
	return 1
}

func newRoot(a *app) *cobra.Command {
	root := &cobra.Command{
		Use:           "kubectl-qiskit",
		Short:         "Create, open, back up and move Qiskit playgrounds",
		Example:       "  kubectl qiskit create demo\n  kubectl qiskit open demo",
		Annotations:   map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl qiskit"},
		Version:       project.Version(),
		SilenceUsage:  true,
		SilenceErrors: true,
		PersistentPreRun: func(command *cobra.Command, _ []string) {
			if !command.Hidden {
				a.verb = command.CommandPath()
			}
		},
	}
	root.SetOut(a.Out)
	root.SetErr(a.ErrOut)
	root.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
	})
	a.flags = genericclioptions.NewConfigFlags(true)
	a.flags.AddFlags(root.PersistentFlags())
	root.PersistentFlags().DurationVar(&a.timeout, "timeout", 10*time.Minute, "How long to wait for a pod to start or end; 0 is for ever. Transfers and cells take as long as they need")
	cobra.CheckErr(root.RegisterFlagCompletionFunc("namespace", a.completeNamespaces))
	cobra.CheckErr(root.RegisterFlagCompletionFunc("context", a.completeContexts))
	addGroups(a, root, groups())
	return root
}

func addGroups(a *app, parent *cobra.Command, groups []group) {
	for _, section := range groups {
		parent.AddGroup(&cobra.Group{ID: section.title, Title: section.title + ":"})
		for _, build := range section.verbs {
			command := build(a)
			command.GroupID = section.title
			parent.AddCommand(command)
		}
	}
}

// arguments is cobra.ExactArgs with the usage in its message.
func arguments(count int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != count {
			return fmt.Errorf("wrong number of arguments; the usage is `%s`", command.UseLine())
		}
		return nil
	}
}

// argumentsBetween is arguments for a command with optional ones.
func argumentsBetween(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		return arguments(min(max(len(args), least), most))(command, args)
	}
}

// family gives a command its verbs. Without a RunE, cobra would answer a mistyped one with help and success.
func family(a *app, command *cobra.Command, verbs ...verb) *cobra.Command {
	command.Args = cobra.NoArgs
	command.RunE = func(command *cobra.Command, _ []string) error { return command.Help() }
	for _, build := range verbs {
		command.AddCommand(build(a))
	}
	return command
}
