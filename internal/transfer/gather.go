package transfer

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/submitted"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func (j *Job) gather(ctx context.Context) (task.Report, error) {
	encoded, err := os.ReadFile(filepath.Join(j.ManifestDir, task.WorkKey))
	if err != nil {
		return task.Report{}, err
	}
	list, err := submitted.Decode(encoded)
	if err == nil {
		err = j.bucket.AwaitAnswer(ctx)
	}
	if err != nil {
		return task.Report{}, err
	}
	j.say(v1alpha1.ReasonCopying, "Copying the students' work from the store.")
	report := task.Report{Reason: v1alpha1.ReasonCompleted}
	students, bytes := list.Size()
	var unreadable []string
	err = j.withStaging(bytes, func(root *os.Root) (err error) {
		unreadable, err = list.Write(ctx, j.bucket, j.TempDir, func(file parcel.File, _ time.Time) (v1alpha1.Digest, error) { return stage(root, file) })
		if err == nil {
			report.Result.Folder, err = publish(root, j.Folder)
		}
		return err
	})
	report.Message = fmt.Sprintf("The folder %s has the work of %d of %d students.", report.Result.Folder, students-len(unreadable), len(list.Items))
	if len(unreadable) > 0 {
		report.Reason, report.Message = v1alpha1.ReasonIncomplete, fmt.Sprintf("%s That of %s cannot be read from the store; manifest.csv says why.", report.Message, parcel.Some(unreadable))
	}
	return report, err
}
