// Package transfer is the program of a transfer's Job. It carries out one task, and reports how that goes.
package transfer

import (
	"context"
	"encoding/json"
	"io"
	"net"
	"path/filepath"
	"strings"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/failure"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/restic"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

// maxMessage keeps a report within a termination message, even if JSON must escape every character.
const maxMessage = 550

// stagingFolder holds the files of a restore, or of coursework, until they are whole.
const stagingFolder = ".qiskit-restoring"

// notTheUsers are the entries of a home that no snapshot has.
var notTheUsers = []string{"lost+found", stagingFolder}

// Job is a task, and what the pod has for it.
type Job struct {
	task.Task
	// Secret is the data of the pod's Secret.
	Secret map[string][]byte
	// HomeDir and ManifestDir are where those are mounted, and TempDir is a folder that goes with the pod.
	HomeDir, ManifestDir, TempDir string
	// Listen opens a gateway's port.
	Listen func() (net.Listener, error)
	// Log gets each report.
	Log io.Writer

	// bucket is nil in a Job that has no keys: one that goes through a gateway, or has a ticket.
	bucket *store.Bucket
}

// Run returns the last report. Its phase is Pending if ctx ended first, so that the operator tries again.
func (j *Job) Run(ctx context.Context) task.Report {
	report, err := j.act(ctx)
	switch {
	case err == nil:
		report.Phase = v1alpha1.TransferSucceeded
	case ctx.Err() != nil:
		report = task.Report{Phase: v1alpha1.TransferPending, Reason: v1alpha1.ReasonInterrupted, Message: "The Job was told to end."}
	default:
		known := failure.Of(err)
		report = task.Report{Phase: v1alpha1.TransferFailed, Reason: known.Reason, Message: known.Message}
	}
	if len(report.Message) > maxMessage {
		report.Message = strings.ToValidUTF8(report.Message[:maxMessage], "") + "..."
	}
	j.log(report)
	return report
}

func (j *Job) act(ctx context.Context) (_ task.Report, err error) {
	switch {
	case j.Spec.Receive != nil:
		return j.receive(ctx, *j.Spec.Receive)
	case j.Spec.Send != nil:
		return j.send(ctx, *j.Spec.Send)
	case j.Spec.Content != nil:
		// The pod's init containers have done the work, and the operator reads what they say.
		return task.Report{Reason: v1alpha1.ReasonCompleted, Message: "The course content is up to date."}, nil
	case j.Gateway == "":
		j.bucket, err = store.Read(j.Secret)
	default:
		err = awaitGateway(ctx, j.Gateway)
	}
	if err != nil {
		return task.Report{}, err
	}
	switch {
	case j.IsGateway:
		return task.Report{}, j.serve(ctx)
	case j.Spec.Snapshot != nil:
		return j.snapshot(ctx, *j.Spec.Snapshot)
	case j.Spec.Restore != nil:
		return j.restore(ctx, *j.Spec.Restore)
	case j.Spec.List != nil:
		return j.list(ctx, *j.Spec.List)
	case j.Spec.Manifest != nil:
		return j.manifest(ctx)
	case j.Spec.Gather != nil:
		return j.gather(ctx)
	default:
		return task.Report{}, failure.New(v1alpha1.ReasonTransferFailed, "The Job's image does not know this action. Make RELATED_IMAGE_TRANSFER the operator's own image.")
	}
}

// hasExpired repeats the operator's check, since a restore of the cluster can bring back the Job itself.
func (j *Job) hasExpired() bool {
	return j.Spec.ExpiresAt != nil && time.Now().After(j.Spec.ExpiresAt.Time)
}

func (j *Job) repository(home v1alpha1.HomeID) restic.Repository {
	repository := restic.Repository{
		Location: "rest:http://" + j.Gateway + "/", Password: string(j.Secret[v1alpha1.StorePasswordKey]),
		Env: []string{"RESTIC_REST_USERNAME=transfer", "RESTIC_REST_PASSWORD=" + string(j.Secret[task.TokenKey])},
	}
	if j.bucket != nil {
		repository = j.bucket.Home(home)
	}
	repository.CacheDir = filepath.Join(j.TempDir, "cache")
	return repository
}

func (j *Job) log(report task.Report) {
	_ = json.NewEncoder(j.Log).Encode(report) // The termination message does not depend on it.
}

// say reports a stage, and returns what reports its progress.
func (j *Job) say(reason, message string) func(v1alpha1.Progress) {
	report := task.Report{Phase: v1alpha1.TransferRunning, Reason: reason, Message: message}
	j.log(report)
	return func(progress v1alpha1.Progress) {
		report.Progress = &progress
		j.log(report)
	}
}
