// Package notebook reads and writes .ipynb files. It changes only the
// outputs and execution counts of code cells, and keeps every other field.
package notebook

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxSize is the most bytes that a notebook may have.
const MaxSize = 100 << 20

// maxResultSize adds room for the outputs of a run, which ends once they pass 100 MiB.
const maxResultSize = 4 * MaxSize

type object = map[string]any

// Notebook is a document in version 4 of the format.
type Notebook struct {
	document object
	code     []cell
}

type cell struct {
	fields object
	// number counts all cells, from 1.
	number int
	source string
}

// Read parses a notebook in UTF-8, or in UTF-16 with a byte-order mark, as PowerShell's redirection writes it.
func Read(source io.Reader) (*Notebook, error) { return read(source, MaxSize) }

// ReadResult is Read for a notebook that has run, and so may have grown.
func ReadResult(source io.Reader) (*Notebook, error) { return read(source, maxResultSize) }

func read(source io.Reader, limit int) (*Notebook, error) {
	data, err := io.ReadAll(io.LimitReader(source, int64(limit)+1))
	if err != nil {
		return nil, err
	}
	if len(data) > limit {
		return nil, fmt.Errorf("it is larger than %d MiB; clear its outputs first", limit>>20)
	}
	// BOMOverride would replace the bad bytes that follow UTF-8's mark, rather than fail.
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), bytes.TrimPrefix(data, []byte("\ufeff")))
	switch {
	case err != nil || !utf8.Valid(data) || bytes.IndexByte(data, 0) >= 0:
		return nil, errors.New("it is not text in UTF-8; save it again in that encoding")
	case len(bytes.TrimSpace(data)) == 0:
		return nil, errors.New("it is empty; save it from Jupyter first")
	}
	var value any
	if err := decode(data, &value); err != nil {
		return nil, err
	}
	document, _ := value.(object)
	version, _ := document["nbformat"].(json.Number)
	cells, hasCells := document["cells"].([]any)
	switch major, _ := version.Float64(); {
	case version != "" && major != 4:
		return nil, fmt.Errorf("it is in version %s of the notebook format; convert it to version 4 with `jupyter nbconvert --to notebook`", version)
	case version == "" || !hasCells:
		return nil, errors.New(`it is JSON but not a notebook, which has the number "nbformat" and the list "cells"`)
	}
	notebook := &Notebook{document: document}
	for i, item := range cells {
		if err := notebook.addCell(i+1, item); err != nil {
			return nil, fmt.Errorf("cell %d %w; mend it, or save the notebook again from Jupyter", i+1, err)
		}
	}
	return notebook, nil
}

// decode keeps numbers as they are written, which a float64 would not.
func decode(data []byte, value any) error {
	// Unlike a Decoder, Unmarshal refuses text after the document.
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, new(json.RawMessage))); ok {
		line := bytes.Count(data[:syntax.Offset], []byte("\n")) + 1
		return fmt.Errorf("line %d is not valid JSON (%w); mend it, or save the notebook again from Jupyter", line, syntax)
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.UseNumber()
	return decoder.Decode(value)
}

func (n *Notebook) addCell(number int, item any) error {
	fields, _ := item.(object)
	kind, hasKind := fields["cell_type"].(string)
	if !hasKind {
		return errors.New(`has no "cell_type"`)
	}
	if kind != "code" {
		return nil
	}
	lines, isList := fields["source"].([]any)
	if !isList {
		lines = []any{fields["source"]}
	}
	var source strings.Builder
	for _, line := range lines {
		text, isText := line.(string)
		if !isText {
			return errors.New(`has a "source" that is not text`)
		}
		source.WriteString(text)
	}
	n.code = append(n.code, cell{fields: fields, number: number, source: source.String()})
	return nil
}

// Kernel is the name and language of the kernel that the notebook was saved with. Either may be empty.
func (n *Notebook) Kernel() (name, language string) {
	name, _ = metadata(n.document, "kernelspec", "name").(string)
	language, _ = metadata(n.document, "kernelspec", "language").(string)
	return name, language
}

func metadata(owner object, keys ...string) any {
	value := owner["metadata"]
	for _, key := range keys {
		fields, _ := value.(object)
		value = fields[key]
	}
	return value
}

// MarshalJSON implements json.Marshaler.
func (n *Notebook) MarshalJSON() ([]byte, error) { return json.Marshal(n.document) }

// Write writes the notebook in Jupyter's own layout, so that a diff shows only what changed.
func (n *Notebook) Write(destination io.Writer) error {
	encoder := json.NewEncoder(destination)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	return encoder.Encode(n.document)
}
