package roster

import (
	"archive/zip"
	"bytes"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
)

// checkArchive refuses a workbook that would cost too much to open. It can rely
// on the declared sizes, since archive/zip reads no further than those.
func checkArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil || len(archive.File) > maxParts {
		return errNotWorkbook
	}
	var size uint64
	for _, part := range archive.File {
		if size += min(part.UncompressedSize64, MaxSize+1); size > MaxSize {
			return errUnpacked
		}
	}
	var shared sharedStrings
	for _, part := range archive.File {
		if err := shared.measure(part); err != nil {
			return err
		}
	}
	if shared.longest*shared.uses > maxExpansion {
		return errUnpacked
	}
	return nil
}

// sharedStrings is measured beforehand because excelize copies a string for each cell, a whole row at a time.
type sharedStrings struct{ longest, uses int64 }

func (s *sharedStrings) measure(part *zip.File) error {
	content, err := part.Open()
	if err != nil {
		return errNotWorkbook
	}
	defer content.Close()
	decoder := xml.NewDecoder(content)
	isSheet := strings.HasPrefix(part.Name, "xl/worksheets/") && strings.HasSuffix(part.Name, ".xml")
	for {
		token, err := decoder.Token()
		if err != nil {
			// excelize takes a break in a sheet for its end, which would drop students in silence.
			if isSheet && !errors.Is(err, io.EOF) {
				return errNotWorkbook
			}
			return nil
		}
		switch element, _ := token.(xml.StartElement); element.Name.Local {
		case "si":
			start := decoder.InputOffset()
			if decoder.Skip() != nil {
				return errNotWorkbook
			}
			s.longest = max(s.longest, decoder.InputOffset()-start)
		case "c":
			if slices.ContainsFunc(element.Attr, func(a xml.Attr) bool { return a.Name.Local == "t" && a.Value == "s" }) {
				s.uses++
			}
		}
	}
}
