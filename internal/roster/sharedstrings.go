package roster

import (
	"encoding/xml"
	"strconv"
	"strings"
)

// sharedStrings are measured beforehand, because any number of cells may use one long string, and excelize copies it
// for each, a whole row at a time.
type sharedStrings struct {
	sizes []int64
	uses  map[int]int64
}

// expandedSize is how much text the cells stand for.
func (s *sharedStrings) expandedSize() (total int64) {
	for index, size := range s.sizes {
		total += size * s.uses[index]
	}
	return total
}

// readTable takes the sizes from the part that holds the strings.
func (s *sharedStrings) readTable(decoder *xml.Decoder, root *xml.StartElement) error {
	var table struct {
		Strings []struct {
			Text string   `xml:"t"`
			Runs []string `xml:"r>t"`
		} `xml:"si"`
	}
	if s.sizes != nil {
		return errNotWorkbook
	}
	if err := decoder.DecodeElement(&table, root); err != nil {
		return err
	}
	for _, entry := range table.Strings {
		s.sizes = append(s.sizes, int64(len(entry.Text)+len(strings.Join(entry.Runs, ""))))
	}
	return nil
}

// readCell counts a cell's use of a string.
func (s *sharedStrings) readCell(decoder *xml.Decoder, start *xml.StartElement) error {
	var cell struct {
		Type  string `xml:"t,attr"`
		Value string `xml:"v"`
	}
	if err := decoder.DecodeElement(&cell, start); err != nil {
		return err
	}
	if cell.Type == "s" {
		// To excelize too, what is not a number is 0.
		index, _ := strconv.Atoi(strings.TrimSpace(cell.Value))
		s.uses[index]++
	}
	return nil
}
