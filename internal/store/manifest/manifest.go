// Package manifest is the record of whose each archived home of a class is.
package manifest

import (
	"encoding/json"
	"fmt"
	"slices"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// version is that of the stored format.
const version = 1

// Entry is one archived home.
type Entry struct {
	// Student is the id in the roster. Name and Email are empty if the student's Secret was gone.
	Student string `json:"student"`
	Name    string `json:"name"`
	Email   string `json:"email"`
	// Staff marks a staff playground, and Former someone who had left the class.
	Staff  bool `json:"staff,omitempty"`
	Former bool `json:"former,omitempty"`
	// Namespace is where the claim was.
	Namespace string          `json:"namespace"`
	Home      v1alpha1.HomeID `json:"home"`
	Snapshot  string          `json:"snapshot"`
	Time      time.Time       `json:"time"`
	Files     int64           `json:"files"`
	Bytes     int64           `json:"bytes"`
	Checksum  string          `json:"checksum"`
}

// Manifest has the entries of every archiving of a class, oldest first.
type Manifest []Entry

type document struct {
	Version int      `json:"version"`
	Homes   Manifest `json:"homes"`
}

// Parse reads what Encode wrote.
func Parse(data []byte) (Manifest, error) {
	var read document
	if err := json.Unmarshal(data, &read); err != nil {
		return nil, fmt.Errorf("the manifest is damaged: %w", err)
	}
	if read.Version != version {
		return nil, fmt.Errorf("the manifest has version %d, and this release reads only version %d; upgrade", read.Version, version)
	}
	return read.Homes, nil
}

// Encode writes JSON that a person can read.
func (m Manifest) Encode() []byte {
	data, _ := json.MarshalIndent(document{Version: version, Homes: m}, "", "  ") // It holds only plain values.
	return append(data, '\n')
}

// With adds the entries that the manifest lacks. None is ever dropped, so a later class of the same name hides no earlier one's.
func (m Manifest) With(added Manifest) Manifest {
	type key struct {
		home     v1alpha1.HomeID
		snapshot string
	}
	merged, known := make(Manifest, 0, len(m)+len(added)), map[key]bool{}
	for _, entry := range slices.Concat(m, added) {
		if id := (key{entry.Home, entry.Snapshot}); !known[id] {
			merged, known[id] = append(merged, entry), true
		}
	}
	return merged
}
