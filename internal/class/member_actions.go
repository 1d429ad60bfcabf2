package class

import (
	"context"
	"encoding/json"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
)

// The refusals of what is asked for one student.
var (
	ErrSuspended    = errors.New("the student is suspended")
	ErrNoPlayground = errors.New("the student has no playground yet")
	// ErrLinksReplaced means that the links were replaced after the Member or the classroom was read.
	ErrLinksReplaced = errors.New("the links have just been replaced")
)

// Start starts the student's playground ahead of any bulk work. Like the other actions, it returns the playground as written.
func (m Member) Start(ctx context.Context, c client.Writer) (*v1alpha1.QiskitPlayground, error) {
	if m.IsSuspended() {
		return nil, ErrSuspended
	}
	return m.annotate(ctx, c, m.overridingClass(map[string]any{v1alpha1.AnnotationStopped: nil, v1alpha1.AnnotationWaiting: v1alpha1.NewRestartMark()}))
}

// Stop stops the student's playground. They can start it again.
func (m Member) Stop(ctx context.Context, c client.Writer) (*v1alpha1.QiskitPlayground, error) {
	return m.annotate(ctx, c, m.overridingClass(map[string]any{v1alpha1.AnnotationStopped: v1alpha1.StoppedByStaff}))
}

// Restart replaces the student's pod, if they have one.
func (m Member) Restart(ctx context.Context, c client.Writer) (*v1alpha1.QiskitPlayground, error) {
	mark := v1alpha1.NewRestartMark()
	return m.annotate(ctx, c, map[string]any{v1alpha1.AnnotationRestart: mark, v1alpha1.AnnotationWaiting: mark})
}

// ReplaceLinks ends the student's links, and with them their token and their pod. Links are from then on signed
// with enrolment. Of several who replace the same links at once, all but one get ErrLinksReplaced.
func (m Member) ReplaceLinks(ctx context.Context, c client.Writer, enrolment string) (*v1alpha1.QiskitPlayground, error) {
	if m.Playground == nil || m.Playground.Annotations[v1alpha1.AnnotationEnrolment] == "" {
		return nil, ErrNoPlayground
	}
	path := "/metadata/annotations/" + escapePointer.Replace(v1alpha1.AnnotationEnrolment)
	patch, err := json.Marshal([]operation{{"test", path, m.Playground.Annotations[v1alpha1.AnnotationEnrolment]}, {"replace", path, enrolment}})
	if err != nil {
		return nil, err
	}
	written := &v1alpha1.QiskitPlayground{ObjectMeta: metav1.ObjectMeta{Namespace: m.Playground.Namespace, Name: m.Playground.Name}}
	switch err := c.Patch(ctx, written, client.RawPatch(types.JSONPatchType, patch)); {
	case apierrors.IsNotFound(err):
		return nil, ErrNoPlayground
	case apierrors.IsInvalid(err): // That is how the API server reports a failed test.
		return nil, ErrLinksReplaced
	default:
		return written, err
	}
}

// overridingClass marks the class's last start or stop as passed on, so that one which is still on its way cannot undo a later press.
func (m Member) overridingClass(annotations map[string]any) map[string]any {
	if power := m.Classroom.Annotations[v1alpha1.AnnotationPower]; power != "" {
		annotations[v1alpha1.AnnotationClassPower] = power
	}
	return annotations
}

func (m Member) annotate(ctx context.Context, c client.Writer, annotations map[string]any) (*v1alpha1.QiskitPlayground, error) {
	if m.Playground == nil {
		return nil, ErrNoPlayground
	}
	written := &v1alpha1.QiskitPlayground{}
	err := annotate(ctx, c, m.Playground, written, annotations)
	if apierrors.IsNotFound(err) {
		return nil, ErrNoPlayground
	}
	return written, err
}

// annotate changes annotations of object, where nil removes one. The result goes into written, since object may be a cache's.
func annotate(ctx context.Context, c client.Writer, object, written client.Object, annotations map[string]any) error {
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{"annotations": annotations}})
	if err != nil {
		return err
	}
	written.SetNamespace(object.GetNamespace())
	written.SetName(object.GetName())
	return c.Patch(ctx, written, client.RawPatch(types.MergePatchType, patch))
}
