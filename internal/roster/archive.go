package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
)

// neededRoots are the root elements of the parts that hold a workbook's text, or lead to it.
var neededRoots = []string{"Relationships", "workbook", "worksheet", "sst"}

// textPart matches the usual names of the parts that hold text, to tell a damaged one from a picture.
var textPart = regexp.MustCompile(`(?i)^xl/(worksheets/.*|sharedStrings)\.xml$`)

// trimArchive returns a workbook with only the parts that a roster needs, and refuses one that would still cost too
// much to open. excelize holds styles and the like in memory, at up to a hundred times their size.
func trimArchive(data []byte) ([]byte, error) {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || len(archive.File) > maxParts {
		return nil, errNotWorkbook
	}
	if isTooLarge(archive) {
		return nil, errUnpacked
	}
	var trimmed bytes.Buffer
	writer := zip.NewWriter(&trimmed)
	cost := archiveCost{shared: sharedStrings{uses: map[int]int64{}}}
	for _, part := range archive.File {
		needed, err := cost.measure(part)
		if err != nil {
			return nil, err
		}
		if needed && writer.Copy(part) != nil {
			return nil, errNotWorkbook
		}
	}
	if cost.shared.expandedSize() > MaxSize {
		return nil, errUnpacked
	}
	if writer.Close() != nil {
		return nil, errNotWorkbook
	}
	return trimmed.Bytes(), nil
}

// isTooLarge can rely on the declared sizes, since archive/zip reads no further than those.
func isTooLarge(archive *zip.Reader) bool {
	var size uint64
	for _, part := range archive.File {
		size += min(part.UncompressedSize64, MaxSize+1)
	}
	return size > MaxSize
}

// archiveCost is what excelize would hold in memory for the parts that have been measured.
type archiveCost struct {
	elements int
	shared   sharedStrings
}

// measure adds a part's cost, if the part is needed.
func (c *archiveCost) measure(part *zip.File) (needed bool, err error) {
	content, err := part.Open()
	if err != nil {
		return false, errNotWorkbook
	}
	defer content.Close()
	decoder := xml.NewTokenDecoder(newPartReader(content, part.Name, &c.elements))
	root, err := nextElement(decoder)
	switch {
	case err != nil && textPart.MatchString(part.Name):
		return false, asRefusal(err)
	case !slices.Contains(neededRoots, root.Name.Local):
		return false, nil
	}
	// excelize takes a break in a sheet for its end, which would drop students in silence.
	return true, asRefusal(c.measureElements(decoder, root))
}

// asRefusal puts an XML decoder's error in words for staff.
func asRefusal(err error) error {
	if err == nil || errors.Is(err, errTooComplex) {
		return err
	}
	return errNotWorkbook
}

// measureElements reads from an element to the end of its part.
func (c *archiveCost) measureElements(decoder *xml.Decoder, element xml.StartElement) (err error) {
	for err == nil {
		switch element.Name.Local {
		case "sst":
			err = c.shared.readTable(decoder, &element)
		case "c":
			err = c.shared.readCell(decoder, &element)
		}
		if err != nil {
			return err
		}
		element, err = nextElement(decoder)
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

func nextElement(decoder *xml.Decoder) (xml.StartElement, error) {
	for {
		token, err := decoder.Token()
		if element, ok := token.(xml.StartElement); ok || err != nil {
			return element, err
		}
	}
}
