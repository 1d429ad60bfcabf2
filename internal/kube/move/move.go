// Package move gives a playground another name or namespace, files and all.
//
// The copy is the same for a playground that stands alone and for a student's;
// the switch differs. Every step leaves its state on the objects, so an
// interrupted move is finished by running it again, from any machine.
package move

import (
	"context"
	"errors"
	"fmt"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/home"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/kube/lifecycle"
)

// Mover moves playgrounds.
type Mover struct {
	*lifecycle.Driver
	Progress home.Progress
}

// Request says what to move, and where.
type Request struct {
	From, To client.ObjectKey
	Volume   Volume
	// CopySecrets allows copying the Secrets and ConfigMaps that the spec names.
	CopySecrets bool
}

// Result is what a Move did.
type Result struct {
	Target *v1alpha1.QiskitPlayground
	// OldClaim and Copied are empty if an earlier run had already deleted the source.
	OldClaim string
	Copied   home.Summary
}

// Move stops the source, copies and verifies its files, creates the target, and
// deletes the source but not its claim. It does not wait for the target to start.
func (m *Mover) Move(ctx context.Context, request Request) (result Result, err error) {
	if request.From == request.To {
		return result, fmt.Errorf("the playground is already %s; name another namespace or name", request.To)
	}
	if ref, err := m.studentOf(ctx, request); err != nil {
		return result, err
	} else if ref != (v1alpha1.StudentRef{}) {
		return studentMove{Mover: m, Request: request, ref: ref}.run(ctx)
	}
	earlier, err := m.earlierTarget(ctx, request)
	if err != nil {
		return result, err
	}
	source, err := m.Playground(ctx, request.From)
	if earlier != nil && (errors.Is(err, kube.ErrNoPlayground) || err == nil && source.DeletionTimestamp != nil) {
		if _, pending := earlier.Annotations[v1alpha1.AnnotationMovePending]; !pending {
			return Result{Target: earlier}, nil
		}
		return Result{Target: earlier}, m.finish(ctx, request.From, earlier)
	}
	if err != nil {
		return result, err
	}
	claim, err := m.prepare(ctx, request, source, earlier)
	if err != nil {
		return result, err
	}
	if result, err = m.copyAndSwitch(ctx, request, source, claim); err != nil {
		return result, fmt.Errorf("%w\nThe move is unfinished, and the files on the claim %q are untouched. Run the same command again to finish it", err, source.ClaimName())
	}
	return result, nil
}

// earlierTarget finds the playground that an earlier run of this move created, or nil.
func (m *Mover) earlierTarget(ctx context.Context, request Request) (*v1alpha1.QiskitPlayground, error) {
	target := &v1alpha1.QiskitPlayground{}
	if found, err := m.Find(ctx, request.To, target); !found {
		return nil, err
	}
	if target.Annotations[v1alpha1.AnnotationMovedFrom] != request.From.String() {
		return nil, taken(request.To)
	}
	return target, nil
}

func taken(key client.ObjectKey) error {
	return fmt.Errorf("there is already a playground %s; choose another name", key)
}

// prepare refuses whatever can be foreseen, before the source is stopped.
func (m *Mover) prepare(ctx context.Context, request Request, source, earlier *v1alpha1.QiskitPlayground) (*corev1.PersistentVolumeClaim, error) {
	if err := lifecycle.CheckUnmanaged(source); err != nil {
		return nil, err
	}
	if _, pending := source.Annotations[v1alpha1.AnnotationMovePending]; pending {
		return nil, fmt.Errorf("the playground %q is the target of an unfinished move from %s; run that move again first", source.Name, source.Annotations[v1alpha1.AnnotationMovedFrom])
	}
	if source.ClaimName() == "" {
		return nil, fmt.Errorf("the playground %q has no claim, so stopping it would erase its files; use backup, create and restore instead", source.Name)
	}
	if earlier != nil && (earlier.Annotations[v1alpha1.AnnotationMovePending] == "" || earlier.Annotations[v1alpha1.AnnotationStopped] != stoppedForMove) {
		return nil, taken(request.To) // It has been in use, so its files are no mere copy.
	}
	claim, err := m.newClaim(ctx, source, request.To, request.Volume)
	if err != nil {
		return nil, err
	}
	if earlier != nil {
		// It never ran, and the source's spec may have changed since.
		if err := m.Remove(ctx, earlier); err != nil {
			return nil, err
		}
	}
	target, err := m.newTarget(ctx, request, claim)
	if err != nil {
		return nil, err
	}
	if err := m.Create(ctx, target, client.DryRunAll); err != nil {
		return nil, fmt.Errorf("the cluster refuses the playground %s: %w", request.To, err)
	}
	return claim, m.provideReferences(ctx, source, request.To.Namespace, request.CopySecrets)
}

func (m *Mover) copyAndSwitch(ctx context.Context, request Request, source *v1alpha1.QiskitPlayground, claim *corev1.PersistentVolumeClaim) (result Result, err error) {
	result.OldClaim = source.ClaimName()
	m.Say("Stopping the playground %s.", request.From)
	if err := m.Stop(ctx, source, stoppedForMove); err != nil {
		return result, err
	}
	generation, err := m.deploymentGeneration(ctx, source)
	if err != nil {
		return result, err
	}
	if result.Copied, err = m.copyFiles(ctx, source, claim); err != nil {
		return result, err
	}
	m.Say("Switching to the playground %s.", request.To)
	if result.Target, err = m.createTarget(ctx, request, claim); err != nil {
		return result, err
	}
	if err := m.deleteSource(ctx, request.From, generation); err != nil {
		return result, err
	}
	return result, m.finish(ctx, request.From, result.Target)
}

// deploymentGeneration rises with every start, even one that was followed by a stop.
func (m *Mover) deploymentGeneration(ctx context.Context, playground *v1alpha1.QiskitPlayground) (int64, error) {
	deployment := &appsv1.Deployment{}
	err := m.Get(ctx, client.ObjectKey{Namespace: playground.Namespace, Name: playground.DeploymentName()}, deployment)
	return deployment.Generation, err
}
