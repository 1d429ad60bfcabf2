package transfer

import (
	"context"
	"fmt"
	"os"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/coursework/parcel"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func (j *Job) receive(ctx context.Context, action v1alpha1.ReceiveAction) (task.Report, error) {
	j.say(v1alpha1.ReasonCopying, "Copying files from the store.")
	fetched, err := store.Ticket(j.Secret).Fetch(ctx, j.Digest, j.TempDir)
	if err != nil {
		return task.Report{}, err
	}
	defer fetched.Close()
	received := v1alpha1.Parcel{Digest: j.Digest, Files: int64(len(fetched.Files)), Bytes: parcel.SizeOf(fetched.Files)}
	report := task.Report{Reason: v1alpha1.ReasonCompleted, Result: v1alpha1.TransferResult{Parcel: &received, Folder: j.Folder}}
	if action.Part == v1alpha1.PartMaterial {
		report.Message, err = j.deliver(fetched.Files)
		return report, err
	}
	err = j.withStaging(received.Bytes, func(root *os.Root) (err error) {
		for _, file := range fetched.Files {
			if _, err := stage(root, file); err != nil {
				return err
			}
		}
		report.Result.Folder, err = publish(root, j.Folder)
		return err
	})
	report.Message = fmt.Sprintf("The files are in the folder %s.", report.Result.Folder)
	return report, err
}
