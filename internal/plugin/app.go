package plugin

import (
	"bufio"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home/mount"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

// app is what the verbs of one command line share. Results go to Out, and everything else to ErrOut.
type app struct {
	genericiooptions.IOStreams
	answers      *bufio.Reader
	flags        *genericclioptions.ConfigFlags
	timeout      time.Duration
	discardFiles bool
	// verb is the command that runs, until a class's history has it. It is empty while a shell completes one.
	verb string
}

func newApp(streams genericiooptions.IOStreams) *app {
	return &app{IOStreams: streams, answers: bufio.NewReader(streams.In)}
}

// session is a connection to the cluster, in the namespace that the flags choose.
type session struct {
	*lifecycle.Driver
	namespace string
}

func (a *app) connect() (*session, error) {
	loader := a.flags.ToRawKubeConfigLoader()
	// With no configuration at all, client-go would try port 8080 of this machine.
	if raw, err := loader.RawConfig(); err == nil && len(raw.Clusters) == 0 && *a.flags.APIServer == "" {
		if _, err := rest.InClusterConfig(); err != nil {
			return nil, fmt.Errorf("no cluster is configured; set %s, or pass --kubeconfig", clientcmd.RecommendedConfigPathEnvVar)
		}
	}
	config, err := a.flags.ToRESTConfig()
	if err != nil {
		return nil, err
	}
	namespace, _, err := loader.Namespace()
	if err != nil {
		return nil, err
	}
	config.WarningHandler = rest.NewWarningWriter(a.ErrOut, rest.WarningWriterOptions{Deduplicate: true})
	cluster, err := kube.Connect(config)
	if err != nil {
		return nil, err
	}
	return &session{namespace: namespace, Driver: &lifecycle.Driver{
		Cluster: cluster, Timeout: a.timeout, Say: a.say,
		ConfirmLoss: func(ctx context.Context, warning string) error {
			return a.confirm(ctx, warning, "--discard-files", a.discardFiles)
		},
	}}, nil
}

func (s *session) key(name string) client.ObjectKey {
	return client.ObjectKey{Namespace: s.namespace, Name: name}
}

func (s *session) mounter() *mount.Mounter {
	return &mount.Mounter{Cluster: s.Cluster, Timeout: s.Timeout, Say: s.Say}
}

// find connects, and reads a playground.
func (a *app) find(ctx context.Context, name string) (*session, *v1alpha1.QiskitPlayground, error) {
	s, err := a.connect()
	if err != nil {
		return nil, nil, err
	}
	playground, err := s.Playground(ctx, s.key(name))
	if err == nil {
		a.recordCommand(ctx, s, playground)
	}
	return s, playground, err
}

// onPlayground completes a command whose one argument names a playground that must exist.
func (a *app) onPlayground(command *cobra.Command, run func(context.Context, *session, *v1alpha1.QiskitPlayground) error) *cobra.Command {
	command.Args, command.ValidArgsFunction = arguments(1), a.completeName()
	command.RunE = func(command *cobra.Command, args []string) error {
		s, playground, err := a.find(command.Context(), args[0])
		if err != nil {
			return err
		}
		return run(command.Context(), s, playground)
	}
	return command
}

func (a *app) say(format string, args ...any) { fmt.Fprintf(a.ErrOut, format+"\n", args...) }

func (a *app) result(format string, args ...any) { fmt.Fprintf(a.Out, format+"\n", args...) }

// namespaceFlag is what a suggested command needs to find the playground.
func (a *app) namespaceFlag(namespace string) string {
	if current, explicit, _ := a.flags.ToRawKubeConfigLoader().Namespace(); !explicit && current == namespace {
		return ""
	}
	return " -n " + namespace
}

func (a *app) addDiscardFlag(command *cobra.Command) {
	command.Flags().BoolVar(&a.discardFiles, "discard-files", false, "Do not ask before erasing the files of a playground that has no PersistentVolumeClaim")
}

// confirm shows a warning, and asks whether to go on unless flag was given.
func (a *app) confirm(ctx context.Context, warning, flag string, given bool) error {
	a.say("%s", warning)
	if given {
		return nil
	}
	if answer := a.ask(ctx, "Go on? [y/N] "); answer != "y" && answer != "yes" {
		return fmt.Errorf("nothing was changed; answer y, or pass %s", flag)
	}
	return nil
}

// ask returns the answer in lower case. It is empty if there is no input.
func (a *app) ask(ctx context.Context, question string) string {
	fmt.Fprint(a.ErrOut, question)
	typed := make(chan string, 1)
	go func() {
		line, _ := a.answers.ReadString('\n') // No input is a no.
		typed <- line
	}()
	var line string
	select {
	case line = <-typed:
	case <-ctx.Done():
	}
	if !strings.HasSuffix(line, "\n") {
		a.say("")
	}
	return strings.ToLower(strings.TrimSpace(line))
}
