package jupyter

import (
	"encoding/json"
	"strings"
)

// The types of Output.
const (
	OutputStream  = "stream"
	OutputDisplay = "display_data"
	OutputResult  = "execute_result"
	OutputError   = "error"
)

// Output is one output of a cell.
type Output struct {
	Type string `json:"output_type"`

	// Name, stdout or stderr, and Text are a stream's.
	Name string `json:"name"`
	Text string `json:"text"`

	// Data, by media type, is a display's or a result's.
	Data map[string]json.RawMessage `json:"data"`

	// ErrorName, ErrorValue and Traceback are an error's.
	ErrorName  string   `json:"ename"`
	ErrorValue string   `json:"evalue"`
	Traceback  []string `json:"traceback"`
}

// Result is what an execution left in its cell.
type Result struct {
	Outputs []Output
}

// Stdout is all that the code printed.
func (r Result) Stdout() string {
	var text strings.Builder
	for _, output := range r.Outputs {
		if output.Type == OutputStream && output.Name == "stdout" {
			text.WriteString(output.Text)
		}
	}
	return text.String()
}
