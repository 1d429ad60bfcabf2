package task

import (
	"bytes"
	"encoding/json"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// Report is one line of a Job's log. The last one is its termination message too, without the lists, for which that has no room.
type Report struct {
	Phase    v1alpha1.TransferPhase  `json:"phase"`
	Reason   string                  `json:"reason"`
	Message  string                  `json:"message"`
	Progress *v1alpha1.Progress      `json:"progress,omitempty"`
	Result   v1alpha1.TransferResult `json:"result,omitzero"`
	// Adopt is the id that the claim is to have from now on, since it has become that home again.
	Adopt v1alpha1.HomeID `json:"adopt,omitempty"`
}

// LastReport reads the last line of a log or of a termination message.
func LastReport(text []byte) (report Report, found bool) {
	text = bytes.TrimSpace(text)
	err := json.Unmarshal(text[bytes.LastIndexByte(text, '\n')+1:], &report)
	return report, err == nil && report.Reason != ""
}

// Brief fits in a termination message.
func (r Report) Brief() Report {
	r.Result.Snapshots, r.Result.Manifest = nil, nil
	return r
}
