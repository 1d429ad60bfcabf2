package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
)

const shutdownTimeout = 20 * time.Second

type runOptions struct {
	kernel      jupyter.KernelOptions
	to          string
	cellTimeout time.Duration
}

func newRun(a *app) *cobra.Command {
	var options runOptions
	command := &cobra.Command{
		Use:   "run NAME NOTEBOOK.ipynb",
		Short: "Run a local notebook in a playground, and write its outputs back",
		Long: `Run a local notebook in a new kernel of a playground, and write its outputs back.

What the cells print is shown too. The first cell that fails ends the run with its traceback and the status 1;
the outputs so far are still written.`,
		Args:              arguments(2),
		ValidArgsFunction: a.completeName("ipynb"),
		RunE: func(command *cobra.Command, args []string) error {
			return a.run(command.Context(), args[0], args[1], options)
		},
	}
	command.Flags().StringVar(&options.to, "to", "", "Write the result to this file, in place of any that is there, and leave the notebook as it is")
	command.Flags().StringVar(&options.kernel.Name, "kernel", "", "The kernel (default: the notebook's)")
	command.Flags().StringVar(&options.kernel.Directory, "workdir", "", "The folder of the playground's home to run in")
	command.Flags().DurationVar(&options.cellTimeout, "cell-timeout", 0, "Fail a cell that takes longer than this (default: no limit)")
	return command
}

func (a *app) run(ctx context.Context, name, source string, options runOptions) error {
	file, err := openNotebook(source, cmp.Or(options.to, source))
	if err != nil {
		return err
	}
	s, playground, err := a.find(ctx, name)
	if err != nil {
		return err
	}
	// After an interrupt, the port is still needed to shut the kernel down.
	forwarding, stopForwarding := context.WithCancel(context.WithoutCancel(ctx))
	defer stopForwarding()
	if err := s.Start(ctx, playground); err != nil {
		return err
	}
	server, err := a.signIn(forwarding, s, playground)
	if err != nil {
		return err
	}
	if options.kernel.Directory, err = workdir(ctx, server, options.kernel.Directory); err != nil {
		return fmt.Errorf("--workdir: %w", err)
	}
	kernel, err := a.startKernel(ctx, server, file.Notebook, options.kernel)
	if err != nil {
		return err
	}
	defer func() {
		ctx, cancel := context.WithTimeout(forwarding, shutdownTimeout)
		defer cancel()
		if err := kernel.Shutdown(ctx); err != nil {
			a.sayError(err)
		}
	}()

	ran, runErr := file.Run(ctx, a.executor(kernel, options.cellTimeout))
	if failure, ok := errors.AsType[*jupyter.ExecutionError](runErr); ok && failure.Traceback != "" {
		a.say("%s", failure.Traceback)
	}
	written, err := file.Save()
	if written != "" {
		a.say("Ran %s, and wrote %s.", counted(ran, "cell"), written)
	}
	return errors.Join(runErr, err)
}

// signIn always forwards a port, which needs no ingress and has no proxy to cut a silent cell short.
func (a *app) signIn(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) (*jupyter.Client, error) {
	token, err := a.token(ctx, s, playground)
	if err != nil {
		return nil, err
	}
	address, err := s.Forward(ctx, playground, 0, a.sayError)
	if err != nil {
		return nil, err
	}
	return jupyter.New(address, token, nil)
}

// workdir returns a folder of the home relative to it, as Jupyter wants.
func workdir(ctx context.Context, server *jupyter.Client, given string) (string, error) {
	folder := strings.TrimPrefix(path.Clean(given), v1alpha1.HomePath+"/")
	if folder == "." || folder == v1alpha1.HomePath {
		return "", nil
	}
	return folder, server.CheckDirectory(ctx, folder)
}

// startKernel falls back on the default kernel for a Python notebook, which often names an environment of its author's.
func (a *app) startKernel(ctx context.Context, server *jupyter.Client, document *notebook.Notebook, options jupyter.KernelOptions) (*jupyter.Kernel, error) {
	kernels, err := server.KernelNames(ctx)
	if err != nil {
		return nil, err
	}
	saved, language := document.Kernel()
	switch name := cmp.Or(options.Name, saved); {
	case name == "" || slices.Contains(kernels, strings.ToLower(name)):
		options.Name = name
	case options.Name == "" && (language == "" || strings.EqualFold(language, "python")):
		a.say("The playground has no kernel %q, so its default one is used.", name)
	default:
		return nil, fmt.Errorf("the playground has no kernel %q; pass --kernel with one of: %s", name, strings.Join(kernels, ", "))
	}
	return server.StartKernel(ctx, options)
}

func (a *app) executor(kernel *jupyter.Kernel, timeout time.Duration) notebook.Executor {
	return func(ctx context.Context, number int, code string) (jupyter.Result, error) {
		if timeout > 0 {
			var cancel context.CancelFunc
			ctx, cancel = context.WithTimeoutCause(ctx, timeout, fmt.Errorf("it took longer than the --cell-timeout of %s", timeout))
			defer cancel()
		}
		a.say("Running cell %d.", number)
		result, err := kernel.Execute(ctx, code)
		fmt.Fprint(a.Out, result.Stdout())
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
		return result, err
	}
}
