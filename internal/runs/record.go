package runs

import (
	"cmp"
	"crypto/rand"
	"path"
	"regexp"
	"strings"
	"time"
)

// State is how far a run has come.
type State string

// The states of a run. All but Running are final.
const (
	Running   State = "Running"
	Succeeded State = "Succeeded"
	Failed    State = "Failed"
	Cancelled State = "Cancelled"
	// CutShort means that the runner or Jupyter ended before the run did, as they do with their pod.
	CutShort State = "CutShort"
)

// Record is what a playground keeps about a run. Its user can write it, so its text is not to be trusted.
type Record struct {
	ID string `json:"id"`
	// Notebook is the name of the notebook's file, without a folder.
	Notebook string `json:"notebook"`
	// Workdir is the folder of the home in which the cells run. It is empty for the home itself.
	Workdir string `json:"workdir"`
	// Replaces is the SHA-256 of the local file that the result was meant to replace, if there was one.
	Replaces string `json:"replaces"`
	State    State  `json:"state"`
	// Started and Updated, which is the last save, are in seconds since 1970.
	Started int64 `json:"started"`
	Updated int64 `json:"updated"`
	// Cells are to run in all, and Ran of them have begun. The last of those has the number Cell in the notebook.
	Cells int `json:"cells"`
	Ran   int `json:"ran"`
	Cell  int `json:"cell"`
	// Error and Traceback say why it Failed.
	Error     string `json:"error"`
	Traceback string `json:"traceback"`
	// HomeProblem says why the run is saved in its pod only, and no longer in the home.
	HomeProblem string `json:"homeProblem"`
	// Collected is set once someone has the finished notebook.
	Collected bool `json:"collected"`
}

// Path is where Lab shows the run's notebook.
func (r Record) Path() string { return path.Join("qiskit-runs", r.ID, r.Notebook) }

// Duration is how long the run has lasted. For one that was cut short, it is known only up to the last save.
func (r Record) Duration() time.Duration {
	if r.State == Running {
		return max(0, time.Since(time.Unix(r.Started, 0)))
	}
	return time.Duration(r.Updated-r.Started) * time.Second
}

var (
	validID = regexp.MustCompile(`^[a-z0-9][a-z0-9-]{0,63}$`)
	idWord  = regexp.MustCompile(`[a-z0-9]+`)
)

// IsID reports whether text has the form of a run's ID.
func IsID(text string) bool { return validID.MatchString(text) }

// NewID names a run after its notebook's file.
func NewID(notebook string) string {
	const stemLength, randomLength = 24, 6
	stem := strings.Join(idWord.FindAllString(strings.ToLower(strings.TrimSuffix(notebook, path.Ext(notebook))), -1), "-")
	stem = strings.TrimRight(stem[:min(len(stem), stemLength)], "-")
	return cmp.Or(stem, "run") + "-" + strings.ToLower(rand.Text()[:randomLength])
}
