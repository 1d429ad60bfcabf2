// Package lifecycle starts, stops, restarts and deletes playgrounds as a user:
// through the resource, and then waiting until the operator has done it.
package lifecycle

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
)

// Driver acts on playgrounds. Its methods keep the playground that they are given up to date.
type Driver struct {
	*kube.Cluster
	// Timeout bounds each wait; 0 is no bound.
	Timeout time.Duration
	// Say tells the user of a stage.
	Say func(format string, args ...any)
	// ConfirmLoss returns nil if the user agrees to what warning describes.
	ConfirmLoss func(ctx context.Context, warning string) error
}

// Annotations are changes to an object's annotations. A nil value removes one.
type Annotations map[string]any

// Annotate patches an object's annotations, and nothing else.
func (d *Driver) Annotate(ctx context.Context, object client.Object, changes Annotations) error {
	if len(changes) == 0 {
		return nil
	}
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{"annotations": changes}})
	if err != nil {
		return err
	}
	// Decoding the answer into the old map would keep the keys that were removed.
	object.SetAnnotations(nil)
	return d.Patch(ctx, object, client.RawPatch(types.MergePatchType, patch))
}

// Start starts a playground if it is stopped, and waits until it serves.
func (d *Driver) Start(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	if err := checkMayStart(playground); err != nil {
		return err
	}
	if stopped := playground.WantsStop(); stopped || playground.Readiness().Reason != v1alpha1.ReasonRunning {
		err := d.Annotate(ctx, playground, Annotations{v1alpha1.AnnotationStopped: nil, v1alpha1.AnnotationWaiting: v1alpha1.NewRestartMark()})
		// Someone who may only read the playground can still wait for a start that is under way.
		if err != nil && (stopped || !apierrors.IsForbidden(err)) {
			return err
		}
	}
	return d.AwaitRunning(ctx, playground, nil)
}

func checkMayStart(playground *v1alpha1.QiskitPlayground) error {
	if student := v1alpha1.StudentOf(playground); playground.Spec.Suspend && student.ID != "" {
		return fmt.Errorf("the playground %q is suspended by its class, which starting does not lift: staff have suspended the student, the class is archived, or its endsAt has passed", playground.Name)
	}
	if playground.Spec.Suspend {
		return fmt.Errorf("the playground %q is suspended, which is an administrator's hold that starting does not lift; ask whoever manages it to unset spec.suspend", playground.Name)
	}
	if _, pending := playground.Annotations[v1alpha1.AnnotationMovePending]; pending {
		return fmt.Errorf("the playground %q is the target of an unfinished move from %s; run that move again", playground.Name, playground.Annotations[v1alpha1.AnnotationMovedFrom])
	}
	return nil
}

// Stop stops a playground, and waits until its pod is gone. One that is stopped already keeps its reason.
func (d *Driver) Stop(ctx context.Context, playground *v1alpha1.QiskitPlayground, reason string) error {
	changes := Annotations{}
	if _, stopped := playground.Annotations[v1alpha1.AnnotationStopped]; !stopped {
		changes[v1alpha1.AnnotationStopped] = reason
	}
	if err := d.endPod(ctx, playground, "Stopping it", changes, nil); err != nil {
		return err
	}
	return d.AwaitStopped(ctx, playground)
}

// Restart replaces the pod, or starts a stopped playground, and waits until the new pod serves.
func (d *Driver) Restart(ctx context.Context, playground *v1alpha1.QiskitPlayground) error {
	if err := checkMayStart(playground); err != nil {
		return err
	}
	mark := v1alpha1.NewRestartMark()
	changes := Annotations{v1alpha1.AnnotationRestart: mark, v1alpha1.AnnotationWaiting: mark, v1alpha1.AnnotationStopped: nil}
	if err := d.endPod(ctx, playground, "Restarting it", changes, nil); err != nil {
		return err
	}
	return d.AwaitRunning(ctx, playground, func(pod *corev1.Pod) bool { return pod.Annotations[v1alpha1.AnnotationRestart] == mark })
}
