package roster

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
)

// Bounds on the XML of a workbook. Each element, level and attribute takes many times its size in memory.
const (
	maxElements   = 150_000
	maxDepth      = 64
	maxAttributes = 256
	// maxToken has room for the longest text that a cell can hold.
	maxToken = 512 << 10
)

var errTooComplex = errors.New("copy the names and e-mail addresses into a new workbook, or save the roster as CSV")

// cellElements are those of a sheet that excelize streams, and does not keep. maxCells bounds them.
var cellElements = []string{"row", "c", "v", "f", "is", "t"}

// partReader yields the XML tokens of one part of a workbook, for as long as they stay within bounds.
type partReader struct {
	name    string
	content *io.LimitedReader
	decoder *xml.Decoder
	// open are the names of the elements that have begun and not ended.
	open []string
	// elements counts over the whole workbook.
	elements *int
}

func newPartReader(content io.Reader, name string, elements *int) *partReader {
	limited := &io.LimitedReader{R: content}
	return &partReader{name: name, content: limited, decoder: xml.NewDecoder(limited), elements: elements}
}

// Token implements xml.TokenReader.
func (r *partReader) Token() (xml.Token, error) {
	r.content.N = maxToken
	token, err := r.decoder.Token()
	if r.content.N == 0 {
		return nil, r.tooComplex("a tag or text of more than %d KB", maxToken>>10)
	}
	switch token := token.(type) {
	case xml.StartElement:
		if err := r.begin(token); err != nil {
			return nil, err
		}
	case xml.EndElement:
		r.open = r.open[:len(r.open)-1]
	}
	return token, err
}

func (r *partReader) begin(element xml.StartElement) error {
	name := element.Name.Local
	misplaced := r.isMisplaced(name)
	r.open = append(r.open, name)
	if r.open[0] != "worksheet" || !slices.Contains(cellElements, name) {
		*r.elements++
	}
	switch {
	case *r.elements > maxElements:
		return r.tooComplex("more than %d entries besides its cells", maxElements)
	case len(r.open) > maxDepth:
		return r.tooComplex("XML that is nested more than %d deep", maxDepth)
	case len(element.Attr) > maxAttributes:
		return r.tooComplex("a tag with more than %d attributes", maxAttributes)
	case misplaced:
		return errNotWorkbook
	}
	return nil
}

// isMisplaced reports a cell or a value where excelize would find it, but sharedStrings would not count it.
func (r *partReader) isMisplaced(name string) bool {
	inCell := slices.Contains(r.open, "c")
	return name == "c" && (inCell || slices.Contains(r.open, "sst")) || name == "v" && inCell && r.open[len(r.open)-1] != "c"
}

func (r *partReader) tooComplex(format string, limit int) error {
	return fmt.Errorf("the workbook has %s, in its part %s; %w", fmt.Sprintf(format, limit), excerpt(r.name), errTooComplex)
}
