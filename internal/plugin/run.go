package plugin

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter/notebook"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/remote"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/runs"
)

type runOptions struct {
	// source is the argument NOTEBOOK, which --attach does not need.
	source, to, kernel, workdir, attach string
	with, fetch                         []string
	cellTimeout                         time.Duration
	detach, force                       bool
}

func newRun(a *app) *cobra.Command {
	var options runOptions
	command := &cobra.Command{
		Use:   "run NAME NOTEBOOK.ipynb",
		Short: "Run a local notebook in a playground, and write its outputs back",
		Long: `Run a local notebook in a new kernel of a playground, and write its outputs back.

What the cells print is shown too. The first cell that fails ends the run with its traceback and the status 1;
the outputs so far are still written.

The run happens inside the playground, and is saved in the folder qiskit-runs of its home as it goes. Only Ctrl-C
cancels it. If the terminal closes or the connection is lost, it goes on, and --attach picks it up.`,
		Example: `  kubectl qiskit run demo vqe.ipynb --with ansatz.py --fetch energies.csv
  kubectl qiskit run demo vqe.ipynb --detach
  kubectl qiskit run demo --attach vqe-k7f3qa`,
		Args: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("attach") {
				return argumentsBetween(1, 2)(command, args)
			}
			return arguments(2)(command, args)
		},
		ValidArgsFunction: a.completeName("ipynb"),
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) > 1 {
				options.source = args[1]
			}
			if err := checkFetches(options.fetch); err != nil {
				return err
			}
			if command.Flags().Changed("attach") {
				return a.attach(command.Context(), args[0], options)
			}
			return a.run(command.Context(), args[0], options)
		},
	}
	flags := command.Flags()
	flags.StringVar(&options.to, "to", "", "Write the result to this file, in place of any that is there, and leave the notebook as it is")
	flags.StringVar(&options.kernel, "kernel", "", "The kernel (default: the notebook's)")
	flags.StringVar(&options.workdir, "workdir", "", "The folder of the playground's home to run in")
	flags.DurationVar(&options.cellTimeout, "cell-timeout", 0, "Fail a cell that takes longer than this (default: no limit)")
	flags.BoolVarP(&options.detach, "detach", "d", false, "Print the run's ID and return, while it goes on")
	flags.StringVar(&options.attach, "attach", "", "Follow the run that has this ID, and get its notebook; NOTEBOOK is then optional")
	flags.StringArrayVar(&options.with, "with", nil, "First copy this local file or folder to where the notebook runs; may be repeated")
	flags.StringArrayVar(&options.fetch, "fetch", nil, "Afterwards copy this file or folder from where the notebook ran to beside the result; may be repeated")
	flags.BoolVar(&options.force, "force", false, "Let --with and --fetch overwrite files that differ")
	for _, flag := range []string{"detach", "kernel", "workdir", "cell-timeout", "with"} {
		command.MarkFlagsMutuallyExclusive("attach", flag)
	}
	cobra.CheckErr(command.RegisterFlagCompletionFunc("attach", a.completeRuns))
	for _, flag := range []string{"kernel", "workdir", "fetch"} {
		cobra.CheckErr(command.RegisterFlagCompletionFunc(flag, cobra.NoFileCompletions))
	}
	return command
}

func (a *app) run(ctx context.Context, name string, options runOptions) error {
	file, err := newResultFile(cmp.Or(options.to, options.source))
	if err != nil {
		return err
	}
	spec := runs.Spec{Notebook: notebookName(filepath.Base(file.path)), Replaces: file.replaces, CellTimeout: options.cellTimeout}
	spec.ID = runs.NewID(spec.Notebook)
	if spec.Document, err = readNotebook(options.source); err != nil {
		return err
	}
	workdir, err := homePath(options.workdir)
	if err != nil {
		return fmt.Errorf("--workdir: %w", err)
	}
	if workdir != "." {
		spec.Workdir = workdir
	}
	upload, err := home.PlanUpload(ctx, companions(options.source, options.with, workdir))
	if err != nil {
		return fmt.Errorf("--with: %w", err)
	}
	s, playground, err := a.find(ctx, name)
	if err != nil {
		return err
	}
	if err := s.Start(ctx, playground); err != nil {
		return err
	}
	mounted, err := s.mounter().Notebook(ctx, playground)
	if mounted == nil {
		return cmp.Or(err, errPodEnded(name))
	}
	if spec.Kernel, err = a.survey(ctx, mounted, spec, options.kernel); err != nil {
		return err
	}
	if len(options.with) > 0 {
		if _, err := a.upload(ctx, mounted, upload, options.force); err != nil {
			return fmt.Errorf("--with: %w", err)
		}
	}
	run := a.newAttachment(s, playground, mounted, spec.ID, options)
	defer run.close()
	run.file, run.document = file, spec.Document
	return run.start(ctx, spec)
}

// survey checks the folder to run in, and chooses the kernel.
func (a *app) survey(ctx context.Context, mounted *mount.Mount, spec runs.Spec, kernel string) (string, error) {
	survey, err := runsIn(mounted).Survey(ctx, spec.Workdir)
	switch {
	case err != nil:
		return "", err
	case !survey.HasWorkdir:
		return "", fmt.Errorf("--workdir: finding the folder %q: the home has none; `kubectl qiskit cp` can bring one", spec.Workdir)
	default:
		return a.chooseKernel(spec.Document, kernel, survey.Kernels)
	}
}

// chooseKernel falls back on the default kernel for a Python notebook, which often names an environment of its author's.
func (a *app) chooseKernel(document *notebook.Notebook, given string, kernels []string) (string, error) {
	saved, language := document.Kernel()
	switch name := cmp.Or(given, saved); {
	case name == "" || slices.Contains(kernels, strings.ToLower(name)):
		return name, nil
	case given == "" && (language == "" || strings.EqualFold(language, "python")):
		a.say("The playground has no kernel %q, so its default one is used.", name)
		return "", nil
	default:
		return "", fmt.Errorf("the playground has no kernel %q; pass --kernel with one of: %s", name, plain(strings.Join(kernels, ", ")))
	}
}

// start hands the run to the playground, and follows it unless the user has detached.
func (r *attachment) start(ctx context.Context, spec runs.Spec) error {
	// A signal must not leave it unknown whether the run began.
	record, err := runsIn(r.mounted).Start(context.WithoutCancel(ctx), spec)
	if errors.Is(err, remote.ErrCutOff) {
		return fmt.Errorf("starting the run %s: %w; `kubectl qiskit runs %s` shows whether it began", spec.ID, err, r.target())
	} else if err != nil {
		return fmt.Errorf("starting the run: %w", err)
	}
	r.note(record)
	if r.options.detach && ctx.Err() == nil {
		r.say("Started the run. Pick it up with `%s`.", r.attachCommand())
		r.result("%s", spec.ID)
		return nil
	}
	r.say("Started the run %s. It goes on without this terminal; Ctrl-C cancels it.", spec.ID)
	return r.finish(ctx)
}

// notebookName makes a name fit for a notebook on either side: visible, with no folder, and one that Lab opens as a notebook.
func notebookName(name string) string {
	name = strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:`, r) {
			return '_'
		}
		return r
	}, plain(strings.TrimSuffix(name, ".ipynb")))
	return cmp.Or(strings.TrimLeft(name, "."), "notebook") + ".ipynb"
}
