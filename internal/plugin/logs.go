package plugin

import (
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

func newLogs(a *app) *cobra.Command {
	var (
		options corev1.PodLogOptions
		tail    int64
	)
	command := &cobra.Command{Use: "logs NAME", Short: "Print JupyterLab's log"}
	command.Flags().BoolVarP(&options.Follow, "follow", "f", false, "Keep printing new lines")
	command.Flags().BoolVarP(&options.Previous, "previous", "p", false, "Print the log from before the last crash")
	command.Flags().StringVarP(&options.Container, "container", "c", v1alpha1.NotebookContainer, "The container; \"content\" is the one that fetches course content")
	command.Flags().Int64Var(&tail, "tail", -1, "Print only this many of the last lines")
	return a.onPlayground(command, func(ctx context.Context, s *session, playground *v1alpha1.QiskitPlayground) error {
		pod, err := s.Pod(ctx, playground)
		if err != nil {
			return err
		}
		if pod == nil {
			return fmt.Errorf("the playground %q has no pod, and so no log. %s", playground.Name, playground.Readiness().Message)
		}
		if tail >= 0 {
			options.TailLines = &tail
		}
		stream, err := s.Core.Pods(pod.Namespace).GetLogs(pod.Name, &options).Stream(ctx)
		if err != nil {
			return err
		}
		defer stream.Close()
		if _, err := io.Copy(a.Out, stream); ctx.Err() == nil {
			return err
		}
		return nil
	})
}
