package jupyter

import (
	"encoding/json"
	"strings"
)

// entryOverhead is roughly the memory of an empty entry, so that a flood of them meets the limit too.
const entryOverhead = 256

// outputArea gathers a cell's outputs as they came. It clears and updates none.
type outputArea struct {
	entries []*entry
	// size is the bytes that the entries hold.
	size int64
}

type entry struct {
	output Output
	text   strings.Builder
}

// take ignores a message that is not an output.
func (a *outputArea) take(kind string, content json.RawMessage) error {
	if kind != OutputStream && kind != OutputDisplay && kind != OutputResult && kind != OutputError {
		return nil
	}
	var received Output
	if err := json.Unmarshal(content, &received); err != nil {
		return err
	}
	received.Type = kind
	if !a.endsWithStream(received) {
		a.entries = append(a.entries, &entry{output: received})
		a.size += entryOverhead
	}
	a.entries[len(a.entries)-1].text.WriteString(received.Text)
	a.size += int64(len(content))
	return nil
}

func (a *outputArea) endsWithStream(next Output) bool {
	if len(a.entries) == 0 || next.Type != OutputStream {
		return false
	}
	last := a.entries[len(a.entries)-1].output
	return last.Type == OutputStream && last.Name == next.Name
}

func (a *outputArea) list() (outputs []Output) {
	for _, shown := range a.entries {
		shown.output.Text = shown.text.String()
		outputs = append(outputs, shown.output)
	}
	return outputs
}
