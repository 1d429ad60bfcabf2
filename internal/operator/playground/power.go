package playground

import (
	"context"
	"errors"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/values"
)

// power says whether a playground's pods are to run. That is not Helm's business: the
// manifest always has running Deployments, and both scale and the release's writes follow this.
type power struct {
	stopped bool
	// held says why a stop that was asked for does not happen.
	held *problem
	// cutOff keeps users from a pod that should have ended, and is kept for its files.
	cutOff bool
}

func decidePower(playground *v1alpha1.QiskitPlayground, seen *observed) power {
	loss := fileLoss(playground, seen)
	isKept := loss != nil && !isScaledToZero(seen.deployment)
	mustEnd := playground.Spec.Suspend || hasRevokedToken(playground, seen)
	// Once cut off, a pod stays so until it ends.
	cutOff := mustEnd && (isKept || seen.isCutOff() && seen.hasPods())
	if playground.WantsStop() && isKept {
		return power{held: loss.after("The stop is held."), cutOff: cutOff}
	}
	return power{stopped: playground.WantsStop(), cutOff: cutOff}
}

// scaleDown carries out a stop, unless that is held.
func (r *Reconciler) scaleDown(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state) error {
	if !isScaledToZero(seen.deployment) {
		if err := r.checkMountedClaim(ctx, seen); err != nil {
			return err
		}
	}
	if !decidePower(playground, seen).stopped {
		return nil
	}
	var errs []error
	for _, deployment := range seen.deployments() {
		if !isScaledToZero(deployment) {
			errs = append(errs, r.scale(ctx, deployment, withReplicas(deployment, 0), state))
		}
	}
	return errors.Join(errs...)
}

// scaleUp scales back what is at 0, with the template that it has.
func (r *Reconciler) scaleUp(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state) error {
	var errs []error
	if isTokenStuck(playground, seen.deployment, state.last.result) && !isScaledToZero(seen.deployment) {
		if err := r.checkMountedClaim(ctx, seen); err != nil {
			return err
		}
	}
	if wanted := runningNotebook(playground, seen, state.last); wanted != nil {
		errs = append(errs, r.scale(ctx, seen.deployment, wanted, state))
	}
	for _, deployment := range seen.daskDeployments {
		if replicas := daskReplicas(playground, deployment.Name, r.defaults); replicas > 0 && isScaledToZero(deployment) {
			errs = append(errs, r.scale(ctx, deployment, withReplicas(deployment, replicas), state))
		}
	}
	return errors.Join(errs...)
}

// runningNotebook is the next step for the Deployment of a playground that is to run, or nil if it needs none.
// A token that the release cannot roll out takes two: to 0, and back once the old pod is gone. The new pod reads the Secret.
func runningNotebook(playground *v1alpha1.QiskitPlayground, seen *observed, pass lastPass) *appsv1.Deployment {
	last := pass.result
	switch atZero, stuck := isScaledToZero(seen.deployment), isTokenStuck(playground, seen.deployment, last); {
	case atZero && !pass.hasVerdict():
		return nil // The retry may yet bring an update, which a pod that started now would have to do without.
	case atZero && (!stuck || !seen.hasPods()):
		wanted := withReplicas(seen.deployment, 1)
		if stuck {
			noteStartWith(last.token, wanted)
		}
		if last.err != nil {
			noteWaitingRequests(playground, wanted)
		}
		return wanted
	case !atZero && stuck && fileLoss(playground, seen) == nil:
		return withReplicas(seen.deployment, 0)
	case seen.deployment != nil && last.err == nil:
		return withoutOutdatedNotes(playground, seen.deployment)
	default:
		return nil
	}
}

func daskReplicas(playground *v1alpha1.QiskitPlayground, deployment string, defaults values.Defaults) int32 {
	switch {
	case playground.Spec.Workers == nil:
		return 0
	case deployment == playground.SchedulerName():
		return 1
	default:
		workers, _ := allowedWorkers(*playground.Spec.Workers, defaults) // The pass reports why they are fewer.
		return workers.Size
	}
}

func withReplicas(deployment *appsv1.Deployment, replicas int32) *appsv1.Deployment {
	scaled := deployment.DeepCopy()
	scaled.Spec.Replicas = &replicas
	return scaled
}

// scale patches nothing of the template, and only the version of the Deployment that the decision was about.
func (r *Reconciler) scale(ctx context.Context, cached, wanted *appsv1.Deployment, state *state) error {
	replicas := *wanted.Spec.Replicas
	err := r.client.Patch(ctx, wanted, client.MergeFromWithOptions(cached, client.MergeFromWithOptimisticLock{}))
	switch {
	case apierrors.IsConflict(err) || apierrors.IsNotFound(err):
		return nil // The change that got in first brings another call.
	case err != nil:
		return wrap(err, "scaling the Deployment %q to %d", cached.Name, replicas)
	}
	state.drift.noteWrite(wanted.UID, wanted.ResourceVersion)
	return nil
}
