//go:build e2e

package e2e

import (
	"encoding/json"
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// kernel runs Python in a lab. It lasts as long as its pod.
type kernel struct {
	*jupyter.Kernel
	t testing.TB
}

func (l *lab) startKernel() *kernel {
	l.t.Helper()
	started, err := l.StartKernel(bounded(l.t))
	require.NoError(l.t, err)
	return &kernel{Kernel: started, t: l.t}
}

// run runs code in a kernel of its own, and returns what it printed, trimmed.
func (l *lab) run(code string) string {
	l.t.Helper()
	k := l.startKernel()
	printed := k.run(code).Stdout()
	require.NoError(l.t, k.Shutdown(bounded(l.t)))
	return strings.TrimSpace(printed)
}

// run runs code that must succeed.
func (k *kernel) run(code string) jupyter.Result {
	k.t.Helper()
	result, err := k.Execute(bounded(k.t), code)
	if failure, ok := errors.AsType[*jupyter.ExecutionError](err); ok {
		k.t.Log(result.Stdout(), failure.Traceback)
	}
	require.NoError(k.t, err)
	return result
}

// eval returns the value of a Python expression, by way of JSON.
func eval[T any](k *kernel, expression string) (value T) {
	k.t.Helper()
	printed := k.run("import json; print(json.dumps(" + expression + "))").Stdout()
	require.NoError(k.t, json.Unmarshal([]byte(printed), &value), printed)
	return value
}

// runNotebook runs every code cell of a notebook in a new kernel. It returns the kernel and the number of pictures drawn.
func (l *lab) runNotebook(path string) (k *kernel, pictures int) {
	l.t.Helper()
	content, err := l.ReadFile(bounded(l.t), path)
	require.NoError(l.t, err)
	var notebook struct {
		Cells []struct {
			Type   string `json:"cell_type"`
			Source []string
		}
	}
	require.NoError(l.t, json.Unmarshal(content, &notebook))

	k = l.startKernel()
	for _, cell := range notebook.Cells {
		if cell.Type != "code" {
			continue
		}
		for _, output := range k.run(strings.Join(cell.Source, "")).Outputs {
			assert.NotEqual(l.t, "stderr", output.Name, "%s warns: %s", path, output.Text)
			if _, drawn := output.Data["image/png"]; drawn {
				pictures++
			}
		}
	}
	return k, pictures
}
