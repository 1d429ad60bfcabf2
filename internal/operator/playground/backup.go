package playground

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/qiskit-playground/qiskit-playground-operator/api/v1alpha1"
	"github.com/qiskit-playground/qiskit-playground-operator/internal/operator/backup"
)

// namedClaim is the claim that spec.pvc names, as it was last read. The cache does not hold it.
type namedClaim struct {
	// claim is nil if there was none.
	claim *corev1.PersistentVolumeClaim
	// readFor changes with whatever may have made the claim, bound it or given it an id.
	readFor claimOccasion
}

type claimOccasion struct {
	name, serving, ready string
	transferFinished     int64
}

// addBackups completes a status. It returns when that part may next change with no event, or zero.
func (r *Reconciler) addBackups(ctx context.Context, playground *v1alpha1.QiskitPlayground, seen *observed, state *state, status *v1alpha1.PlaygroundStatus) (time.Time, error) {
	transfers, err := backup.TransfersOf(ctx, r.client, playground)
	if err != nil {
		return time.Time{}, err
	}
	home := backup.Home{Claim: seen.claim, Transfers: transfers}
	if playground.Spec.PVC != "" && (playground.Spec.Backup != nil || playground.Status.LastBackup != nil || len(transfers) > 0) {
		occasion := claimOccasion{
			name: playground.Spec.PVC, transferFinished: transfers.LastFinish().Unix(),
			serving: meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionServing).Reason,
			ready:   meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionReady).Reason,
		}
		if err := state.namedClaim.refresh(ctx, r.live, playground.Namespace, occasion); err != nil {
			return time.Time{}, err
		}
		home.Claim = state.namedClaim.claim
	}
	home.MayHoldFiles = mayHoldFiles(playground, seen, home.Claim)

	report := backup.Assess(playground, *status, home, time.Now())
	status.LastBackup = report.LastBackup
	setCondition(status, v1alpha1.ConditionBackedUp, report.Condition)
	if written := meta.FindStatusCondition(status.Conditions, v1alpha1.ConditionBackedUp); written != nil {
		written.LastTransitionTime = report.Condition.LastTransitionTime
	}
	return report.Recheck, nil
}

func (n *namedClaim) refresh(ctx context.Context, live client.Reader, namespace string, occasion claimOccasion) error {
	if n.readFor == occasion {
		return nil
	}
	claim := &corev1.PersistentVolumeClaim{}
	if err := live.Get(ctx, client.ObjectKey{Namespace: namespace, Name: occasion.name}, claim); apierrors.IsNotFound(err) {
		claim = nil
	} else if err != nil {
		return wrap(err, "reading the claim %q", occasion.name)
	}
	*n = namedClaim{claim: claim, readFor: occasion}
	return nil
}

// mayHoldFiles errs towards a snapshot of an empty home. A claim that was not made for this playground has a past of its own.
func mayHoldFiles(playground *v1alpha1.QiskitPlayground, seen *observed, claim *corev1.PersistentVolumeClaim) bool {
	switch {
	case claim == nil:
		return false
	case seen.runningPod() != nil:
		return true
	case claim.Status.Phase != corev1.ClaimBound:
		return false
	case playground.Spec.PVC != "" || claim.CreationTimestamp.Before(&playground.CreationTimestamp):
		return true
	default:
		// A Deployment that is as it was made has never been stopped or started.
		return seen.deployment != nil && seen.deployment.Generation > 1 && playground.Annotations[v1alpha1.AnnotationStopped] != v1alpha1.StoppedNew
	}
}
