package mount

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// startPatience is how long Nearest waits for a notebook that is starting.
const startPatience = 30 * time.Second

// inNotebook reaches a home through the notebook's own container.
func (m *Mounter) inNotebook(pod *corev1.Pod) *Mount {
	run := m.Executor(pod, v1alpha1.NotebookContainer)
	exec := func(ctx context.Context, command []string, stdin io.Reader, stdout, stderr io.Writer) error {
		return run(ctx, outsideOf(v1alpha1.HomePath, command), stdin, stdout, stderr)
	}
	return &Mount{Home: home.Home{Exec: exec, Path: v1alpha1.HomePath, Examples: examplesPath, Mounts: mountsInHome(pod)}, Close: func() {}}
}

// mountsInHome are the paths, from the home, at which the notebook has other volumes.
func mountsInHome(pod *corev1.Pod) (paths []string) {
	for _, container := range pod.Spec.Containers {
		for _, mount := range container.VolumeMounts {
			if inner, found := inHome(mount.MountPath); found && container.Name == v1alpha1.NotebookContainer {
				paths = append(paths, inner)
			}
		}
	}
	return paths
}

// inHome gives a path of the notebook's container as seen from the home.
func inHome(mountPath string) (string, bool) {
	return strings.CutPrefix(path.Clean(mountPath), v1alpha1.HomePath+"/")
}

// outsideOf wraps a command so that its program is not taken from dir, which a notebook's PATH may lead into.
func outsideOf(dir string, command []string) []string {
	const script = `set -f; IFS=:; kept=
for entry in $PATH; do
  case $entry/ in "$0"/*) ;; /?*) kept=$kept${kept:+:}$entry ;; esac
done
PATH=$kept; cd / && exec "$@"`
	return append([]string{"/bin/sh", "-c", script, dir}, command...)
}

// Notebook reaches a home through the notebook's container, with whatever else is mounted in it.
// It returns nil if that does not run. It waits for a pod that is ending, which may still write to the home.
func (m *Mounter) Notebook(ctx context.Context, playground *v1alpha1.QiskitPlayground) (*Mount, error) {
	var pods []corev1.Pod
	err := kube.Poll(ctx, m.Timeout, func() (done bool, err error) {
		pods, err = m.Pods(ctx, playground)
		return !slices.ContainsFunc(pods, isEnding) || slices.ContainsFunc(pods, runsNotebook), err
	})
	if errors.Is(err, kube.ErrTimeout) {
		return nil, fmt.Errorf("%w for the pod %q to end; raise --timeout", err, pods[0].Name)
	}
	i := slices.IndexFunc(pods, runsNotebook)
	if err != nil || i < 0 {
		return nil, err
	}
	mount := m.inNotebook(&pods[i])
	mount.Content, mount.Mounts = contentFolder(playground), nil
	return mount, nil
}

// Nearest is Notebook, or Playground if the notebook does not run. It is quicker and needs no quota, but ends with the notebook's pod.
func (m *Mounter) Nearest(ctx context.Context, playground *v1alpha1.QiskitPlayground, access Access) (*Mount, error) {
	// A second pod that came first could take the volume to another node, and so hold up the notebook.
	reason := playground.Readiness().Reason
	isComing := !playground.WantsStop() && (reason == v1alpha1.ReasonRunning || reason == v1alpha1.ReasonStarting)
	var mount *Mount
	err := kube.Poll(ctx, startPatience, func() (done bool, err error) {
		mount, err = m.Notebook(ctx, playground)
		return mount != nil || !isComing, err
	})
	if mount != nil || err != nil && !errors.Is(err, kube.ErrTimeout) {
		return mount, err
	}
	return m.Playground(ctx, playground, access)
}

func isEnding(pod corev1.Pod) bool { return pod.DeletionTimestamp != nil }

func runsNotebook(pod corev1.Pod) bool {
	return !isEnding(pod) && slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.Name == v1alpha1.NotebookContainer && status.State.Running != nil
	})
}
