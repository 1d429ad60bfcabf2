package restic

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
)

// retryPatience is how long a store may keep failing. Left to itself, restic would retry for a quarter of an hour.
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
	storeError = regexp.MustCompile(`^(\w+)\(.*\) (?:returned error, (retrying) after \S+:|failed:) (.*)`)
	recovery   = regexp.MustCompile(`^\w+\(.*\) operation successful after`)
	noAnswer   = regexp.MustCompile(`(?i)dial tcp|connection (refused|reset|closed)|broken pipe|EOF|timeout|canceled|x509|bad gateway`)
	denial     = regexp.MustCompile(`(?i)access denied|access key|signature|forbidden|unauthorized`)
	notInside  = regexp.MustCompile(`not found in snapshot|should be a (dir|file)|: not (found|a directory)`)
)

// FileError is a file that could not be read or written.
type FileError struct {
	Path, Message string
}

// troubleWatch reads what one command prints on its standard error.
type troubleWatch struct {
	end         context.CancelCauseFunc
	onFileError func(FileError) error

	giveUp    *time.Timer
	fromStore error
	lastWords string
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
		w.readText(string(line))
	case message.Type == "exit_error":
		w.lastWords, _, _ = strings.Cut(strings.TrimPrefix(message.Message, "Fatal: "), "\n")
	case message.Type == "error" && w.onFileError != nil:
		if err := w.onFileError(FileError{Path: message.Item, Message: message.Error.Message}); err != nil {
			w.end(err)
		}
	}
}

func (w *troubleWatch) readText(line string) {
	if recovery.MatchString(line) {
		w.stop()
		w.giveUp, w.fromStore = nil, nil
	}
	match := storeError.FindStringSubmatch(line)
	if match == nil {
		return
	}
	found := explainStoreError(match[1], match[3])
	if w.fromStore == nil {
		w.fromStore = found
	}
	if match[2] != "" && w.giveUp == nil {
		w.giveUp = time.AfterFunc(retryPatience, func() { w.end(found) })
	}
}

func (w *troubleWatch) stop() {
	if w.giveUp != nil {
		w.giveUp.Stop()
	}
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
	case w.fromStore != nil:
		return w.fromStore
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
