package transfer

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/store/manifest"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/transfer/task"
)

func (j *Job) manifest(ctx context.Context) (report task.Report, err error) {
	key, err := os.ReadFile(filepath.Join(j.ManifestDir, manifest.KeyKey))
	if err != nil {
		return report, fmt.Errorf("the Secret %q lacks the key %q", j.Spec.Manifest.SecretName, manifest.KeyKey)
	}
	var added manifest.Manifest
	if sealed, err := os.ReadFile(filepath.Join(j.ManifestDir, manifest.AddKey)); len(sealed) > 0 {
		if added, err = manifest.Key(key).Open(sealed); err != nil {
			return report, err
		}
	} else if err != nil && !errors.Is(err, os.ErrNotExist) {
		return report, err
	}
	stored, err := j.bucket.ExtendManifest(ctx, j.Owner, added)
	if err != nil {
		return report, err
	}
	report.Reason, report.Message = v1alpha1.ReasonCompleted, fmt.Sprintf("Homes in the manifest: %d.", len(stored))
	report.Result.Manifest, err = manifest.Key(key).Seal(stored)
	return report, err
}
