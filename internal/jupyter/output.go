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

// Output is one output of a cell. It marshals as version 4 of the notebook format has it.
type Output struct {
	Type string `json:"output_type"`

	// Name, stdout or stderr, and Text are a stream's.
	Name string `json:"name"`
	Text string `json:"text"`

	// Data, by media type, and Metadata are a display's or a result's.
	Data     map[string]json.RawMessage `json:"data"`
	Metadata map[string]json.RawMessage `json:"metadata"`
	// ExecutionCount is a result's.
	ExecutionCount int `json:"execution_count"`

	// ErrorName, ErrorValue and Traceback are an error's.
	ErrorName  string   `json:"ename"`
	ErrorValue string   `json:"evalue"`
	Traceback  []string `json:"traceback"`
}

// MarshalJSON writes the fields of the output's type and no others, even if they are empty, as the format's schema demands.
func (o Output) MarshalJSON() ([]byte, error) {
	fields := map[string]any{"output_type": o.Type}
	switch o.Type {
	case OutputStream:
		fields["name"], fields["text"] = o.Name, o.Text
	case OutputError:
		fields["ename"], fields["evalue"], fields["traceback"] = o.ErrorName, o.ErrorValue, append([]string{}, o.Traceback...)
	case OutputResult:
		fields["execution_count"] = o.ExecutionCount
		fallthrough
	default:
		fields["data"], fields["metadata"] = object(o.Data), object(o.Metadata)
	}
	return json.Marshal(fields)
}

func object(fields map[string]json.RawMessage) any {
	if fields == nil {
		return struct{}{}
	}
	return fields
}

// Result is what an execution left in its cell.
type Result struct {
	// ExecutionCount is the number beside the cell.
	ExecutionCount int
	Outputs        []Output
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
