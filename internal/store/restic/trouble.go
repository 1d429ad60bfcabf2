package restic

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// retryPatience is how long one request may keep failing. Left to itself, restic would retry for a quarter of an hour.
const retryPatience = 20 * time.Second

// restic's exit statuses.
const (
	exitIncomplete    = 3
	exitNoRepository  = 10
	exitLocked        = 11
	exitWrongPassword = 12
)

// ErrNoRepository means that nothing was ever stored there.
var ErrNoRepository = errors.New("there is no repository")

var errIncomplete = errors.New("some files were left out")

var (
	storeError  = regexp.MustCompile(`^((\w+)\(.*\)) (?:returned error, retrying after \S+:|failed:) (.*)`)
	recovery    = regexp.MustCompile(`^(\w+\(.*\)) operation successful after`)
	noAnswer    = regexp.MustCompile(`(?i)dial tcp|connection (refused|reset|closed)|broken pipe|EOF|timeout|canceled|x509|bad gateway`)
	denial      = regexp.MustCompile(`(?i)access denied|access key|signature|forbidden|unauthorized`)
	outOfMemory = regexp.MustCompile(`^fatal error: .*(out of memory|cannot allocate memory)`)
	notInside   = regexp.MustCompile(`not found in snapshot|should be a (dir|file)|: not (found|a directory)`)
)

// FileError is a file that could not be read or written.
type FileError struct {
	Path, Message string
}

// troubleWatch reads what one command prints on its standard error.
type troubleWatch struct {
	end         context.CancelCauseFunc
	onFileError func(FileError) error

	onWarning func(string)

	// failing has the requests that have not succeeded since they failed.
	failing   map[string]failingRequest
	lastWords string
}

type failingRequest struct {
	since time.Time
	count int
	cause error
}

func (w *troubleWatch) read(line []byte) {
	var message struct {
		Type    string `json:"message_type"`
		Message string `json:"message"`
		Item    string `json:"item"`
		Error   struct {
			Message string `json:"message"`
		} `json:"error"`
	}
	switch {
	case json.Unmarshal(line, &message) != nil:
		w.readText(string(line), time.Now())
	case message.Type == "exit_error":
		w.lastWords, _, _ = strings.Cut(strings.TrimPrefix(message.Message, "Fatal: "), "\n")
	case message.Type == "error" && w.onFileError != nil:
		if err := w.onFileError(FileError{Path: message.Item, Message: message.Error.Message}); err != nil {
			w.end(err)
		}
	}
}

// readText gives up only on a request that fails again and again, since on a slow link one that is going well may take as long.
func (w *troubleWatch) readText(line string, now time.Time) {
	if match := recovery.FindStringSubmatch(line); match != nil {
		delete(w.failing, match[1])
	} else if match := storeError.FindStringSubmatch(line); match != nil {
		request := w.failing[match[1]]
		request = failingRequest{since: cmp.Or(request.since, now), count: request.count + 1, cause: explainStoreError(match[2], match[3])}
		if w.failing[match[1]] = request; request.count > 2 && now.Sub(request.since) >= retryPatience {
			w.end(request.cause)
		}
	} else if outOfMemory.MatchString(line) {
		w.end(failure.New(v1alpha1.ReasonOutOfMemory, "restic ran out of memory, which grows with the number of files in a snapshot."))
	} else if w.onWarning != nil {
		w.onWarning(line)
	}
}

func (w *troubleWatch) firstFailure() error {
	return slices.MinFunc(slices.Collect(maps.Values(w.failing)), func(a, b failingRequest) int { return a.since.Compare(b.since) }).cause
}

func explainStoreError(operation, cause string) error {
	switch {
	case noAnswer.MatchString(cause):
		return failure.Unreachable(cause)
	case denial.MatchString(cause):
		return failure.WrongKey(cause)
	case operation == "Save":
		return failure.Full(cause)
	default:
		return failure.New(v1alpha1.ReasonTransferFailed, "The store fails to give back what it was given (%s). Run `restic check` on the home's repository.", cause)
	}
}

func (w *troubleWatch) explain(exit *exec.ExitError) error {
	switch code := exit.ExitCode(); {
	case code == exitIncomplete:
		return errIncomplete
	case code == exitNoRepository:
		return ErrNoRepository
	case code == exitWrongPassword:
		return failure.New(v1alpha1.ReasonWrongPassword, "The password in the store's Secret does not open these snapshots. Put back the one that they were taken with.")
	case code == exitLocked:
		return failure.New(v1alpha1.ReasonStoreLocked, "Another restic is working on these snapshots (%s). Its lock lapses 30 minutes after it has ended.", w.lastWords)
	case strings.Contains(w.lastWords, "failed to find snapshot") || strings.Contains(w.lastWords, "no matching ID found"):
		return failure.New(v1alpha1.ReasonSnapshotNotFound, "There is no such snapshot. It may have been thinned since it was listed.")
	case notInside.MatchString(w.lastWords):
		return failure.New(v1alpha1.ReasonPathNotFound, "The snapshot has no such file or folder.")
	case len(w.failing) > 0:
		return w.firstFailure()
	case strings.Contains(w.lastWords, "Insufficient Storage"):
		return failure.Full(w.lastWords)
	case denial.MatchString(w.lastWords):
		return failure.WrongKey(w.lastWords)
	case noAnswer.MatchString(w.lastWords):
		return failure.Unreachable(w.lastWords)
	default:
		return fmt.Errorf("restic: %s", cmp.Or(w.lastWords, exit.String()))
	}
}
