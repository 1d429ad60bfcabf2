package notebook

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/qiskit-playground/qiskit-playground-operator/internal/jupyter"
)

// The tags that Jupyter's own runners honour.
const (
	tagSkip      = "skip-execution"
	tagMayRaise  = "raises-exception"
	fieldOutputs = "outputs"
	fieldCount   = "execution_count"
)

// Executor runs the code of the cell that has this number, as jupyter.Kernel's Execute does.
type Executor func(ctx context.Context, number int, code string) (jupyter.Result, error)

// Run runs the code cells in order, until one fails. The notebook then holds
// all that arrived, and no output of an earlier run. It returns how many cells ran.
func (n *Notebook) Run(ctx context.Context, execute Executor) (ran int, err error) {
	cells := slices.DeleteFunc(slices.Clone(n.code), func(c cell) bool { return c.hasTag(tagSkip) })
	for _, c := range cells {
		c.fields[fieldOutputs], c.fields[fieldCount] = []any{}, nil
	}
	size := 0
	for _, c := range cells {
		if strings.TrimSpace(c.source) == "" {
			continue
		}
		result, err := execute(ctx, c.number, c.source)
		ran++
		added, storeErr := c.store(result)
		if _, raised := errors.AsType[*jupyter.ExecutionError](err); raised && c.hasTag(tagMayRaise) && !errors.Is(err, jupyter.ErrKernelDied) {
			err = nil
		}
		if size += added; size > MaxSize && err == nil {
			err = fmt.Errorf("the outputs have passed %d MiB; have the notebook save large results to files", MaxSize>>20)
		}
		if err := errors.Join(err, storeErr); err != nil {
			return ran, fmt.Errorf("cell %d failed: %w", c.number, err)
		}
	}
	return ran, nil
}

func (c cell) hasTag(tag string) bool {
	tags, _ := metadata(c.fields, "tags").([]any)
	return slices.Contains(tags, any(tag))
}

// store puts a result into the cell, and returns its size.
func (c cell) store(result jupyter.Result) (int, error) {
	if result.ExecutionCount > 0 {
		c.fields[fieldCount] = result.ExecutionCount
	}
	if len(result.Outputs) == 0 {
		return 0, nil
	}
	encoded, err := json.Marshal(result.Outputs)
	if err != nil {
		return 0, err
	}
	var outputs []object
	if err := decode(encoded, &outputs); err != nil {
		return 0, err
	}
	for _, output := range outputs {
		splitLines(output, "text")
		data, _ := output["data"].(object)
		for mediaType := range data {
			if strings.HasPrefix(mediaType, "text/") || mediaType == "image/svg+xml" || mediaType == "application/javascript" {
				splitLines(data, mediaType)
			}
		}
	}
	c.fields[fieldOutputs] = outputs
	return len(encoded), nil
}

// splitLines stores text as a list of lines, as Jupyter does on disk.
func splitLines(fields object, key string) {
	if text, isText := fields[key].(string); isText {
		fields[key] = slices.AppendSeq([]string{}, strings.Lines(text))
	}
}
