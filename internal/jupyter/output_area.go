package jupyter

import (
	"encoding/json"
	"strings"
)

// entryOverhead is roughly the memory of an empty entry, so that a flood of them meets the limit too.
const entryOverhead = 256

// outputArea applies a kernel's messages to a cell's outputs, as Lab does.
type outputArea struct {
	entries []*entry
	// size is the bytes that the entries hold.
	size int64
	// clearPending is set by a clear that waits for the next output.
	clearPending bool
}

type entry struct {
	output    Output
	text      strings.Builder
	displayID string
	size      int64
}

type outputMessage struct {
	Output
	Wait      bool `json:"wait"`
	Transient struct {
		DisplayID string `json:"display_id"`
	} `json:"transient"`
}

// take ignores a message that is not about outputs.
func (a *outputArea) take(kind string, content json.RawMessage) error {
	var apply func(outputMessage, int64)
	switch kind {
	case OutputStream, OutputDisplay, OutputResult, OutputError:
		apply = a.add
	case "update_display_data":
		apply = a.update
	case "clear_output":
		apply = a.clear
	default:
		return nil
	}
	var received outputMessage
	if err := json.Unmarshal(content, &received); err != nil {
		return err
	}
	received.Type = kind
	apply(received, int64(len(content)))
	return nil
}

func (a *outputArea) add(received outputMessage, size int64) {
	if a.clearPending {
		*a = outputArea{}
	}
	if !a.endsWithStream(received.Output) {
		a.entries = append(a.entries, &entry{output: received.Output, displayID: received.Transient.DisplayID})
		size += entryOverhead
	}
	last := a.entries[len(a.entries)-1]
	last.text.WriteString(received.Text)
	last.size += size
	a.size += size
}

func (a *outputArea) endsWithStream(next Output) bool {
	if len(a.entries) == 0 || next.Type != OutputStream {
		return false
	}
	last := a.entries[len(a.entries)-1].output
	return last.Type == OutputStream && last.Name == next.Name
}

func (a *outputArea) update(received outputMessage, size int64) {
	size += entryOverhead
	for _, shown := range a.entries {
		if shown.displayID != "" && shown.displayID == received.Transient.DisplayID {
			shown.output.Data, shown.output.Metadata = received.Data, received.Metadata
			a.size += size - shown.size
			shown.size = size
		}
	}
}

func (a *outputArea) clear(received outputMessage, _ int64) {
	if received.Wait {
		a.clearPending = true
	} else {
		*a = outputArea{}
	}
}

// list is never nil, since a notebook's cell needs an array.
func (a *outputArea) list() []Output {
	outputs := make([]Output, len(a.entries))
	for i, shown := range a.entries {
		outputs[i] = shown.output
		outputs[i].Text = shown.text.String()
	}
	return outputs
}
