// Command bell runs a Bell circuit on a Jupyter server and prints the counts. It is the last step of the demo.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

const program = `
from qiskit import QuantumCircuit
from qiskit_aer import AerSimulator

circuit = QuantumCircuit(2)
circuit.h(0)
circuit.cx(0, 1)
circuit.measure_all()
counts = AerSimulator().run(circuit, shots=1024).result().get_counts()

print(circuit.draw())
print("Counts:", dict(sorted(counts.items())))
`

func main() {
	timeout := flag.Duration("timeout", 3*time.Minute, "how long to wait for the counts")
	flag.Parse()
	if flag.NArg() != 1 {
		fmt.Fprintln(os.Stderr, "usage: JUPYTER_TOKEN=TOKEN bell [-timeout DURATION] ADDRESS")
		os.Exit(2)
	}
	if err := run(flag.Arg(0), os.Getenv("JUPYTER_TOKEN"), *timeout); err != nil {
		fmt.Fprintln(os.Stderr, "bell:", err)
		if failure, ok := errors.AsType[*jupyter.ExecutionError](err); ok {
			fmt.Fprintln(os.Stderr, failure.Traceback)
		}
		os.Exit(1)
	}
}

func run(address, token string, timeout time.Duration) error {
	client, err := jupyter.New(address, token, nil)
	if err != nil {
		return err
	}
	deadline, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	ctx, stop := signal.NotifyContext(deadline, os.Interrupt)
	defer stop()

	kernel, err := startKernel(ctx, client)
	if err != nil {
		return err
	}
	result, err := kernel.Execute(ctx, program)
	fmt.Print(result.Stdout())
	return errors.Join(err, kernel.Shutdown(deadline))
}

// startKernel tries until the server answers, because a Service follows its pod's readiness a moment late.
func startKernel(ctx context.Context, client *jupyter.Client) (*jupyter.Kernel, error) {
	for {
		kernel, err := client.StartKernel(ctx)
		if _, answered := errors.AsType[*jupyter.StatusError](err); err == nil || answered {
			return kernel, err
		}
		select {
		case <-ctx.Done():
			return nil, err
		case <-time.After(time.Second):
		}
	}
}
