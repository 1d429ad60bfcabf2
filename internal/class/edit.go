package class

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// editBackoff outlasts dozens of staff who edit at once. Each round lets at least one of them through.
var editBackoff = wait.Backoff{Steps: 100, Duration: 25 * time.Millisecond, Jitter: 4}

// RetryRaces calls write again for as long as someone else has written, or created, its object first.
func RetryRaces(write func() error) error {
	return retry.OnError(editBackoff, func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }, write)
}

// ErrBusy means that others changed the class before every attempt to edit it.
var ErrBusy = errors.New("the class keeps changing, so nothing was changed; try again")

// Edit stores the changes that edit makes to the students, the settings that staff have and the annotations of
// the newest classroom, and returns it as written. It calls edit again if someone
// else changes the spec in between. The operator's writes of status are no obstacle.
func Edit(ctx context.Context, c client.Client, key client.ObjectKey, edit func(*v1alpha1.QiskitClassroom) error) (*v1alpha1.QiskitClassroom, error) {
	var refused *v1alpha1.QiskitClassroom
	var refusal error
	for backoff := editBackoff; backoff.Steps > 0; time.Sleep(backoff.Step()) {
		before := &v1alpha1.QiskitClassroom{}
		if err := c.Get(ctx, key, before); err != nil {
			return nil, err
		}
		// The API server words a failed test like any invalid patch. With the class unchanged, it was no test that failed.
		if refused != nil && refused.UID == before.UID && refused.Generation == before.Generation && maps.Equal(refused.Annotations, before.Annotations) {
			return nil, refusal
		}
		written, err := editOnce(ctx, c, before, edit)
		if !apierrors.IsInvalid(err) && !apierrors.IsConflict(err) {
			return written, err
		}
		refused, refusal = before, err
	}
	return nil, ErrBusy
}

func editOnce(ctx context.Context, c client.Writer, before *v1alpha1.QiskitClassroom, edit func(*v1alpha1.QiskitClassroom) error) (*v1alpha1.QiskitClassroom, error) {
	after := before.DeepCopy()
	if err := edit(after); err != nil {
		return nil, err
	}
	if err := checkSize(before.Spec.Students, after.Spec.Students); err != nil {
		return nil, err
	}
	changes := slices.Concat(studentChanges(before.Spec.Students, after.Spec.Students), settingChanges(&before.Spec, &after.Spec),
		staffPlaygroundChanges(before.Spec.StaffPlaygrounds, after.Spec.StaffPlaygrounds), annotationChanges(before.Annotations, after.Annotations))
	if len(changes) == 0 {
		return before, nil
	}
	patch, err := json.Marshal(append([]operation{{"test", "/metadata/uid", before.UID}, {"test", "/metadata/generation", before.Generation}}, changes...))
	if err != nil {
		return nil, err
	}
	written := &v1alpha1.QiskitClassroom{ObjectMeta: metav1.ObjectMeta{Namespace: before.Namespace, Name: before.Name}}
	return written, c.Patch(ctx, written, client.RawPatch(types.JSONPatchType, patch))
}
