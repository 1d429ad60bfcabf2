// Command qiskit-transfer is what the Job of a QiskitTransfer runs. The operator gives it its task in the environment.
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/signal"
	"strings"
	"syscall"

	corev1 "k8s.io/api/core/v1"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func main() {
	job := &transfer.Job{
		Secret: map[string][]byte{}, HomeDir: v1alpha1.HomePath, ManifestDir: task.ManifestPath, TempDir: os.TempDir(), Log: os.Stdout,
		Listen: func() (net.Listener, error) { return net.Listen("tcp", fmt.Sprint(":", task.GatewayPort)) },
	}
	if err := json.Unmarshal([]byte(os.Getenv(task.Variable)), &job.Task); err != nil {
		fmt.Fprintf(os.Stderr, "This program is for the operator's Jobs, which set %s: %v\n", task.Variable, err)
		os.Exit(2)
	}
	for _, variable := range os.Environ() {
		if entry, found := strings.CutPrefix(variable, task.SecretPrefix); found {
			key, value, _ := strings.Cut(entry, "=")
			job.Secret[key] = []byte(value)
		}
	}
	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, os.Interrupt)
	report := job.Run(ctx)
	stop()
	brief, _ := json.Marshal(report.Brief()) // It holds only plain values.
	if err := os.WriteFile(corev1.TerminationMessagePathDefault, brief, 0o600); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	if report.Phase != v1alpha1.TransferSucceeded {
		os.Exit(1)
	}
}
