package kube

import (
	"context"
	"fmt"
	"io"
	"net/http"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/kubernetes/scheme"
	"k8s.io/client-go/tools/remotecommand"
)

// Exec runs a command in a container, with those streams that are set, until it ends or ctx does.
func (c *Cluster) Exec(ctx context.Context, pod *corev1.Pod, container string, command []string, streams remotecommand.StreamOptions) error {
	options := &corev1.PodExecOptions{Container: container, Command: command,
		Stdin: streams.Stdin != nil, Stdout: streams.Stdout != nil, Stderr: streams.Stderr != nil, TTY: streams.Tty}
	address := c.podRequest(pod, "exec").VersionedParams(options, scheme.ParameterCodec).URL()
	websocket, err := remotecommand.NewWebSocketExecutor(c.config, http.MethodGet, address.String())
	if err != nil {
		return err
	}
	spdy, err := remotecommand.NewSPDYExecutor(c.config, http.MethodPost, address)
	if err != nil {
		return err
	}
	executor, err := remotecommand.NewFallbackExecutor(websocket, spdy, needsSPDY)
	if err != nil {
		return err
	}
	if err := executor.StreamWithContext(ctx, streams); err != nil {
		return fmt.Errorf("running %s in the pod %q: %w", command[0], pod.Name, err)
	}
	return nil
}

// Executor returns a function that runs a command in a container, until it ends or its context does.
func (c *Cluster) Executor(pod *corev1.Pod, container string) func(context.Context, []string, io.Reader, io.Writer, io.Writer) error {
	return func(ctx context.Context, command []string, stdin io.Reader, stdout, stderr io.Writer) error {
		return c.Exec(ctx, pod, container, command, remotecommand.StreamOptions{Stdin: stdin, Stdout: stdout, Stderr: stderr})
	}
}
