package notebook

import (
	"errors"
	"slices"
	"strings"
)

// The tags that Jupyter's own runners honour.
const (
	tagSkip      = "skip-execution"
	tagMayRaise  = "raises-exception"
	fieldOutputs = "outputs"
	fieldCount   = "execution_count"
)

// Step is a cell that is to run.
type Step struct {
	// Number counts all cells, from 1.
	Number int    `json:"number"`
	Code   string `json:"code"`
	// MayRaise lets the run go on after an exception.
	MayRaise bool `json:"mayRaise"`
}

// Prepare clears the outputs of an earlier run, and returns the cells to run.
func (n *Notebook) Prepare() []Step {
	steps := []Step{}
	for _, c := range n.code {
		if c.hasTag(tagSkip) {
			continue
		}
		c.fields[fieldOutputs], c.fields[fieldCount] = []any{}, nil
		if strings.TrimSpace(c.source) != "" {
			steps = append(steps, Step{Number: c.number, Code: c.source, MayRaise: c.hasTag(tagMayRaise)})
		}
	}
	return steps
}

// TakeOutputs gives the notebook the outputs and execution counts of result, which is a copy of it that has run, or itself.
func (n *Notebook) TakeOutputs(result *Notebook) error {
	if !slices.EqualFunc(n.code, result.code, func(a, b cell) bool { return a.number == b.number && a.source == b.source }) {
		return errors.New("its cells were edited in the playground")
	}
	for i, c := range n.code {
		if !c.hasTag(tagSkip) {
			outputs, _ := result.code[i].fields[fieldOutputs].([]any)
			c.fields[fieldOutputs], c.fields[fieldCount] = inLines(outputs), result.code[i].fields[fieldCount]
		}
	}
	return nil
}

func (c cell) hasTag(tag string) bool {
	tags, _ := metadata(c.fields, "tags").([]any)
	return slices.Contains(tags, any(tag))
}

// inLines stores the text of outputs as lists of lines, as Jupyter does on disk.
func inLines(outputs []any) []any {
	for _, item := range outputs {
		output, _ := item.(object)
		splitLines(output, "text")
		data, _ := output["data"].(object)
		for mediaType := range data {
			if strings.HasPrefix(mediaType, "text/") || mediaType == "image/svg+xml" || mediaType == "application/javascript" {
				splitLines(data, mediaType)
			}
		}
	}
	return append([]any{}, outputs...)
}

func splitLines(fields object, key string) {
	if text, isText := fields[key].(string); isText {
		fields[key] = slices.AppendSeq([]string{}, strings.Lines(text))
	}
}
